package durable

import (
	"cmp"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// plan is one bus's part of one document, in the terms of package bus.
type plan struct {
	// digest is the document's.
	digest string
	route  routes.Bus
	owner  bus.Owner
	stores []bus.StorePlan
	// open has the stores that take events, and replies the Brokers' among them as their Triggers see them.
	open, replies map[routes.Key]*openStore
	brokers       map[routes.Key]*brokerPlan
	// consumers is by the name of the subscription.
	consumers map[string]consumerPlan
	// positions has each consumer's subscription.
	positions []bus.Subscription
}

// consumerPlan is a Subscription or a Trigger, and what it reads.
type consumerPlan struct {
	key          routes.Key
	route        routes.Subscription
	digest       string
	subscription bus.Subscription
	// isDraining means that its channel takes no more events.
	isDraining bool
	// filter and selection are a Trigger's.
	filter    triggerFilter
	selection bus.Selection
}

// readerKind returns the kind of the objects that read a route.
func readerKind(key routes.Key) *kinds.Resource {
	if key.Kind == routes.BrokerKind {
		return kinds.Trigger
	}
	return kinds.Subscription
}

// isAskedFor reports whether a request is about this reader.
func (f consumerPlan) isAskedFor(request tapapi.Request) bool {
	return f.route.Name == request.Name && cmp.Or(request.Kind, kinds.Subscription.Singular()) == readerKind(f.key).Singular()
}

// planOf converts a bus's routes. It reuses the compiled filters of the last plan's brokers. The names of the owner, the
// stores and the positions are stored, and must not change.
func planOf(namespace, digest string, route routes.Bus, last map[routes.Key]*brokerPlan) *plan {
	p := &plan{
		digest: digest, route: route, consumers: map[string]consumerPlan{},
		open: map[routes.Key]*openStore{}, replies: map[routes.Key]*openStore{}, brokers: map[routes.Key]*brokerPlan{},
	}
	p.owner = bus.Owner{Kind: "Dispatcher", Namespace: namespace, Name: route.Name}.InCluster(route.Config.ClusterID)
	for name, channel := range route.Stores() {
		key := routes.ParseQualifiedName(namespace, name)
		if key.Kind == routes.BrokerKind {
			p.brokers[key] = brokerPlanOf(channel, last[key])
		}
		p.addStore(key, channel)
	}
	for _, source := range route.Sources {
		for _, s := range source.Subscriptions {
			p.addConsumer(consumerPlan{key: source.Key(namespace), route: s}, bus.Window{Source: source.Name})
		}
	}
	return p
}

func (p *plan) addStore(key routes.Key, channel routes.Channel) {
	store := bus.StorePlan{
		Store: bus.NewStore(p.owner, key.QualifiedName()), Closed: channel.Phase != routes.Open, Discard: channel.Phase == routes.Discarded,
		MaxAge: channel.Retention.MaxAge, MaxBytes: channel.Retention.MaxBytes,
	}
	broker := p.brokers[key]
	if broker != nil {
		store.MaxWithReplies = replyFactor * store.MaxBytes
	}
	for i, s := range channel.Subscriptions {
		f := consumerPlan{key: key, route: s, isDraining: store.Closed}
		if broker != nil {
			f.filter, f.selection = broker.filters[i], bus.Selection{Sieve: broker.sieve, Index: i}
		}
		if !store.Discard {
			store.Readers = append(store.Readers, p.addConsumer(f, bus.Window{Store: store.Store}))
		}
	}
	p.stores = append(p.stores, store)
	if store.Closed {
		return
	}
	p.open[key] = &openStore{StorePlan: store}
	if broker != nil {
		p.replies[key] = &openStore{StorePlan: store.ForReplies()}
	}
}

func (p *plan) addConsumer(f consumerPlan, window bus.Window) bus.Subscription {
	s := f.route
	window.Start = s.Start
	f.digest, f.subscription = podstatus.RouteDigest(s), bus.Subscription{Owner: p.owner, Name: f.key.Position(s.ID), Window: &window}
	if s.Partitions > 1 {
		f.subscription.Partition.Of, f.subscription.KeyedBy = s.Partitions, s.PartitionKey
	}
	if s.Replay.Requested.Equal(s.Replayed) {
		f.route.Replay = routes.Replay{}
	}
	p.consumers[f.subscription.Name] = f
	p.positions = append(p.positions, f.subscription)
	return f.subscription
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
