package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// SinkBinding tells the containers of other workloads where to send events.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=all;knative;sources;bindings
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace";"duck.knative.dev/source=true";"duck.knative.dev/binding=true"
// +kubebuilder:printcolumn:name=Sink,type=string,JSONPath=`.status.sinkUri`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type SinkBinding struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec names the workloads and the sink.
	Spec SinkBindingSpec `json:"spec"`
	// status shows the sink and says whether the workloads have it.
	// +optional
	Status duckv1.SourceStatus `json:"status,omitzero"`
}

// SinkBindingSpec names workloads and their sink.
type SinkBindingSpec struct {
	duckv1.SourceSpec `json:",inline"`

	// subject picks the workloads. Their containers find the sink's URL in K_SINK.
	Subject Subject `json:"subject"`
}

// Subject picks workloads of one kind, by name or by label.
//
// +kubebuilder:validation:XValidation:rule="has(self.name) != has(self.selector)",message="set either name or selector"
type Subject struct {
	// apiVersion is the kind's group and version.
	// +kubebuilder:validation:MinLength=1
	APIVersion string `json:"apiVersion"`
	// kind is a kind with a pod template, such as Deployment or CronJob.
	// +kubebuilder:validation:MinLength=1
	Kind string `json:"kind"`
	// namespace can only be the binding's own.
	// +optional
	Namespace string `json:"namespace,omitempty"`
	// name picks one workload.
	// +optional
	Name string `json:"name,omitempty"`
	// selector picks workloads by their labels.
	// +optional
	Selector *metav1.LabelSelector `json:"selector,omitempty"`
}

// SinkBindingList is a list of SinkBinding objects.
//
// +kubebuilder:object:root=true
type SinkBindingList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []SinkBinding `json:"items"`
}
