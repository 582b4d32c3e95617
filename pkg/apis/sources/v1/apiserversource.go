package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// ApiServerSource sends an event for each change of some Kubernetes objects.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=all;knative;sources
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace";"duck.knative.dev/source=true"
// +kubebuilder:metadata:annotations=`registry.knative.dev/eventTypes=[{"type":"dev.knative.apiserver.resource.add"},{"type":"dev.knative.apiserver.resource.update"},{"type":"dev.knative.apiserver.resource.delete"},{"type":"dev.knative.apiserver.ref.add"},{"type":"dev.knative.apiserver.ref.update"},{"type":"dev.knative.apiserver.ref.delete"}]`
// +kubebuilder:printcolumn:name=Sink,type=string,JSONPath=`.status.sinkUri`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type ApiServerSource struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says which objects to watch, and names the sink.
	Spec ApiServerSourceSpec `json:"spec"`
	// status shows the sink and says whether events are sent.
	// +optional
	Status ApiServerSourceStatus `json:"status,omitzero"`
}

// ApiServerSourceSpec says which objects to watch.
type ApiServerSourceSpec struct {
	duckv1.SourceSpec `json:",inline"`

	// resources lists the kinds to watch.
	// +kubebuilder:validation:MinItems=1
	Resources []WatchedKind `json:"resources"`
	// owner keeps only the objects whose controller is of this kind.
	// +optional
	Owner *OwnerKind `json:"owner,omitempty"`
	// mode is Reference, the default, to send an object's name and kind, or Resource to send all of it.
	// +kubebuilder:validation:Enum=Reference;Resource
	// +optional
	Mode string `json:"mode,omitempty"`
	// serviceAccountName is the account that watches, which needs list and watch. The default is "default".
	// +optional
	ServiceAccountName string `json:"serviceAccountName,omitempty"`
	// namespaceSelector picks the namespaces to watch, and {} means all. The default is the source's own.
	// +optional
	NamespaceSelector *metav1.LabelSelector `json:"namespaceSelector,omitempty"`
	// filters must all pass for an event to be sent.
	// Each has one of exact, prefix, suffix, all, any, not and cesql.
	// +optional
	Filters []runtime.RawExtension `json:"filters,omitempty"`
}

// WatchedKind picks objects of one kind.
type WatchedKind struct {
	// apiVersion is the kind's group and version.
	// +kubebuilder:validation:MinLength=1
	APIVersion string `json:"apiVersion"`
	// kind is the kind.
	// +kubebuilder:validation:MinLength=1
	Kind string `json:"kind"`
	// selector picks objects by their labels.
	// +optional
	Selector *metav1.LabelSelector `json:"selector,omitempty"`
}

// OwnerKind is a kind of controller.
type OwnerKind struct {
	// apiVersion is the kind's group and version.
	// +kubebuilder:validation:MinLength=1
	APIVersion string `json:"apiVersion"`
	// kind is the kind.
	// +kubebuilder:validation:MinLength=1
	Kind string `json:"kind"`
}

// ApiServerSourceStatus says what is watched, and whether events are sent.
type ApiServerSourceStatus struct {
	duckv1.SourceStatus `json:",inline"`

	// namespaces lists those that are watched.
	// +optional
	Namespaces []string `json:"namespaces,omitempty"`
}

// ApiServerSourceList is a list of ApiServerSource objects.
//
// +kubebuilder:object:root=true
type ApiServerSourceList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ApiServerSource `json:"items"`
}
