package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// Broker takes events, and gives each to the Triggers whose filters it passes.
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
// +kubebuilder:printcolumn:name=Class,type=string,JSONPath=`.metadata.annotations.eventing\.knative\.dev/broker\.class`
// +kubebuilder:printcolumn:name=Bus,type=string,JSONPath=`.metadata.annotations.millrace\.dev/event-bus`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type Broker struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec says how events are kept and delivered.
	// +optional
	Spec BrokerSpec `json:"spec,omitzero"`
	// status has the address, and says whether events are taken.
	// +optional
	Status BrokerStatus `json:"status,omitzero"`
}

// BrokerSpec says how a Broker keeps and delivers events.
type BrokerSpec struct {
	// config names the ConfigMap with the settings of the Broker's class. The operator fills in the default. It cannot be changed.
	// +optional
	Config *duckv1.Reference `json:"config,omitempty"`
	// delivery is the default for the Broker's Triggers. Without it the operator fills in ten retries.
	// +optional
	Delivery *duckv1.DeliverySpec `json:"delivery,omitempty"`
}

// BrokerStatus says whether a Broker takes events, and where.
type BrokerStatus struct {
	duckv1.Status         `json:",inline"`
	duckv1.AddressStatus  `json:",inline"`
	duckv1.DeliveryStatus `json:",inline"`
}

// BrokerList is a list of Broker objects.
//
// +kubebuilder:object:root=true
type BrokerList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Broker `json:"items"`
}
