package eventsource

import (
	"context"
	"slices"
	"sync"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
)

// removal is one thing to clean up. run reports each attempt, and returns when one has succeeded or ctx ends.
type removal struct {
	part *buspod.Part
	run  func(ctx context.Context, report func(error))
}

// prepareCleanUp removes the hooks, queues and sessions of the events, and with a bus what the EventSource keeps there.
func (p *pod) prepareCleanUp() (func(context.Context) error, error) {
	var removals []removal
	if len(p.options.Only) > 0 {
		p.events = slices.DeleteFunc(p.events, func(event sourcespec.Event) bool { return !slices.Contains(p.options.Only, event.Name) })
	}
	err := p.eachEvent(func(event sourcespec.Event, env source.Env) error {
		switch {
		case len(p.options.Only) > 0 && event.Hooks.Registered:
			targets, err := p.types[event.Type].targets(env)
			targets = slices.DeleteFunc(targets, func(t hooks.Target) bool { return !slices.Contains(p.options.Hooks, t.Key()) })
			removals = append(removals, removal{p.Part(event.String()), func(ctx context.Context, report func(error)) {
				if p.Bus == nil {
					report(nil) // Without its records, no hook is known to be ours.
					return
				}
				hooks.Remove(ctx, targets, new(p.hookRecords(event)), p.timing.hookCheck, report)
			}})
			return err
		case event.Hooks.Removed:
			targets, err := p.types[event.Type].targets(env)
			removals = append(removals, removal{p.Part(event.String()), func(ctx context.Context, report func(error)) {
				hooks.Remove(ctx, targets, nil, p.timing.hookCheck, report)
			}})
			return err
		case event.Leftover() != "":
			listener, err := p.types[event.Type].listener(env)
			if remover, ok := listener.(source.Remover); ok {
				removals = append(removals, removal{p.Part(event.String()), p.untilDone(remover.Remove)})
			}
			return err
		}
		return nil
	})
	return func(ctx context.Context) error {
		// A pod for some events runs beside those that serve, and no Service may lead to it.
		if len(p.options.Only) == 0 {
			p.Started()
		}
		if p.Bus != nil && len(p.options.Only) == 0 {
			removals = append(removals, removal{p.Part("state"), p.untilDone(p.clearBus)})
		}
		var running sync.WaitGroup
		for _, r := range removals {
			r.part.Begin()
			running.Go(func() { r.run(ctx, r.part.Report) })
		}
		running.Wait()
		p.Board.UpdateHealth(func(h *podstatus.Health) { h.Finished = ctx.Err() == nil })
		<-ctx.Done()
		return nil
	}, err
}

func (p *pod) untilDone(attempt func(context.Context) error) func(context.Context, func(error)) {
	return func(ctx context.Context, report func(error)) {
		for {
			err := attempt(ctx)
			report(err)
			if err == nil || !sleep.For(ctx, p.timing.rebind) {
				return
			}
		}
	}
}

// clearBus removes the listeners' state, the records of hooks and the failed events.
func (p *pod) clearBus(ctx context.Context) error {
	for _, owner := range []bus.Owner{p.stateOwner(), p.hooksOwner(), p.Owner(kind)} {
		if err := p.Bus.Aside(owner).KeepOnly(ctx, nil); err != nil {
			return err
		}
	}
	return nil
}
