package routing

import (
	"cmp"
	"context"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/labels"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

// handover is how long a condition that held may be in doubt before it says so. It covers an election among the
// dispatcher's pods or the bus's servers, and a partition's move to another pod.
const handover = 10 * time.Second

// View is one bus as a namespace's dispatcher sees it, for a condition of one type.
type View struct {
	Routers []podreports.Replica
	Bus     Bus

	reader                            Reader
	conditionType, namespace, busName string
	busErr                            error
}

// View reads a bus and the pods' reports on it. A change of the bus, or of the given part of a report, wakes the caller.
func (r Reader) View(ctx context.Context, conditionType, namespace, bus string, part podreports.Part) View {
	v := View{reader: r, conditionType: conditionType, namespace: namespace, busName: bus}
	v.Routers = r.fleet.Routers(ctx, namespace, podreports.BusPart(bus), part)
	v.Bus, v.busErr = r.Bus(ctx, namespace, bus)
	return v
}

// Working is the condition when all is well.
func (v View) Working() duckv1.Condition {
	return conditions.TrueBecause(v.conditionType, reasons.Stored, "events are kept on eventbus/"+v.busName)
}

// RecordBus notes which bus, if any, a status is about, so that a move to another is not taken for a handover.
func RecordBus(status *duckv1.Status, bus string) { annotate(status, names.BusAnnotation, bus) }

// annotate sets an annotation of a status, or with "" removes it. It copies the map, which may be a cached object's.
func annotate(status *duckv1.Status, key, value string) {
	status.Annotations = labels.Merge(status.Annotations, labels.Set{key: value})
	if value == "" {
		delete(status.Annotations, key)
	}
}

// WasWorking reports whether a status has the condition Working for this bus.
func (v View) WasWorking(status duckv1.Status) bool {
	was, bus := status.Condition(v.conditionType), status.Annotations[names.BusAnnotation]
	if bus == "" {
		// Earlier operators stored the bus only in this message.
		bus = strings.TrimPrefix(was.Message, "events are kept on eventbus/")
	}
	return was.IsTrue() && bus == v.busName
}

// HoldForHandover reports whether the condition Working should stand a little longer in place of next, and if so asks
// for another sync.
func (v View) HoldForHandover(ctx context.Context, status duckv1.Status, next duckv1.Condition) bool {
	passing := next.Reason == reasons.Opening || next.Reason == reasons.NoActiveDispatcher || next.Reason == reasons.EventBusUnreachable
	return passing && v.WasWorking(status) && sweep.Hold(ctx, handover)
}

// Active returns the report of the pod that does the bus's upkeep. The condition is Working, or says why there is no such pod.
func (v View) Active(ctx context.Context) (podstatus.Bus, duckv1.Condition) {
	switch {
	case v.busErr != nil:
		return podstatus.Bus{}, conditions.Unknown(v.conditionType, reasons.NoActiveDispatcher, "%v", v.busErr)
	case !v.Bus.Exists:
		return podstatus.Bus{}, conditions.False(v.conditionType, reasons.EventBusNotFound, "eventbus/%.253s does not exist; create it", v.busName)
	case v.Bus.NotReady != "":
		return podstatus.Bus{}, conditions.False(v.conditionType, reasons.EventBusNotReady, "eventbus/%s is not ready: %s", v.busName, v.Bus.NotReady)
	}
	for _, router := range v.Routers {
		if bus := router.Buses[v.busName]; bus.Active && bus.Fault == "" {
			return bus, v.Working()
		}
	}
	if reached := v.ReachedByAll(); !reached.IsTrue() {
		return podstatus.Bus{}, reached
	}
	return podstatus.Bus{}, v.Waiting(ctx, reasons.NoActiveDispatcher, "no pod of %s/%s serves eventbus/%s: %s", v.namespace, names.Dispatcher, v.busName, v.whyIdle(ctx))
}

// ReachedByAll is Working unless a pod cannot use the bus.
func (v View) ReachedByAll() duckv1.Condition {
	for _, router := range v.Routers {
		if fault := router.Buses[v.busName].Fault; fault != "" {
			return conditions.False(v.conditionType, reasons.EventBusUnreachable, "pod %s cannot use eventbus/%s: %s", router.Pod, v.busName, fault)
		}
	}
	return v.Working()
}

func (v View) whyIdle(ctx context.Context) string {
	for _, router := range v.Routers {
		if !router.Answers {
			return "the status of pod " + router.Pod + " cannot be read"
		}
	}
	c := v.reader.cluster
	deployment, exists := c.Deployments().Get(ctx, v.namespace, names.Dispatcher)
	switch {
	case len(v.Routers) > 0:
		return "waiting for one to be elected"
	case !exists:
		return "its Deployment does not exist yet; if this lasts, see the namespace's events"
	}
	return cmp.Or(operand.Obstacle(deployment, c.Pods().List(ctx, cluster.ByDispatcher, v.namespace)), "waiting for one to start")
}

// Waiting is the condition while the dispatcher has not taken something up: Unknown, or False if the routes cannot be written.
func (v View) Waiting(ctx context.Context, reason, format string, args ...any) duckv1.Condition {
	switch secret := ReadSecret(ctx, v.reader.cluster, v.namespace); {
	case secret.Foreign:
		return conditions.False(v.conditionType, reasons.RoutesNotWritten, "%v",
			&owned.ForeignError{Kind: "Secret", Namespace: v.namespace, Name: names.DispatcherRoutes})
	case secret.TooLarge:
		return conditions.False(v.conditionType, reasons.RoutesTooLarge, "the routes of this namespace exceed the 1 MiB that secret/%s can hold, "+
			"so the last that fitted stay in force; move some durable channels, Brokers or their readers to another namespace", names.DispatcherRoutes)
	}
	return conditions.Unknown(v.conditionType, reason, format, args...)
}
