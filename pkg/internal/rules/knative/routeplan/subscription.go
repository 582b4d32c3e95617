package routeplan

import (
	"cmp"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/partitioning"
)

// RouteOf returns the route of a Subscription, or of a Trigger but for its filter. entry may be nil. The object's status
// has the errors of its annotations.
func RouteOf(s metav1.Object, statusAnnotations map[string]string, entry *duckv1.SubscriberSpec) routes.Subscription {
	route := routes.Subscription{ID: string(s.GetUID()), Name: s.GetName()}
	route.Start = s.GetCreationTimestamp().UTC()
	route.Replay, _ = channelapi.ReplayOf(s)
	if statusAnnotations[kinds.ReplayAnnotation] == s.GetAnnotations()[kinds.ReplayAnnotation] {
		route.Replayed = route.Replay.Requested
	}
	// Delivering without the key would break the order that it asks for.
	if partitioning.Check(s) == nil {
		route.Entry = entry
		route.PartitionKey, _ = partitioning.KeyOf(s)
		if count, _ := partitioning.CountOf(s); count > 1 {
			route.Partitions = count
		}
	}
	return route
}

// routes returns the routes of a channel's Subscriptions and hand-written entries. It ignores the Subscriptions' entries
// in the channel, which outlast a destination that has gone.
func (c Channel) routes(inForce routes.Document) []routes.Subscription {
	var all []routes.Subscription
	for _, route := range RoutesOfEntries(inForce, c.InMemoryChannel) {
		route.Start = cmp.Or(c.Edited, c.CreationTimestamp.Time).UTC()
		all = append(all, route)
	}
	for _, s := range c.Subscriptions {
		if s.DeletionTimestamp == nil && cmp.Or(s.Spec.Channel.Namespace, s.Namespace) == s.Namespace {
			all = append(all, RouteOf(s, s.Status.Annotations, c.Entries[s.UID]))
		}
	}
	return all
}

// withOrigins returns the routes of one store or source on one bus, in order. Those that are listed there keep their origin.
// The others begin no earlier than since, and leave out a replay that they have been given on another bus.
func withOrigins(wanted, listed, elsewhere []routes.Subscription, since time.Time) []routes.Subscription {
	origins, replays := map[string]routes.Subscription{}, map[string]time.Time{}
	for _, s := range listed {
		origins[s.ID] = s
	}
	for _, s := range elsewhere {
		replays[s.ID] = s.Replay.Requested
	}
	wanted = slices.Clone(wanted)
	for i := range wanted {
		s := &wanted[i]
		if was, isListed := origins[s.ID]; isListed {
			s.Origin = was.Origin
			// An annotation that is being mended must not divide the events anew.
			if s.Entry == nil && s.Partitions == 0 && s.PartitionKey == "" && was.Partitions > 1 {
				s.Partitions, s.PartitionKey = was.Partitions, was.PartitionKey
			}
			continue
		}
		if since.After(s.Start) {
			s.Start = since.UTC()
		}
		if replays[s.ID].Equal(s.Replay.Requested) {
			s.Replayed = s.Replay.Requested
		}
	}
	slices.SortFunc(wanted, func(a, b routes.Subscription) int { return cmp.Compare(a.ID, b.ID) })
	return wanted
}
