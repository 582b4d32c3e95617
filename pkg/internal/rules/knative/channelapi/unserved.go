package channelapi

import (
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// NoOIDC is the warning about a field that asks for a token.
const NoOIDC = "OIDC is not supported, so events are sent without a token"

// ErrBackedByChannel refuses a template that names the kind Channel.
var ErrBackedByChannel = check.In("spec.channelTemplate", errors.New("a Channel cannot back a Channel; name a kind such as InMemoryChannel"))

// CheckNamespace refuses a channel or a Subscription that uses a bus in the operator's namespace, because the
// dispatcher there is shared by all tenants and holds no credentials.
func CheckNamespace(object metav1.Object, usesBus bool, systemNamespace string) error {
	if usesBus && object.GetNamespace() == systemNamespace {
		return errors.New("durable channels and Subscriptions to an EventSource need their namespace's own dispatcher, " +
			"which the operator's namespace cannot have; use another namespace")
	}
	return nil
}

// IgnoredOnChannel lists the annotations and fields that a channel is served without.
func IgnoredOnChannel(channel *messagingv1.InMemoryChannel) []string {
	return slices.Concat(IgnoredAnnotations(channel),
		check.Texts(IgnoredInDelivery("spec.delivery", channel.Spec.Delivery)), check.Texts(IgnoredInEntries("spec.subscribers", channel.Spec.Subscribers)))
}

// IgnoredAnnotations lists the annotations that a channel of either kind is served without.
func IgnoredAnnotations(channel metav1.Object) []string {
	var notes []string
	durable := BusOf(channel) != ""
	if async, err := IsAsync(channel); durable && (async || err != nil) {
		notes = append(notes, "annotation "+messagingv1.AsyncAnnotation+" has no effect, since a durable channel answers once an event is stored")
	} else if err != nil {
		notes = append(notes, err.Error())
	}
	return append(notes, IgnoredRetention(channel)...)
}

// IgnoredRetention lists the annotations of a stream's bounds that a channel or a Broker is served without.
func IgnoredRetention(channel metav1.Object) (notes []string) {
	durable := BusOf(channel) != ""
	if _, err := RetentionOf(channel); durable && err != nil {
		notes = append(notes, err.Error())
	}
	for _, key := range []string{kinds.MaxAgeAnnotation, kinds.MaxBytesAnnotation} {
		if _, set := channel.GetAnnotations()[key]; set && !durable {
			notes = append(notes, "annotation "+key+" has no effect without "+names.BusAnnotation)
		}
	}
	return notes
}

// IgnoredOnSubscription lists the annotations that a Subscription is served without. stores says whether its channel stores events.
func IgnoredOnSubscription(s *messagingv1.Subscription, stores bool) []string {
	return IgnoredOnReader(s, "channel", stores)
}

// NeedsStore is the note about an annotation that works only on stored events. parent is "channel" or "Broker".
func NeedsStore(annotation, parent string) string {
	return fmt.Sprintf("annotation %s has no effect, since the %s stores nothing; give the %[2]s the annotation %s", annotation, parent, names.BusAnnotation)
}

// IgnoredOnReader is IgnoredOnSubscription for a Trigger too.
func IgnoredOnReader(s metav1.Object, parent string, stores bool) []string {
	if _, err := ReplayOf(s); stores && err != nil {
		return []string{err.Error()}
	}
	var notes []string
	for _, key := range []string{kinds.PartitionKeyAnnotation, kinds.PartitionsAnnotation, kinds.ReplayAnnotation} {
		if _, set := s.GetAnnotations()[key]; set && !stores {
			notes = append(notes, NeedsStore(key, parent))
		}
	}
	return notes
}

// IgnoredInEntries lists the fields of spec.subscribers that have no effect. An entry that a Subscription made is reported on the Subscription.
func IgnoredInEntries(path string, entries []duckv1.SubscriberSpec) (notes []check.Finding) {
	for i, entry := range entries {
		note := func(field string, isSet bool) {
			if isSet && entry.UID == "" {
				notes = append(notes, check.Finding{Field: fmt.Sprintf("%s[%d].%s", path, i, field), Message: NoOIDC})
			}
		}
		note("auth", entry.Auth != nil)
		note("subscriberAudience", entry.SubscriberAudience != "")
		note("replyAudience", entry.ReplyAudience != "")
		note("delivery.deadLetterSink.audience", entry.Delivery != nil && entry.Delivery.DeadLetterSink != nil && entry.Delivery.DeadLetterSink.Audience != "")
	}
	return notes
}

// IgnoredInReferences lists each ref.address of a Subscription that has no effect.
func IgnoredInReferences(spec messagingv1.SubscriptionSpec) (notes []check.Finding) {
	if spec.Channel.Address != "" {
		notes = append(notes, check.Finding{Field: "spec.channel.address", Message: "has no effect, since a Subscription sends nothing to its channel; remove it"})
	}
	return slices.Concat(notes, IgnoredInDestination("spec.subscriber", spec.Subscriber), IgnoredInDestination("spec.reply", spec.Reply),
		IgnoredInDelivery("spec.delivery", spec.Delivery))
}

// IgnoredInDelivery lists a dead-letter sink's ref.address if it has no effect.
func IgnoredInDelivery(path string, delivery *duckv1.DeliverySpec) []check.Finding {
	if delivery == nil {
		return nil
	}
	return IgnoredInDestination(path+".deadLetterSink", delivery.DeadLetterSink)
}

// IgnoredInDestination lists a destination's ref.address if it has no effect.
func IgnoredInDestination(path string, d *duckv1.Destination) []check.Finding {
	if d == nil || d.Ref == nil || d.Ref.Address == "" || KindOf(*d.Ref) != kinds.Service.GroupKind() {
		return nil
	}
	return []check.Finding{{Field: path + ".ref.address", Message: "has no effect on a Service; remove it, or give a uri in place of ref to choose a port"}}
}
