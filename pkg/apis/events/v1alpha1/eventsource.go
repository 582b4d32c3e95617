package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// EventSource takes events in and puts them on an EventBus.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=es
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Revision,type=integer,JSONPath=`.status.currentRevision`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type EventSource struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec lists the events, by type and then by name.
	Spec EventSourceSpec `json:"spec"`
	// status says whether events get to the bus.
	Status WorkloadStatus `json:"status,omitzero"`
}

// EventSourceList is a list of EventSources.
//
// +kubebuilder:object:root=true
type EventSourceList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []EventSource `json:"items"`
}

// EventSourceSpec maps event names to their origins. A name is used once. The HTTP types, of which
// every pod serves, cannot share an object with the others, of which one pod is active.
type EventSourceSpec struct {
	WorkloadSpec `json:",inline"`

	// service puts a Service, <name>-eventsource-svc, in front of the pods.
	Service *Service `json:"service,omitempty"`

	// webhook takes HTTP requests.
	Webhook map[string]WebhookSource `json:"webhook,omitempty"`
	// github takes GitHub's webhooks.
	GitHub map[string]GitHubSource `json:"github,omitempty"`
	// gitlab takes GitLab's webhooks.
	GitLab map[string]GitLabSource `json:"gitlab,omitempty"`

	// calendar fires on a schedule.
	Calendar map[string]CalendarSource `json:"calendar,omitempty"`
	// file watches a directory.
	File map[string]FileSource `json:"file,omitempty"`
	// resource watches Kubernetes objects.
	Resource map[string]ResourceSource `json:"resource,omitempty"`

	// amqp consumes an AMQP 0-9-1 queue.
	AMQP map[string]AMQPSource `json:"amqp,omitempty"`
	// kafka consumes a Kafka topic.
	Kafka map[string]KafkaSource `json:"kafka,omitempty"`
	// mqtt subscribes to an MQTT topic.
	MQTT map[string]MQTTSource `json:"mqtt,omitempty"`
	// nats subscribes to a NATS subject.
	NATS map[string]NATSSource `json:"nats,omitempty"`
	// redis subscribes to Redis channels.
	Redis map[string]RedisSource `json:"redis,omitempty"`
	// redisStream consumes Redis streams.
	RedisStream map[string]RedisStreamSource `json:"redisStream,omitempty"`

	// azureEventsHub is Unsupported.
	AzureEventsHub *runtime.RawExtension `json:"azureEventsHub,omitempty"`
	// azureQueueStorage is Unsupported.
	AzureQueueStorage *runtime.RawExtension `json:"azureQueueStorage,omitempty"`
	// azureServiceBus is Unsupported.
	AzureServiceBus *runtime.RawExtension `json:"azureServiceBus,omitempty"`
	// bitbucket is Unsupported.
	Bitbucket *runtime.RawExtension `json:"bitbucket,omitempty"`
	// bitbucketserver is Unsupported.
	BitbucketServer *runtime.RawExtension `json:"bitbucketserver,omitempty"`
	// emitter is Unsupported.
	Emitter *runtime.RawExtension `json:"emitter,omitempty"`
	// generic is Unsupported.
	Generic *runtime.RawExtension `json:"generic,omitempty"`
	// gerrit is Unsupported.
	Gerrit *runtime.RawExtension `json:"gerrit,omitempty"`
	// hdfs is Unsupported.
	HDFS *runtime.RawExtension `json:"hdfs,omitempty"`
	// minio is Unsupported.
	Minio *runtime.RawExtension `json:"minio,omitempty"`
	// mns is Unsupported.
	MNS *runtime.RawExtension `json:"mns,omitempty"`
	// nsq is Unsupported.
	NSQ *runtime.RawExtension `json:"nsq,omitempty"`
	// pubSub is Unsupported.
	PubSub *runtime.RawExtension `json:"pubSub,omitempty"`
	// pulsar is Unsupported.
	Pulsar *runtime.RawExtension `json:"pulsar,omitempty"`
	// sftp is Unsupported.
	SFTP *runtime.RawExtension `json:"sftp,omitempty"`
	// slack is Unsupported.
	Slack *runtime.RawExtension `json:"slack,omitempty"`
	// sns is Unsupported.
	SNS *runtime.RawExtension `json:"sns,omitempty"`
	// sqs is Unsupported.
	SQS *runtime.RawExtension `json:"sqs,omitempty"`
	// storageGrid is Unsupported.
	StorageGrid *runtime.RawExtension `json:"storageGrid,omitempty"`
	// stripe is Unsupported.
	Stripe *runtime.RawExtension `json:"stripe,omitempty"`
}

// Service describes a ClusterIP Service. Without ports there is none.
type Service struct {
	// metadata is added to the Service.
	Metadata *Metadata `json:"metadata,omitempty"`
	// ports is as in a Service.
	// +kubebuilder:validation:Schemaless
	Ports []corev1.ServicePort `json:"ports,omitempty"`
	// clusterIP is as in a Service. Changing it makes the Service anew.
	ClusterIP string `json:"clusterIP,omitempty"`
}

// EventOptions is what nearly every type of source has.
type EventOptions struct {
	// metadata is copied into each event's payload.
	Metadata map[string]string `json:"metadata,omitempty"`
	// filter decides which events are published.
	Filter *EventFilter `json:"filter,omitempty"`
}

// EventFilter decides which events are published.
type EventFilter struct {
	// expression is in the expr language, over the payload's top-level keys. Only true publishes.
	Expression string `json:"expression,omitempty"`
}
