package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// KafkaSink writes the events that it is sent to a Kafka topic.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=all;knative;eventing
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace";"duck.knative.dev/addressable=true"
// +kubebuilder:printcolumn:name=URL,type=string,JSONPath=`.status.address.url`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Topic,type=string,JSONPath=`.spec.topic`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type KafkaSink struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec names the topic and its servers.
	Spec KafkaSinkSpec `json:"spec"`
	// status has the address, and says whether events are taken.
	// +optional
	Status KafkaSinkStatus `json:"status,omitzero"`
}

// KafkaSinkSpec names a topic and its servers.
//
// +kubebuilder:validation:XValidation:rule="self.topic == oldSelf.topic",message="is immutable",fieldPath=".topic"
// +kubebuilder:validation:XValidation:rule="has(self.numPartitions) == has(oldSelf.numPartitions) && (!has(self.numPartitions) || self.numPartitions == oldSelf.numPartitions)",message="is immutable",fieldPath=".numPartitions"
// +kubebuilder:validation:XValidation:rule="has(self.replicationFactor) == has(oldSelf.replicationFactor) && (!has(self.replicationFactor) || self.replicationFactor == oldSelf.replicationFactor)",message="is immutable",fieldPath=".replicationFactor"
type KafkaSinkSpec struct {
	// topic receives the events.
	// +kubebuilder:validation:MinLength=1
	Topic string `json:"topic"`
	// bootstrapServers lists Kafka's servers, each as host:port.
	// +kubebuilder:validation:MinItems=1
	BootstrapServers []string `json:"bootstrapServers"`
	// numPartitions with replicationFactor has the topic created. Without them it must exist.
	// +kubebuilder:validation:Minimum=1
	// +optional
	NumPartitions *int32 `json:"numPartitions,omitempty"`
	// replicationFactor is the number of copies of a topic that is created.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=32767
	// +optional
	ReplicationFactor *int32 `json:"replicationFactor,omitempty"`
	// contentMode is binary, the default, with attributes in headers, or structured, with the whole event as JSON.
	// +kubebuilder:validation:Enum=binary;structured
	// +optional
	ContentMode string `json:"contentMode,omitempty"`
	// auth says how to connect.
	// +optional
	Auth *KafkaAuth `json:"auth,omitempty"`
}

// KafkaAuth says how to connect to Kafka.
type KafkaAuth struct {
	// secret holds the protocol and the credentials.
	// +optional
	Secret *KafkaSecret `json:"secret,omitempty"`
}

// KafkaSecret points at a Secret.
type KafkaSecret struct {
	// ref names it.
	// +optional
	Ref *SecretName `json:"ref,omitempty"`
}

// SecretName names a Secret in the same namespace.
type SecretName struct {
	// name is the Secret's name.
	// +optional
	Name string `json:"name,omitempty"`
}

// KafkaSinkStatus says whether a KafkaSink takes events, and where.
type KafkaSinkStatus struct {
	duckv1.Status        `json:",inline"`
	duckv1.AddressStatus `json:",inline"`
}

// KafkaSinkList is a list of KafkaSink objects.
//
// +kubebuilder:object:root=true
type KafkaSinkList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []KafkaSink `json:"items"`
}
