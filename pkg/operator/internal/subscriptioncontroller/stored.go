package subscriptioncontroller

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/routeplan"
	"github.com/millrace-dev/millrace/pkg/operator/internal/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/fleet"
	"github.com/millrace-dev/millrace/pkg/operator/internal/routing"
)

const (
	deliveryReady = "DeliveryReady"
	// The warnings.
	eventsAccepted = "EventsAccepted"
	noEventsMissed = "NoEventsMissed"
)

// stored is the part of a status that is about events on a bus. It is empty for most in-memory channels.
type stored struct {
	// ready is DeliveryReady.
	ready, warnings []duckv1.Condition
	backlog         *int64
	// replayed is the replay annotation once the dispatcher has taken it up.
	replayed string
	ignored  []string
}

// observeStored looks at every bus, since a channel's former streams may still drain.
func (c *subscriptionController) observeStored(ctx context.Context, s *messagingv1.Subscription, seen observed) stored {
	if s.Namespace == c.cluster.Namespace && (seen.source || seen.bus != "") {
		return stored{ready: []duckv1.Condition{conditions.False(deliveryReady, "Unsupported", "%s", channelapi.NotInSystemNamespace)}}
	}
	if !mayHavePosition(s, seen) {
		return stored{ignored: channelapi.IgnoredOnSubscription(s, false)}
	}
	part := fleet.SubscriptionPart(string(s.UID))
	positions := positionsOf(s, c.fleet.Routers(ctx, s.Namespace, part))
	state := summarize(positions)
	if seen.channelErr == nil {
		state.ignored = channelapi.IgnoredOnSubscription(s, seen.bus != "")
	}
	if _, err := channelapi.PartitionKeyOf(s); err != nil && (seen.bus != "" || len(positions) > 0) {
		state.ready = []duckv1.Condition{conditions.False(deliveryReady, "InvalidSpec", "%v; events wait until then", err)}
		return state
	}
	if seen.bus == "" {
		return state
	}

	route := routeplan.RouteOf(s, seen.entry(s))
	view := c.routing.View(ctx, deliveryReady, s.Namespace, seen.bus, part)
	ready := view.Delivery(ctx, route)
	switch {
	case view.Bus.Config.Kafka != nil && !seen.source:
		ready = conditions.False(deliveryReady, "Unsupported", "the channel names eventbus/%s, which is Kafka; it must name a JetStream bus", seen.bus)
	case ready.IsTrue() && !route.Replay.Since.IsZero():
		state.replayed = s.Annotations[channelapi.ReplayAnnotation]
	case s.Status.ObservedGeneration == s.Generation && view.IsHandingOver(ctx, s.Status.Status, ready):
		ready, state.backlog, state.replayed = view.Working(), s.Status.Backlog, s.Status.Annotations[channelapi.ReplayAnnotation]
		state.warnings = slices.DeleteFunc(slices.Clone(s.Status.Conditions), func(c duckv1.Condition) bool {
			return c.Type != eventsAccepted && c.Type != noEventsMissed
		})
	}
	state.ready = []duckv1.Condition{ready}
	return state
}

// mayHavePosition spares the Subscriptions of in-memory channels any interest in dispatchers' reports.
func mayHavePosition(s *messagingv1.Subscription, seen observed) bool {
	return seen.bus != "" || seen.channelErr != nil || s.Status.Backlog != nil || seen.channel.Status.Condition(routing.Drained).Reason != ""
}

// position is a Subscription on one bus.
type position struct {
	podstatus.Subscription

	bus string
}

// positionsOf returns one for each bus, in order, although two pods may both be active for a moment.
func positionsOf(s *messagingv1.Subscription, routers []fleet.Router) []position {
	var positions []position
	for _, router := range routers {
		for name, bus := range router.Buses {
			if reported, served := bus.Subscriptions[string(s.UID)]; served && bus.Active {
				positions = append(positions, position{reported, name})
			}
		}
	}
	slices.SortStableFunc(positions, func(a, b position) int { return cmp.Compare(a.bus, b.bus) })
	return slices.CompactFunc(positions, func(a, b position) bool { return a.bus == b.bus })
}

func summarize(positions []position) stored {
	if len(positions) == 0 {
		return stored{}
	}
	state := stored{backlog: new(int64)}
	var failing string
	var latest position
	for _, p := range positions {
		*state.backlog += p.Backlog
		failing = cmp.Or(failing, p.Held.Cause)
		if p.Gap.Noticed.After(latest.Gap.Noticed) {
			latest = p
		}
	}
	if failing != "" {
		state.warnings = append(state.warnings, conditions.Warning(eventsAccepted, "Failing", "an event is held for more attempts: %s", failing))
	}
	if gap := latest.Gap; !gap.Noticed.IsZero() {
		what := fmt.Sprintf("dropped %d messages that", gap.Messages)
		if gap.Messages == 0 {
			what = "lost its storage, and with it whatever"
		}
		state.warnings = append(state.warnings, conditions.Warning(noEventsMissed, "Gap", "eventbus/%s %s this Subscription had not read; noticed at %s",
			latest.bus, what, gap.Noticed.UTC().Format(time.RFC3339)))
	}
	return state
}
