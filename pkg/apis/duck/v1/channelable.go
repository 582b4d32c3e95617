package v1

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// ChannelableSpec is the spec that every kind of channel shares.
type ChannelableSpec struct {
	// subscribers has an entry for each Subscription to this channel. The operator keeps it.
	// +kubebuilder:validation:MaxItems=1000
	// +optional
	Subscribers []SubscriberSpec `json:"subscribers,omitempty"`
	// delivery is the default for the channel's Subscriptions.
	// +optional
	Delivery *DeliverySpec `json:"delivery,omitempty"`
}

// SubscriberSpec is a Subscription with its destinations resolved.
//
// +kubebuilder:validation:XValidation:rule="has(self.subscriberUri) || has(self.replyUri)",message="subscriberUri or replyUri is required"
type SubscriberSpec struct {
	// name is the name of the Subscription.
	// +optional
	Name string `json:"name,omitempty"`
	// namespace is the namespace of the Subscription, which is always the channel's.
	// +optional
	Namespace string `json:"namespace,omitempty"`
	// uid is the UID of the Subscription. An entry with a UID is removed when no Subscription has it.
	// +optional
	UID types.UID `json:"uid,omitempty"`
	// generation is the generation of the Subscription from which this entry was made.
	// +optional
	Generation int64 `json:"generation,omitempty"`
	// subscriberUri receives the channel's events.
	// +optional
	SubscriberURI string `json:"subscriberUri,omitempty"`
	// subscriberCACerts holds the PEM certificates that verify the subscriber.
	// +optional
	SubscriberCACerts string `json:"subscriberCACerts,omitempty"`
	// subscriberAudience is the subscriber's OIDC audience.
	// +optional
	SubscriberAudience string `json:"subscriberAudience,omitempty"`
	// replyUri receives the events with which the subscriber answers.
	// +optional
	ReplyURI string `json:"replyUri,omitempty"`
	// replyCACerts holds the PEM certificates that verify the reply address.
	// +optional
	ReplyCACerts string `json:"replyCACerts,omitempty"`
	// replyAudience is the OIDC audience of the reply address.
	// +optional
	ReplyAudience string `json:"replyAudience,omitempty"`
	// delivery is the policy in force, with the dead-letter sink as a uri.
	// +optional
	Delivery *DeliverySpec `json:"delivery,omitempty"`
	// auth is the Subscription's OIDC identity. Millrace creates none.
	// +optional
	Auth *AuthStatus `json:"auth,omitempty"`
}

// ChannelableStatus is the status that every kind of channel shares.
type ChannelableStatus struct {
	Status         `json:",inline"`
	AddressStatus  `json:",inline"`
	DeliveryStatus `json:",inline"`

	// subscribers says for each entry of spec.subscribers whether it receives events.
	// +optional
	Subscribers []SubscriberStatus `json:"subscribers,omitempty"`
}

// SubscriberStatus is the state of one entry of spec.subscribers.
type SubscriberStatus struct {
	// uid is the UID of the Subscription.
	// +optional
	UID types.UID `json:"uid,omitempty"`
	// observedGeneration is the generation of the Subscription that this describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// ready is True once every dispatcher replica that takes events has the entry.
	// +optional
	Ready corev1.ConditionStatus `json:"ready,omitempty"`
	// message says why the entry is not ready.
	// +optional
	Message string `json:"message,omitempty"`
}

// AuthStatus names an OIDC identity.
type AuthStatus struct {
	// serviceAccountName is the ServiceAccount whose tokens are sent.
	// +optional
	ServiceAccountName string `json:"serviceAccountName,omitempty"`
	// serviceAccountNames lists the ServiceAccounts, when there are several.
	// +optional
	ServiceAccountNames []string `json:"serviceAccountNames,omitempty"`
}
