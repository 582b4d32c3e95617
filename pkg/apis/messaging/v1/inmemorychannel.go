package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// Annotations on a channel.
const (
	// ScopeAnnotation chooses the dispatcher: "cluster", the default, or "namespace".
	ScopeAnnotation = "eventing.knative.dev/scope"
	// AsyncAnnotation set to "true" acknowledges events before they are delivered.
	AsyncAnnotation = "messaging.knative.dev/async-handler"
)

// InMemoryChannel passes each event it receives to all of its Subscriptions. It stores nothing.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=imc,categories=all;knative;messaging;channel
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace";"messaging.knative.dev/subscribable=true";"duck.knative.dev/addressable=true"
// +kubebuilder:printcolumn:name=URL,type=string,JSONPath=`.status.address.url`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Bus,type=string,JSONPath=`.metadata.annotations.millrace\.dev/event-bus`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:validation:XValidation:rule="!has(self.spec) || !has(self.spec.subscribers) || self.spec.subscribers.filter(s, !has(s.uid)).size() <= (has(oldSelf.spec) && has(oldSelf.spec.subscribers) ? oldSelf.spec.subscribers.filter(s, !has(s.uid)).size() : 0)",message="spec.subscribers cannot be added to by hand; create a Subscription"
type InMemoryChannel struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec holds the channel's subscribers and their default delivery policy.
	// +optional
	Spec duckv1.ChannelableSpec `json:"spec,omitzero"`
	// status holds the channel's address and says whether it works.
	// +optional
	Status duckv1.ChannelableStatus `json:"status,omitzero"`
}

// InMemoryChannelList is a list of InMemoryChannel objects.
//
// +kubebuilder:object:root=true
type InMemoryChannelList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []InMemoryChannel `json:"items"`
}
