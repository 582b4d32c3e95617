package resolve

import (
	"cmp"
	"errors"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// Destinations holds a Subscription's or a Trigger's resolved addresses. One that does not resolve is the zero address.
type Destinations struct {
	subscriber, reply, sink duckv1.Address
	// policy is the delivery in force, whose own deadLetterSink does not count.
	policy *duckv1.DeliverySpec
	// ignored lists the fields of the references that have no effect.
	ignored []check.Finding
	Faults  []Fault
}

// Fault is a field that keeps a Subscription from being served. Err starts with that field, and Reason is for a condition.
type Fault struct {
	Reason string
	Err    error
}

// Subscription resolves a Subscription's destinations. Its delivery replaces the channel's, but inherits a dead-letter sink.
func Subscription(lookUp LookUp, s *messagingv1.Subscription, inherited *duckv1.DeliverySpec) Destinations {
	r := Destinations{policy: s.Spec.Delivery, ignored: channelapi.IgnoredInReferences(s.Spec)}
	if namespace := s.Spec.Channel.Namespace; namespace != "" && namespace != s.Namespace {
		r.fail(reasons.Unsupported, "spec.channel.namespace", errors.New("the channel must be in the Subscription's own namespace"))
	}
	if version := kinds.EventSource.GroupVersion().String(); channelapi.NamesSource(s) && cmp.Or(s.Spec.Channel.APIVersion, version) != version {
		r.fail(reasons.InvalidSpec, "spec.channel.apiVersion", errors.New("set it to "+version))
	}
	r.resolve(lookUp, s.Namespace, s.Spec.Subscriber, s.Spec.Reply, "channel", inherited)
	return r
}

// Trigger is Subscription for a Trigger, which inherits from its Broker. It has no reply.
func Trigger(lookUp LookUp, t *eventingv1.Trigger, inherited *duckv1.DeliverySpec) Destinations {
	r := Destinations{policy: t.Spec.Delivery, ignored: slices.Concat(
		channelapi.IgnoredInDestination("spec.subscriber", &t.Spec.Subscriber), channelapi.IgnoredInDelivery("spec.delivery", t.Spec.Delivery))}
	r.resolve(lookUp, t.Namespace, &t.Spec.Subscriber, nil, "Broker", inherited)
	return r
}

// resolve expects the object's own delivery in policy. parent names, in messages, what inherited is from.
func (r *Destinations) resolve(lookUp LookUp, namespace string, subscriber, reply *duckv1.Destination, parent string, inherited *duckv1.DeliverySpec) {
	if subscriber.IsZero() {
		r.fail(reasons.InvalidSpec, "spec.subscriber", errors.New("ref or uri is required"))
	}
	sink, sinkField, policyField := sinkOf(r.policy), "spec.delivery.deadLetterSink", "spec.delivery"
	if sink.IsZero() {
		sink, sinkField = sinkOf(inherited), "the "+parent+"'s "+sinkField
	}
	if r.policy == nil {
		r.policy, policyField = inherited, "the "+parent+"'s "+policyField
	}
	_, err := channelapi.ParsePolicy(r.policy)
	r.fail(reasons.InvalidSpec, policyField, err)

	r.subscriber, err = Destination(lookUp, subscriber, namespace)
	r.fail(reasons.SubscriberResolveFailed, "spec.subscriber", err)
	r.reply, err = Destination(lookUp, reply, namespace)
	r.fail(reasons.ReplyResolveFailed, "spec.reply", err)
	r.sink, err = Destination(lookUp, sink, namespace)
	r.fail(reasons.DeadLetterSinkResolveFailed, sinkField, err)
}

func (r *Destinations) fail(reason, field string, err error) {
	if err != nil {
		r.Faults = append(r.Faults, Fault{reason, check.In(field, err)})
	}
}

func sinkOf(delivery *duckv1.DeliverySpec) *duckv1.Destination {
	if delivery == nil {
		return nil
	}
	return delivery.DeadLetterSink
}

// Entry is what a dispatcher needs of the Subscription or Trigger. It is nil unless all has resolved.
func (r Destinations) Entry(s metav1.Object) *duckv1.SubscriberSpec {
	if len(r.Faults) > 0 {
		return nil
	}
	entry := duckv1.SubscriberSpec{
		Name: s.GetName(), UID: s.GetUID(), Generation: s.GetGeneration(),
		SubscriberURI: r.subscriber.URL, SubscriberCACerts: r.subscriber.CACerts, SubscriberAudience: r.subscriber.Audience,
		ReplyURI: r.reply.URL, ReplyCACerts: r.reply.CACerts, ReplyAudience: r.reply.Audience,
	}
	delivery := ptr.Deref(r.policy, duckv1.DeliverySpec{})
	delivery.DeadLetterSink = nil
	if r.sink.URL != "" {
		delivery.DeadLetterSink = &duckv1.Destination{URI: r.sink.URL, CACerts: r.sink.CACerts, Audience: r.sink.Audience}
	}
	if delivery != (duckv1.DeliverySpec{}) {
		entry.Delivery = &delivery
	}
	return &entry
}

// Physical returns the value of status.physicalSubscription.
func (r Destinations) Physical() messagingv1.PhysicalSubscription {
	return messagingv1.PhysicalSubscription{
		SubscriberURI: r.subscriber.URL, SubscriberCACerts: r.subscriber.CACerts, SubscriberAudience: r.subscriber.Audience,
		ReplyURI: r.reply.URL, ReplyCACerts: r.reply.CACerts, ReplyAudience: r.reply.Audience,
		DeliveryStatus: SinkStatus(r.sink),
	}
}

// SinkStatus shows a dead-letter sink in a status.
func SinkStatus(sink duckv1.Address) duckv1.DeliveryStatus {
	return duckv1.DeliveryStatus{DeadLetterSinkURI: sink.URL, DeadLetterSinkCACerts: sink.CACerts, DeadLetterSinkAudience: sink.Audience}
}

// Ignored lists the fields of the destinations that have no effect.
func (r Destinations) Ignored() []check.Finding {
	return slices.Concat(
		r.ignored,
		AudienceNote("spec.subscriber", r.subscriber),
		AudienceNote("spec.reply", r.reply),
		AudienceNote("spec.delivery.deadLetterSink", r.sink),
	)
}
