package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// SuperStream is a stream on RabbitMQ that is split into partitions. The broker's names come from metadata.name.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=rabbitmq
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=Partitions,type=integer,JSONPath=`.spec.partitions`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=URL,type=string,priority=1,JSONPath=`.status.address.url`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type SuperStream struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says where the stream is, and how it is split.
	Spec SuperStreamSpec `json:"spec"`
	// status says what the broker has.
	// +optional
	Status SuperStreamStatus `json:"status,omitzero"`
}

// SuperStreamList is a list of SuperStreams.
//
// +kubebuilder:object:root=true
type SuperStreamList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []SuperStream `json:"items"`
}

// SuperStreamSpec says where a stream is, and how it is split.
//
// +kubebuilder:validation:XValidation:rule="has(self.routingKeys) == has(oldSelf.routingKeys)",fieldPath=".routingKeys",message="routingKeys can be neither added nor removed later"
// +kubebuilder:validation:XValidation:rule="self.partitions >= oldSelf.partitions || has(oldSelf.routingKeys) && size(oldSelf.routingKeys) > 0 && self.partitions >= size(oldSelf.routingKeys)",fieldPath=".partitions",message="partitions may only grow"
// +kubebuilder:validation:XValidation:rule="self.partitions <= oldSelf.partitions || !has(self.routingKeys) || size(self.routingKeys) == 0 || self.partitions <= size(self.routingKeys)",fieldPath=".partitions",message="partitions cannot exceed the number of routingKeys; append the new keys in the same edit"
type SuperStreamSpec struct {
	// name never reaches the broker. Set it to metadata.name.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="name cannot change"
	Name string `json:"name"`
	// vhost must exist.
	// +kubebuilder:default="/"
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="vhost cannot change"
	// +optional
	Vhost string `json:"vhost,omitempty"`
	// partitions may only grow, which moves most keys to another partition.
	// +kubebuilder:default=3
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=1000
	// +optional
	Partitions int32 `json:"partitions,omitempty"`
	// routingKeys has a different key for each partition. The default is "0", "1" and so on. Keys can only be appended.
	// +kubebuilder:validation:MaxItems=1000
	// +kubebuilder:validation:items:MaxLength=255
	// +kubebuilder:validation:XValidation:rule="(self.join(' , ') + ' , ').startsWith(oldSelf.join(' , ') + ' , ')",message="routingKeys can only be appended to"
	// +listType=set
	// +optional
	RoutingKeys []string `json:"routingKeys,omitempty"`
	// rabbitmqClusterReference finds the broker.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="rabbitmqClusterReference cannot change"
	RabbitmqClusterReference ClusterReference `json:"rabbitmqClusterReference"`
}

// ClusterReference finds a broker.
//
// +kubebuilder:validation:XValidation:rule="(has(self.name) && size(self.name) > 0) != has(self.connectionSecret)",message="set exactly one of name and connectionSecret"
type ClusterReference struct {
	// name names a RabbitmqCluster.
	// +optional
	Name string `json:"name,omitempty"`
	// namespace is by default the SuperStream's. What lies in another must allow it, by the annotation rabbitmq.com/topology-allowed-namespaces.
	// +optional
	Namespace string `json:"namespace,omitempty"`
	// connectionSecret names a Secret with the management API's uri, a username and a password.
	// +optional
	ConnectionSecret *corev1.LocalObjectReference `json:"connectionSecret,omitempty"`
}

// SuperStreamStatus says what the broker has.
type SuperStreamStatus struct {
	Status `json:",inline"`

	// partitions lists the streams in order, as the broker last had them in full.
	// +optional
	Partitions []string `json:"partitions,omitempty"`
	// claim is a digest of the broker's address and the vhost in which the stream's names are this object's.
	// +optional
	Claim string `json:"claim,omitempty"`
	// address is where the stream takes CloudEvents. It stays through an outage; the condition Addressable says whether it works now.
	// +optional
	Address *duckv1.Address `json:"address,omitempty"`
}
