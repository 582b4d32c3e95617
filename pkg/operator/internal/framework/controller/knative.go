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
	// unknownDelay is how long a status that is only waiting goes unwritten. Most waits end sooner, which halves the writes.
	unknownDelay = 2 * time.Second
	// backlogDelay is for a first status behind a backlog, which more writes would only lengthen.
	backlogDelay = 30 * time.Second
)

// ownFailures are about one object. An outage of the dispatcher would otherwise cost an event for every channel.
var ownFailures = map[string]bool{
	reasons.SubscriberResolveFailed:     true,
	reasons.ReplyResolveFailed:          true,
	reasons.DeadLetterSinkResolveFailed: true,
	reasons.PhysicalChannelSyncFailed:   true,
	reasons.ChannelServiceFailed:        true,
	reasons.ChannelFailure:              true,
	reasons.BrokerServiceFailed:         true,
	reasons.InvalidFilter:               true,
	reasons.InvalidSpec:                 true,
	reasons.Unsupported:                 true,
}

// WriteStatus stores the changed status of one of Knative's kinds. A new failure also becomes a Warning event.
func (o Objects[T]) WriteStatus(ctx context.Context, object T, before, after duckv1.Status) error {
	was, ready := before.Condition(duckv1.ConditionReady), after.Condition(duckv1.ConditionReady)
	var update StatusUpdate
	switch {
	case ready.Status == corev1.ConditionUnknown && len(before.Conditions) == 0 && sweep.HasBacklog(ctx):
		update.Delay = backlogDelay
	case ready.Status == corev1.ConditionUnknown:
		update.Delay = unknownDelay
	case ready.Status == corev1.ConditionFalse && ready.Reason != was.Reason && ownFailures[ready.Reason]:
		update.Warn(ready.Reason, ready.Message)
	}
	_, err := o.UpdateStatus(ctx, object, update)
	return err
}
