// Package retry decides whether and when a failed delivery is tried again.
package retry

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
)

// longestWait caps every wait between attempts.
const longestWait = time.Hour

// Policy says how a delivery is retried. The zero value makes one attempt with the default timeout.
type Policy struct {
	Retries       int
	Linear        bool // otherwise exponential
	Delay         time.Duration
	MaxDelay      time.Duration // at which backoff stops growing, if set
	Timeout       time.Duration // of each attempt
	RetryAfterMax time.Duration
}

// Retryable reports whether an answer is worth another attempt. Zero stands for no answer.
func Retryable(status int) bool {
	switch status {
	case 0, http.StatusNotFound, http.StatusRequestTimeout, http.StatusConflict, http.StatusTooManyRequests:
		return true
	}
	return status >= http.StatusInternalServerError
}

// AboutTarget reports whether an answer says more about the target than about the event, so that a stored event waits it out.
func AboutTarget(status int) bool {
	return Retryable(status) || status == http.StatusUnauthorized || status == http.StatusForbidden
}

// Wait returns the pause before retry n, counted from 1, given the last answer's status and Retry-After header.
func (p Policy) Wait(n, status int, retryAfter string, now time.Time) time.Duration {
	wait := min(p.backoff(n), cmp.Or(p.MaxDelay, longestWait))
	if status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable {
		wait = max(wait, min(parseRetryAfter(retryAfter, now), p.RetryAfterMax))
	}
	return min(wait, longestWait)
}

func (p Policy) backoff(n int) time.Duration {
	switch {
	case p.Delay <= 0:
		return 0
	case !p.Linear:
		return backoff.Doubled(p.Delay, n-1, longestWait)
	case time.Duration(n) > longestWait/p.Delay:
		return longestWait
	}
	return p.Delay * time.Duration(n)
}

func parseRetryAfter(header string, now time.Time) time.Duration {
	if seconds, err := strconv.ParseUint(header, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(header); err == nil {
		return date.Sub(now)
	}
	return 0
}
