package durable

import (
	"slices"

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
	open map[routes.Key]*openStore
	// consumers is by the name of the subscription.
	consumers map[string]consumerPlan
	// positions has each consumer's subscription.
	positions []bus.Subscription
}

// consumerPlan is a Subscription, and what it reads.
type consumerPlan struct {
	route        routes.Subscription
	digest       string
	subscription bus.Subscription
	// isDraining means that its channel takes no more events.
	isDraining bool
}

// planOf converts a bus's routes. The names of the owner, the stores and the positions are stored, and must not change.
func planOf(namespace, digest string, route routes.Bus) *plan {
	p := &plan{digest: digest, route: route, open: map[routes.Key]*openStore{}, consumers: map[string]consumerPlan{}}
	p.owner = bus.Owner{Kind: "Dispatcher", Namespace: namespace, Name: route.Name}.InCluster(route.Config.ClusterID)
	add := func(s routes.Subscription, key routes.Key, window bus.Window, isDraining bool) bus.Subscription {
		window.Start = s.Start
		subscription := bus.Subscription{Owner: p.owner, Name: key.Position(s.ID), Window: &window}
		if s.Partitions > 1 {
			subscription.Partition.Of, subscription.KeyedBy = s.Partitions, s.PartitionKey
		}
		f := consumerPlan{route: s, digest: podstatus.RouteDigest(s), subscription: subscription, isDraining: isDraining}
		if s.Replay.Requested.Equal(s.Replayed) {
			f.route.Replay = routes.Replay{}
		}
		p.consumers[subscription.Name] = f
		p.positions = append(p.positions, subscription)
		return subscription
	}
	for name, channel := range route.Stores() {
		key := routes.ParseQualifiedName(namespace, name)
		store := bus.StorePlan{
			Store: bus.NewStore(p.owner, key.QualifiedName()), Closed: channel.Phase != routes.Open, Discard: channel.Phase == routes.Discarded,
			MaxAge: channel.Retention.MaxAge, MaxBytes: channel.Retention.MaxBytes,
		}
		for _, s := range channel.Subscriptions {
			if !store.Discard {
				store.Readers = append(store.Readers, add(s, key, bus.Window{Store: store.Store}, store.Closed))
			}
		}
		p.stores = append(p.stores, store)
		if !store.Closed {
			p.open[key] = &openStore{StorePlan: store}
		}
	}
	for _, source := range route.Sources {
		for _, s := range source.Subscriptions {
			add(s, source.Key(namespace), bus.Window{Source: source.Name}, false)
		}
	}
	return p
}

// readers returns the subscriptions that can be served, given the stores that KeepStores has found. Those of a source
// always can. While the stores are unknown, an open one is taken to exist and a closed one to be gone.
func (p *plan) readers(stores map[string]bus.StoreState) []bus.Subscription {
	return slices.DeleteFunc(slices.Clone(p.positions), func(s bus.Subscription) bool {
		if s.Window.Store == nil {
			return false
		}
		_, exists := stores[s.Window.Store.Channel]
		return !exists && (stores != nil || p.consumers[s.Name].isDraining)
	})
}
