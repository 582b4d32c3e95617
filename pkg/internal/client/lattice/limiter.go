package lattice

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// priority orders the calls that wait for the limiter.
type priority int

const (
	// urgent takes a terminating endpoint out of service.
	urgent priority = iota
	// normal keeps a serving group's targets current.
	normal
	bulk
)

// burst is how many calls may be made before the rate applies.
const burst = 20

// maxWaiting is how many calls of each priority but urgent may wait. Others get errBusy, which frees their workers for urgent calls.
const maxWaiting = 6

// errBusy means that a call was not made, and should be offered again later.
var errBusy = errors.New("other calls are ahead")

// limiter is a token bucket with priorities. It halves its rate when AWS throttles, and regains it call by call.
type limiter struct {
	full rate.Limit

	mu          sync.Mutex
	bucket      *rate.Limiter
	pausedUntil time.Time
	// waiting holds a channel for each call, which tells it that it may have become the first.
	waiting [bulk + 1][]chan struct{}
}

func newLimiter(full rate.Limit) *limiter {
	return &limiter{full: full, bucket: rate.NewLimiter(full, burst)}
}

// wait returns nil when a call may be made, and otherwise errBusy. Only an urgent call waits longer than a turn.
func (l *limiter) wait(ctx context.Context, p priority) error {
	if ctx.Err() != nil {
		return errBusy
	}
	if p != urgent {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, turnTime)
		defer cancel()
	}
	wake := make(chan struct{}, 1)
	if !l.join(p, wake) {
		return errBusy
	}
	defer l.leave(p, wake)
	for {
		retry, granted := l.take(wake)
		if granted {
			return nil
		}
		select {
		case <-wake:
		case <-retry:
		case <-ctx.Done():
			return errBusy
		}
	}
}

func (l *limiter) join(p priority, wake chan struct{}) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Until(l.pausedUntil) > turnTime || p != urgent && len(l.waiting[p]) == maxWaiting {
		return false
	}
	l.waiting[p] = append(l.waiting[p], wake)
	return true
}

func (l *limiter) leave(p priority, wake chan struct{}) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.waiting[p] = slices.DeleteFunc(l.waiting[p], func(other chan struct{}) bool { return other == wake })
	sleep.Wake(l.first())
}

func (l *limiter) first() chan struct{} {
	for _, queue := range l.waiting {
		if len(queue) > 0 {
			return queue[0]
		}
	}
	return nil
}

func (l *limiter) take(wake chan struct{}) (retry <-chan time.Time, granted bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	switch {
	case l.first() != wake:
		return nil, false
	case time.Now().Before(l.pausedUntil):
		return time.After(time.Until(l.pausedUntil)), false
	case l.bucket.Allow():
		return nil, true
	}
	seconds := (1 - l.bucket.Tokens()) / float64(l.bucket.Limit())
	return time.After(time.Duration(seconds*float64(time.Second)) + time.Microsecond), false
}

// throttled stops all calls for retryAfter, or for a moment if AWS named no time.
func (l *limiter) throttled(retryAfter time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	// Calls that were under way together count as one signal.
	if !now.Before(l.pausedUntil) {
		l.bucket.SetLimit(max(l.bucket.Limit()/2, l.full/16))
		l.bucket.SetBurst(1)
	}
	l.pausedUntil = latest(l.pausedUntil, now.Add(max(retryAfter, pollInterval/8)))
}

func (l *limiter) succeeded() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.bucket.SetLimit(min(l.bucket.Limit()+l.full/200, l.full))
	if l.bucket.Limit() == l.full {
		l.bucket.SetBurst(burst)
	}
}

func (l *limiter) pause() time.Duration {
	l.mu.Lock()
	defer l.mu.Unlock()
	return max(time.Until(l.pausedUntil), 0)
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
