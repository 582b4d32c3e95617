package endpoint

import (
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

const (
	// Wrong credentials are lasting once lastingCount have come in a row, over lastingTime or more.
	lastingCount = 5
	lastingTime  = 10 * time.Minute
	// refusalLife is how long refusals are remembered after the last one.
	refusalLife = 24 * time.Hour
)

// AuthError is a Format's refusal of a request's token or signature.
type AuthError struct {
	// Field is the one in the spec that asks for the credential.
	Field string
	// Sent means that the request has one, which is wrong.
	Sent bool
	Text string
}

func (e *AuthError) Error() string { return e.Text }

// AuthTally records how a route's requests fare with its credentials. It is safe for concurrent use.
type AuthTally struct {
	// lastPassed spares the usual request the lock.
	lastPassed atomic.Bool

	mu                  sync.Mutex
	report              podstatus.RouteAuth
	wrong               int
	firstWrong, refused time.Time
}

// note records a refusal or, for nil, a request that has passed all checks.
func (t *AuthTally) note(err error) {
	if refusal, isRefused := errors.AsType[*AuthError](err); isRefused {
		t.refuse(refusal, time.Now())
	} else if err == nil && !t.lastPassed.Load() {
		t.mu.Lock()
		defer t.mu.Unlock()
		t.report, t.wrong = podstatus.RouteAuth{Accepted: true}, 0
		t.lastPassed.Store(true)
	}
}

func (t *AuthTally) refuse(refusal *AuthError, now time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.expire(now)
	t.lastPassed.Store(false)
	t.refused = now
	if refusal.Sent || !t.report.Wrong {
		t.report.Field = refusal.Field
	}
	if !refusal.Sent {
		t.report.Missing = min(t.report.Missing+1, podstatus.EnoughMissing)
		return
	}
	t.wrong++
	if t.wrong == 1 {
		t.firstWrong = now
	}
	t.report.Wrong, t.report.Lasting = true, t.wrong >= lastingCount && now.Sub(t.firstWrong) >= lastingTime
}

func (t *AuthTally) expire(now time.Time) {
	if now.Sub(t.refused) >= refusalLife {
		t.report, t.wrong = podstatus.RouteAuth{Accepted: t.report.Accepted}, 0
	}
}

// Report returns the tally, without Part. It is zero while nothing is known.
func (t *AuthTally) Report(now time.Time) podstatus.RouteAuth {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.expire(now)
	if t.report.Accepted && !t.report.Lasting {
		return podstatus.RouteAuth{Accepted: true} // Stray requests between good ones are no news.
	}
	return t.report
}
