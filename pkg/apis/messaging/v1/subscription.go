package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// Subscription sends a channel's events to a subscriber.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=sub,categories=all;knative;messaging
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace"
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Backlog,type=integer,JSONPath=`.status.backlog`
// +kubebuilder:printcolumn:name=Channel,type=string,JSONPath=`.spec.channel.name`
// +kubebuilder:printcolumn:name=Subscriber,type=string,JSONPath=`.status.physicalSubscription.subscriberUri`,priority=1
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type Subscription struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec names the channel and the destinations.
	Spec SubscriptionSpec `json:"spec"`
	// status shows the resolved destinations and says whether events flow.
	// +optional
	Status SubscriptionStatus `json:"status,omitzero"`
}

// SubscriptionSpec names a channel and where its events go.
type SubscriptionSpec struct {
	// channel is a Channel, an EventSource, or an object of any kind with spec.subscribers, in this namespace. It cannot be changed.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="channel cannot be changed; create a new Subscription"
	// +kubebuilder:validation:XValidation:rule="!has(self.__namespace__)",message="remove namespace: the channel must be in the Subscription's own"
	Channel duckv1.Reference `json:"channel"`
	// subscriber receives the events.
	// +kubebuilder:validation:XValidation:rule="has(self.ref) || has(self.uri)",message="ref or uri is required"
	// +required
	Subscriber *duckv1.Destination `json:"subscriber,omitempty"`
	// reply receives the events with which the subscriber answers. Without it they are discarded.
	// +optional
	Reply *duckv1.Destination `json:"reply,omitempty"`
	// delivery replaces the channel's policy. The channel's deadLetterSink still applies when this names none.
	// +optional
	Delivery *duckv1.DeliverySpec `json:"delivery,omitempty"`
}

// SubscriptionStatus says whether events flow, and where to.
type SubscriptionStatus struct {
	duckv1.Status `json:",inline"`

	// physicalSubscription holds the resolved destinations.
	// +optional
	PhysicalSubscription PhysicalSubscription `json:"physicalSubscription,omitzero"`
	// backlog counts the stored events that the subscriber has not finished. It is absent for a channel that stores nothing,
	// and while no dispatcher reports it.
	// +optional
	Backlog *int64 `json:"backlog,omitempty"`
}

// PhysicalSubscription holds a Subscription's resolved destinations.
type PhysicalSubscription struct {
	// subscriberUri is the URL of the subscriber.
	// +optional
	SubscriberURI string `json:"subscriberUri,omitempty"`
	// subscriberCACerts holds the PEM certificates that verify it.
	// +optional
	SubscriberCACerts string `json:"subscriberCACerts,omitempty"`
	// subscriberAudience is its OIDC audience.
	// +optional
	SubscriberAudience string `json:"subscriberAudience,omitempty"`
	// replyUri is the URL that receives replies.
	// +optional
	ReplyURI string `json:"replyUri,omitempty"`
	// replyCACerts holds the PEM certificates that verify it.
	// +optional
	ReplyCACerts string `json:"replyCACerts,omitempty"`
	// replyAudience is its OIDC audience.
	// +optional
	ReplyAudience string `json:"replyAudience,omitempty"`

	duckv1.DeliveryStatus `json:",inline"`
}

// SubscriptionList is a list of Subscription objects.
//
// +kubebuilder:object:root=true
type SubscriptionList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Subscription `json:"items"`
}
