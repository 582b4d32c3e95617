package flowapi

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// subscriptionAnnotations pass from a flow to its Subscriptions. A replay does not, since each step would repeat the
// replays of those before it.
var subscriptionAnnotations = []string{kinds.PartitionKeyAnnotation, kinds.PartitionsAnnotation}

// Plan is the children that a flow should have.
type Plan struct {
	// Channels have the template's kind, and of its spec only the delivery. The first takes the flow's events.
	Channels []*messagingv1.InMemoryChannel
	// ChannelSpec is the template's whole spec.
	ChannelSpec map[string]json.RawMessage
	// Links has one for each step, or two for each branch: the filter's, then the subscriber's.
	Links []Link
}

// Link is one of a flow's Subscriptions.
type Link struct {
	*messagingv1.Subscription

	// Field is the part of the flow's spec that it stands for.
	Field string
	// Feeds names the flow's channel to which it sends events, if any.
	Feeds string
}

// Children returns those of a new flow that Check has accepted. The first channel takes the flow's events.
func (f Flow) Children(defaultTemplate *messagingv1.ChannelTemplate) (channels []*messagingv1.InMemoryChannel, subscriptions []*messagingv1.Subscription) {
	f.Template, f.Status = cmp.Or(f.Template, defaultTemplate), Status{}
	plan := f.Plan(nil)
	for _, link := range plan.Links {
		subscriptions = append(subscriptions, link.Subscription)
	}
	return plan.Channels, subscriptions
}

// Plan returns the children of a flow that has a template, and that Check has accepted. existing are its Subscriptions.
func (f Flow) Plan(existing []*messagingv1.Subscription) Plan {
	n := f.naming(existing)
	slots := f.slots(n, existing)
	spec, delivery, _ := f.channelSpec() // Check has reported the error.
	plan := Plan{ChannelSpec: spec}
	addChannel := func(name string) {
		channel := &messagingv1.InMemoryChannel{ObjectMeta: f.childMeta(name, f.channelAnnotations())}
		channel.APIVersion, channel.Kind, channel.Spec.Delivery = f.Template.APIVersion, f.Template.Kind, delivery
		plan.Channels = append(plan.Channels, channel)
	}

	if f.Kind == kinds.Parallel {
		addChannel(n.ingress())
	}
	for i, s := range f.stages {
		name := n.stage(slots[i])
		addChannel(name)
		link := f.link(name, name, f.field(i))
		link.Spec.Subscriber, link.Spec.Reply, link.Spec.Delivery = &s.Subscriber, cmp.Or(present(s.Reply), present(f.reply)), s.Delivery
		switch {
		case f.Kind == kinds.Parallel:
			plan.Links = append(plan.Links, f.filterLink(n, slots[i], i))
		case i+1 < len(f.stages):
			link.Feeds = n.stage(slots[i+1])
			link.Spec.Reply = f.toChannel(link.Feeds)
		}
		plan.Links = append(plan.Links, link)
	}
	return plan
}

// filterLink leads from a Parallel's first channel to that of a branch. Without a filter it has no delivery of its own,
// whose retries would multiply the subscriber's.
func (f Flow) filterLink(n naming, slot, index int) Link {
	link := f.link(n.filter(slot), n.ingress(), f.field(index)+".filter")
	link.Feeds = n.stage(slot)
	link.Spec.Subscriber = f.toChannel(link.Feeds)
	if s := f.stages[index]; !s.Filter.IsZero() {
		link.Spec.Subscriber, link.Spec.Reply, link.Spec.Delivery = s.Filter, link.Spec.Subscriber, s.Delivery
	}
	return link
}

func (f Flow) link(name, channel, field string) Link {
	annotations := maps.Clone(f.GetAnnotations())
	maps.DeleteFunc(annotations, func(key, _ string) bool { return !slices.Contains(subscriptionAnnotations, key) })
	s := &messagingv1.Subscription{ObjectMeta: f.childMeta(name, annotations)}
	s.APIVersion, s.Kind = kinds.Subscription.GroupVersionKind().ToAPIVersionAndKind()
	s.Spec.Channel = duckv1.Reference{APIVersion: f.Template.APIVersion, Kind: f.Template.Kind, Name: channel}
	return Link{Subscription: s, Field: field}
}

func (f Flow) toChannel(name string) *duckv1.Destination {
	return &duckv1.Destination{Ref: &duckv1.Reference{APIVersion: f.Template.APIVersion, Kind: f.Template.Kind, Namespace: f.GetNamespace(), Name: name}}
}

func (f Flow) childMeta(name string, annotations map[string]string) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace: f.GetNamespace(), Name: name, Annotations: annotations,
		OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(f, f.Kind.GroupVersionKind())},
	}
}

func (f Flow) channelAnnotations() map[string]string {
	annotations := channelapi.PassedOn(f.GetAnnotations())
	maps.DeleteFunc(annotations, func(key, _ string) bool { return slices.Contains(kinds.Subscription.Annotations, key) })
	return annotations
}

func (f Flow) channelSpec() (map[string]json.RawMessage, *duckv1.DeliverySpec, error) {
	return channelapi.BackingSpec(&messagingv1.Channel{
		ObjectMeta: metav1.ObjectMeta{Namespace: f.GetNamespace()},
		Spec:       messagingv1.ChannelSpec{ChannelTemplate: f.Template},
	})
}

func (f Flow) listField() string {
	if f.Kind == kinds.Parallel {
		return "spec.branches"
	}
	return "spec.steps"
}

func (f Flow) field(index int) string { return fmt.Sprintf("%s[%d]", f.listField(), index) }

func present(d *duckv1.Destination) *duckv1.Destination {
	if d.IsZero() {
		return nil
	}
	return d
}

// Matches reports whether a Subscription has the link's destinations and delivery.
func (l Link) Matches(s *messagingv1.Subscription) bool {
	has, wants := s.Spec, l.Spec
	return equality.Semantic.DeepEqual(qualified(has.Subscriber, l.Namespace), qualified(wants.Subscriber, l.Namespace)) &&
		equality.Semantic.DeepEqual(qualified(has.Reply, l.Namespace), qualified(wants.Reply, l.Namespace)) &&
		channelapi.SameDelivery(has.Delivery, wants.Delivery, l.Namespace)
}

// qualified returns a destination with its namespace filled in, as Knative's webhook stores it.
func qualified(d *duckv1.Destination, namespace string) *duckv1.Destination {
	d = present(d).DeepCopy()
	if d != nil && d.Ref != nil {
		d.Ref.Namespace = cmp.Or(d.Ref.Namespace, namespace)
	}
	return d
}

// Feeds reports whether a Subscription sends events, or replies, to a channel of its own namespace.
func Feeds(s *messagingv1.Subscription, channel duckv1.Reference) bool {
	return slices.ContainsFunc([]*duckv1.Destination{s.Spec.Subscriber, s.Spec.Reply}, func(d *duckv1.Destination) bool {
		return d != nil && d.Ref != nil && cmp.Or(d.Ref.Namespace, s.Namespace) == s.Namespace && SameChannel(*d.Ref, channel)
	})
}

// SameChannel reports whether two references within one namespace name the same object.
func SameChannel(a, b duckv1.Reference) bool {
	return a.Name == b.Name && channelapi.KindOf(a) == channelapi.KindOf(b)
}
