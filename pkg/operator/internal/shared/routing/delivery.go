package routing

import (
	"context"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
)

// Delivery returns a Subscription's condition. It is Working once the active pod serves this version of the route, and
// so has its position on the bus.
func (v View) Delivery(ctx context.Context, route routes.Subscription) duckv1.Condition {
	active, served := v.Active(ctx)
	switch reported := active.Subscriptions[route.ID]; {
	case !served.IsTrue():
		return served
	case reported.Fault != "":
		return conditions.False(v.conditionType, reasons.DeliveryFailed, "on eventbus/%s: %s", v.busName, reported.Fault)
	case reported.Loaded == "":
		return v.Waiting(ctx, reasons.Opening, "the dispatcher has not opened a position on eventbus/%s yet", v.busName)
	case reported.Loaded != podstatus.RouteDigest(route):
		return v.Waiting(ctx, reasons.Loading, "the dispatcher has not loaded the last change yet")
	}
	return served
}
