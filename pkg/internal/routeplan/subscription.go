package routeplan

import (
	"cmp"
	"slices"
	"time"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/routes"
)

// RouteOf returns the route of a Subscription. entry may be nil. The Subscription's status has the errors of its annotations.
func RouteOf(s *messagingv1.Subscription, entry *duckv1.SubscriberSpec) routes.Subscription {
	route := routes.Subscription{ID: string(s.UID), Name: s.Name}
	if !s.CreationTimestamp.IsZero() {
		route.Start = s.CreationTimestamp.UTC().Add(time.Second) // The timestamp is rounded down.
	}
	route.Replay, _ = channelapi.ReplayOf(s)
	// Delivering without the key would break the order that it asks for.
	if key, err := channelapi.PartitionKeyOf(s); err == nil {
		route.Entry, route.PartitionKey = entry, key
	}
	return route
}

// RouteOfEntry returns the route of an entry that was written by hand.
func RouteOfEntry(entry duckv1.SubscriberSpec) routes.Subscription {
	id := channelapi.EntryID(entry)
	return routes.Subscription{ID: id, Name: cmp.Or(entry.Name, id), Entry: &entry}
}

// routes goes by the Subscriptions, not by their entries, which "kubectl replace" takes away for a moment.
func (c Channel) routes() []routes.Subscription {
	var all []routes.Subscription
	entries := map[string]*duckv1.SubscriberSpec{}
	for _, entry := range c.Spec.Subscribers {
		if entry.UID == "" {
			all = append(all, RouteOfEntry(entry))
		} else {
			entries[string(entry.UID)] = &entry
		}
	}
	for _, s := range c.Subscriptions {
		if s.DeletionTimestamp == nil && cmp.Or(s.Spec.Channel.Namespace, s.Namespace) == s.Namespace {
			all = append(all, RouteOf(s, entries[string(s.UID)]))
		}
	}
	return ordered(all)
}

// ordered keeps the first of those that have one ID.
func ordered(all []routes.Subscription) []routes.Subscription {
	slices.SortStableFunc(all, func(a, b routes.Subscription) int { return cmp.Compare(a.ID, b.ID) })
	return slices.CompactFunc(all, func(a, b routes.Subscription) bool { return a.ID == b.ID })
}
