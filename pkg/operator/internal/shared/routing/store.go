package routing

import (
	"context"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
)

const (
	// EventBusReady is the type of a durable channel's or Broker's condition that its stream takes events.
	EventBusReady = "EventBusReady"
	// Drained is the type of the warning that a former stream still has events to deliver.
	Drained = "Drained"
	// TopicAnnotation names, in a status, the stream's Kafka topic.
	TopicAnnotation = "millrace.dev/topic"
)

// Store is the part of a channel's or a Broker's status that is about buses. For most in-memory ones it is empty.
type Store struct {
	// Ready has EventBusReady, and Warnings has Drained.
	Ready, Warnings []duckv1.Condition

	bus, topic string
}

// Record notes the bus and the Kafka topic in a status.
func (s Store) Record(status *duckv1.Status) {
	RecordBus(status, s.bus)
	RecordTopic(status, s.topic)
}

// RecordTopic notes a stream's Kafka topic, if it has one.
func RecordTopic(status *duckv1.Status, topic string) { annotate(status, TopicAnnotation, topic) }

// IsDraining reports whether a channel's or a Broker's status says that a former stream has events to deliver.
func IsDraining(status duckv1.Status) bool { return status.Condition(Drained).Reason != "" }

// storeOwner is a channel or a Broker.
type storeOwner struct {
	key routes.Key
	// status is the stored one, and bus the one that gets new events, if any.
	status duckv1.Status
	bus    string
	// kind and readerKind name it and its readers in messages.
	kind, readerKind string
}

// ChannelStore observes a channel's streams. hasMoved says that it may have a former one which its status does not tell of.
func (r Reader) ChannelStore(ctx context.Context, channel metav1.Object, status duckv1.Status, hasMoved bool) Store {
	key := routes.Key{Kind: routes.ChannelKind, Namespace: channel.GetNamespace(), Name: channel.GetName()}
	return r.store(ctx, storeOwner{key, status, channelapi.BusOf(channel), "channel", kinds.Subscription.Kind}, hasMoved)
}

// BrokerStore observes a Broker's streams.
func (r Reader) BrokerStore(ctx context.Context, broker *eventingv1.Broker) Store {
	key := routes.Key{Kind: routes.BrokerKind, Namespace: broker.Namespace, Name: broker.Name}
	bus, last := channelapi.BusOf(broker), broker.Status.Annotations[names.BusAnnotation]
	return r.store(ctx, storeOwner{key, broker.Status.Status, bus, kinds.Broker.Kind, kinds.Trigger.Kind}, last != "" && last != bus)
}

func (r Reader) store(ctx context.Context, owner storeOwner, hasMoved bool) Store {
	store, name := Store{bus: owner.bus}, owner.key.QualifiedName()
	if hasMoved || IsDraining(owner.status) {
		store.Warnings = r.draining(ctx, owner)
	}
	if owner.bus == "" {
		return store
	}
	view := r.View(ctx, EventBusReady, owner.key.Namespace, owner.bus, podreports.StorePart(name))
	if config := view.Bus.Config; config.Kafka != nil {
		store.topic = routes.ChannelTopic(config.Kafka.Topic, owner.key.Namespace, owner.bus, config.ClusterID, name)
	}
	ready := view.storing(ctx, owner)
	held := view.HoldForHandover(ctx, owner.status, ready)
	if held {
		ready = view.Working()
	}
	store.Ready = []duckv1.Condition{ready}
	return store
}

func (v View) storing(ctx context.Context, owner storeOwner) duckv1.Condition {
	active, served := v.Active(ctx)
	switch store, reached := active.Stores[owner.key.QualifiedName()], v.ReachedByAll(); {
	case !served.IsTrue():
		return served
	case !reached.IsTrue():
		return reached
	case store.Fault != "":
		return conditions.False(EventBusReady, reasons.StoreFailed, "the %s's stream on eventbus/%s: %s", owner.kind, owner.bus, store.Fault)
	case store.Full:
		return conditions.False(EventBusReady, reasons.StoreFull, "the %s's stream on eventbus/%s is full of undelivered events, so new ones are refused; "+
			"mend or delete the %s with the largest backlog, or raise the annotation %s", owner.kind, owner.bus, owner.readerKind, kinds.MaxBytesAnnotation)
	case !store.Open || !v.WasWorking(owner.status) && !v.reader.haveAllLoaded(ctx, v.namespace):
		return v.Waiting(ctx, reasons.Opening, "the dispatcher has not opened the %s's stream on eventbus/%s yet", owner.kind, owner.bus)
	}
	return served
}

// haveAllLoaded reports whether every pod has the latest routes. A pod refuses a new stream's events until it has.
func (r Reader) haveAllLoaded(ctx context.Context, namespace string) bool {
	digest := ReadSecret(ctx, r.cluster, namespace).Digest()
	return !slices.ContainsFunc(r.fleet.Routers(ctx, namespace, podreports.Loaded), func(pod podreports.Replica) bool { return pod.Loaded != digest })
}

// draining returns the warning Drained while the routes have a stream on another bus than the owner's. That one may
// still be listed as open, just after a move.
func (r Reader) draining(ctx context.Context, owner storeOwner) []duckv1.Condition {
	document, _ := ReadSecret(ctx, r.cluster, owner.key.Namespace).Document()
	var buses []string
	for _, bus := range document.Buses {
		if phase := bus.Store(owner.key.QualifiedName()).Phase; bus.Name != owner.bus && (phase == routes.Open || phase == routes.Draining) {
			buses = append(buses, "eventbus/"+bus.Name)
		}
	}
	if len(buses) == 0 {
		return nil
	}
	return []duckv1.Condition{conditions.Warning(Drained, reasons.Draining,
		"the %s's former stream on %s stays until every %s has finished its events", owner.kind, strings.Join(buses, " and "), owner.readerKind)}
}
