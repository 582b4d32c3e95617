package exportcontroller

import (
	"context"
	"encoding/json"
	"fmt"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/exportspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// podReaders is how many of one export's pods are read at once.
const podReaders = 8

// readGates returns which of the waiting pods declare the readiness gate, as far as they could be read.
func (r *run) readGates(ctx context.Context, waiting map[exportspec.Pod]bool) (map[exportspec.Pod]bool, error) {
	var readers errgroup.Group
	var unavailable atomic.Bool // The rest then wait for the next run.
	readers.SetLimit(podReaders)
	for _, pod := range r.gates.await(r.key, waiting) {
		readers.Go(func() error {
			if unavailable.Load() {
				return nil
			}
			stored, err := r.cluster.Kube.CoreV1().Pods(pod.Namespace).Get(ctx, pod.Name, metav1.GetOptions{})
			if controller.IsUnavailable(err) {
				unavailable.Store(true)
			}
			switch {
			case apierrors.IsNotFound(err):
				r.gates.record(pod, false, corev1.PodCondition{})
			case err != nil:
				return fmt.Errorf("read the pod %s: %w", pod.Name, err)
			default:
				r.gates.record(pod, pod.IsGated(stored), gateCondition(stored))
			}
			return nil
		})
	}
	err := readers.Wait()
	return r.gates.gated(r.key), err
}

func gateCondition(pod *corev1.Pod) corev1.PodCondition {
	for _, c := range pod.Status.Conditions {
		if c.Type == networkingv1alpha1.ReadinessGate {
			return c
		}
	}
	return corev1.PodCondition{}
}

// syncPod writes a pod's readiness gate. It runs again when the health of its targets changes.
func (c *exportController) syncPod(ctx context.Context, key sweep.Key) error {
	pod, stored, gate := c.gates.desired(key)
	if gate == (exportspec.Gate{}) || gate.Status == stored.Status && gate.Reason == stored.Reason {
		return sweep.ErrGone
	}
	next := corev1.PodCondition{
		Type: networkingv1alpha1.ReadinessGate, Status: gate.Status, Reason: gate.Reason, Message: gate.Message,
		LastTransitionTime: stored.LastTransitionTime,
	}
	if next.Status != stored.Status {
		next.LastTransitionTime = metav1.Now()
	}
	// The UID keeps the patch from a successor of the same name. Text and times always encode.
	patch, _ := json.Marshal(map[string]any{"metadata": metav1.ObjectMeta{UID: pod.UID}, "status": conditionsPatch([]corev1.PodCondition{next})})
	_, err := c.cluster.Kube.CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.StrategicMergePatchType, patch, metav1.PatchOptions{}, "status")
	switch {
	case apierrors.IsForbidden(err):
		return sweep.Fault(fmt.Errorf("write the readiness gate: %w", err))
	case err != nil && !apierrors.IsNotFound(err):
		return fmt.Errorf("write the readiness gate: %w", err)
	}
	c.gates.record(pod, err == nil, next)
	return sweep.ErrGone
}
