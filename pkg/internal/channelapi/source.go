package channelapi

import (
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
)

// NamesSource reports whether a Subscription's channel is an EventSource, of whatever version.
func NamesSource(s *messagingv1.Subscription) bool {
	group := s.Spec.Channel.Group
	if s.Spec.Channel.APIVersion != "" {
		group, _, _ = strings.Cut(s.Spec.Channel.APIVersion, "/")
	}
	return s.Spec.Channel.Kind == "EventSource" && group == eventsv1alpha1.SchemeGroupVersion.Group
}
