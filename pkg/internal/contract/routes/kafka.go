package routes

import (
	"crypto/sha256"
	"fmt"
	"regexp"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
)

// KafkaSourceKind is a KafkaSource. It has no address.
const KafkaSourceKind Kind = "kafkasource"

// AsideSuffix ends the name of a compacted topic with failed and held events.
const AsideSuffix = ".millrace-aside"

var notInTopic = regexp.MustCompile(`[^a-zA-Z0-9._-]`)

// AsideTopic returns that topic for a Broker's topic, or for a KafkaSource's group. Later releases must give the same.
func AsideTopic(name string) string {
	if len(name+AsideSuffix) > maxTopic || notInTopic.MatchString(name) {
		name = fmt.Sprintf("%.200s-%.8x", notInTopic.ReplaceAllString(name, "-"), sha256.Sum256([]byte(name)))
	}
	return name + AsideSuffix
}

// Kafka is a Broker of class Kafka, a KafkaSink or a KafkaSource. Its namespace need not be the document's, since a
// Broker is served where its credentials are.
type Kafka struct {
	Key `json:",inline"`

	// ID is the object's UID.
	ID         string          `json:"id"`
	Connection KafkaConnection `json:"connection"`
	// Topic is nil for a KafkaSource, which takes no events.
	Topic   *KafkaTopic   `json:"topic,omitempty"`
	Readers []KafkaReader `json:"readers,omitempty"`
	// Definitions stands for the CRDs under which the object was seen. It is for the operator alone.
	Definitions string `json:"definitions,omitempty"`
	// Discarded means that the object is gone. It takes no events, and its topic is deleted if it is Owned.
	Discarded bool `json:"discarded,omitempty"`
}

// KafkaConnection is how to reach a Kafka cluster.
type KafkaConnection struct {
	// Servers is a list of host:port, separated by commas.
	Servers string               `json:"servers"`
	TLS     *eventsv1alpha1.TLS  `json:"tls,omitempty"`
	SASL    *eventsv1alpha1.SASL `json:"sasl,omitempty"`
	// Keys holds the values of the Secret keys that TLS and SASL name, by "name/key".
	Keys map[string]string `json:"keys,omitempty"`
	// Version changes with the Secrets. It stands for Keys in digests, which anyone may read.
	Version string `json:"version,omitempty"`
}

// KafkaTopic is where an object's events are stored.
type KafkaTopic struct {
	Name string `json:"name"`
	// Partitions, Replicas and Configs are for creating the topic. With no Partitions it must exist.
	Partitions int32             `json:"partitions,omitempty"`
	Replicas   int16             `json:"replicas,omitempty"`
	Configs    map[string]string `json:"configs,omitempty"`
	// Owned means that the topic goes with the object.
	Owned      bool `json:"owned,omitempty"`
	Structured bool `json:"structured,omitempty"`
}

// KafkaReader is a Trigger or a KafkaSource: a consumer group, and where it delivers. Ordered goes by partition.
type KafkaReader struct {
	Subscription `json:",inline"`

	Group  string   `json:"group"`
	Topics []string `json:"topics"`
	// Aside is the topic for the group's failed and held events.
	Aside string `json:"aside"`
	// Earliest has a group without offsets start at the oldest records.
	Earliest bool `json:"earliest,omitempty"`
	// Paused readers get their first offsets, and stay out of the group.
	Paused bool `json:"paused,omitempty"`

	// KeyType and Overrides are a KafkaSource's.
	KeyType   string            `json:"keyType,omitempty"`
	Overrides map[string]string `json:"overrides,omitempty"`

	// Owned means that the group goes with the object. Discarded means that this is gone, so that the group's offsets
	// and failed events are deleted.
	Owned     bool `json:"owned,omitempty"`
	Discarded bool `json:"discarded,omitempty"`
}

// The values of KafkaReader.KeyType. Without one a key is text.
const (
	KafkaKeyString = "string"
	KafkaKeyInt    = "int"
	KafkaKeyFloat  = "float"
	KafkaKeyBytes  = "byte-array"
)

// KafkaEventType is the type of the event that a KafkaSource makes of a record that is none.
const KafkaEventType = "dev.knative.kafka.event"

// KafkaEventSource returns the source of such events, to which "#" and the topic are added.
func KafkaEventSource(namespace, name string) string {
	return "/apis/v1/namespaces/" + namespace + "/kafkasources/" + name
}
