package durable

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
)

// link is a pod's connection to one bus, through which it stores events and takes its part of the Subscriptions.
type link struct {
	*Options

	name string
	// client is nil if the bus's configuration cannot work.
	client    bus.Client
	aside     *bus.Aside
	plan      atomic.Pointer[plan]
	fault     atomic.Pointer[string]
	leader    atomic.Pointer[leader]
	consumers consumerSet
	// wake has the leader make a pass before it is due, and readersChanged has the bus ask for the readers again.
	wake, readersChanged chan struct{}
	resign               context.CancelFunc
}

func newLink(options *Options, first *plan) *link {
	k := &link{Options: options, name: first.route.Name, wake: make(chan struct{}, 1), readersChanged: make(chan struct{}, 1)}
	k.plan.Store(first)
	client, err := busclient.Connect(bus.Options{
		Config: first.route.Config, Identity: options.Identity, FeedMemory: options.FeedMemory,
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
	k.client, k.aside = client, client.Aside(first.owner)
	return k
}

// apply puts a plan in force.
func (k *link) apply(next *plan) {
	k.plan.Store(next)
	k.consumers.update(next)
	sleep.Wake(k.wake)
	sleep.Wake(k.readersChanged)
}

// share takes the pod's part of the bus's work until ctx ends.
func (k *link) share(ctx context.Context) {
	var sampling sync.WaitGroup
	defer sampling.Wait()
	sampling.Go(func() {
		for sleep.For(ctx, sampleInterval) {
			k.OnChange()
		}
	})
	k.client.Share(ctx, k.plan.Load().owner, bus.Duties{Lead: k.lead, Readers: k.readers, Changed: k.readersChanged, Serve: k.serve})
}

// readers implements bus.Duties.Readers. Only the leader knows which stores exist, so the others offer to serve all.
func (k *link) readers() []bus.Subscription {
	l := k.leader.Load()
	if l == nil {
		return k.plan.Load().positions
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.served
}

// serve implements bus.Duties.Serve. It waits out a plan that lacks the reader, since a later one may have it again.
func (k *link) serve(ctx context.Context, subscription bus.Subscription, term bus.Term) {
	for ctx.Err() == nil {
		if c := k.consumers.start(ctx, k, subscription, term); c != nil {
			<-c.done
			k.consumers.remove(c)
			k.OnChange()
		}
		sleep.For(ctx, readPause)
	}
}
