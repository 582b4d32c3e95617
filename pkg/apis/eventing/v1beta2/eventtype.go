package v1beta2

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// EventType is an entry in the catalogue of events. It routes nothing.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=all;knative;eventing
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=Type,type=string,JSONPath=`.spec.type`
// +kubebuilder:printcolumn:name=Source,type=string,JSONPath=`.spec.source`
// +kubebuilder:printcolumn:name=Schema,type=string,JSONPath=`.spec.schema`,priority=1
// +kubebuilder:printcolumn:name=Reference,type=string,JSONPath=`.spec.reference.name`
// +kubebuilder:printcolumn:name=Description,type=string,JSONPath=`.spec.description`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type EventType struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec describes the events, and says where they can be had.
	Spec EventTypeSpec `json:"spec"`
	// status says whether that object exists.
	// +optional
	Status duckv1.Status `json:"status,omitzero"`
}

// EventTypeSpec describes a type of event. It has the fields of every version, so that none needs converting.
type EventTypeSpec struct {
	// type is the events' type. It is required unless attributes has one.
	// +optional
	Type string `json:"type,omitempty"`
	// source is the events' source.
	// +optional
	Source string `json:"source,omitempty"`
	// schema is the URI of the data's schema.
	// +optional
	Schema string `json:"schema,omitempty"`
	// schemaData is that schema itself.
	// +optional
	SchemaData string `json:"schemaData,omitempty"`
	// attributes describes the events in v1beta3, in place of type, source and schema.
	// +optional
	Attributes []EventAttribute `json:"attributes,omitempty"`
	// reference is the object that has these events, such as a Broker.
	// +optional
	Reference *duckv1.Reference `json:"reference,omitempty"`
	// broker names a Broker in this namespace, in place of reference.
	// +optional
	Broker string `json:"broker,omitempty"`
	// description says what the events mean.
	// +optional
	Description string `json:"description,omitempty"`
}

// EventAttribute describes one attribute of a type of event.
type EventAttribute struct {
	// name is the attribute's name.
	Name string `json:"name"`
	// required says whether every event has it.
	// +optional
	Required bool `json:"required"`
	// value is its value, in which {names} in braces stand for any text.
	// +optional
	Value string `json:"value,omitempty"`
}

// EventTypeList is a list of EventType objects.
//
// +kubebuilder:object:root=true
type EventTypeList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []EventType `json:"items"`
}
