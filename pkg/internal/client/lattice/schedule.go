package lattice

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
)

const (
	// pollInterval is the first wait for a group that is being created or deleted, for draining targets, and after a
	// transient failure. It doubles up to slowInterval.
	pollInterval = 2 * time.Second
	// slowInterval is the wait after a refusal, and between looks at an unwanted group that is in use.
	slowInterval = time.Minute
	// healthInterval is how often gated targets are read.
	healthInterval = 10 * time.Second
	// turnTime is how long a call of Deploy goes on with bulk work before it returns.
	turnTime = time.Second
	// listingLag is how long a new group may be missing from AWS's listing.
	listingLag = 10 * time.Second
	// reportAfter is how many times a transient failure must repeat before it is reported.
	reportAfter = 4
)

// step is one call that is due.
type step struct {
	// key differs for each call and input, so that a failure holds up only the very same call.
	key      string
	priority priority
	// writes marks a call that backs off even after it succeeds, or a write that has no effect would repeat without end.
	writes bool
	// blocked steps are not run yet, but keep their backoff and their failure.
	blocked bool
	do      func(context.Context, priority) error
}

// retryState is the backoff of one step.
type retryState struct {
	until   time.Time
	tries   int
	failure *Failure
}

// schedule runs steps and keeps their backoff.
type schedule struct {
	limiter *limiter
	retries map[string]retryState
}

// outcome is the work that remains after a turn.
type outcome struct {
	failure *Failure
	// next is when a step can be tried, and zero if none is left.
	next time.Time
}

// turn runs due steps, most urgent first, until none is left or turnTime has passed. Urgent steps run past that limit.
func (s *schedule) turn(ctx context.Context, due func() []step) outcome {
	end := time.Now().Add(turnTime)
	for first := true; ; first = false {
		steps, now := due(), time.Now()
		i := slices.IndexFunc(steps, func(st step) bool { return !st.blocked && !s.retries[st.key].until.After(now) })
		switch {
		case i < 0:
			return s.summarize(steps, time.Time{})
		case !first && now.After(end) && steps[i].priority != urgent:
			return s.summarize(steps, now)
		}
		err := steps[i].do(ctx, steps[i].priority)
		if errors.Is(err, errBusy) || err != nil && ctx.Err() != nil {
			return s.summarize(due(), time.Now().Add(s.limiter.pause()+wait.Jitter(turnTime/2, 2)))
		}
		s.record(steps[i], err)
	}
}

func (s *schedule) record(st step, err error) {
	e, failed := errors.AsType[*callError](err)
	if !failed && !st.writes {
		delete(s.retries, st.key)
		return
	}
	h := retryState{tries: s.retries[st.key].tries + 1}
	pause := pauseAfter(h.tries - 1)
	switch {
	case !failed:
	case e.status == http.StatusTooManyRequests && h.tries < reportAfter:
		pause = 0 // The limiter makes everyone wait.
	case e.isTransient() && h.tries < reportAfter:
		pause = max(pause, e.retryAfter)
	case e.isTransient() || e.Code == CodeNoCredentials:
		pause, h.failure = max(pause, e.retryAfter), &e.Failure
	default:
		pause, h.failure = slowInterval, &e.Failure
	}
	h.until = time.Now().Add(pause)
	s.retries[st.key] = h
}

func (s *schedule) summarize(steps []step, next time.Time) outcome {
	o, due := outcome{next: next}, map[string]bool{}
	for _, st := range steps {
		h := s.retries[st.key]
		due[st.key] = true
		if o.failure == nil {
			o.failure = h.failure
		}
		if next.IsZero() || h.until.After(time.Now()) {
			o.next = earliest(o.next, h.until)
		}
	}
	maps.DeleteFunc(s.retries, func(key string, _ retryState) bool { return !due[key] })
	return o
}

func pauseAfter(tries int) time.Duration { return backoff.Doubled(pollInterval, tries, slowInterval) }

// earliest returns the earlier time. The zero time means never.
func earliest(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}

func until(t time.Time) time.Duration {
	if t.IsZero() {
		return 0
	}
	return max(time.Until(t), time.Millisecond)
}
