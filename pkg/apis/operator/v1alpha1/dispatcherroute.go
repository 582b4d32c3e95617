package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// DispatcherRoute tells the dispatchers of an object that takes events, such as a Broker. It is internal: the operator
// writes it, and it goes with that object.
//
// +genclient
// +genclient:noStatus
// +kubebuilder:object:root=true
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=Kind,type=string,JSONPath=`.spec.kind`
// +kubebuilder:printcolumn:name=Object,type=string,JSONPath=`.spec.name`
// +kubebuilder:printcolumn:name=Dispatcher,type=string,JSONPath=`.spec.dispatcher`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
type DispatcherRoute struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says who takes the object's events, and what becomes of them.
	Spec DispatcherRouteSpec `json:"spec"`
}

// DispatcherRouteSpec says who takes an object's events, and what becomes of them.
type DispatcherRouteSpec struct {
	// kind is broker, jobsink or kafkasink.
	Kind string `json:"kind"`
	// name is the name of the object.
	Name string `json:"name"`
	// service is the object's own Service. A dispatcher that does not take the events passes them on to it.
	Service string `json:"service"`
	// dispatcher is the namespace of the dispatcher that takes the events as this route says.
	// It is empty if a pod of the object's own takes them, or a dispatcher by its Secret.
	// +optional
	Dispatcher string `json:"dispatcher,omitempty"`
	// bus is the EventBus that stores the events.
	// +optional
	Bus string `json:"bus,omitempty"`
	// broker has a Broker's Triggers, as gzipped JSON.
	// +optional
	Broker []byte `json:"broker,omitempty"`
}

// DispatcherRouteList is a list of DispatcherRoute objects.
//
// +kubebuilder:object:root=true
type DispatcherRouteList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []DispatcherRoute `json:"items"`
}
