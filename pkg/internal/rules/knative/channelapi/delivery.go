package channelapi

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/sosodev/duration"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/retry"
)

// durationPattern is the CRDs' rule. The library alone also takes "PT" and "-P1D".
var durationPattern = regexp.MustCompile(`^P([0-9]+([.,][0-9]+)?[YMWD])*(T([0-9]+([.,][0-9]+)?[HMS])+)?$`)

// longestDuration caps a duration, which could otherwise overflow.
const longestDuration = 365 * 24 * time.Hour

// ParsePolicy checks every field of a delivery but its dead-letter sink. Errors start with the field's name.
func ParsePolicy(spec *duckv1.DeliverySpec) (retry.Policy, error) {
	var policy retry.Policy
	if spec == nil {
		return policy, nil
	}
	if spec.Retry != nil {
		policy.Retries = int(*spec.Retry)
		if policy.Retries < 0 {
			return policy, check.Errorf("retry", "is %d; it must be 0 or more", policy.Retries)
		}
	}
	policy.Linear = spec.BackoffPolicy == "linear"
	if !policy.Linear && spec.BackoffPolicy != "" && spec.BackoffPolicy != "exponential" {
		return policy, check.Errorf("backoffPolicy", "is %.40q; set it to linear or exponential", spec.BackoffPolicy)
	}
	if spec.Format != "" && spec.Format != duckv1.FormatJSON && spec.Format != duckv1.FormatBinary {
		return policy, check.Errorf("format", "is %.40q; set it to json or binary", spec.Format)
	}

	var err error
	if policy.Delay, err = parseDuration("backoffDelay", spec.BackoffDelay); err != nil {
		return policy, err
	}
	if policy.MaxDelay, err = parseLimit("backoffMax", spec.BackoffMax); err != nil {
		return policy, err
	}
	if policy.RetryAfterMax, err = parseDuration("retryAfterMax", spec.RetryAfterMax); err != nil {
		return policy, err
	}
	policy.Timeout, err = parseLimit("timeout", spec.Timeout)
	return policy, err
}

// parseLimit reads a duration that must not be zero.
func parseLimit(field string, value duckv1.Duration) (time.Duration, error) {
	limit, err := parseDuration(field, value)
	if err == nil && value != "" && limit == 0 {
		return 0, check.Errorf(field, "is zero; set it to a duration such as PT5S, or remove it")
	}
	return limit, err
}

func parseDuration(field string, value duckv1.Duration) (time.Duration, error) {
	if value == "" {
		return 0, nil
	}
	parsed, err := duration.Parse(strings.ReplaceAll(string(value), ",", "."))
	if err != nil || value == "P" || !durationPattern.MatchString(string(value)) {
		return 0, check.Errorf(field, "is %.40q; it must be an ISO 8601 duration, such as PT3S for three seconds", value)
	}
	days := parsed.Years*365 + parsed.Months*30 + parsed.Weeks*7 + parsed.Days
	if hours := days*24 + parsed.Hours + parsed.Minutes/60 + parsed.Seconds/3600; hours > longestDuration.Hours() {
		return longestDuration, nil
	}
	return parsed.ToTimeDuration(), nil
}

// ParseURL checks the URL of a destination. Errors leave the URL out, since it may hold a password.
func ParseURL(text string) (*url.URL, error) {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Scheme == "" || parsed.Hostname() == "" {
		return nil, errors.New("not a URL with a scheme and a host, such as http://example.com/events")
	}
	if parsed.Scheme != "http" && parsed.Scheme != "https" {
		return nil, fmt.Errorf("the scheme is %.40q; use http or https", parsed.Scheme)
	}
	return parsed, nil
}
