package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

// Channel stands for a channel of another kind, which it creates from a template.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=ch,categories=all;knative;messaging;channel
// +kubebuilder:metadata:labels="app.kubernetes.io/managed-by=millrace";"messaging.knative.dev/subscribable=true";"duck.knative.dev/addressable=true"
// +kubebuilder:printcolumn:name=URL,type=string,JSONPath=`.status.address.url`
// +kubebuilder:printcolumn:name=Age,type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name=Ready,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name=Reason,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name=Bus,type=string,JSONPath=`.metadata.annotations.millrace\.dev/event-bus`
// +kubebuilder:printcolumn:name=Backing,type=string,JSONPath=`.status.channel.kind`,priority=1
// +kubebuilder:printcolumn:name=Message,type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
type Channel struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// spec describes the backing channel.
	// +optional
	Spec ChannelSpec `json:"spec,omitzero"`
	// status mirrors the backing channel's.
	// +optional
	Status ChannelStatus `json:"status,omitzero"`
}

// ChannelSpec describes the backing channel.
//
// +kubebuilder:validation:XValidation:rule="!has(self.subscribers) || self.subscribers.size() == 0",message="subscribers must be empty; create a Subscription"
type ChannelSpec struct {
	// channelTemplate says which kind of channel to create. The operator fills in the default. It cannot be changed.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="channelTemplate cannot be changed; create a new Channel"
	// +optional
	ChannelTemplate *ChannelTemplate `json:"channelTemplate,omitempty"`

	duckv1.ChannelableSpec `json:",inline"`
}

// ChannelTemplate is the pattern of a backing channel.
type ChannelTemplate struct {
	// apiVersion is the group and version of the backing channel.
	// +kubebuilder:validation:MinLength=1
	APIVersion string `json:"apiVersion"`
	// kind is its kind, whose CRD must have the label messaging.knative.dev/subscribable=true.
	// +kubebuilder:validation:MinLength=1
	Kind string `json:"kind"`
	// spec is copied to the backing channel. Its keys win over the Channel's own delivery.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	Spec *runtime.RawExtension `json:"spec,omitempty"`
}

// ChannelStatus mirrors the backing channel's status.
type ChannelStatus struct {
	duckv1.ChannelableStatus `json:",inline"`

	// channel is the backing channel.
	// +optional
	Channel *duckv1.Reference `json:"channel,omitempty"`
}

// ChannelList is a list of Channel objects.
//
// +kubebuilder:object:root=true
type ChannelList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Channel `json:"items"`
}
