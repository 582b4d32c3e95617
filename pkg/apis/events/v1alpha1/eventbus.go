package v1alpha1

import (
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// EventBus stores the events of its namespace's EventSources.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:path=eventbus,singular=eventbus,shortName=eb
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Version,type=string,JSONPath=`.status.version`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type EventBus struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec chooses the kind of bus.
	Spec EventBusSpec `json:"spec"`
	// status says whether the bus works, and how to reach it.
	Status EventBusStatus `json:"status,omitzero"`
}

// EventBusList is a list of EventBuses.
//
// +kubebuilder:object:root=true
type EventBusList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []EventBus `json:"items"`
}

// EventBusSpec has one field set. Of several, the first in this order is used.
type EventBusSpec struct {
	// nats asks for NATS Streaming, which is past its end of life.
	NATS *NATSBus `json:"nats,omitempty"`
	// jetstream has the operator run NATS JetStream.
	JetStream *JetStreamBus `json:"jetstream,omitempty"`
	// kafka uses a Kafka cluster that you run.
	Kafka *KafkaBus `json:"kafka,omitempty"`
	// jetstreamExotic uses a JetStream that you run.
	JetStreamExotic *JetStreamConfig `json:"jetstreamExotic,omitempty"`
}

// EventBusStatus says whether a bus works, and how to reach it.
type EventBusStatus struct {
	Status `json:",inline"`

	// config is what clients connect with.
	Config BusConfig `json:"config,omitzero"`
	// version is that of the NATS servers that the operator runs for this bus.
	Version string `json:"version,omitempty"`
}

// BusConfig has either jetstream or kafka.
type BusConfig struct {
	// jetstream reaches a JetStream bus.
	JetStream *JetStreamConfig `json:"jetstream,omitempty"`
	// kafka reaches a Kafka bus.
	Kafka *KafkaBus `json:"kafka,omitempty"`
	// clusterID is part of the name of each store, position and election on an external bus, which other clusters may share.
	ClusterID string `json:"clusterID,omitempty"`
}

// ServerSettings is what both ways to ask for a managed bus share.
type ServerSettings struct {
	PodSettings `json:",inline"`

	// replicas is 1, or 3 and more. The default is 3.
	Replicas *int32 `json:"replicas,omitempty"`
	// persistence shapes each server's volume claim. Without it, the claims are of the default StorageClass, if there is one.
	Persistence *Persistence `json:"persistence,omitempty"`
	// maxPayload bounds one message. The default is 31MB.
	MaxPayload string `json:"maxPayload,omitempty"`
	// containerTemplate shapes the servers' container.
	ContainerTemplate *ContainerTemplate `json:"containerTemplate,omitempty"`
	// metricsContainerTemplate has no effect: the server exports its own metrics.
	MetricsContainerTemplate *ContainerTemplate `json:"metricsContainerTemplate,omitempty"`
}

// JetStreamBus is a JetStream that the operator runs.
type JetStreamBus struct {
	ServerSettings `json:",inline"`

	// version is accepted whatever it says. The server is built into Millrace, and status.version names it.
	// +kubebuilder:validation:Schemaless
	Version json.RawMessage `json:"version,omitempty"`
	// streamConfig is YAML laid over the stream's defaults: maxMsgs, maxAge, maxBytes, replicas, duplicates, retention and discard.
	StreamConfig string `json:"streamConfig,omitempty"`
	// settings is the inside of the server's jetstream block, such as "max_file_store: 1GB".
	Settings string `json:"settings,omitempty"`
	// startArgs takes the server's flags for logging: -D, -V and -DV.
	StartArgs []string `json:"startArgs,omitempty"`
	// reloaderContainerTemplate has no effect: the server reloads its own configuration.
	ReloaderContainerTemplate *ContainerTemplate `json:"reloaderContainerTemplate,omitempty"`
}

// Persistence describes each server's volume claim.
type Persistence struct {
	// storageClassName is by default the cluster's default class.
	StorageClassName *string `json:"storageClassName,omitempty"`
	// accessMode is by default ReadWriteOnce.
	AccessMode corev1.PersistentVolumeAccessMode `json:"accessMode,omitempty"`
	// volumeSize is by default 20Gi.
	VolumeSize *resource.Quantity `json:"volumeSize,omitempty"`
}

// JetStreamConfig reaches a JetStream.
type JetStreamConfig struct {
	// url lists servers, separated by commas.
	URL string `json:"url,omitempty"`
	// accessSecret holds YAML with username and password. Without it, clients are anonymous.
	AccessSecret *corev1.SecretKeySelector `json:"accessSecret,omitempty"`
	// streamConfig is YAML with the stream's limits: maxMsgs, maxAge, maxBytes, replicas, duplicates, retention and discard.
	StreamConfig string `json:"streamConfig,omitempty"`
	// tls says how to verify the servers, and holds a client certificate.
	TLS *TLS `json:"tls,omitempty"`
}

// KafkaBus reaches a Kafka cluster.
type KafkaBus struct {
	// url lists brokers, separated by commas.
	URL string `json:"url,omitempty"`
	// topic carries the events of all sources. The default is <namespace>-<name>.
	Topic string `json:"topic,omitempty"`
	// version has no effect: clients ask the brokers.
	Version string `json:"version,omitempty"`
	// tls turns TLS on.
	TLS *TLS `json:"tls,omitempty"`
	// sasl logs in.
	SASL *SASL `json:"sasl,omitempty"`
	// consumerGroup is for the bus's readers.
	ConsumerGroup *KafkaConsumerGroup `json:"consumerGroup,omitempty"`
	// partitioner is hash, the default, which keeps each event name in order; random; roundrobin; or manual, which uses partition 0.
	Partitioner string `json:"partitioner,omitempty"`
}

// NATSBus asks for NATS Streaming.
type NATSBus struct {
	// native is served with JetStream.
	Native *NativeNATS `json:"native,omitempty"`
	// exotic is Unsupported.
	Exotic *runtime.RawExtension `json:"exotic,omitempty"`
}

// NativeNATS is served with a JetStream of at least three servers.
type NativeNATS struct {
	ServerSettings `json:",inline"`

	// auth has no effect: clients always log in.
	Auth string `json:"auth,omitempty"`
	// maxAge is how long an event is kept, read or not. By default only finished ones expire, after 72h.
	MaxAge string `json:"maxAge,omitempty"`
	// maxMsgs is the number of events at which senders are refused. By default there is no limit.
	MaxMsgs *int64 `json:"maxMsgs,omitempty"`
	// maxBytes is the size at which senders are refused. By default there is no limit.
	MaxBytes string `json:"maxBytes,omitempty"`
	// maxSubs has no effect.
	MaxSubs *int64 `json:"maxSubs,omitempty"`
	// raftHeartbeatTimeout has no effect.
	RaftHeartbeatTimeout string `json:"raftHeartbeatTimeout,omitempty"`
	// raftElectionTimeout has no effect.
	RaftElectionTimeout string `json:"raftElectionTimeout,omitempty"`
	// raftLeaseTimeout has no effect.
	RaftLeaseTimeout string `json:"raftLeaseTimeout,omitempty"`
	// raftCommitTimeout has no effect.
	RaftCommitTimeout string `json:"raftCommitTimeout,omitempty"`
}
