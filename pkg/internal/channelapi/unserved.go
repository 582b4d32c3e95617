package channelapi

import (
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/names"
)

// NotInSystemNamespace is why stored events are Unsupported there: the dispatcher that all tenants share holds no credentials.
const NotInSystemNamespace = "durable channels and Subscriptions to an EventSource need their namespace's own dispatcher, " +
	"which the operator's namespace cannot have; use another namespace"

// ErrBackedByChannel refuses a template that names the kind Channel.
var ErrBackedByChannel = errors.New("spec.channelTemplate: a Channel cannot back a Channel; name a kind such as InMemoryChannel")

// NotOnKafka is why a durable channel on that bus is Unsupported.
func NotOnKafka(bus string) string {
	return fmt.Sprintf("annotation %s names eventbus/%s, which is Kafka; name a JetStream bus", names.BusAnnotation, bus)
}

// IgnoredOnChannel lists the annotations that a channel is served without.
func IgnoredOnChannel(channel metav1.Object) []string {
	var notes []string
	durable := BusOf(channel) != ""
	if async, err := IsAsync(channel); durable && (async || err != nil) {
		notes = append(notes, "annotation "+messagingv1.AsyncAnnotation+" has no effect, since a durable channel answers once an event is stored")
	} else if err != nil {
		notes = append(notes, err.Error())
	}
	if _, err := RetentionOf(channel); durable && err != nil {
		notes = append(notes, err.Error())
	}
	for _, key := range []string{MaxAgeAnnotation, MaxBytesAnnotation} {
		if _, set := channel.GetAnnotations()[key]; set && !durable {
			notes = append(notes, "annotation "+key+" has no effect without "+names.BusAnnotation)
		}
	}
	return notes
}

// IgnoredOnSubscription lists the annotations that a Subscription is served without. stores says whether its channel stores events.
func IgnoredOnSubscription(s *messagingv1.Subscription, stores bool) []string {
	if _, err := ReplayOf(s); stores && err != nil {
		return []string{err.Error()}
	}
	var notes []string
	for _, key := range []string{PartitionKeyAnnotation, ReplayAnnotation} {
		if _, set := s.Annotations[key]; set && !stores {
			notes = append(notes, "annotation "+key+" has no effect, since the channel stores nothing; give the channel the annotation "+names.BusAnnotation)
		}
	}
	return notes
}
