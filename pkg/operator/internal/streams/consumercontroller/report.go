package consumercontroller

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// patience lets the changes of many Pods share one write of the status.
const patience = time.Second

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

func (r *run) writeStatus(ctx context.Context, status rabbitmqv1alpha1.SuperStreamConsumerStatus) error {
	stored := r.consumer.Status
	if status.Partitions != nil && stored.Partitions == nil && r.cluster.IsForeignCRD(ctx, kinds.Consumer.CRD()) {
		stored.Partitions = status.Partitions // That CRD may drop them, which is no reason to write again.
	}
	was, ready := stored.Ready(), status.Ready()
	if equality.Semantic.DeepEqual(stored, status) ||
		was.Status == ready.Status && stored.ObservedGeneration == status.ObservedGeneration && sweep.Hold(ctx, patience) {
		return nil
	}
	next := r.consumer.DeepCopy()
	next.Status = status
	written, err := r.consumers.UpdateStatus(ctx, next)
	if err == nil && ready.Reason != was.Reason && (ready.Reason == reasons.FailedReconcilePod || ready.Reason == reasons.FailedDeletePod || ready.Reason == reasons.PodStuck) {
		r.cluster.Events.Event(written, corev1.EventTypeWarning, ready.Reason, ready.Message)
	}
	return err
}
