package channelcontroller

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

// storeState is the part of a channel's status that is about buses. For most in-memory channels it is empty.
type storeState struct {
	routing.Store

	// byHand has the state of each entry that no Subscription speaks for, by its index.
	byHand map[int]duckv1.Condition
}

func (c *channelController) observeStore(ctx context.Context, imc *messagingv1.InMemoryChannel) storeState {
	isDraining := c.draining.Get(ctx, types.NamespacedName{Namespace: imc.Namespace, Name: imc.Name})
	state := storeState{Store: c.routing.ChannelStore(ctx, imc, imc.Status.Status, isDraining), byHand: map[int]duckv1.Condition{}}
	bus := channelapi.BusOf(imc)
	if bus != "" && slices.ContainsFunc(imc.Spec.Subscribers, func(entry duckv1.SubscriberSpec) bool { return entry.UID == "" }) {
		document, _ := routing.ReadSecret(ctx, c.cluster, imc.Namespace).Document()
		for i, route := range routeplan.RoutesOfEntries(document, imc) {
			state.byHand[i] = c.routing.View(ctx, routing.EventBusReady, imc.Namespace, bus, podreports.SubscriptionPart(route.ID)).Delivery(ctx, route)
		}
	}
	return state
}
