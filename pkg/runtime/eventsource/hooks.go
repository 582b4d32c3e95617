package eventsource

import (
	"context"
	"sync"

	"github.com/millrace-dev/millrace/pkg/internal/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/hooks"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// hookKeeper is the hooks of one event.
type hookKeeper struct {
	part    *buspod.Part
	targets []hooks.Target
}

func (p *pod) prepareRemoval() (func(context.Context) error, error) {
	var keepers []hookKeeper
	err := p.eachEvent(func(event sourcespec.Event, env source.Env) error {
		if !event.Hooks.Removed {
			return nil
		}
		targets, err := p.types[event.Type].targets(env)
		keepers = append(keepers, hookKeeper{p.Part(event.String()), targets})
		return err
	})
	return func(ctx context.Context) error {
		p.Started()
		var running sync.WaitGroup
		for _, keeper := range keepers {
			keeper.part.Begin()
			running.Go(func() { hooks.Remove(ctx, keeper.targets, p.timing.hookCheck, keeper.part.Report) })
		}
		running.Wait()
		p.Board.UpdateHealth(func(h *podstatus.Health) { h.Finished = ctx.Err() == nil })
		<-ctx.Done()
		return nil
	}, err
}
