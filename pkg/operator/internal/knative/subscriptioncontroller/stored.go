package subscriptioncontroller

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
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
	state := stored{backlog: backlogOf(positions, s.Status.Backlog), warnings: c.observeReaders(ctx, key, s, seen, positions)}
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

// positionsOf returns one for each bus on which a pod serves the Subscription, in order.
func positionsOf(s *messagingv1.Subscription, routers []podreports.Replica) []routing.Position {
	buses := sets.New[string]()
	for _, router := range routers {
		buses.Insert(slices.Collect(maps.Keys(router.Buses))...)
	}
	var positions []routing.Position
	for _, bus := range sets.List(buses) {
		if position := routing.PositionOn(routers, bus, string(s.UID)); len(position.Pods) > 0 {
			positions = append(positions, position)
		}
	}
	return positions
}

// backlogOf returns nil without a position. While a partition is not served the sum would be too low, so last stays.
func backlogOf(positions []routing.Position, last *int64) *int64 {
	if len(positions) == 0 {
		return nil
	}
	backlog := new(int64)
	for _, p := range positions {
		if !p.Partitions.IsWhole() && last != nil {
			return last
		}
		*backlog += p.Unfinished()
	}
	return backlog
}

// observeReaders returns the warnings about failed, held and missed events. They do not count towards Ready.
func (c *subscriptionController) observeReaders(ctx context.Context, key sweep.Key, s *messagingv1.Subscription, seen observed, positions []routing.Position) []duckv1.Condition {
	var parts []readerstatus.Part
	for _, p := range positions {
		part := readerstatus.Part{Reader: p.Reader, Bus: p.Bus}
		if len(positions) > 1 {
			part.Name = "on eventbus/" + p.Bus
		}
		parts = append(parts, part)
	}
	reported := readerstatus.Describe(reasons.Object{Kind: kinds.Subscription.Singular(), Namespace: s.Namespace, Name: s.Name}, parts)
	stored := readerstatus.Messages{}
	for _, conditionType := range readerstatus.Types {
		stored[conditionType] = s.Status.Condition(conditionType).Message
	}
	reporter := reporterOf(seen, positions)
	for conditionType := range reported {
		if reporter == "" && stored[conditionType] != "" {
			delete(reported, conditionType) // It lacks the events of a partition that is on its way to another pod.
		}
	}
	next, again := c.readers.Of(key, s.UID).Next(stored, reported, reporter, time.Now())
	sweep.After(ctx, again)
	var warnings []duckv1.Condition
	for conditionType, message := range next {
		warnings = append(warnings, conditions.Warning(conditionType, readerstatus.Reason(conditionType), "%s", message))
	}
	return warnings
}

// reporterOf names the pods that the positions come from. It is "" while one is not open, or that on the channel's bus is missing.
func reporterOf(seen observed, positions []routing.Position) string {
	if slices.ContainsFunc(positions, func(p routing.Position) bool { return !p.IsOpen() }) ||
		seen.bus != "" && !slices.ContainsFunc(positions, func(p routing.Position) bool { return p.Bus == seen.bus }) {
		return ""
	}
	reporter := "pods:"
	for _, p := range positions {
		reporter += " " + strings.Join(p.Pods, " ")
	}
	return reporter
}
