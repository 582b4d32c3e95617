package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// ContainerSource runs a pod of your own that sends events, and tells it where to.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=all;knative;sources
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace";"duck.knative.dev/source=true"
// +kubebuilder:printcolumn:name=Sink,type=string,JSONPath=`.status.sinkUri`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type ContainerSource struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec has the pod and the sink.
	Spec ContainerSourceSpec `json:"spec"`
	// status shows the sink and says whether the pod runs.
	// +optional
	Status duckv1.SourceStatus `json:"status,omitzero"`
}

// ContainerSourceSpec has a pod and its sink.
type ContainerSourceSpec struct {
	duckv1.SourceSpec `json:",inline"`

	// template is a pod template. Its containers find the sink's URL in K_SINK.
	// +kubebuilder:pruning:PreserveUnknownFields
	Template runtime.RawExtension `json:"template"`
}

// ContainerSourceList is a list of ContainerSource objects.
//
// +kubebuilder:object:root=true
type ContainerSourceList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ContainerSource `json:"items"`
}
