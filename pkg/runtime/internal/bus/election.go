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

// Standing is a candidate's own view of whether it holds the election.
type Standing byte

// A holder is Unconfirmed while its last renewal is older than Timing.Validity. On Kafka the values are sent to other pods.
const (
	Standby Standing = iota
	Unconfirmed
	Confirmed
)

// Outcome is the result of one poll.
type Outcome int

// A poll is Undecided when the bus cannot say yet.
const (
	Undecided Outcome = iota
	// Elected promises that nobody else is elected within the lifetime, counted from the start of the poll.
	Elected
	NotElected
)

// Elector is one candidate's part in an election, on one kind of bus.
type Elector interface {
	// Poll claims the election, or renews the claim, if it can.
	Poll(context.Context, Standing) (Outcome, error)
	// Resign gives up the claim, if there is one.
	Resign(context.Context)
	Notes
}

var errTermLost = errors.New("this pod is no longer the active one")

type candidate struct {
	obstacles

	elector Elector
	timing  Timing
}

// obstacles logs what holds up an election, once for each change.
type obstacles struct{ election, last string }

func (o *obstacles) report(ctx context.Context, err error) {
	if err == nil {
		o.last = ""
	} else if text := Cause(err); text != o.last && ctx.Err() == nil {
		klog.InfoS("The election is held up", "election", o.election, "cause", text)
		o.last = text
	}
}

// Lead implements Client.Lead with one kind of bus's Elector.
func Lead(ctx context.Context, election string, elector Elector, timing Timing, run func(context.Context, Term)) {
	c := &candidate{obstacles: obstacles{election: election}, elector: elector, timing: timing}
	defer c.resign(ctx)
	for ctx.Err() == nil {
		asked := time.Now()
		outcome := c.poll(ctx, Standby)
		if outcome == Elected && time.Since(asked) < c.timing.Validity && ctx.Err() == nil {
			c.serve(ctx, asked, run)
			c.resign(ctx)
			// The others get their turn first.
			sleep.For(ctx, c.timing.Renew)
		}
		sleep.For(ctx, c.timing.Retry)
	}
}

func (c *candidate) poll(ctx context.Context, standing Standing) Outcome {
	outcome, err := c.elector.Poll(ctx, standing)
	if c.report(ctx, err); err != nil {
		return Undecided
	}
	return outcome
}

func (c *candidate) resign(ctx context.Context) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), c.timing.Request)
	defer cancel()
	c.elector.Resign(ctx)
}

// serve calls run for one term, and renews the claim until run returns, also after ctx has ended.
func (c *candidate) serve(ctx context.Context, asked time.Time, run func(context.Context, Term)) {
	claim, end := context.WithCancel(context.WithoutCancel(ctx))
	term := &term{notes: c.elector, timing: c.timing, ended: claim.Done()}
	term.extend(asked.Add(c.timing.Validity))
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

// renew renews the claim until another is elected or ctx ends. It calls end when the grace runs out.
func (c *candidate) renew(ctx context.Context, end func(), term *term) {
	expiry := time.AfterFunc(c.timing.Validity+c.timing.Grace, end)
	defer expiry.Stop()
	for pause := c.timing.Renew; sleep.For(ctx, pause); {
		asked := time.Now()
		switch c.poll(ctx, term.standing()) {
		case NotElected:
			return
		case Elected:
			term.extend(asked.Add(c.timing.Validity))
			expiry.Reset(c.timing.Validity + c.timing.Grace)
			pause = c.timing.Renew
		case Undecided:
			pause = c.timing.Retry
		}
	}
}

type term struct {
	notes  Notes
	timing Timing
	ended  <-chan struct{}
	lease  atomic.Pointer[lease]
}

// lease is the time until which a term is confirmed.
type lease struct {
	until    time.Time
	extended chan struct{}
}

func (t *term) extend(until time.Time) {
	old := t.lease.Swap(&lease{until, make(chan struct{})})
	if old != nil {
		close(old.extended)
	}
}

func (t *term) standing() Standing {
	if time.Until(t.lease.Load().until) > 0 {
		return Confirmed
	}
	return Unconfirmed
}

func (t *term) isOver() bool {
	select {
	case <-t.ended:
		return true
	default:
		return false
	}
}

func (t *term) Confirm(ctx context.Context) error {
	for ctx.Err() == nil {
		if t.isOver() {
			return errTermLost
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
