package controller

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

const (
	// patience is how long a status that is only waiting goes unwritten. Most waits end sooner, which halves the writes.
	patience = 2 * time.Second
	// patienceInACrowd is for a first status behind a backlog, which more writes would only lengthen.
	patienceInACrowd = 30 * time.Second
)

// ownFailures are about one object. An outage of the dispatcher would otherwise cost an event for every channel.
var ownFailures = map[string]bool{
	reasons.SubscriberResolveFailed:     true,
	reasons.ReplyResolveFailed:          true,
	reasons.DeadLetterSinkResolveFailed: true,
	reasons.PhysicalChannelSyncFailed:   true,
	reasons.ChannelServiceFailed:        true,
	reasons.ChannelFailure:              true,
	reasons.InvalidSpec:                 true,
	reasons.Unsupported:                 true,
}

// WriteStatus stores the changed status of one of Knative's kinds. A new failure also becomes a Warning event.
func (o Objects[T]) WriteStatus(ctx context.Context, object T, before, after duckv1.Status) error {
	was, ready := before.Condition(duckv1.ConditionReady), after.Condition(duckv1.ConditionReady)
	wait := patience
	if len(before.Conditions) == 0 && sweep.IsCrowded(ctx) {
		wait = patienceInACrowd
	}
	if ready.Status == corev1.ConditionUnknown && sweep.Hold(ctx, wait) {
		return nil
	}
	written, err := o.UpdateStatus(ctx, object)
	if err == nil && ready.Status == corev1.ConditionFalse && ready.Reason != was.Reason && ownFailures[ready.Reason] {
		o.events.Event(written, corev1.EventTypeWarning, ready.Reason, ready.Message)
	}
	return err
}
