package v1alpha1

import (
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Millrace configures the operator and reports its health. The operator creates it when it is missing.
//
// +genclient
// +genclient:nonNamespaced
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:scope=Cluster
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=State,type=string,JSONPath=`.spec.managementState`
// +kubebuilder:printcolumn:name=Available,type=string,JSONPath=`.status.conditions[?(@.type=="Available")].status`
// +kubebuilder:printcolumn:name=Progressing,type=string,JSONPath=`.status.conditions[?(@.type=="Progressing")].status`
// +kubebuilder:printcolumn:name=Degraded,type=string,JSONPath=`.status.conditions[?(@.type=="Degraded")].status`
// +kubebuilder:printcolumn:name=Version,type=string,JSONPath=`.status.version`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Degraded")].message`,priority=1
// +kubebuilder:validation:XValidation:rule="self.metadata.name == 'cluster'",message="the Millrace object must be named cluster"
type Millrace struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec holds the operator's settings.
	Spec MillraceSpec `json:"spec"`
	// status holds each controller's conditions, and Available, Progressing and Degraded, which sum them up.
	// +optional
	Status MillraceStatus `json:"status,omitzero"`
}

// MillraceSpec holds the operator's settings.
type MillraceSpec struct {
	operatorv1.OperatorSpec `json:",inline"`

	// components switches parts of the operator on and off.
	// +optional
	Components Components `json:"components,omitzero"`
	// dispatcher shapes the pods that carry the channels' events.
	// +optional
	Dispatcher DispatcherSpec `json:"dispatcher,omitzero"`
	// lattice says where ServiceExports are published. Without it the operator never calls AWS.
	// +optional
	Lattice *LatticeSpec `json:"lattice,omitempty"`
	// monitoring shapes the monitors and alert rules that are made where the Prometheus operator's APIs exist.
	// +optional
	Monitoring MonitoringSpec `json:"monitoring,omitzero"`
	// revisionHistoryLimit is the number of revisions to keep, besides older ones in use. The default is 5.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=100
	// +optional
	RevisionHistoryLimit *int32 `json:"revisionHistoryLimit,omitempty"`
}

// ComponentState says whether a component runs. Auto, the default, runs it unless someone else
// installed one of its CRDs. Enabled runs it even then, and never edits that CRD. Disabled stops
// reconciling and deletes nothing.
//
// +kubebuilder:validation:Enum=Auto;Enabled;Disabled
type ComponentState string

// The states of a component.
const (
	ComponentAuto     ComponentState = "Auto"
	ComponentEnabled  ComponentState = "Enabled"
	ComponentDisabled ComponentState = "Disabled"
)

// Components has a state for each part of the operator.
type Components struct {
	// channels serves InMemoryChannel, Channel and Subscription. Auto, the default, does so unless
	// someone else installed one of their CRDs; Enabled does so even then; Disabled stops reconciling.
	// +optional
	Channels ComponentState `json:"channels,omitempty"`
	// eventing serves Broker, Trigger, EventType, Sequence, Parallel, PingSource, ApiServerSource, ContainerSource,
	// SinkBinding and JobSink, with the same states as channels. It uses the dispatchers of channels.
	// +optional
	Eventing ComponentState `json:"eventing,omitempty"`
	// kafka serves KafkaSource, KafkaSink and the Brokers of class Kafka, with the same states as channels.
	// It uses the dispatchers of channels, and for Brokers also eventing.
	// +optional
	Kafka ComponentState `json:"kafka,omitempty"`
	// sources serves EventBus, EventSource and Sensor, with the same states as channels.
	// +optional
	Sources ComponentState `json:"sources,omitempty"`
	// streams serves SuperStream, with the same states as channels.
	// +optional
	Streams ComponentState `json:"streams,omitempty"`
	// consumers serves SuperStreamConsumer, with the same states as channels.
	// +optional
	Consumers ComponentState `json:"consumers,omitempty"`
	// exports serves ServiceExport and TargetGroupPolicy, with the same states as channels.
	// +optional
	Exports ComponentState `json:"exports,omitempty"`
}

// DispatcherSpec shapes the cluster dispatcher and every namespace dispatcher.
type DispatcherSpec struct {
	// replicas is the number of pods of each dispatcher. The default is 1. Several get a disruption budget.
	// +kubebuilder:validation:Minimum=1
	// +kubebuilder:validation:Maximum=100
	// +optional
	Replicas *int32 `json:"replicas,omitempty"`
	// resources replaces the default requests and limits of the container.
	// +optional
	Resources *corev1.ResourceRequirements `json:"resources,omitempty"`
	// nodeSelector limits the pods to nodes with these labels.
	// +optional
	NodeSelector map[string]string `json:"nodeSelector,omitempty"`
	// tolerations lets the pods run on tainted nodes.
	// +listType=atomic
	// +optional
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`
	// affinity holds the pods' scheduling rules.
	// +optional
	Affinity *corev1.Affinity `json:"affinity,omitempty"`
	// topologySpreadConstraints replaces the default, which prefers one pod on each node.
	// +listType=atomic
	// +optional
	TopologySpreadConstraints []corev1.TopologySpreadConstraint `json:"topologySpreadConstraints,omitempty"`
	// priorityClassName is the priority class of the pods.
	// +optional
	PriorityClassName string `json:"priorityClassName,omitempty"`
	// progressDeadlineSeconds is how long a new revision's pods may take to become ready before the
	// last good revision is restored. The default is 120.
	// +kubebuilder:validation:Minimum=5
	// +optional
	ProgressDeadlineSeconds *int32 `json:"progressDeadlineSeconds,omitempty"`
	// trustBundles names objects in the operator's namespace whose PEM certificates are trusted when
	// subscribers are called. They are part of each revision.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	// +optional
	TrustBundles []TrustBundle `json:"trustBundles,omitempty"`
}

// TrustBundle names a ConfigMap or Secret that holds PEM certificates under any keys.
type TrustBundle struct {
	// name is the name of the object.
	// +kubebuilder:validation:MaxLength=240
	// +kubebuilder:validation:XValidation:rule="self != 'config-imc-event-dispatcher'",message="that ConfigMap holds the settings; put certificates in another"
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9.]*[a-z0-9])?$`
	Name string `json:"name"`
	// kind is ConfigMap or Secret. A Secret never leaves its namespace, so only the cluster dispatcher trusts it.
	// +kubebuilder:validation:Enum=ConfigMap;Secret
	// +kubebuilder:default=ConfigMap
	// +optional
	Kind string `json:"kind,omitempty"`
	// optional lets revisions be made while the object does not exist.
	// +optional
	Optional bool `json:"optional,omitempty"`
}

// MillraceStatus reports the operator's health.
type MillraceStatus struct {
	operatorv1.OperatorStatus `json:",inline"`
}

// MillraceList is a list of Millrace objects.
//
// +kubebuilder:object:root=true
type MillraceList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Millrace `json:"items"`
}
