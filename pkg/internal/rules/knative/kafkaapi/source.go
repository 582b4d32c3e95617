package kafkaapi

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
)

// KeyTypeLabel says how a KafkaSource reads the keys of records that are no CloudEvents.
const KeyTypeLabel = "kafkasources.sources.knative.dev/key-type"

const maxTopics, maxGroup = 100, 255

// CheckSource checks a KafkaSource.
func CheckSource(source *sourcesv1beta1.KafkaSource) *check.Findings {
	findings, _, _ := readSource(source)
	return findings
}

func readSource(source *sourcesv1beta1.KafkaSource) (findings *check.Findings, servers string, topics []string) {
	findings, spec := new(check.Findings), source.Spec
	at := findings.At("spec")
	sourceapi.CheckSourceSpec(at, spec.SourceSpec)
	servers = readServers(at.Field("bootstrapServers"), spec.BootstrapServers...)
	for i, entry := range spec.Topics {
		for topic := range strings.SplitSeq(entry, ",") {
			topics = append(topics, strings.TrimSpace(topic))
			checkTopic(at.Field("topics").Index(i), topics[len(topics)-1])
		}
	}
	topics = slices.Compact(slices.Sorted(slices.Values(topics)))
	at.Require("topics", len(topics) > 0)
	at.Field("topics").Within(len(topics), maxTopics, "topics")
	at.Field("consumerGroup").Within(len(spec.ConsumerGroup), maxGroup, "bytes")
	if Consumers(source) < 0 {
		at.Field("consumers").Invalid("is %d; it must be 0 or more", Consumers(source))
	}
	at.Field("initialOffset").OneOf(spec.InitialOffset, "earliest", "latest")
	at.Field("ordering").OneOf(spec.Ordering, ordered, unordered)
	findings.At("metadata.labels").Field(KeyTypeLabel).OneOf(source.Labels[KeyTypeLabel],
		routes.KafkaKeyString, routes.KafkaKeyInt, routes.KafkaKeyFloat, routes.KafkaKeyBytes)
	if _, err := channelapi.ParsePolicy(spec.Delivery); err != nil {
		findings.Refuse(check.In("spec.delivery", err))
	}
	findings.Warnings = append(findings.Warnings, channelapi.IgnoredInDelivery("spec.delivery", spec.Delivery)...)
	checkNet(at.Field("net"), spec.Net)
	warnOfAutoscaling(findings.At("metadata.annotations"), source.Annotations)
	return findings, servers, topics
}

func checkNet(at check.At, spec sourcesv1beta1.KafkaNet) {
	if spec.SASL.Enable {
		at.Field("sasl").Require("user.secretKeyRef", spec.SASL.User.SecretKeyRef != nil)
		at.Field("sasl").Require("password.secretKeyRef", spec.SASL.Password.SecretKeyRef != nil)
	} else if spec.SASL != (sourcesv1beta1.KafkaSASL{}) {
		at.Field("sasl").Warn("has no effect without enable: true")
	}
	if !spec.TLS.Enable && spec.TLS != (sourcesv1beta1.KafkaTLS{}) {
		at.Field("tls").Warn("has no effect without enable: true")
	} else if (spec.TLS.Cert.SecretKeyRef == nil) != (spec.TLS.Key.SecretKeyRef == nil) {
		at.Field("tls").Invalid("cert and key must be set together")
	}
}

// Consumers returns spec.consumers, or its default.
func Consumers(source *sourcesv1beta1.KafkaSource) int32 {
	return *cmp.Or(source.Spec.Consumers, new(int32(1)))
}

// SourceGroup returns a KafkaSource's consumer group. Knative writes the one that it generates into the spec, and
// its CRD lets an edit drop that again, so the status remembers it.
func SourceGroup(source *sourcesv1beta1.KafkaSource) string {
	return cmp.Or(source.Spec.ConsumerGroup, source.Status.Annotations[GroupAnnotation], generatedGroup(source))
}

func generatedGroup(source *sourcesv1beta1.KafkaSource) string {
	return "knative-kafka-source-" + string(source.UID)
}

// SourceAttributes describes the events that a KafkaSource makes of records that are none.
func SourceAttributes(source *sourcesv1beta1.KafkaSource) (all []duckv1.CEAttributes) {
	_, _, topics := readSource(source)
	for _, topic := range topics[:min(len(topics), maxTopics)] {
		all = append(all, duckv1.CEAttributes{Type: routes.KafkaEventType, Source: routes.KafkaEventSource(source.Namespace, source.Name) + "#" + topic})
	}
	return all
}

// SourceRoute returns a KafkaSource's route. With the zero sink its records wait.
func SourceRoute(source *sourcesv1beta1.KafkaSource, sink, deadLetter duckv1.Address, secrets Secrets) (routes.Kafka, error) {
	findings, servers, topics := readSource(source)
	if err := findings.Err(); err != nil {
		return routes.Kafka{}, err
	}
	connection, err := netConnection(servers, source.Spec.Net, secrets)
	if err != nil {
		return routes.Kafka{}, fmt.Errorf("spec.net: %w", err)
	}
	group := SourceGroup(source)
	reader := routes.KafkaReader{
		Subscription: routes.Subscription{ID: string(source.UID), Name: source.Name, Ordered: source.Spec.Ordering != unordered},
		Group:        group, Topics: topics, Aside: routes.AsideTopic(group), Owned: group == generatedGroup(source),
		Earliest: source.Spec.InitialOffset == "earliest", Paused: Consumers(source) == 0,
		KeyType: source.Labels[KeyTypeLabel], Overrides: sourceapi.Extensions(source.Spec.SourceSpec),
	}
	if sink.URL != "" {
		delivery := *cmp.Or(source.Spec.Delivery, &duckv1.DeliverySpec{})
		delivery.DeadLetterSink = nil
		if deadLetter.URL != "" {
			delivery.DeadLetterSink = &duckv1.Destination{URI: deadLetter.URL, CACerts: deadLetter.CACerts}
		}
		reader.Entry = &duckv1.SubscriberSpec{Name: source.Name, UID: source.UID, SubscriberURI: sink.URL, SubscriberCACerts: sink.CACerts, Delivery: &delivery}
	}
	key := routes.Key{Kind: routes.KafkaSourceKind, Namespace: source.Namespace, Name: source.Name}
	return routes.Kafka{Key: key, ID: reader.ID, Connection: connection, Readers: []routes.KafkaReader{reader}}, nil
}
