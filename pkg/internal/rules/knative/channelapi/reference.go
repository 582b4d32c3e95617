package channelapi

import (
	"cmp"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime/schema"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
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
	kind := KindOf(s.Spec.Channel)
	// An apiVersion without a slash is taken for a group.
	ours := kinds.Find(schema.GroupKind{Group: cmp.Or(kind.Group, s.Spec.Channel.APIVersion), Kind: kind.Kind})
	return ours != nil && ours.Subscribe == kinds.ByBus
}

// CheckWritable refuses every kind but those whose spec.subscribers a Subscription may have the operator write: ours
// that are described so, and others' whose CRD shows a channel. The operator can patch more kinds than that.
func CheckWritable(kind schema.GroupKind, crdShowsChannel bool) error {
	const refusal = "the kind %.100s is no channel; name a Channel, an InMemoryChannel or an EventSource"
	switch ours := kinds.Find(kind); {
	case ours != nil && ours.Subscribe != kinds.ByEntry:
		return fmt.Errorf(refusal, kind.Kind)
	case ours == nil && !crdShowsChannel:
		return fmt.Errorf(refusal+", or a kind whose CRD has the label %s=true", kind.Kind, names.SubscribableLabel)
	}
	return nil
}

// BackingKind returns the kind of a Channel's backing object. Without a template that is InMemoryChannel.
func BackingKind(channel *messagingv1.Channel) schema.GroupKind {
	if template := channel.Spec.ChannelTemplate; template != nil {
		return schema.FromAPIVersionAndKind(template.APIVersion, template.Kind).GroupKind()
	}
	return kinds.InMemoryChannel.GroupKind()
}
