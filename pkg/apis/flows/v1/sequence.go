package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
)

// Sequence sends each event through its steps in turn: one step's reply is the next one's event.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:categories=all;knative;flows
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace";"duck.knative.dev/addressable=true"
// +kubebuilder:printcolumn:name=URL,type=string,JSONPath=`.status.address.url`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type Sequence struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec lists the steps.
	Spec SequenceSpec `json:"spec"`
	// status has the address, and the state of each step.
	// +optional
	Status SequenceStatus `json:"status,omitzero"`
}

// SequenceSpec lists the steps of a Sequence.
type SequenceSpec struct {
	// steps are called in order. One that does not reply ends the event's way.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=100
	Steps []SequenceStep `json:"steps"`
	// channelTemplate says which kind of channel to create. The operator fills in the default.
	// +optional
	ChannelTemplate *messagingv1.ChannelTemplate `json:"channelTemplate,omitempty"`
	// reply receives the last step's replies.
	// +optional
	Reply *duckv1.Destination `json:"reply,omitempty"`
}

// SequenceStep is a destination with a policy.
//
// +kubebuilder:validation:XValidation:rule="has(self.ref) || has(self.uri)",message="ref or uri is required"
type SequenceStep struct {
	duckv1.Destination `json:",inline"`

	// delivery says what happens when the step fails.
	// +optional
	Delivery *duckv1.DeliverySpec `json:"delivery,omitempty"`
}

// SequenceStatus says whether a Sequence takes events, and where.
type SequenceStatus struct {
	duckv1.Status `json:",inline"`

	// address is that of the first channel.
	// +optional
	Address *duckv1.Address `json:"address,omitempty"`
	// channelStatuses has the channel before each step.
	// +optional
	ChannelStatuses []ChannelStatus `json:"channelStatuses,omitempty"`
	// subscriptionStatuses has the Subscription of each step.
	// +optional
	SubscriptionStatuses []SubscriptionStatus `json:"subscriptionStatuses,omitempty"`
}

// SequenceList is a list of Sequence objects.
//
// +kubebuilder:object:root=true
type SequenceList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Sequence `json:"items"`
}
