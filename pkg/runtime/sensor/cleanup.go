package sensor

import (
	"context"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// cleanUp removes the Sensor's state, and needs no valid spec. The pod stays the active one afterwards, or an earlier
// pod would create the state again.
func (p *pod) cleanUp(ctx context.Context, term bus.Term) {
	isRemoved := p.pruneState(ctx, term, nil)
	if isRemoved {
		p.Board.UpdateHealth(func(h *podstatus.Health) { h.Finished = true })
	}
	<-ctx.Done()
}

// pruneState removes the state of other triggers, and of earlier Sensors of this name. It returns false if ctx ends first.
func (p *pod) pruneState(ctx context.Context, term bus.Term, wanted []bus.Subscription) bool {
	part := p.Part("state")
	defer part.Rest()
	// A pod that still serves another trigger would make its state again.
	for !bus.ServesOnly(term, wanted) {
		if !sleep.For(ctx, p.timing.retry) {
			return false
		}
	}
	for began, n := time.Now(), 0; term.Confirm(ctx) == nil; n++ {
		err := p.Bus.Forget(ctx, p.Owner(kind), wanted)
		if err == nil {
			err = p.aside.KeepOnly(ctx, bus.AsideGroups(wanted))
		}
		if err == nil {
			return true
		}
		if ctx.Err() == nil && time.Since(began) > p.timing.tolerance {
			part.Report(err)
		}
		sleep.For(ctx, backoff.Doubled(p.timing.retry, n, p.timing.longestRetry))
	}
	return false
}
