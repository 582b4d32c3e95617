package v1

import (
	corev1 "k8s.io/api/core/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// ChannelStatus is the state of one of a flow's channels.
type ChannelStatus struct {
	// channel names it.
	// +optional
	Channel corev1.ObjectReference `json:"channel,omitzero"`
	// ready is its condition Ready.
	// +optional
	Ready duckv1.Condition `json:"ready,omitzero"`
}

// SubscriptionStatus is the state of one of a flow's Subscriptions.
type SubscriptionStatus struct {
	// subscription names it.
	// +optional
	Subscription corev1.ObjectReference `json:"subscription,omitzero"`
	// ready is its condition Ready.
	// +optional
	Ready duckv1.Condition `json:"ready,omitzero"`
}
