package v1beta1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// KafkaSource sends the records of Kafka topics as events.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=all;knative;sources
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace";"duck.knative.dev/source=true"
// +kubebuilder:subresource:scale:specpath=.spec.consumers,statuspath=.status.consumers,selectorpath=.status.selector
// +kubebuilder:metadata:annotations=`registry.knative.dev/eventTypes=[{"type":"dev.knative.kafka.event"}]`
// +kubebuilder:printcolumn:name=Sink,type=string,JSONPath=`.status.sinkUri`
// +kubebuilder:printcolumn:name=Topics,type=string,JSONPath=`.spec.topics`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Backlog,type=integer,JSONPath=`.status.backlog`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type KafkaSource struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec names the topics, their servers and the sink.
	Spec KafkaSourceSpec `json:"spec"`
	// status shows the sink and says whether events are sent.
	// +optional
	Status KafkaSourceStatus `json:"status,omitzero"`
}

// KafkaSourceSpec says what to read, and where to send it.
//
// +kubebuilder:validation:XValidation:rule="has(self.consumerGroup) == has(oldSelf.consumerGroup) && (!has(self.consumerGroup) || self.consumerGroup == oldSelf.consumerGroup)",message="is immutable, since it holds the offsets",fieldPath=".consumerGroup"
type KafkaSourceSpec struct {
	duckv1.SourceSpec `json:",inline"`

	// bootstrapServers lists Kafka's servers, each as host:port.
	// +kubebuilder:validation:MinItems=1
	BootstrapServers []string `json:"bootstrapServers"`
	// topics lists the topics to read.
	// +kubebuilder:validation:MinItems=1
	Topics []string `json:"topics"`
	// consumerGroup keeps the offsets. By default the source has one of its own.
	// +optional
	ConsumerGroup string `json:"consumerGroup,omitempty"`
	// consumers pauses the source at 0. With any other number, by default 1, all partitions are read in parallel.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:default=1
	// +optional
	Consumers *int32 `json:"consumers,omitempty"`
	// initialOffset is where a new group begins: latest, the default, or earliest.
	// +kubebuilder:validation:Enum=earliest;latest
	// +optional
	InitialOffset string `json:"initialOffset,omitempty"`
	// ordering is ordered, the default, for one event of a partition at a time, or unordered.
	// +kubebuilder:validation:Enum=ordered;unordered
	// +optional
	Ordering string `json:"ordering,omitempty"`
	// net says how to connect.
	// +optional
	Net KafkaNet `json:"net,omitzero"`
	// delivery says what happens when the sink fails.
	// +optional
	Delivery *duckv1.DeliverySpec `json:"delivery,omitempty"`
}

// KafkaNet says how to connect to Kafka.
type KafkaNet struct {
	// sasl has an account.
	// +optional
	SASL KafkaSASL `json:"sasl,omitzero"`
	// tls has certificates.
	// +optional
	TLS KafkaTLS `json:"tls,omitzero"`
}

// KafkaSASL is an account on Kafka.
type KafkaSASL struct {
	// enable turns SASL on.
	// +optional
	Enable bool `json:"enable,omitempty"`
	// user is the account's name.
	// +optional
	User SecretValue `json:"user,omitzero"`
	// password is its password.
	// +optional
	Password SecretValue `json:"password,omitzero"`
	// type is the mechanism: PLAIN, the default, SCRAM-SHA-256 or SCRAM-SHA-512.
	// +optional
	Type SecretValue `json:"type,omitzero"`
}

// KafkaTLS has the certificates for Kafka, in PEM.
type KafkaTLS struct {
	// enable turns TLS on.
	// +optional
	Enable bool `json:"enable,omitempty"`
	// cert is the client's certificate.
	// +optional
	Cert SecretValue `json:"cert,omitzero"`
	// key is its private key.
	// +optional
	Key SecretValue `json:"key,omitzero"`
	// caCert verifies the servers.
	// +optional
	CACert SecretValue `json:"caCert,omitzero"`
}

// SecretValue is a value in a Secret.
type SecretValue struct {
	// secretKeyRef names the Secret, in this namespace, and its key.
	// +optional
	SecretKeyRef *corev1.SecretKeySelector `json:"secretKeyRef,omitempty"`
}

// KafkaSourceStatus says whether events are sent.
type KafkaSourceStatus struct {
	duckv1.SourceStatus `json:",inline"`

	// consumers repeats spec.consumers while the source works.
	// +optional
	Consumers int32 `json:"consumers,omitempty"`
	// selector finds the pods that read.
	// +optional
	Selector string `json:"selector,omitempty"`
	// backlog counts the records that the sink has not finished.
	// +optional
	Backlog *int64 `json:"backlog,omitempty"`
}

// KafkaSourceList is a list of KafkaSource objects.
//
// +kubebuilder:object:root=true
type KafkaSourceList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []KafkaSource `json:"items"`
}
