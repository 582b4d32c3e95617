package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// Trigger sends those of a Broker's events that pass its filters to a subscriber.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=all;knative;eventing
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=Broker,type=string,JSONPath=`.spec.broker`
// +kubebuilder:printcolumn:name=Subscriber_URI,type=string,JSONPath=`.status.subscriberUri`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Backlog,type=integer,JSONPath=`.status.backlog`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type Trigger struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec names the Broker, the filters and the subscriber.
	Spec TriggerSpec `json:"spec"`
	// status shows the resolved destinations and says whether events flow.
	// +optional
	Status TriggerStatus `json:"status,omitzero"`
}

// TriggerSpec says which events go where.
type TriggerSpec struct {
	// broker is the name of a Broker in this namespace, which need not exist yet. It cannot be changed.
	// +optional
	Broker string `json:"broker,omitempty"`
	// brokerRef is not served, since a Trigger reads only its own namespace's Brokers. Use broker.
	// +optional
	BrokerRef *duckv1.Reference `json:"brokerRef,omitempty"`
	// filter passes the events that have certain attributes. It is ignored if filters has an entry.
	// +kubebuilder:default={}
	// +optional
	Filter *TriggerFilter `json:"filter,omitempty"`
	// filters must all pass.
	// Each has one of exact, prefix, suffix, all, any, not and cesql.
	// +optional
	Filters []runtime.RawExtension `json:"filters,omitempty"`
	// subscriber receives the events. Those with which it answers go to the Broker.
	// +kubebuilder:validation:XValidation:rule="has(self.ref) || has(self.uri)",message="ref or uri is required"
	Subscriber duckv1.Destination `json:"subscriber"`
	// delivery replaces the Broker's policy. The Broker's deadLetterSink still applies when this names none.
	// +optional
	Delivery *duckv1.DeliverySpec `json:"delivery,omitempty"`
}

// TriggerFilter passes events by their attributes.
type TriggerFilter struct {
	// attributes must all have these values. An empty value stands for any.
	// +optional
	Attributes map[string]string `json:"attributes,omitempty"`
}

// TriggerStatus says whether events flow, and where to.
type TriggerStatus struct {
	duckv1.Status         `json:",inline"`
	duckv1.DeliveryStatus `json:",inline"`

	// subscriberUri is the URL of the subscriber.
	// +optional
	SubscriberURI string `json:"subscriberUri,omitempty"`
	// subscriberCACerts holds the PEM certificates that verify it.
	// +optional
	SubscriberCACerts string `json:"subscriberCACerts,omitempty"`
	// subscriberAudience is its OIDC audience.
	// +optional
	SubscriberAudience string `json:"subscriberAudience,omitempty"`
	// backlog counts the stored events that the Trigger has not finished. It is absent for a Broker that stores nothing.
	// +optional
	Backlog *int64 `json:"backlog,omitempty"`
}

// TriggerList is a list of Trigger objects.
//
// +kubebuilder:object:root=true
type TriggerList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Trigger `json:"items"`
}
