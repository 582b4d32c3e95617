package routing

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/partitioning"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// DeliveryReady is the type of a Subscription's or a Trigger's condition that its stored events are delivered.
const DeliveryReady = "DeliveryReady"

// Subscriber is a Subscription or a Trigger.
type Subscriber struct {
	Object metav1.Object
	// Kind is in lower case.
	Kind string
	// Status and Backlog are as they are stored.
	Status  duckv1.Status
	Backlog *int64
	Route   routes.Subscription
	// Bus gets its new events, and is "" if they are not stored. Draining means that a former stream may have some.
	Bus      string
	Draining bool
	// Memory returns what its controller keeps for it.
	Memory func() *readerstatus.Memory
}

// Progress is the part of a Subscriber's status that is about events on a bus. It is empty for most in-memory ones.
type Progress struct {
	// Ready has DeliveryReady. Warnings are about failed, held and missed events.
	Ready, Warnings []duckv1.Condition
	Backlog         *int64

	bus string
	// replayed is the replay annotation once the dispatcher has taken it up.
	replayed string
}

// Record notes the bus and the last replay in a status. An annotation raises no generation, so "millrace replay" waits for this copy.
func (p Progress) Record(status *duckv1.Status) {
	RecordBus(status, p.bus)
	annotate(status, kinds.ReplayAnnotation, p.replayed)
}

// Progress reads what the dispatcher says of a Subscriber's stored events, on every bus, since former streams may still
// drain. A caller that can have no position is not woken by dispatchers' reports.
func (r Reader) Progress(ctx context.Context, s Subscriber) Progress {
	if s.Bus == "" && !s.Draining && s.Backlog == nil {
		return Progress{}
	}
	namespace, part := s.Object.GetNamespace(), podreports.SubscriptionPart(s.Route.ID)
	positions := positionsOf(s.Route.ID, r.fleet.Routers(ctx, namespace, part))
	progress := Progress{bus: s.Bus, Backlog: backlogOf(positions, s.Backlog), Warnings: s.warnings(ctx, positions)}
	if err := partitioning.Check(s.Object); err != nil && (s.Bus != "" || len(positions) > 0) {
		progress.Ready = []duckv1.Condition{conditions.False(DeliveryReady, reasons.InvalidSpec, "%v; events wait until then", err)}
		return progress
	}
	if s.Bus == "" {
		return progress
	}

	view := r.View(ctx, DeliveryReady, namespace, s.Bus, part)
	ready := view.Delivery(ctx, s.Route)
	if ready.IsTrue() && !s.Route.Replay.Since.IsZero() {
		progress.replayed = s.Object.GetAnnotations()[kinds.ReplayAnnotation]
	}
	held := s.Status.ObservedGeneration == s.Object.GetGeneration() && view.HoldForHandover(ctx, s.Status, ready)
	if held {
		ready, progress.Backlog, progress.replayed = view.Working(), s.Backlog, s.Status.Annotations[kinds.ReplayAnnotation]
	}
	progress.Ready = []duckv1.Condition{ready}
	return progress
}

// positionsOf returns one for each bus on which a pod serves a reader, in order.
func positionsOf(id string, routers []podreports.Replica) []Position {
	buses := sets.New[string]()
	for _, router := range routers {
		buses.Insert(slices.Collect(maps.Keys(router.Buses))...)
	}
	var positions []Position
	for _, bus := range sets.List(buses) {
		if position := PositionOn(routers, bus, id); len(position.Pods) > 0 {
			positions = append(positions, position)
		}
	}
	return positions
}

// backlogOf returns nil without a position. While a partition is not served the sum would be too low, so last stays.
func backlogOf(positions []Position, last *int64) *int64 {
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

func (s Subscriber) warnings(ctx context.Context, positions []Position) []duckv1.Condition {
	var parts []readerstatus.Part
	for _, p := range positions {
		part := readerstatus.Part{Reader: p.Reader, Bus: p.Bus}
		if len(positions) > 1 {
			part.Name = "on eventbus/" + p.Bus
		}
		parts = append(parts, part)
	}
	object := reasons.Object{Kind: s.Kind, Namespace: s.Object.GetNamespace(), Name: s.Object.GetName()}
	return WarningsOf(ctx, object, s.Status, parts, reporterOf(s.Bus, positions), s.Memory())
}

// WarningsOf returns the warnings about an object's failed, held and missed events, which do not count towards Ready.
// reporter names the pods that the parts come from, and is "" while some of the object's readers are not served.
func WarningsOf(ctx context.Context, object reasons.Object, status duckv1.Status, parts []readerstatus.Part, reporter string, memory *readerstatus.Memory) []duckv1.Condition {
	reported, stored := readerstatus.Describe(object, parts), readerstatus.Messages{}
	for _, conditionType := range readerstatus.Types {
		stored[conditionType] = status.Condition(conditionType).Message
		if reporter == "" && stored[conditionType] != "" {
			delete(reported, conditionType) // It lacks the events of a partition that is on its way to another pod.
		}
	}
	next, again := memory.Next(stored, reported, reporter, time.Now())
	sweep.After(ctx, again)
	var warnings []duckv1.Condition
	for conditionType, message := range next {
		warnings = append(warnings, conditions.Warning(conditionType, readerstatus.Reason(conditionType), "%s", message))
	}
	return warnings
}

// reporterOf names the pods that the positions come from. It is "" while one is not open, or that on bus is missing.
func reporterOf(bus string, positions []Position) string {
	if slices.ContainsFunc(positions, func(p Position) bool { return !p.IsOpen() }) ||
		bus != "" && !slices.ContainsFunc(positions, func(p Position) bool { return p.Bus == bus }) {
		return ""
	}
	reporter := "pods:"
	for _, p := range positions {
		reporter += " " + strings.Join(p.Pods, " ")
	}
	return reporter
}
