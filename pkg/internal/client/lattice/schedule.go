package lattice

import (
	"context"
	"errors"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
)

// patience is how often a failure that may pass has to repeat before it is reported.
const patience = 4

// step is one call that is due.
type step struct {
	// key differs for each call and input, so that a failure holds up only the very same call.
	key      string
	priority priority
	// writes is set for a call that would repeat without end if AWS took it to no effect.
	writes bool
	// A blocked step keeps its backoff and its failure while other steps come first.
	blocked bool
	do      func(context.Context, priority) error
}

// hold keeps a step from being tried again at once.
type hold struct {
	until   time.Time
	tries   int
	failure *Failure
}

// schedule runs steps and keeps their backoff.
type schedule struct {
	pace    Pace
	limiter *limiter
	holds   map[string]hold
}

// outcome is what a turn left undone.
type outcome struct {
	failure *Failure
	// next is when a step can be tried, and zero if none is left.
	next time.Time
}

// turn runs the first step that is not held, again and again, until there is none or it is others' turn.
func (s *schedule) turn(ctx context.Context, due func() []step) outcome {
	end := time.Now().Add(s.pace.Turn)
	for first := true; ; first = false {
		steps, now := due(), time.Now()
		i := slices.IndexFunc(steps, func(st step) bool { return !st.blocked && !s.holds[st.key].until.After(now) })
		switch {
		case i < 0:
			return s.conclude(steps, time.Time{})
		case !first && now.After(end) && steps[i].priority != urgent:
			return s.conclude(steps, now)
		}
		err := steps[i].do(ctx, steps[i].priority)
		if errors.Is(err, errBusy) || err != nil && ctx.Err() != nil {
			return s.conclude(due(), time.Now().Add(s.limiter.pause()+jitter(s.pace.Turn/2, 2)))
		}
		s.record(steps[i], err)
	}
}

func (s *schedule) record(st step, err error) {
	e, failed := errors.AsType[*callError](err)
	if !failed && !st.writes {
		delete(s.holds, st.key)
		return
	}
	h := hold{tries: s.holds[st.key].tries + 1}
	wait := s.pace.backoff(h.tries - 1)
	switch {
	case !failed:
	case e.status == http.StatusTooManyRequests && h.tries < patience:
		wait = 0 // The limiter makes everyone wait.
	case e.mayPass() && h.tries < patience:
		wait = max(wait, e.retryAfter)
	case e.mayPass() || e.Code == CodeNoCredentials:
		wait, h.failure = max(wait, e.retryAfter), &e.Failure
	default:
		wait, h.failure = s.pace.Slow, &e.Failure
	}
	h.until = time.Now().Add(wait)
	if s.holds == nil {
		s.holds = map[string]hold{}
	}
	s.holds[st.key] = h
}

func (s *schedule) conclude(steps []step, next time.Time) outcome {
	o, due := outcome{next: next}, map[string]bool{}
	for _, st := range steps {
		h := s.holds[st.key]
		due[st.key] = true
		if o.failure == nil {
			o.failure = h.failure
		}
		if next.IsZero() || h.until.After(time.Now()) {
			o.next = earliest(o.next, h.until)
		}
	}
	maps.DeleteFunc(s.holds, func(key string, _ hold) bool { return !due[key] })
	return o
}

func (p Pace) backoff(tries int) time.Duration { return backoff.Doubled(p.Poll, tries, p.Slow) }

// jitter adds up to the given share of wait to it.
func jitter(wait time.Duration, share float64) time.Duration {
	return wait + time.Duration(rand.Float64()*share*float64(wait)) //nolint:gosec // It only spreads load.
}

// earliest takes the zero time for never.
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
