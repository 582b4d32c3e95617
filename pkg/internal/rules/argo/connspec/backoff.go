package connspec

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
)

// Backoff reads a backoff block, with its defaults, which are also those of nil.
func Backoff(spec *eventsv1alpha1.Backoff) (wait.Backoff, error) {
	spec = cmp.Or(spec, &eventsv1alpha1.Backoff{})
	backoff := wait.Backoff{Duration: time.Second, Steps: int(cmp.Or(spec.Steps, 5))}
	var err error
	if len(spec.Duration) > 0 {
		if backoff.Duration, err = parseDuration(spec.Duration); err != nil || backoff.Duration < 0 {
			return backoff, fmt.Errorf("duration is %s; it must be such as \"10s\", or a number of nanoseconds", spec.Duration)
		}
	}
	if backoff.Factor, err = cmp.Or(spec.Factor, "1").Float64(); err != nil || backoff.Factor < 0 {
		return backoff, fmt.Errorf("factor is %s; it must be a number, 0 or more", spec.Factor)
	}
	if backoff.Jitter, err = cmp.Or(spec.Jitter, "1").Float64(); err != nil || backoff.Jitter < 0 {
		return backoff, fmt.Errorf("jitter is %s; it must be a number, 0 or more", spec.Jitter)
	}
	if backoff.Steps < 0 {
		return backoff, fmt.Errorf("steps is %d; it must be 1 or more", spec.Steps)
	}
	return backoff, nil
}

func parseDuration(raw json.RawMessage) (time.Duration, error) {
	var text string
	if json.Unmarshal(raw, &text) == nil {
		return time.ParseDuration(text)
	}
	nanoseconds, err := strconv.ParseFloat(string(raw), 64)
	return time.Duration(nanoseconds), err
}
