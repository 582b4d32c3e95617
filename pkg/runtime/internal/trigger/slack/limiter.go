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
func (p *limiter) wait(ctx context.Context, start time.Time) error {
	select {
	case p.turn <- struct{}{}:
		defer func() { <-p.turn }()
	case <-ctx.Done():
		return remote.Cause(ctx.Err())
	}
	// An answer to an earlier post can put the time off meanwhile.
	for {
		pause, err := p.reserve(start)
		if pause <= 0 {
			return err
		}
		if !sleep.For(ctx, pause) {
			return remote.Cause(ctx.Err())
		}
	}
}

// reserve takes the next time to post if that has come, and otherwise says how long it is until then.
func (p *limiter) reserve(start time.Time) (time.Duration, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.next.Sub(start) > longestStall && p.next.Sub(p.accepted) > longestStall {
		return 0, errRateLimited
	}
	pause := time.Until(p.next)
	if pause <= 0 {
		p.next = time.Now().Add(postInterval)
	}
	return pause, nil
}

// delay holds back all posts to the channel.
func (p *limiter) delay(retryAfter time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if until := time.Now().Add(retryAfter); until.After(p.next) {
		p.next = until
	}
}

func (p *limiter) noteAccepted() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.accepted = time.Now()
}
