package jetstream

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// A pod measures a store whenever it has added 1 in gateSteps of the limit, which bounds how far it can overshoot.
const gateSteps = 16

// gate holds a pod's senders to the limit of a store that has further room for replies. The server knows only one limit.
type gate struct {
	// measuring is held during a measurement.
	measuring *semaphore.Weighted

	mu sync.Mutex
	// held is the stream's size at the time measured. added is what the pod may have stored since, and pending the
	// part of that which is still on its way.
	held, added, pending int64
	measured             time.Time
}

// admit reserves room for events until settle is called, or fails with bus.ErrFull.
func (g *gate) admit(ctx context.Context, c *client, plan bus.StorePlan, bytes int64) error {
	if isDue, err := g.reserve(plan, bytes, c.timing, false); !isDue {
		return err
	}
	if err := g.measuring.Acquire(ctx, 1); err != nil {
		return err
	}
	defer g.measuring.Release(1)
	if isDue, err := g.reserve(plan, bytes, c.timing, false); !isDue {
		return err
	}
	g.measure(ctx, c, plan)
	_, err := g.reserve(plan, bytes, c.timing, true)
	return err
}

// reserve reports instead that a measurement is due, unless one has just been made.
// A batch needs no more room than the largest event, since purging may never make more.
func (g *gate) reserve(plan bus.StorePlan, bytes int64, timing bus.Timing, isMeasured bool) (isDue bool, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	isFull := g.held+g.added+min(bytes, plan.MaxMessage()) > plan.MaxBytes
	isStale := g.measured.IsZero() || g.added-g.pending > plan.MaxBytes/gateSteps || isFull && time.Since(g.measured) > timing.Retry/10
	switch {
	case isStale && !isMeasured:
		return true, nil
	case isFull:
		return false, bus.ErrFull
	}
	g.added, g.pending = g.added+bytes, g.pending+bytes
	return false, nil
}

func (g *gate) settle(bytes int64) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.pending -= bytes
}

// measure keeps the last size if the bus does not answer. Storing then fails too, and gives the cause.
func (g *gate) measure(ctx context.Context, c *client, plan bus.StorePlan) {
	ctx, cancel := context.WithTimeout(ctx, c.timing.Request)
	defer cancel()
	g.mu.Lock()
	held, settled := g.held, g.added-g.pending
	g.mu.Unlock()
	if session, err := c.session(ctx); err == nil {
		if stream, err := session.js.Stream(ctx, plan.Stream); err == nil {
			held = bytesOf(stream.CachedInfo())
		}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.held, g.added, g.measured = held, g.added-settled, time.Now()
}
