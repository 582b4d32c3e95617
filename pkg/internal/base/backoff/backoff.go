// Package backoff computes the pauses between the attempts of something that keeps failing.
package backoff

import (
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

// Doubled returns first, doubled n times, but no more than limit. It keeps no state, so callers need only count failures.
func Doubled(first time.Duration, n int, limit time.Duration) time.Duration {
	n = max(n, 0)
	if first > limit>>n {
		return limit
	}
	return first << n
}

// Step is b.Step for a backoff that a user wrote. It returns no more than limit, which may be up to a week.
func Step(b *wait.Backoff, limit time.Duration) time.Duration {
	const largestRatio = 10_000 // wait.Backoff overflows before it applies its Cap.
	b.Duration, b.Factor, b.Jitter = min(b.Duration, limit), min(b.Factor, largestRatio), min(b.Jitter, largestRatio)
	return min(b.Step(), limit)
}
