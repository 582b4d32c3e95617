package durable

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// link is a pod's connection to one bus, through which it stores events and takes part in the election.
type link struct {
	*Options

	name string
	// client is nil if the bus's configuration cannot work.
	client bus.Client
	plan   atomic.Pointer[plan]
	fault  atomic.Pointer[string]
	leader atomic.Pointer[leader]
	// wake has the leader make a pass before it is due.
	wake   chan struct{}
	resign context.CancelFunc
}

func newLink(options *Options, first *plan) *link {
	k := &link{Options: options, name: first.route.Name, wake: make(chan struct{}, 1)}
	k.plan.Store(first)
	client, err := busclient.Connect(bus.Options{
		Config: first.route.Config, Identity: options.Identity,
		// Rotated credentials are picked up at the next connection.
		Keys: func(ref keys.Ref) ([]byte, error) { return keys.Secrets(k.plan.Load().route.Keys)(ref) },
		OnHealth: func(health bus.Health) {
			k.fault.Store(&health.Fault)
			options.OnChange()
		},
	})
	if err != nil {
		k.fault.Store(new(err.Error()))
		return k
	}
	k.client = client
	return k
}

// store stores the events in their order.
func (k *link) store(ctx context.Context, key routes.Key, events []event.Event, passedOn wire.Headers) error {
	store, isOpen := k.plan.Load().open[key]
	keeper, can := k.client.(bus.StoreKeeper)
	if !can || !isOpen {
		return errNoStore
	}
	stored := make([][]byte, len(events))
	for i, e := range events {
		if stored[i] = e.Stored(passedOn); int64(len(stored[i])) > store.MaxMessage() {
			return fmt.Errorf("%w: an event may take a quarter of the channel's store, %d bytes", wire.ErrTooLarge, store.MaxMessage())
		}
	}
	switch err := keeper.Append(ctx, store, stored); {
	case errors.Is(err, bus.ErrTooLarge):
		return fmt.Errorf("%w for the EventBus's maxPayload", wire.ErrTooLarge)
	case errors.Is(err, bus.ErrFull):
		sleep.Wake(k.wake)
		return fmt.Errorf("%w: the channel's store holds too many undelivered events", wire.ErrNoRoom)
	default:
		return err
	}
}

func (k *link) report() podstatus.Bus {
	report := podstatus.Bus{Fault: *k.fault.Load()}
	if l := k.leader.Load(); l != nil {
		l.report(&report)
	}
	return report
}
