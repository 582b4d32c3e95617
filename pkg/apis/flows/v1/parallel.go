package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
)

// Parallel sends each event to all of its branches.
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
type Parallel struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec lists the branches.
	Spec ParallelSpec `json:"spec"`
	// status has the address, and the state of each branch.
	// +optional
	Status ParallelStatus `json:"status,omitzero"`
}

// ParallelSpec lists the branches of a Parallel.
type ParallelSpec struct {
	// branches each get every event.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=100
	Branches []ParallelBranch `json:"branches"`
	// channelTemplate says which kind of channel to create. The operator fills in the default.
	// +optional
	ChannelTemplate *messagingv1.ChannelTemplate `json:"channelTemplate,omitempty"`
	// reply receives the replies of the branches that name no reply of their own.
	// +optional
	Reply *duckv1.Destination `json:"reply,omitempty"`
}

// ParallelBranch is a subscriber, with a service in front that may drop events.
type ParallelBranch struct {
	// filter gets each event first, and its reply goes on to the subscriber. Without it every event does.
	// +optional
	Filter *duckv1.Destination `json:"filter,omitempty"`
	// subscriber receives the events.
	// +kubebuilder:validation:XValidation:rule="has(self.ref) || has(self.uri)",message="ref or uri is required"
	Subscriber duckv1.Destination `json:"subscriber"`
	// reply receives the subscriber's replies.
	// +optional
	Reply *duckv1.Destination `json:"reply,omitempty"`
	// delivery says what happens when the filter or the subscriber fails.
	// +optional
	Delivery *duckv1.DeliverySpec `json:"delivery,omitempty"`
}

// ParallelStatus says whether a Parallel takes events, and where.
type ParallelStatus struct {
	duckv1.Status        `json:",inline"`
	duckv1.AddressStatus `json:",inline"`

	// ingressChannelStatus has the channel that takes the events.
	// +optional
	IngressChannelStatus ChannelStatus `json:"ingressChannelStatus,omitzero"`
	// branchStatuses has the parts of each branch.
	// +optional
	BranchStatuses []BranchStatus `json:"branchStatuses,omitempty"`
}

// BranchStatus is the state of a branch's parts.
type BranchStatus struct {
	// filterSubscriptionStatus has the Subscription that calls the filter.
	// +optional
	FilterSubscriptionStatus SubscriptionStatus `json:"filterSubscriptionStatus,omitzero"`
	// filterChannelStatus has the channel behind the filter.
	// +optional
	FilterChannelStatus ChannelStatus `json:"filterChannelStatus,omitzero"`
	// subscriberSubscriptionStatus has the Subscription that calls the subscriber.
	// +optional
	SubscriberSubscriptionStatus SubscriptionStatus `json:"subscriberSubscriptionStatus,omitzero"`
}

// ParallelList is a list of Parallel objects.
//
// +kubebuilder:object:root=true
type ParallelList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Parallel `json:"items"`
}
