package consumercontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/rabbitmq/streamspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// stuckAfter counts from the end of a Pod's grace period.
const stuckAfter = 30 * time.Second

// The states of a partition.
const (
	stateReady       = "Ready"
	stateOutdated    = "Outdated"
	stateStarting    = "Starting"
	stateNotReady    = "NotReady"
	stateFailed      = "Failed"
	stateTerminating = "Terminating"
	stateStuck       = "Stuck"
	stateBlocked     = "Blocked"
	stateNoPodSpec   = "NoPodSpec"
)

// precedence is in the order in which the causes should be mended.
var precedence = []string{reasons.FailedDeletePod, reasons.FailedReconcilePod, reasons.PodStuck, reasons.PodsNotReady, reasons.RollingOut}

func computeStatus(object *consumer, o observation, refusals map[string]error, lags *lags) rabbitmqv1alpha1.SuperStreamConsumerStatus {
	status := rabbitmqv1alpha1.SuperStreamConsumerStatus{Status: object.Status.Status}
	causes := map[string][]string{}
	var ready, wanted int
	for _, part := range o.partitions {
		entry, reason, cause := o.describe(part, refusals[part.name])
		if pods := o.pods[part.name]; len(pods) > 0 {
			entry.Pod, entry.Node, entry.Lag = pods[0].Name, pods[0].Spec.NodeName, lags.of(part.name)
		}
		status.Partitions = append(status.Partitions, entry)
		if part.spec != nil {
			wanted++
		}
		if reason != "" {
			causes[reason] = append(causes[reason], part.name+": "+cause)
		} else if part.spec != nil {
			ready++
		}
	}
	for _, name := range slices.Sorted(maps.Keys(refusals)) {
		if !slices.ContainsFunc(o.partitions, func(p partition) bool { return p.name == name }) {
			causes[reasons.FailedDeletePod] = append(causes[reasons.FailedDeletePod], refusals[name].Error())
		}
	}

	message := fmt.Sprintf("%d of %d partitions have a ready, current Pod", ready, wanted)
	reason := reasons.SuccessfulCreateOrUpdate
	if i := slices.IndexFunc(precedence, func(reason string) bool { return len(causes[reason]) > 0 }); i >= 0 {
		reason = precedence[i]
		if reason != reasons.PodStuck {
			message += fmt.Sprintf(". %.2048s", check.Join(causes[reason]))
		}
	} else if wanted == 0 {
		reason, message = reasons.NoPodSpec, streamspec.NoPodSpec
	}
	message += o.stuckPods()
	if warnings := o.warnings(object); len(warnings) > 0 {
		message += ". Warning: " + strings.Join(warnings, "; ")
	}
	status.SetReady(object.Generation, reason == reasons.SuccessfulCreateOrUpdate, reason, fmt.Sprintf("%.4096s", message))
	return status
}

// stuckPods describes the Pods that do not go. It is part of every message, since they need someone to act whatever else is wrong.
func (o observation) stuckPods() string {
	var stuck []string
	for _, partition := range slices.Sorted(maps.Keys(o.pods)) {
		for _, pod := range o.pods[partition] {
			if state, cause := stateOf(pod, "", o.now); state == stateStuck {
				stuck = append(stuck, partition+": "+cause)
			}
		}
	}
	if len(stuck) == 0 {
		return ""
	}
	return ". " + check.Join(stuck)
}

// describe gives a reason and a cause for a partition that keeps the consumer from being Ready.
func (o observation) describe(part partition, refusal error) (entry rabbitmqv1alpha1.PartitionStatus, reason, cause string) {
	entry = rabbitmqv1alpha1.PartitionStatus{Name: part.name, State: stateStarting}
	pods, cause := o.pods[part.name], "its Pod is about to be created"
	switch {
	case part.spec == nil:
		entry.State = stateNoPodSpec
	case len(pods) > 0:
		// Of several, the last is the one that is being removed, and waited for.
		entry.State, cause = stateOf(pods[len(pods)-1], part.spec.hash, o.now)
	case cmp.Or(part.fault, refusal) != nil:
		entry.State = stateBlocked
	}
	if _, onDelete := errors.AsType[deleteError](refusal); onDelete {
		return entry, reasons.FailedDeletePod, refusal.Error()
	}
	if fault := cmp.Or(part.fault, refusal); fault != nil {
		return entry, reasons.FailedReconcilePod, fmt.Sprintf("%.500s", fault)
	}
	switch entry.State {
	case stateReady, stateNoPodSpec:
		return entry, "", ""
	case stateStuck:
		return entry, reasons.PodStuck, cause
	case stateOutdated:
		return entry, reasons.RollingOut, cause
	}
	return entry, reasons.PodsNotReady, cause
}

func stateOf(pod *corev1.Pod, hash string, now time.Time) (state, cause string) {
	obstacle := operand.PodObstacle([]*corev1.Pod{pod})
	switch isStuck := pod.DeletionTimestamp != nil && !now.Before(pod.DeletionTimestamp.Add(stuckAfter)); {
	case isStuck && len(pod.Finalizers) > 0:
		return stateStuck, fmt.Sprintf("pod %s is held by the finalizers %s", pod.Name, strings.Join(pod.Finalizers, ", "))
	case isStuck:
		return stateStuck, fmt.Sprintf("node %s has not confirmed that pod %s has stopped, so it may still consume and is not replaced. "+
			"Once you are sure that the node is off, run: kubectl delete pod -n %s %[2]s --force", pod.Spec.NodeName, pod.Name, pod.Namespace)
	case pod.DeletionTimestamp != nil:
		return stateTerminating, "waiting for pod " + pod.Name + " to stop"
	case cluster.HasPodEnded(pod):
		return stateFailed, cmp.Or(obstacle, fmt.Sprintf("pod %s has ended: %s %.200s", pod.Name, pod.Status.Reason, pod.Status.Message)) + "; it will be replaced"
	case pod.Status.Phase != corev1.PodRunning:
		return stateStarting, cmp.Or(obstacle, "pod "+pod.Name+" is starting")
	case !isReady(pod):
		return stateNotReady, cmp.Or(obstacle, "pod "+pod.Name+" is not ready")
	case pod.Labels[names.SpecHashLabel] != hash:
		return stateOutdated, "waiting for its turn"
	}
	return stateReady, ""
}

func (o observation) warnings(object *consumer) (warnings []string) {
	var bare, abrupt []string
	unmatched := maps.Clone(object.Spec.ConsumerPodSpec.PerRoutingKey)
	for _, part := range o.partitions {
		delete(unmatched, part.routingKey)
		if part.spec == nil {
			bare = append(bare, part.name)
		} else if grace := part.spec.TerminationGracePeriodSeconds; grace != nil && *grace == 0 && !slices.Contains(abrupt, part.spec.field) {
			abrupt = append(abrupt, part.spec.field)
		}
	}
	warn := func(about string, items []string) {
		if len(items) > 0 {
			warnings = append(warnings, about+" "+check.Join(items))
		}
	}
	warn("no PodSpec, and so no Pod, for", bare)
	warn("perRoutingKey has keys that match no partition:", slices.Sorted(maps.Keys(unmatched)))
	warn("terminationGracePeriodSeconds is 0, so an old and a new Pod may overlap, in", abrupt)
	return warnings
}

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
	var update controller.StatusUpdate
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
