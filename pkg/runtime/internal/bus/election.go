package bus

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// standing is what a candidate believes of itself.
type standing byte

const (
	standby standing = iota
	unconfirmed
	confirmed
)

// verdict is what the bus says of a candidate.
type verdict int

const (
	undecided verdict = iota
	// elected promises that nobody else is elected within the lifetime, counted from the start of the poll.
	elected
	beaten
)

// ballot is one candidate's part in an election, on one kind of bus.
type ballot interface {
	// poll claims the election, or renews the claim, if it can.
	poll(context.Context, standing) (verdict, error)
	// resign gives up the claim, if there is one.
	resign(context.Context)
	// loadNote and storeNote make one attempt each, and may overlap with poll.
	loadNote(context.Context) ([]byte, error)
	storeNote(context.Context, []byte) error
}

var errTermLost = errors.New("this pod is no longer the active one")

type candidate struct {
	election  string
	ballot    ballot
	timing    timing
	lastError string
}

func (c *candidate) lead(ctx context.Context, run func(context.Context, Term)) {
	defer c.resign(ctx)
	for ctx.Err() == nil {
		asked := time.Now()
		if c.poll(ctx, standby) == elected && time.Since(asked) < c.timing.validity && ctx.Err() == nil {
			c.serve(ctx, asked, run)
			c.resign(ctx)
			// The others get their turn first.
			sleep.For(ctx, c.timing.renew)
		}
		sleep.For(ctx, c.timing.retry)
	}
}

func (c *candidate) poll(ctx context.Context, standing standing) verdict {
	verdict, err := c.ballot.poll(ctx, standing)
	if err == nil {
		c.lastError = ""
		return verdict
	}
	if text := cause(err); text != c.lastError && ctx.Err() == nil {
		klog.InfoS("The election is held up", "election", c.election, "cause", text)
		c.lastError = text
	}
	return undecided
}

func (c *candidate) resign(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), c.timing.request)
	defer cancel()
	c.ballot.resign(ctx)
}

// serve returns when run has. The claim is renewed until then, also after ctx has ended.
func (c *candidate) serve(ctx context.Context, asked time.Time, run func(context.Context, Term)) {
	claim, end := context.WithCancel(context.WithoutCancel(ctx))
	term := &term{ballot: c.ballot, timing: c.timing, ended: claim.Done()}
	term.extend(asked.Add(c.timing.validity))
	running, stop := context.WithCancel(ctx)
	defer stop()

	var renewing sync.WaitGroup
	defer renewing.Wait()
	defer end()
	renewing.Go(func() {
		defer stop()
		defer end()
		c.renew(claim, end, term)
	})
	run(running, term)
}

// renew returns when another is elected, or ctx ends, which it brings about when the grace runs out.
func (c *candidate) renew(ctx context.Context, end func(), term *term) {
	expiry := time.AfterFunc(c.timing.validity+c.timing.grace, end)
	defer expiry.Stop()
	for pause := c.timing.renew; sleep.For(ctx, pause); {
		asked := time.Now()
		switch c.poll(ctx, term.standing()) {
		case beaten:
			return
		case elected:
			term.extend(asked.Add(c.timing.validity))
			expiry.Reset(c.timing.validity + c.timing.grace)
			pause = c.timing.renew
		case undecided:
			pause = c.timing.retry
		}
	}
}

type term struct {
	ballot ballot
	timing timing
	ended  <-chan struct{}
	lease  atomic.Pointer[lease]
}

// lease is the time until which a term is confirmed.
type lease struct {
	until    time.Time
	extended chan struct{}
}

func (t *term) extend(until time.Time) {
	if old := t.lease.Swap(&lease{until, make(chan struct{})}); old != nil {
		close(old.extended)
	}
}

func (t *term) standing() standing {
	if time.Until(t.lease.Load().until) > 0 {
		return confirmed
	}
	return unconfirmed
}

func (t *term) Confirm(ctx context.Context) error {
	for ctx.Err() == nil {
		select {
		case <-t.ended:
			return errTermLost
		default:
		}
		lease := t.lease.Load()
		if time.Until(lease.until) > 0 {
			return nil
		}
		select {
		case <-lease.extended:
		case <-t.ended:
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}
