package flow

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// frontOf returns the node that stands for an object: its own, its owner's if it is a part, or the Channel that it backs.
func (b *builder) frontOf(id ID) ID {
	front := IDOf(kinds.Channel, id.Namespace, id.Name)
	if id.is(kinds.InMemoryChannel) && b.objects[id] != nil && b.objects[front] != nil && metav1.IsControlledBy(b.objects[id], b.objects[front]) {
		id = front
	}
	return cmp.Or(b.owners[id], id)
}

// holderOf returns the InMemoryChannel that carries a channel's events, or else the object itself, or nil.
func (b *builder) holderOf(id ID) *unstructured.Unstructured {
	if backing := IDOf(kinds.InMemoryChannel, id.Namespace, id.Name); id.is(kinds.Channel) && b.frontOf(backing) == id {
		return b.objects[backing]
	}
	return b.objects[id]
}

func (b *builder) addChannel(n *Node, object *unstructured.Unstructured) {
	if kind := channelapi.BackingKind(decode[messagingv1.Channel](object)); kind != kinds.InMemoryChannel.GroupKind() {
		n.detail("backed by a %s", kind.Kind)
	}
	b.addInMemoryChannel(n, b.holderOf(n.ID))
}

func (b *builder) addInMemoryChannel(n *Node, object *unstructured.Unstructured) {
	n.dispatcher, _ = channelapi.DispatcherNamespace(object, b.OperatorNamespace)
	if bus := channelapi.BusOf(object); bus != "" {
		n.detail("durable")
		b.useBus(n, "the annotation "+names.BusAnnotation, bus)
	}
	spec := decode[messagingv1.InMemoryChannel](object).Spec
	b.addDestination(n, "spec.delivery.deadLetterSink", deadLetterSink(spec.Delivery), DeadLetter, reasons.DeadLetterSinkResolveFailed)
	for _, entry := range spec.Subscribers {
		// Somebody wrote it there, with no Subscription.
		if entry.UID == "" {
			b.addDestination(n, "spec.subscribers", &duckv1.Destination{URI: entry.SubscriberURI}, "", "")
			b.addDestination(n, "spec.subscribers", &duckv1.Destination{URI: entry.ReplyURI}, Reply, "")
		}
	}
}

func (b *builder) addSubscription(n *Node, object *unstructured.Unstructured) {
	s := decode[messagingv1.Subscription](object)
	n.Backlog, n.dispatcher = s.Status.Backlog, n.Namespace

	from := referenced(s.Spec.Channel, n.Namespace)
	if channelapi.NamesSource(s) {
		from = IDOf(kinds.EventSource, n.Namespace, s.Spec.Channel.Name)
	}
	from = b.refer(n, "spec.channel", from)
	b.addEdge(from, n.ID, "")
	n.attributeTo(from, reasons.ChannelReferenceFailed, reasons.SubscriptionNotMarkedReadyByChannel)
	if holder := b.holderOf(from); holder != nil && from.is(kinds.EventSource) {
		n.attributeTo(IDOf(kinds.EventBus, n.Namespace, busOfWorkload(holder)), busReasons...)
	} else if holder != nil {
		n.attributeTo(from, busReasons...)
	}

	b.addDestination(n, "spec.subscriber", s.Spec.Subscriber, "", reasons.SubscriberResolveFailed)
	b.addDestination(n, "spec.reply", s.Spec.Reply, Reply, reasons.ReplyResolveFailed)
	sink := deadLetterSink(s.Spec.Delivery)
	b.addDestination(n, "spec.delivery.deadLetterSink", sink, DeadLetter, reasons.DeadLetterSinkResolveFailed)
	if sink.IsZero() {
		n.attributeTo(from, reasons.DeadLetterSinkResolveFailed) // It has the channel's.
	}
}
