package channelcontroller

import (
	"context"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

const (
	eventBusReady = "EventBusReady"
	// topicAnnotation names, in a channel's status, its Kafka topic.
	topicAnnotation = "millrace.dev/topic"
)

// storeState is the part of a channel's status that is about buses. For most in-memory channels it is empty.
type storeState struct {
	// ready is EventBusReady, and draining the warning Drained.
	ready, draining []duckv1.Condition
	// byHand has the state of each entry that no Subscription speaks for, by its index.
	byHand map[int]duckv1.Condition
	// topic has the channel's events, if its bus is Kafka.
	topic string
}

// recordTopic notes a channel's Kafka topic, if it has one, in a status whose annotations may be a cached object's.
func recordTopic(status *duckv1.Status, topic string) {
	status.Annotations = labels.Merge(status.Annotations, labels.Set{topicAnnotation: topic})
	if topic == "" {
		delete(status.Annotations, topicAnnotation)
	}
}

func (c *channelController) observeStore(ctx context.Context, imc *messagingv1.InMemoryChannel) storeState {
	state := storeState{draining: c.observeDraining(ctx, imc)}
	bus := channelapi.BusOf(imc)
	if bus == "" {
		return state
	}
	view := c.routing.View(ctx, eventBusReady, imc.Namespace, bus, podreports.StorePart(imc.Name))
	if config := view.Bus.Config; config.Kafka != nil {
		key := routes.Key{Kind: routes.ChannelKind, Namespace: imc.Namespace, Name: imc.Name}
		state.topic = routes.ChannelTopic(config.Kafka.Topic, imc.Namespace, bus, config.ClusterID, key.QualifiedName())
	}
	ready := c.computeStore(ctx, imc, view)
	held := view.HoldForHandover(ctx, imc.Status.Status, ready)
	if held {
		ready = view.Working()
	}
	state.ready, state.byHand = []duckv1.Condition{ready}, map[int]duckv1.Condition{}
	if slices.ContainsFunc(imc.Spec.Subscribers, func(entry duckv1.SubscriberSpec) bool { return entry.UID == "" }) {
		document, _ := routing.ReadSecret(ctx, c.cluster, imc.Namespace).Document()
		for i, route := range routeplan.RoutesOfEntries(document, imc) {
			state.byHand[i] = c.routing.View(ctx, eventBusReady, imc.Namespace, bus, podreports.SubscriptionPart(route.ID)).Delivery(ctx, route)
		}
	}
	return state
}

func (c *channelController) computeStore(ctx context.Context, imc *messagingv1.InMemoryChannel, view routing.View) duckv1.Condition {
	bus := channelapi.BusOf(imc)
	active, served := view.Active(ctx)
	switch store, reached := active.Stores[imc.Name], view.ReachedByAll(); {
	case !served.IsTrue():
		return served
	case !reached.IsTrue():
		return reached
	case store.Fault != "":
		return conditions.False(eventBusReady, reasons.StoreFailed, "the channel's stream on eventbus/%s: %s", bus, store.Fault)
	case store.Full:
		return conditions.False(eventBusReady, reasons.StoreFull, "the channel's stream on eventbus/%s is full of undelivered events, so new ones are refused; "+
			"mend or delete the Subscription with the largest backlog, or raise the annotation %s", bus, kinds.MaxBytesAnnotation)
	case !store.Open || !view.WasWorking(imc.Status.Status) && !c.haveAllLoaded(ctx, imc.Namespace):
		return view.Waiting(ctx, reasons.Opening, "the dispatcher has not opened the channel's stream on eventbus/%s yet", bus)
	}
	return served
}

// haveAllLoaded reports whether every pod has the latest routes. A pod refuses a new stream's events until it has.
func (c *channelController) haveAllLoaded(ctx context.Context, namespace string) bool {
	digest := routing.ReadSecret(ctx, c.cluster, namespace).Digest()
	return !slices.ContainsFunc(c.fleet.Routers(ctx, namespace, podreports.Loaded), func(r podreports.Replica) bool { return r.Loaded != digest })
}

func (c *channelController) observeDraining(ctx context.Context, imc *messagingv1.InMemoryChannel) []duckv1.Condition {
	// A new operator knows from the status alone that it has to look.
	if !c.draining.Get(ctx, types.NamespacedName{Namespace: imc.Namespace, Name: imc.Name}) && imc.Status.Condition(routing.Drained).Reason == "" {
		return nil
	}
	document, _ := routing.ReadSecret(ctx, c.cluster, imc.Namespace).Document()
	buses := drainingOn(document)[imc.Name]
	if len(buses) == 0 {
		return nil
	}
	return []duckv1.Condition{conditions.Warning(routing.Drained, reasons.Draining,
		"the channel's former stream on %s stays until every Subscription has finished its events", strings.Join(buses, " and "))}
}
