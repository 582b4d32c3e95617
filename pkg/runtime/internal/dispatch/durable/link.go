package durable

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strconv"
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

	// Message ids are unique, so the bus drops only a Publish's own resends. An event that a sender repeats is stored again.
	idPrefix string
	ids      atomic.Uint64
}

func newLink(options *Options, first *plan) *link {
	k := &link{Options: options, name: first.route.Name, wake: make(chan struct{}, 1), idPrefix: rand.Text()[:12]}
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

// store publishes the events one by one, which keeps their order.
func (k *link) store(ctx context.Context, key routes.Key, events []event.Event, passedOn wire.Headers) error {
	store, isOpen := k.plan.Load().open[key]
	if _, can := k.client.(bus.StoreKeeper); !can || !isOpen {
		return errNoStore
	}
	for _, e := range events {
		message := bus.Message{ID: k.idPrefix + strconv.FormatUint(k.ids.Add(1), 36), Body: e.Stored(passedOn), Store: store.Store}
		if int64(len(message.Body)) > store.MaxMessage() {
			return fmt.Errorf("%w: an event may take a quarter of the channel's store, %d bytes", wire.ErrTooLarge, store.MaxMessage())
		}
		switch err := k.client.Publish(ctx, message); {
		case errors.Is(err, bus.ErrTooLarge):
			return fmt.Errorf("%w for the EventBus's maxPayload", wire.ErrTooLarge)
		case errors.Is(err, bus.ErrFull):
			sleep.Wake(k.wake)
			return fmt.Errorf("%w: the channel's store holds too many undelivered events", wire.ErrNoRoom)
		case err != nil:
			return err
		}
	}
	return nil
}

func (k *link) report() podstatus.Bus {
	report := podstatus.Bus{Fault: *k.fault.Load()}
	if l := k.leader.Load(); l != nil {
		l.report(&report)
	}
	return report
}
