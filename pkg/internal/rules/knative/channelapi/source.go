package channelapi

import (
	"fmt"
	"slices"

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

// OtherEventingGroups are the API groups of Knative Eventing beside that of channels.
var OtherEventingGroups = []string{"bindings.knative.dev", "eventing.knative.dev", "flows.knative.dev", "sinks.knative.dev", "sources.knative.dev"}

// writtenGroups are those in the operator's own role.
var writtenGroups = []string{"argoproj.io", "rabbitmq.com", "application-networking.k8s.aws", "monitoring.coreos.com", "operator.millrace.dev", "config.openshift.io"}

// CheckChannelKind refuses a kind that is known to be no channel, so that a Subscription cannot have subscribers written into
// one that the operator may write for other reasons. Any other kind it can patch only where an administrator has granted that for channels.
func CheckChannelKind(kind schema.GroupKind) error {
	if slices.Contains(writtenGroups, kind.Group) || slices.Contains(OtherEventingGroups, kind.Group) || kind.Group == "serving.knative.dev" ||
		kind == messagingv1.SchemeGroupVersion.WithKind("Subscription").GroupKind() {
		return fmt.Errorf("the kind %.100s is no channel; name a Channel, an InMemoryChannel or an EventSource", kind.Kind)
	}
	return nil
}
