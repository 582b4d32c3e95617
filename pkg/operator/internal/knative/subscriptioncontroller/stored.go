package subscriptioncontroller

import (
	"context"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

// stored is the part of a status that is about events on a bus. It is empty for most in-memory channels.
type stored struct {
	routing.Progress

	ignored []string
}

func (c *subscriptionController) observeStored(ctx context.Context, key sweep.Key, s *messagingv1.Subscription, seen observed) (state stored) {
	if err := channelapi.CheckNamespace(s, seen.source || seen.bus != "", c.cluster.Namespace); err != nil {
		state.Ready = []duckv1.Condition{conditions.False(routing.DeliveryReady, reasons.Unsupported, "%v", err)}
		return state
	}
	state.Progress = c.routing.Progress(ctx, routing.Subscriber{
		Object: s, Kind: kinds.Subscription.Singular(), Status: s.Status.Status, Backlog: s.Status.Backlog,
		Route: routeplan.RouteOf(s, s.Status.Annotations, seen.resolution.Entry(s)),
		Bus:   seen.bus, Draining: seen.channelErr != nil || seen.hasList() && routing.IsDraining(seen.channel.Status.Status),
		Memory: func() *readerstatus.Memory { return c.readers.Of(key, s.UID) },
	})
	if seen.source { // A channel has this warning itself.
		state.Warnings = append(state.Warnings, c.routing.Sizing(ctx, s.Namespace)...)
	}
	if seen.channelErr == nil {
		state.ignored = channelapi.IgnoredOnSubscription(s, seen.bus != "")
	}
	return state
}
