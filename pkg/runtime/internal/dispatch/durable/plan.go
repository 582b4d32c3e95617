package durable

import (
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// plan is one bus's part of one document, in the terms of package bus.
type plan struct {
	// digest is the document's.
	digest string
	route  routes.Bus
	owner  bus.Owner
	stores []bus.StorePlan
	// open has the stores that take events.
	open      map[routes.Key]bus.StorePlan
	consumers []consumerPlan
	// positions has each consumer's subscription.
	positions []bus.Subscription
}

// consumerPlan is a Subscription, and what it reads.
type consumerPlan struct {
	route        routes.Subscription
	digest       string
	subscription bus.Subscription
	// draining names its channel if that takes no more events.
	draining string
}

// planOf converts a bus's routes. The names of the owner, the stores and the positions are stored, and must not change.
func planOf(namespace, digest string, route routes.Bus) *plan {
	p := &plan{digest: digest, route: route, open: map[routes.Key]bus.StorePlan{}}
	p.owner = bus.Owner{Kind: "Dispatcher", Namespace: namespace, Name: route.Name}.InCluster(route.Config.ClusterID)
	add := func(s routes.Subscription, key routes.Key, window bus.Window, draining string) bus.Subscription {
		window.Start = s.Start
		subscription := bus.Subscription{Owner: p.owner, Name: key.Position(s.ID), Window: &window}
		f := consumerPlan{route: s, digest: podstatus.RouteDigest(s), subscription: subscription, draining: draining}
		if s.Replay.Requested.Equal(s.Replayed) {
			f.route.Replay = routes.Replay{}
		}
		p.consumers = append(p.consumers, f)
		p.positions = append(p.positions, subscription)
		return subscription
	}
	for _, channel := range route.Channels {
		key := channel.Key(namespace)
		store := bus.StorePlan{
			Store: bus.NewStore(p.owner, key.QualifiedName()), Closed: channel.Phase != routes.Open, Discard: channel.Phase == routes.Discarded,
			MaxAge: channel.Retention.MaxAge, MaxBytes: channel.Retention.MaxBytes,
		}
		draining := ""
		if store.Closed {
			draining = key.QualifiedName()
		}
		for _, s := range channel.Subscriptions {
			if !store.Discard {
				store.Readers = append(store.Readers, add(s, key, bus.Window{Store: store.Store}, draining))
			}
		}
		p.stores = append(p.stores, store)
		if !store.Closed {
			p.open[key] = store
		}
	}
	for _, source := range route.Sources {
		for _, s := range source.Subscriptions {
			add(s, source.Key(namespace), bus.Window{Source: source.Name}, "")
		}
	}
	return p
}
