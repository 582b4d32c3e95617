package subscriptioncontroller

import (
	"cmp"
	"context"
	"slices"
	"time"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
	"github.com/millrace-dev/millrace/pkg/internal/rules/partitioning"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

const deliveryReady = "DeliveryReady"

// stored is the part of a status that is about events on a bus. It is empty for most in-memory channels.
type stored struct {
	// ready is DeliveryReady.
	ready, warnings []duckv1.Condition
	backlog         *int64
	// replayed is the replay annotation once the dispatcher has taken it up.
	replayed string
	ignored  []string
}

// observeStored reads what the dispatcher says of a Subscription's stored events. It looks at every bus, since a
// channel's former streams may still drain.
func (c *subscriptionController) observeStored(ctx context.Context, key sweep.Key, s *messagingv1.Subscription, seen observed) stored {
	if err := channelapi.CheckNamespace(s, seen.source || seen.bus != "", c.cluster.Namespace); err != nil {
		return stored{ready: []duckv1.Condition{conditions.False(deliveryReady, reasons.Unsupported, "%v", err)}}
	}
	if !mayHavePosition(s, seen) {
		return stored{ignored: channelapi.IgnoredOnSubscription(s, false)}
	}
	part := podreports.SubscriptionPart(string(s.UID))
	positions := positionsOf(s, c.fleet.Routers(ctx, s.Namespace, part))
	state := stored{backlog: backlogOf(positions), warnings: c.observeReaders(ctx, key, s, seen, positions)}
	if seen.source { // A channel has this warning itself.
		state.warnings = append(state.warnings, c.routing.Sizing(ctx, s.Namespace)...)
	}
	if seen.channelErr == nil {
		state.ignored = channelapi.IgnoredOnSubscription(s, seen.bus != "")
	}
	if err := partitioning.Check(s); err != nil && (seen.bus != "" || len(positions) > 0) {
		state.ready = []duckv1.Condition{conditions.False(deliveryReady, reasons.InvalidSpec, "%v; events wait until then", err)}
		return state
	}
	if seen.bus == "" {
		return state
	}

	route := routeplan.RouteOf(s, seen.resolution.Entry(s))
	view := c.routing.View(ctx, deliveryReady, s.Namespace, seen.bus, part)
	ready := view.Delivery(ctx, route)
	if ready.IsTrue() && !route.Replay.Since.IsZero() {
		state.replayed = s.Annotations[kinds.ReplayAnnotation]
	}
	held := s.Status.ObservedGeneration == s.Generation && view.HoldForHandover(ctx, s.Status.Status, ready)
	if held {
		ready, state.backlog, state.replayed = view.Working(), s.Status.Backlog, s.Status.Annotations[kinds.ReplayAnnotation]
	}
	state.ready = []duckv1.Condition{ready}
	return state
}

// mayHavePosition reports whether a Subscription may have a position on a bus. Others need not be woken by dispatchers' reports.
func mayHavePosition(s *messagingv1.Subscription, seen observed) bool {
	return seen.bus != "" || seen.channelErr != nil || s.Status.Backlog != nil || seen.channel.Status.Condition(routing.Drained).Reason != ""
}

// position is a Subscription on one bus.
type position struct {
	podstatus.Subscription

	bus, pod string
}

// positionsOf returns one for each bus, in order, although two pods may both be active for a moment.
func positionsOf(s *messagingv1.Subscription, routers []podreports.Replica) []position {
	var positions []position
	for _, router := range routers {
		for name, bus := range router.Buses {
			if reported, served := bus.Subscriptions[string(s.UID)]; served && bus.Active {
				positions = append(positions, position{reported, name, router.Pod})
			}
		}
	}
	slices.SortStableFunc(positions, func(a, b position) int { return cmp.Compare(a.bus, b.bus) })
	return slices.CompactFunc(positions, func(a, b position) bool { return a.bus == b.bus })
}

func backlogOf(positions []position) *int64 {
	if len(positions) == 0 {
		return nil
	}
	backlog := new(int64)
	for _, p := range positions {
		*backlog += p.Backlog
	}
	return backlog
}

// observeReaders returns the warnings about failed, held and missed events. They do not count towards Ready.
func (c *subscriptionController) observeReaders(ctx context.Context, key sweep.Key, s *messagingv1.Subscription, seen observed, positions []position) []duckv1.Condition {
	var parts []readerstatus.Part
	for _, p := range positions {
		part := readerstatus.Part{Reader: p.Reader, Bus: p.bus}
		if len(positions) > 1 {
			part.Name = "on eventbus/" + p.bus
		}
		parts = append(parts, part)
	}
	reported := readerstatus.Describe(reasons.Object{Kind: kinds.Subscription.Singular(), Namespace: s.Namespace, Name: s.Name}, parts)
	stored := readerstatus.Messages{}
	for _, conditionType := range readerstatus.Types {
		stored[conditionType] = s.Status.Condition(conditionType).Message
	}
	next, again := c.readers.Of(key, s.UID).Next(stored, reported, reporterOf(seen, positions), time.Now())
	sweep.After(ctx, again)
	var warnings []duckv1.Condition
	for conditionType, message := range next {
		warnings = append(warnings, conditions.Warning(conditionType, readerstatus.Reason(conditionType), "%s", message))
	}
	return warnings
}

// reporterOf names the pods that the positions come from. It is "" while one is not open, or that on the channel's bus is missing.
func reporterOf(seen observed, positions []position) string {
	if slices.ContainsFunc(positions, func(p position) bool { return p.Loaded == "" }) ||
		seen.bus != "" && !slices.ContainsFunc(positions, func(p position) bool { return p.bus == seen.bus }) {
		return ""
	}
	reporter := "pods:"
	for _, p := range positions {
		reporter += " " + p.pod
	}
	return reporter
}
