package subscriptioncontroller

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
)

const (
	addedToChannel = "AddedToChannel"
	channelReady   = "ChannelReady"
)

// observed is all that a Subscription's status follows from, besides the Subscription itself.
type observed struct {
	removed bool
	// source means that the channel is an EventSource. The field channel is then empty.
	source     bool
	channel    channel
	channelErr error
	// bus gets the channel's new events. It is "" for a channel that stores nothing.
	bus        string
	listError  string
	resolution destination.Resolution
	stored     stored
}

func (o observed) hasList() bool { return o.channelErr == nil && !o.source }

func planStatus(s *messagingv1.Subscription, seen observed, now metav1.Time) messagingv1.SubscriptionStatus {
	resolved := seen.resolution.Condition
	if seen.channelErr != nil && resolved.Status != corev1.ConditionFalse {
		resolved = conditions.Unknown(destination.ReferencesResolved, reasons.ChannelReferenceFailed, "spec.channel: %v", seen.channelErr)
	}
	all := slices.Concat([]duckv1.Condition{resolved}, seen.stored.Ready, []duckv1.Condition{conditions.IdentityCreated}, seen.stored.Warnings,
		conditions.Ignored(append(check.Texts(seen.resolution.Ignored()), seen.stored.ignored...)))
	if !seen.source {
		added := computeAdded(s, seen, resolved)
		all = slices.Insert(all, 1, added)
		if !seen.removed {
			all = append(all, computeChannelReady(s, seen, added))
		}
	}
	if seen.removed {
		all = slices.Insert(all, 0, conditions.False(channelReady, reasons.Removed, "the operator's managementState is Removed"))
	}
	status := messagingv1.SubscriptionStatus{
		Status:               conditions.Summarize(s.Status.Status, s.Generation, now, all...),
		PhysicalSubscription: seen.resolution.Physical(),
		Backlog:              seen.stored.Backlog,
	}
	seen.stored.Record(&status.Status)
	return status
}

func computeAdded(s *messagingv1.Subscription, seen observed, resolved duckv1.Condition) duckv1.Condition {
	if seen.channelErr != nil {
		return conditions.Unknown(addedToChannel, reasons.ChannelReferenceFailed, "see ReferencesResolved")
	}
	list, i := seen.channel.Spec.Subscribers, entryIndex(seen.channel, s)
	switch {
	case !resolved.IsTrue() && seen.bus != "":
		return conditions.Unknown(addedToChannel, resolved.Reason, "until the references resolve, events wait in the channel's store")
	case !resolved.IsTrue() && i >= 0:
		return conditions.Unknown(addedToChannel, resolved.Reason, "until the references resolve again, events go where they last did")
	case !resolved.IsTrue():
		return conditions.Unknown(addedToChannel, resolved.Reason, "see ReferencesResolved")
	case i >= 0 && sameEntry(list[i], *seen.resolution.Entry(s)):
		return conditions.True(addedToChannel)
	case seen.listError != "":
		return conditions.False(addedToChannel, reasons.PhysicalChannelSyncFailed, "%s", seen.listError)
	case i < 0 && len(list) >= maxSubscribers:
		return conditions.False(addedToChannel, reasons.PhysicalChannelSyncFailed,
			"the channel has %d subscribers, which is the limit; use another channel", maxSubscribers)
	}
	return conditions.Unknown(addedToChannel, reasons.Adding, "the channel's spec.subscribers is being updated")
}

func computeChannelReady(s *messagingv1.Subscription, seen observed, added duckv1.Condition) duckv1.Condition {
	if !added.IsTrue() {
		return conditions.Unknown(channelReady, reasons.SubscriptionNotMarkedReadyByChannel, "see AddedToChannel")
	}
	ch := seen.channel
	i := slices.IndexFunc(ch.Status.Subscribers, func(status duckv1.SubscriberStatus) bool {
		return status.UID == s.UID && status.ObservedGeneration == s.Generation
	})
	// An entry changes without a new generation when a destination moves, so the channel's own has to be seen too.
	// A Subscription that has not changed need not wait for that each time another one does.
	unchanged := s.Status.Condition(channelReady).IsTrue() && s.Status.PhysicalSubscription == seen.resolution.Physical()
	behind := ch.Status.ObservedGeneration != 0 && ch.Status.ObservedGeneration < ch.Generation
	switch {
	case i < 0 || behind && !unchanged:
		return conditions.Unknown(channelReady, reasons.SubscriptionNotMarkedReadyByChannel, "the channel has not loaded the Subscription yet; if this lasts, see its conditions")
	case ch.Status.Subscribers[i].Ready == corev1.ConditionFalse:
		return conditions.False(channelReady, reasons.SubscriptionNotMarkedReadyByChannel, "%s", cmp.Or(ch.Status.Subscribers[i].Message, "see the channel's conditions"))
	case ch.Status.Subscribers[i].Ready != corev1.ConditionTrue:
		return conditions.Unknown(channelReady, reasons.SubscriptionNotMarkedReadyByChannel, "%s", cmp.Or(ch.Status.Subscribers[i].Message, "see the channel's conditions"))
	case ch.front != nil && ch.front.Status.Address == nil:
		return conditions.Unknown(channelReady, reasons.SubscriptionNotMarkedReadyByChannel, "the Channel has no address yet")
	}
	return conditions.True(channelReady)
}
