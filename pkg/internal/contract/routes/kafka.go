package routes

import eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"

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
	// Discarded means that the Broker is gone. It takes no events, and its topic is deleted if it is Owned.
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
	// Service is the first label of the object's host.
	Service string `json:"service"`
	// Partitions, Replicas and Configs are for creating the topic. With no Partitions it must exist.
	Partitions int32             `json:"partitions,omitempty"`
	Replicas   int16             `json:"replicas,omitempty"`
	Configs    map[string]string `json:"configs,omitempty"`
	// Owned means that the topic goes with the object.
	Owned      bool `json:"owned,omitempty"`
	Structured bool `json:"structured,omitempty"`
}

// KafkaReader is a Trigger or a KafkaSource: a consumer group, and where it delivers.
type KafkaReader struct {
	Subscription `json:",inline"`

	Group  string   `json:"group"`
	Topics []string `json:"topics"`
	// Aside is the topic for the group's failed and held events.
	Aside string `json:"aside"`
	// Ordered delivers one event at a time from each partition.
	Ordered bool `json:"ordered,omitempty"`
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
