package routing

import (
	"context"
	"slices"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
)

// Position is what the pods of a dispatcher together say of a Subscription on one bus.
type Position struct {
	podstatus.Subscription

	Bus string
	// Pods names those that serve it.
	Pods []string
}

// PositionOn merges the pods' reports of a Subscription on a bus.
func PositionOn(routers []podreports.Replica, bus, id string) Position {
	position := Position{Bus: bus}
	var reports []podstatus.Subscription
	for _, router := range routers {
		if reported, serves := router.Buses[bus].Subscriptions[id]; serves {
			reports, position.Pods = append(reports, reported), append(position.Pods, router.Pod)
		}
	}
	position.Subscription = podstatus.MergeSubscriptions(reports...)
	return position
}

// IsOpen reports whether every partition is served, and has its position on the bus.
func (p Position) IsOpen() bool { return p.Partitions.IsWhole() && p.Loaded != "" }

// Delivery returns a Subscription's condition. It is Working once each partition is served by this version of the route,
// and so has its position on the bus.
func (v View) Delivery(ctx context.Context, route routes.Subscription) duckv1.Condition {
	if _, served := v.Active(ctx); !served.IsTrue() {
		return served
	}
	// A pod that has lost the bus still reports what it served.
	reachable := slices.DeleteFunc(slices.Clone(v.Routers), func(r podreports.Replica) bool { return r.Buses[v.busName].Fault != "" })
	switch reported := PositionOn(reachable, v.busName, route.ID); {
	case reported.Fault != "":
		return conditions.False(v.conditionType, reasons.DeliveryFailed, "on eventbus/%s: %s", v.busName, reported.Fault)
	case reported.Partitions.Missing() != "":
		return v.Waiting(ctx, reasons.Opening, "no pod serves %s on eventbus/%s yet", reported.Partitions.Missing(), v.busName)
	case !reported.IsOpen():
		return v.Waiting(ctx, reasons.Opening, "the dispatcher has not opened a position on eventbus/%s yet", v.busName)
	case reported.Loaded != podstatus.RouteDigest(route), route.Entry != nil && reported.Partitions.Of != max(route.Partitions, 1):
		return v.Waiting(ctx, reasons.Loading, "the dispatcher has not loaded the last change yet")
	}
	return v.Working()
}
