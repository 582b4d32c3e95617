package slack

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

const (
	// postInterval is Slack's limit for one channel.
	postInterval = time.Second
	// longestStall is how long a post waits for a channel that takes nothing.
	longestStall = 15 * time.Minute
)

var errRateLimited = errors.New("Slack's rate limit lets nothing into the channel for over 15 minutes") //nolint:staticcheck // It starts with a name.

// limiters is shared by the whole process, since all triggers that post to a channel with one token share its limit.
var limiters = newRecent(func() *limiter { return &limiter{turn: make(chan struct{}, 1)} })

// limiter spaces out the posts to one channel.
type limiter struct {
	// turn is held by the post that goes next. The others wait for it in the order of their arrival.
	turn chan struct{}

	mu sync.Mutex
	// next is when a post may go, and accepted when Slack last took one.
	next, accepted time.Time
}

// wait returns when a post that began at start may be sent.
func (l *limiter) wait(ctx context.Context, start time.Time) error {
	select {
	case l.turn <- struct{}{}:
		defer func() { <-l.turn }()
	case <-ctx.Done():
		return remote.Cause(ctx.Err())
	}
	// An answer to an earlier post can put the time off meanwhile.
	for {
		pause, err := l.reserve(start)
		if pause <= 0 {
			return err
		}
		if !sleep.For(ctx, pause) {
			return remote.Cause(ctx.Err())
		}
	}
}

// reserve takes the next time to post if that has come, and otherwise says how long it is until then.
func (l *limiter) reserve(start time.Time) (time.Duration, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.next.Sub(start) > longestStall && l.next.Sub(l.accepted) > longestStall {
		return 0, errRateLimited
	}
	pause := time.Until(l.next)
	if pause <= 0 {
		l.next = time.Now().Add(postInterval)
	}
	return pause, nil
}

// delay holds back all posts to the channel.
func (l *limiter) delay(retryAfter time.Duration) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if until := time.Now().Add(retryAfter); until.After(l.next) {
		l.next = until
	}
}

func (l *limiter) noteAccepted() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.accepted = time.Now()
}
