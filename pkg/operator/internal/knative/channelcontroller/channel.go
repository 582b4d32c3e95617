package channelcontroller

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/ingress"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

const backingChannelReady = "BackingChannelReady"

// backing is a Channel's backing object, or why it has none, or both when it could not be updated.
type backing struct {
	object *ducks.Object
	err    error
}

func (c *channelController) syncChannel(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) (err error) {
	channel, exists := c.channels.Get(ctx, key.Namespace, key.Name)
	if !exists || channel.DeletionTimestamp != nil {
		return sweep.ErrGone
	}

	var b backing
	if controller.IsManaged(config) {
		channel, b.err = c.fillDefaults(ctx, channel)
	}
	if b.err == nil {
		b.object, b.err = c.syncBacking(ctx, channel, controller.IsManaged(config))
	}
	if apierrors.IsConflict(b.err) {
		return b.err
	}
	if controller.IsRequestError(b.err) {
		err = b.err
	}

	status := planChannel(channel, b, metav1.Now())
	if equality.Semantic.DeepEqual(status, channel.Status) {
		return err
	}
	updated := *channel
	updated.Status = status
	return errors.Join(err, c.channels.WriteStatus(ctx, &updated, channel.Status.Status, status.Status))
}

func planChannel(channel *messagingv1.Channel, b backing, now metav1.Time) messagingv1.ChannelStatus {
	var status messagingv1.ChannelStatus
	hasAddress := conditions.Unknown(conditions.Addressable, reasons.EmptyHostname, "the backing channel has no address yet")
	sinkResolved := conditions.Unknown(conditions.DeadLetterSinkResolved, reasons.BackingChannelNotConfigured, "there is no backing channel")
	var mirrored []duckv1.Condition
	var topic string

	if b.object != nil {
		template, theirs := channel.Spec.ChannelTemplate, b.object.Status
		status.Channel = &duckv1.Reference{APIVersion: template.APIVersion, Kind: template.Kind, Namespace: channel.Namespace, Name: channel.Name}
		status.AddressStatus, status.DeliveryStatus, status.Subscribers = theirs.AddressStatus, theirs.DeliveryStatus, theirs.Subscribers
		if theirs.Address != nil && theirs.Address.URL != "" {
			hasAddress = conditions.True(conditions.Addressable)
		}
		sinkResolved = computeMirroredSink(b.object)
		mirrored = slices.DeleteFunc(slices.Clone(theirs.Conditions), func(c duckv1.Condition) bool {
			return !slices.Contains([]string{conditions.FieldsSupported, ingress.DispatcherUpToDate, routing.DispatcherSized, routing.EventBusReady, routing.Drained}, c.Type)
		})
		topic = theirs.Annotations[routing.TopicAnnotation]
	}
	ready := computeBacking(b)
	if ready.Status == corev1.ConditionFalse && !hasAddress.IsTrue() {
		hasAddress.Status = corev1.ConditionFalse
	}
	all := append([]duckv1.Condition{ready, hasAddress, sinkResolved, conditions.EventPoliciesReady}, mirrored...)
	status.Status = conditions.Summarize(channel.Status.Status, channel.Generation, now, all...)
	routing.RecordTopic(&status.Status, topic)
	return status
}

func computeBacking(b backing) duckv1.Condition {
	switch {
	case errors.Is(b.err, watch.ErrLoading):
		return conditions.Unknown(backingChannelReady, reasons.BackingChannelNotConfigured, "the backing channel: %v", b.err)
	case b.err != nil:
		return conditions.False(backingChannelReady, reasons.ChannelFailure, "%v", b.err)
	}
	ready := b.object.Status.Condition(duckv1.ConditionReady)
	observed := b.object.Status.ObservedGeneration
	if ready.Status == corev1.ConditionUnknown && ready.Reason == "" || observed != 0 && observed < b.object.Generation {
		return conditions.Unknown(backingChannelReady, reasons.BackingChannelUnknown, "the backing channel has not reported on its spec yet")
	}
	return duckv1.Condition{Type: backingChannelReady, Status: ready.Status, Reason: ready.Reason, Message: ready.Message}
}

func computeMirroredSink(object *ducks.Object) duckv1.Condition {
	switch theirs := object.Status.Condition(conditions.DeadLetterSinkResolved); {
	case object.Spec.Delivery == nil || object.Spec.Delivery.DeadLetterSink.IsZero():
		return conditions.NoDeadLetterSink
	case object.Status.DeadLetterSinkURI != "":
		return conditions.True(conditions.DeadLetterSinkResolved)
	case theirs.Status == corev1.ConditionFalse:
		return conditions.False(conditions.DeadLetterSinkResolved, theirs.Reason, "%s", theirs.Message)
	}
	return conditions.Unknown(conditions.DeadLetterSinkResolved, reasons.Resolving, "the backing channel has not resolved the dead-letter sink yet")
}
