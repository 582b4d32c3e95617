package flow

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	eventingv1beta2 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1beta2"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventtypeapi"
)

func (b *builder) addBroker(n *Node, object *unstructured.Unstructured) {
	broker := decode[eventingv1.Broker](object)
	b.assignController(n, broker)
	switch class, bus := classOf(broker), brokerapi.BusOf(broker); {
	case class == brokerapi.KafkaClass:
		n.detail("class %s", class)
	case class != brokerapi.DefaultClass:
		n.detail("class %s, which is another controller's", class)
	case bus != "":
		n.detail("durable")
		b.useBus(n, "the annotation "+names.BusAnnotation, bus)
	}
	b.addDestination(n, "spec.delivery.deadLetterSink", deadLetterSink(broker.Spec.Delivery), DeadLetter, n.reasonOf("DeadLetterSinkResolved"))
}

func classOf(broker *eventingv1.Broker) string {
	return cmp.Or(brokerapi.ClassOf(broker), brokerapi.DefaultClass)
}

// assignController notes who is to report on a Broker or on one of its Triggers, and which dispatcher serves it.
func (b *builder) assignController(n *Node, broker *eventingv1.Broker) {
	switch class := classOf(broker); class {
	case brokerapi.DefaultClass, brokerapi.KafkaClass:
		n.dispatcher, _ = brokerapi.DispatcherNamespace(broker, b.OperatorNamespace)
		if n.component != "" && class == brokerapi.KafkaClass {
			n.component = kinds.KafkaSink.Component
		}
	default:
		if n.component != "" {
			n.component = ""
			n.fail(reasons.NotReconciled, fmt.Sprintf("Millrace does not serve the class %s, and no other controller has reported on the spec as it is now", class),
				fmt.Sprintf("install or mend the controller of that class, or create the Broker anew with the class %s or %s", brokerapi.DefaultClass, brokerapi.KafkaClass))
			n.attributeTo(IDOf(kinds.Broker, broker.Namespace, broker.Name), n.Reason)
		}
	}
}

// addTrigger draws no edge for replies, which always go to the Broker, nor for a dead-letter sink that is the Broker's.
func (b *builder) addTrigger(n *Node, object *unstructured.Unstructured) {
	trigger := decode[eventingv1.Trigger](object)
	n.Backlog = trigger.Status.Backlog

	from, field := IDOf(kinds.Broker, n.Namespace, trigger.Spec.Broker), "spec.broker"
	if trigger.Spec.BrokerRef != nil {
		from, field = referenced(*trigger.Spec.BrokerRef, n.Namespace), "spec.brokerRef"
	}
	from = b.refer(n, field, from)
	b.edges[Edge{From: from, To: n.ID, Filter: describeFilter(trigger.Spec.Filter, trigger.Spec.Filters)}] = true
	if broker := b.objects[from]; broker != nil && from.is(kinds.Broker) {
		b.assignController(n, decode[eventingv1.Broker](broker))
		n.attributeTo(from, busReasons...)
	}
	n.attributeTo(from, n.reasonOf("BrokerReady"))

	b.addDestination(n, "spec.subscriber", &trigger.Spec.Subscriber, "", n.reasonOf("SubscriberResolved"))
	sink, unresolved := deadLetterSink(trigger.Spec.Delivery), n.reasonOf("DeadLetterSinkResolved")
	b.addDestination(n, "spec.delivery.deadLetterSink", sink, DeadLetter, unresolved)
	if sink.IsZero() {
		n.attributeTo(from, unresolved)
	}
	if dependency, err := brokerapi.DependencyOf(trigger); err == nil && dependency.Kind != "" {
		source := b.refer(n, "the annotation "+brokerapi.DependencyAnnotation, referenced(dependency, n.Namespace))
		n.attributeTo(source, n.reasonOf("DependencyReady"))
		n.detail("depends on %s", source.In(n.Namespace))
	}
}

func (b *builder) addEventType(n *Node, object *unstructured.Unstructured) {
	entry := decode[eventingv1beta2.EventType](object)
	eventType := entry.Spec.Type
	for _, attribute := range entry.Spec.Attributes {
		if attribute.Name == "type" {
			eventType = cmp.Or(eventType, attribute.Value)
		}
	}
	if eventType != "" {
		n.detail("%s", eventType)
	}
	if ref := eventtypeapi.ReferenceOf(entry); ref != nil {
		holder := b.refer(n, "spec.reference", referenced(*ref, n.Namespace))
		b.addEdge(holder, n.ID, Catalog)
		n.attributeTo(holder, n.reasonOf("ReferenceExists"))
	}
}

func deadLetterSink(delivery *duckv1.DeliverySpec) *duckv1.Destination {
	if delivery == nil {
		return nil
	}
	return delivery.DeadLetterSink
}
