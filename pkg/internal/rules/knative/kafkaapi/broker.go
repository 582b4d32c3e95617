package kafkaapi

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// Class is the class of a Broker that keeps its events on Kafka.
const Class = "Kafka"

// The annotations that users set.
const (
	classAnnotation = "eventing.knative.dev/broker.class"
	// ExternalTopicAnnotation names a Broker's topic, which is then neither created nor deleted.
	ExternalTopicAnnotation = "kafka.eventing.knative.dev/external.topic"
	// OrderAnnotation is ordered or unordered, on a Trigger.
	OrderAnnotation = "kafka.eventing.knative.dev/delivery.order"
	// LentTopicsAnnotation lists, on a ConfigMap, the external topics that Brokers of other namespaces may use with its Secret.
	LentTopicsAnnotation = "millrace.dev/external-topics"
)

// The annotations of a status. They are Knative's, and keep a name for good once it has been chosen.
const (
	TopicAnnotation   = "default.topic"
	ServersAnnotation = "bootstrap.servers"
	GroupAnnotation   = "group.id"
)

// ConfigRecord is the annotation of a Broker's status that has the "namespace/name" of spec.config.
const ConfigRecord = "millrace.dev/config"

// The keys of a Broker's ConfigMap.
const (
	partitionsKey = "default.topic.partitions"
	replicasKey   = "default.topic.replication.factor"
	configPrefix  = "default.topic.config."
	secretKey     = "auth.secret.ref.name" //nolint:gosec // It is a name, not a credential.
)

const (
	topicPrefix   = "knative-broker-"
	defaultConfig = "kafka-broker-config"
	maxPartitions = 4096
	maxConfigs    = 64
	ordered       = "ordered"
	unordered     = "unordered"
)

// IsBroker reports whether a Broker is of Class. What its status has recorded holds through an edit.
func IsBroker(broker *eventingv1.Broker) bool {
	return cmp.Or(broker.Status.Annotations[classAnnotation], broker.Annotations[classAnnotation]) == Class
}

// ConfigOf names a Broker's ConfigMap. An edit that leaves it out must not move the Broker to Knative's, and its Secret.
func ConfigOf(broker *eventingv1.Broker) types.NamespacedName {
	if ref := broker.Spec.Config; ref != nil {
		return types.NamespacedName{Namespace: cmp.Or(ref.Namespace, broker.Namespace), Name: ref.Name}
	}
	if namespace, name, isRecorded := strings.Cut(broker.Status.Annotations[ConfigRecord], "/"); isRecorded {
		return types.NamespacedName{Namespace: namespace, Name: name}
	}
	return types.NamespacedName{Namespace: names.KnativeNamespace, Name: defaultConfig}
}

// DispatcherOf returns the namespace whose dispatcher serves a Broker. A ConfigMap in Knative's namespace is there for
// everybody, and its Secret must not leave that namespace, so the Broker is served there.
func DispatcherOf(broker *eventingv1.Broker) string {
	if ConfigOf(broker).Namespace == names.KnativeNamespace {
		return names.KnativeNamespace
	}
	return broker.Namespace
}

// TopicOf returns a Broker's topic, and whether that is someone else's to create.
func TopicOf(broker *eventingv1.Broker) (name string, isExternal bool) {
	if name, isExternal = broker.Annotations[ExternalTopicAnnotation]; isExternal {
		return name, true
	}
	return cmp.Or(broker.Status.Annotations[TopicAnnotation], defaultTopic(broker.Namespace, broker.Name)), false
}

func defaultTopic(namespace, name string) string { return topicPrefix + namespace + "-" + name }

// Namesakes returns each Broker that has a topic as its default. There may be several, since a-b/c and a/b-c have the same.
func Namesakes(topic string) (brokers []types.NamespacedName) {
	rest, isDefault := strings.CutPrefix(topic, topicPrefix)
	for i := range len(rest) {
		if isDefault && rest[i] == '-' {
			brokers = append(brokers, types.NamespacedName{Namespace: rest[:i], Name: rest[i+1:]})
		}
	}
	return brokers
}

// Retains reports whether a Broker's topic is to stay when it is deleted. A value that cannot be read deletes nothing.
func Retains(broker *eventingv1.Broker) bool {
	_, isExternal := TopicOf(broker)
	return isExternal || cmp.Or(broker.Annotations[kinds.DeletionAnnotation], "Delete") != "Delete"
}

// CheckBroker checks what is particular to a Broker of Class.
func CheckBroker(broker *eventingv1.Broker) *check.Findings {
	findings := new(check.Findings)
	annotations := findings.At("metadata.annotations")
	if topic, isExternal := TopicOf(broker); isExternal {
		checkTopic(annotations.Field(ExternalTopicAnnotation), topic)
	} else if len(topic) > 249 {
		findings.At("metadata.name").Invalid("makes the topic's name longer than 249 characters; shorten it, or set the annotation %s", ExternalTopicAnnotation)
	} else if strings.HasSuffix(topic, routes.AsideSuffix) {
		findings.At("metadata.name").Invalid("ends in %s, as the topic with another Broker's failed events does; choose another name", routes.AsideSuffix)
	}
	annotations.Field(kinds.DeletionAnnotation).OneOf(broker.Annotations[kinds.DeletionAnnotation], "Retain", "Delete")
	warnOfAnnotations(annotations, broker.Annotations, "since the topic keeps the events", names.BusAnnotation, kinds.MaxAgeAnnotation, kinds.MaxBytesAnnotation)
	if ref := broker.Spec.Config; ref != nil {
		findings.At("spec.config").Require("name", ref.Name != "")
		if !strings.EqualFold(ref.Kind, "ConfigMap") {
			findings.At("spec.config.kind").Invalid("is %.60q; it must be ConfigMap", ref.Kind)
		}
	}
	return findings
}

func warnOfAnnotations(at check.At, annotations map[string]string, why string, keys ...string) {
	for _, key := range keys {
		if _, isSet := annotations[key]; isSet {
			at.Field(key).Warn("has no effect with the class Kafka, %s", why)
		}
	}
}

// config is what a Broker's ConfigMap says.
type config struct {
	servers, secret string
	topic           routes.KafkaTopic
}

// CheckConfig checks a Broker's ConfigMap, as far as that does not depend on the Broker.
func CheckConfig(configMap *corev1.ConfigMap) *check.Findings {
	findings := new(check.Findings)
	readConfig(findings.At("data"), configMap.Data, false)
	return findings
}

func readConfig(at check.At, data map[string]string, createsTopic bool) config {
	count := func(key string, limit int) int {
		text := strings.TrimSpace(data[key])
		number, err := strconv.Atoi(text)
		if (text != "" || createsTopic) && (err != nil || number < 1 || number > limit) {
			at.Field(key).Invalid("is %.20q; it must be a number from 1 to %d", text, limit)
		}
		return number
	}
	read := config{servers: readServers(at.Field(ServersAnnotation), data[ServersAnnotation]), secret: strings.TrimSpace(data[secretKey])}
	topic := routes.KafkaTopic{Partitions: int32(count(partitionsKey, maxPartitions)), Replicas: int16(count(replicasKey, math.MaxInt16))} //nolint:gosec // count bounds them.
	for _, key := range slices.Sorted(maps.Keys(data)) {
		if name, isConfig := strings.CutPrefix(key, configPrefix); isConfig {
			if topic.Configs == nil {
				topic.Configs = map[string]string{}
			}
			topic.Configs[name] = data[key]
			at.Field(key).Within(len(data[key]), 1024, "bytes")
		} else if !slices.Contains([]string{ServersAnnotation, secretKey, partitionsKey, replicasKey, "_example"}, key) {
			at.Field(key).Warn("is not known, and has no effect")
		}
	}
	at.Within(len(topic.Configs), maxConfigs, "settings of the topic")
	if createsTopic {
		read.topic = topic
	}
	return read
}

// BrokerRoute returns a Broker's route without its Triggers. secrets is for the ConfigMap's namespace.
func BrokerRoute(broker *eventingv1.Broker, configMap *corev1.ConfigMap, secrets Secrets) (routes.Kafka, error) {
	if err := CheckBroker(broker).Err(); err != nil {
		return routes.Kafka{}, err
	}
	name, isExternal := TopicOf(broker)
	in := func(err error) error {
		return fmt.Errorf("configmap %s/%s: %w", configMap.Namespace, configMap.Name, err)
	}
	read, err := check.Parse("data", configMap.Data, func(at check.At, data map[string]string) config { return readConfig(at, data, !isExternal) })
	switch isBorrowed := read.secret != "" && configMap.Namespace != broker.Namespace; {
	case err != nil:
		return routes.Kafka{}, in(err)
	case isBorrowed && configMap.Namespace != DispatcherOf(broker):
		return routes.Kafka{}, in(fmt.Errorf("it names a Secret, which is never copied to another namespace; "+
			"make the Broker again with a ConfigMap and a Secret in its own namespace, or in %s", names.KnativeNamespace))
	case isBorrowed && isExternal && name != broker.Status.Annotations[TopicAnnotation] && !lends(configMap, name):
		return routes.Kafka{}, in(fmt.Errorf("it does not lend its Secret for the external topic %s; have an administrator list that in its annotation %s, "+
			"or use a ConfigMap and a Secret in the Broker's namespace", name, LentTopicsAnnotation))
	}
	key := routes.Key{Kind: routes.BrokerKind, Namespace: broker.Namespace, Name: broker.Name}
	route := routes.Kafka{Key: key, ID: string(broker.UID), Topic: &read.topic}
	route.Topic.Name = name
	// A recorded name that is not the default may be a former external topic's.
	route.Topic.Owned = name == defaultTopic(broker.Namespace, broker.Name) && !Retains(broker)
	if route.Connection, err = secretConnection(read.servers, read.secret, secrets); err != nil {
		return routes.Kafka{}, in(fmt.Errorf("data.%s: %w", secretKey, err))
	}
	return route, nil
}

func lends(configMap *corev1.ConfigMap, topic string) bool {
	return slices.ContainsFunc(strings.Split(configMap.Annotations[LentTopicsAnnotation], ","), func(pattern string) bool {
		matches, _ := path.Match(strings.TrimSpace(pattern), topic) // One that is malformed matches nothing.
		return matches
	})
}

// CheckTrigger checks what is particular to the Trigger of a Broker of Class.
func CheckTrigger(trigger *eventingv1.Trigger) *check.Findings {
	findings := new(check.Findings)
	annotations := findings.At("metadata.annotations")
	annotations.Field(OrderAnnotation).OneOf(strings.ToLower(trigger.Annotations[OrderAnnotation]), ordered, unordered)
	warnOfAnnotations(annotations, trigger.Annotations, "where the topic's partitions give the order, and a group's offsets the position",
		kinds.PartitionKeyAnnotation, kinds.PartitionsAnnotation, kinds.ReplayAnnotation)
	warnOfAutoscaling(annotations, trigger.Annotations)
	return findings
}

// warnOfAutoscaling notes the annotations by which Knative has KEDA scale its consumers.
func warnOfAutoscaling(at check.At, annotations map[string]string) {
	for _, key := range slices.Sorted(maps.Keys(annotations)) {
		if group, _, _ := strings.Cut(key, "/"); group == "autoscaling.eventing.knative.dev" || strings.HasSuffix(group, "autoscaling.knative.dev") {
			at.Field(key).Warn("has no effect, since all partitions are read in parallel; for more, give the dispatcher more pods")
		}
	}
}

// GroupOf returns a Trigger's consumer group.
func GroupOf(trigger *eventingv1.Trigger) string {
	return cmp.Or(trigger.Status.Annotations[GroupAnnotation], "knative-trigger-"+trigger.Namespace+"-"+trigger.Name)
}

// TriggerReader returns the reader of a Trigger, given what that resolves to. OnTopic completes it.
func TriggerReader(trigger *eventingv1.Trigger, resolved routes.Subscription) routes.KafkaReader {
	reader := routes.KafkaReader{Group: GroupOf(trigger), Owned: true, Subscription: routes.Subscription{
		ID: resolved.ID, Name: resolved.Name, Filter: resolved.Filter, Ordered: strings.EqualFold(trigger.Annotations[OrderAnnotation], ordered),
	}}
	if CheckTrigger(trigger).Err() == nil {
		reader.Entry = resolved.Entry
	}
	return reader
}

// OnTopic returns a Trigger's reader for its Broker's topic.
func OnTopic(reader routes.KafkaReader, topic string) routes.KafkaReader {
	reader.Topics, reader.Aside = []string{topic}, routes.AsideTopic(topic)
	return reader
}
