package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// SuperStreamConsumer runs one Pod for each partition of a SuperStream, and never a second.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=all;rabbitmq
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=Stream,type=string,JSONPath=`.spec.superStreamReference.name`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type SuperStreamConsumer struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec names the stream and describes the Pods.
	Spec SuperStreamConsumerSpec `json:"spec"`
	// status has each partition's Pod.
	// +optional
	Status SuperStreamConsumerStatus `json:"status,omitzero"`
}

// SuperStreamConsumerList is a list of SuperStreamConsumers.
//
// +kubebuilder:object:root=true
type SuperStreamConsumerList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []SuperStreamConsumer `json:"items"`
}

// SuperStreamConsumerSpec names a stream and describes the Pods.
type SuperStreamConsumerSpec struct {
	// superStreamReference names the SuperStream.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="superStreamReference cannot change"
	SuperStreamReference SuperStreamReference `json:"superStreamReference"`
	// consumerPodSpec describes the Pods. A change replaces them one at a time.
	ConsumerPodSpec ConsumerPodSpec `json:"consumerPodSpec"`
}

// SuperStreamReference names a SuperStream.
type SuperStreamReference struct {
	// name is the SuperStream's.
	// +kubebuilder:validation:MinLength=1
	Name string `json:"name"`
	// namespace is by default the consumer's.
	// +optional
	Namespace string `json:"namespace,omitempty"`
}

// ConsumerPodSpec holds PodSpecs as they were written, so that their hash does not depend on a version of the Go type.
type ConsumerPodSpec struct {
	// default is the PodSpec of the partitions that have none of their own.
	// +optional
	Default *runtime.RawExtension `json:"default,omitempty"`
	// perRoutingKey maps a routing key to a PodSpec that replaces the default whole.
	// +optional
	PerRoutingKey map[string]runtime.RawExtension `json:"perRoutingKey,omitempty"`
}

// SuperStreamConsumerStatus has each partition's Pod.
type SuperStreamConsumerStatus struct {
	Status `json:",inline"`

	// partitions is in the stream's order.
	// +optional
	Partitions []PartitionStatus `json:"partitions,omitempty"`
}

// PartitionStatus is one partition and its Pod.
type PartitionStatus struct {
	// name is that of the partition's stream.
	Name string `json:"name"`
	// pod is absent while there is none.
	// +optional
	Pod string `json:"pod,omitempty"`
	// node is where the Pod runs.
	// +optional
	Node string `json:"node,omitempty"`
	// state is Ready, Outdated, Starting, NotReady, Failed, Terminating, Stuck, Blocked or NoPodSpec.
	State string `json:"state"`
	// lag is how many messages the broker has yet to send to the Pod, if it tells.
	// +optional
	Lag *int64 `json:"lag,omitempty"`
}
