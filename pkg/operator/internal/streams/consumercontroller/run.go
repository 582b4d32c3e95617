package consumercontroller

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// maxOutages is how many of a run's requests may find the API server unavailable before the rest wait for the next run.
const maxOutages = 2

// run is one sync of one consumer.
type run struct {
	*consumerController

	consumer *consumer
	memory   *memory
	// refusals holds the requests that failed, by partition.
	refusals map[string]error
}

// pods returns the consumer's cached Pods, corrected by its memory.
func (r *run) pods(ctx context.Context) (pods []*corev1.Pod, notBefore map[string]time.Time) {
	return r.memory.recall(r.cluster.ConsumerPods().List(ctx, cluster.ByController, string(r.consumer.UID)))
}

// deleteError tells a refusal to delete from the others.
type deleteError struct{ error }

func (e deleteError) Unwrap() error { return e.error }

func (r *run) apply(ctx context.Context, p plan) error {
	var errs []error
	// A PodSpec that has been refused is not sent again for each of its partitions.
	refused := map[*podSpec]error{}
	var outages []error
	attempt := func(name string, spec *podSpec, request func() error) {
		err := refused[spec]
		if err == nil && len(outages) >= maxOutages {
			err = outages[0]
		}
		if err == nil {
			err = request()
			errs = append(errs, err)
			if controller.IsUnavailable(err) {
				outages = append(outages, err)
			}
		}
		if err != nil && ctx.Err() == nil {
			r.refusals[name] = err
		}
		if _, onDelete := errors.AsType[deleteError](err); spec != nil && !onDelete && (apierrors.IsInvalid(err) || apierrors.IsForbidden(err)) {
			refused[spec] = err
		}
	}
	for _, removal := range p.remove {
		var spec *podSpec
		if removal.successor != nil {
			spec = removal.successor.spec
		}
		attempt(removal.pod.Labels[names.PartitionLabel], spec, func() error { return r.remove(ctx, removal) })
	}
	if len(p.create) > 0 {
		if gone, err := r.isGone(ctx); gone || err != nil {
			return errors.Join(append(errs, err)...)
		}
	}
	for _, part := range p.create {
		attempt(part.name, part.spec, func() error { return r.create(ctx, part) })
	}
	return errors.Join(errs...)
}

// isGone asks the API server whether the consumer is deleted. The cache may hear of its Pods' deletion first.
func (r *run) isGone(ctx context.Context) (bool, error) {
	live, err := r.cluster.Millrace.RabbitmqV1alpha1().SuperStreamConsumers(r.consumer.Namespace).Get(ctx, r.consumer.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return true, nil
	}
	return err == nil && (live.UID != r.consumer.UID || live.DeletionTimestamp != nil), err
}

func (r *run) remove(ctx context.Context, removal removal) error {
	pods, pod := r.cluster.Kube.CoreV1().Pods(r.consumer.Namespace), removal.pod
	if removal.successor != nil {
		// No Pod gives way to one that would be refused. Its name and its share of a quota are free only afterwards.
		next := desiredPod(r.consumer, *removal.successor)
		_, err := pods.Create(ctx, next, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if exceeded, isQuota := exceededIn(err); isQuota {
			err = r.checkRoom(ctx, pod.Name, next, exceeded)
		}
		if err != nil && !apierrors.IsAlreadyExists(err) {
			return fmt.Errorf("%s is refused, so the old Pod stays: %w", removal.successor.spec.field, err)
		}
	}
	// The Pod's own grace period applies. Only its kubelet's word, or an administrator's, ends the wait for it.
	err := pods.Delete(ctx, pod.Name, *metav1.NewPreconditionDeleteOptions(string(pod.UID)))
	if !owned.IsDeleted(err) {
		return deleteError{fmt.Errorf("delete pod/%s: %w", pod.Name, err)}
	}
	r.memory.deleted[pod.UID] = metav1.Now()
	if err == nil {
		r.cluster.Events.Eventf(r.consumer, corev1.EventTypeNormal, "SuccessfulDelete", "Deleted pod %s, since %s", pod.Name, removal.why)
	}
	return nil
}

func (r *run) create(ctx context.Context, part partition) error {
	pods, pod := r.cluster.Kube.CoreV1().Pods(r.consumer.Namespace), desiredPod(r.consumer, part)
	// Reading it has its deletion wake us.
	if _, taken := r.cluster.ConsumerPods().Get(ctx, pod.Namespace, pod.Name); taken {
		return r.reclaim(ctx, pod)
	}
	created, err := pods.Create(ctx, pod, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return r.reclaim(ctx, pod)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", part.spec.field, err)
	}
	r.cluster.ConsumerPods().Wrote(created)
	return nil
}

// reclaim deals with a Pod that has the wanted one's name. If it is ours, the cache is behind or someone has changed its label.
func (r *run) reclaim(ctx context.Context, wanted *corev1.Pod) error {
	pods, partition := r.cluster.Kube.CoreV1().Pods(wanted.Namespace), wanted.Labels[names.PartitionLabel]
	pod, err := pods.Get(ctx, wanted.Name, metav1.GetOptions{})
	switch {
	case err != nil:
		return err
	case !metav1.IsControlledBy(pod, r.consumer):
		return sweep.Reported(fmt.Errorf("pod/%s belongs to someone else, or to an earlier consumer of this name; it is waited for", pod.Name))
	case pod.Labels[names.PartitionLabel] != partition:
		patch := fmt.Sprintf(`{"metadata":{"uid":%q,"labels":{%q:%q}}}`, pod.UID, names.PartitionLabel, partition)
		if pod, err = pods.Patch(ctx, pod.Name, types.MergePatchType, []byte(patch), metav1.PatchOptions{}); err != nil {
			return err
		}
	}
	r.cluster.ConsumerPods().Wrote(pod)
	return nil
}
