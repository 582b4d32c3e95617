package consumercontroller

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/status"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// statusDelay lets the changes of many Pods share one write of the status.
const statusDelay = time.Second

// stalled is the status of a consumer whose partitions are not known.
func stalled(object *consumer, pods []*corev1.Pod, reason, message string) rabbitmqv1alpha1.SuperStreamConsumerStatus {
	status := rabbitmqv1alpha1.SuperStreamConsumerStatus{Status: object.Status.Status}
	for _, pod := range pods {
		state, _ := stateOf(pod, pod.Labels[names.SpecHashLabel], time.Now())
		status.Partitions = append(status.Partitions,
			rabbitmqv1alpha1.PartitionStatus{Name: pod.Labels[names.PartitionLabel], Pod: pod.Name, Node: pod.Spec.NodeName, State: state})
	}
	status.SetReady(object.Generation, false, reason, message+observe(nil, pods, nil, time.Now()).stuckPods())
	return status
}

func (r *run) writeStatus(ctx context.Context, next rabbitmqv1alpha1.SuperStreamConsumerStatus) error {
	stored := takeover.RestorePartitions(ctx, r.cluster, r.consumer.Status, next)
	if equality.Semantic.DeepEqual(stored, next) {
		return nil
	}
	var update status.Update
	was, ready := stored.Ready(), next.Ready()
	if was.Status == ready.Status && stored.ObservedGeneration == next.ObservedGeneration {
		update.Delay = statusDelay
	}
	if ready.Reason != was.Reason && (ready.Reason == reasons.FailedReconcilePod || ready.Reason == reasons.FailedDeletePod || ready.Reason == reasons.PodStuck) {
		update.Warn(ready.Reason, ready.Message)
	}
	updated := r.consumer.DeepCopy()
	updated.Status = next
	_, err := r.consumers.UpdateStatus(ctx, updated, update)
	return err
}
