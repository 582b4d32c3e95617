package channelapi

import (
	"k8s.io/apimachinery/pkg/runtime/schema"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
)

// KindOf returns the group and kind that a reference names.
func KindOf(ref duckv1.Reference) schema.GroupKind {
	if ref.APIVersion == "" {
		return schema.GroupKind{Group: ref.Group, Kind: ref.Kind}
	}
	return schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).GroupKind()
}

// NamesSource reports whether a Subscription's channel is an EventSource, of whatever version or of none.
func NamesSource(s *messagingv1.Subscription) bool {
	ref, group := s.Spec.Channel, eventsv1alpha1.SchemeGroupVersion.Group
	return ref.Kind == "EventSource" && (KindOf(ref).Group == group || ref.APIVersion == group)
}
