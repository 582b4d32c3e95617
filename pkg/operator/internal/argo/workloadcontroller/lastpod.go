package workloadcontroller

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

// lastPodLabel marks the pod that cleans up after an object whose Deployment and revisions went first.
// It has no owner, since the garbage collector takes whatever an object that is deleted in the foreground owns.
const lastPodLabel = "millrace.dev/clean-up"

func isLastPod(m podreports.Member) bool { return m.Labels[lastPodLabel] == "true" }

// runLastPod cleans up after an object whose revisions are gone. It uses the live spec, which must be the one that ran.
func (c *workloadController) runLastPod(ctx context.Context, s *state) (done bool, err error) {
	namespace, status := s.object.GetNamespace(), argospec.StatusOf[eventsv1alpha1.WorkloadStatus](s.object)
	inputs, live := c.kind.Inputs(s.object)
	bus := c.readBus(ctx, namespace, live)
	switch {
	case !live.CleansUp || status.CurrentRevision == 0 || bus.busFailure != nil && !live.LeavesOutside:
		return true, nil
	case live.Err() != nil || status.CurrentRevision != status.LatestRevision:
		return false, fmt.Errorf("revision %d was deleted first, and the spec has changed since", status.CurrentRevision)
	case slices.ContainsFunc(s.members, func(m podreports.Member) bool { return !isLastPod(m) && !cluster.HasPodEnded(m.Pod) }):
		return false, nil // They would set it all up again.
	}
	snapshot, err := c.kind.Series(s.object).Capture(ctx, c.cluster.Revisions(), inputs)
	if err != nil {
		return false, err
	}
	p := c.podsOf(ctx, s.object, &revision.Revision{Number: status.CurrentRevision}, live)
	p.busState, p.liveSpec = bus, c.kind.DeploymentName(s.object)+"-clean-up"
	required := p.cleanUpPod(p.liveSpec, lastPodLabel)
	required.Spec.ActiveDeadlineSeconds = new(int64(cleanUpTime.Seconds())) // It ends even if the operator does not come back to it.
	pod, err := c.ensurePod(ctx, required)
	if err != nil {
		return false, err
	}
	return false, c.ensureLiveSpec(ctx, pod, snapshot[argospec.SpecSource].Text)
}

// cleanUpPod returns a pod without an owner that only cleans up. label marks what for.
func (p pods) cleanUpPod(name, label string) *corev1.Pod {
	template := p.cleanUpDeployment(operand.Rollout{}).Spec.Template
	pod := &corev1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec}
	pod.Namespace, pod.Name, pod.Labels[label] = p.owner.GetNamespace(), name, "true"
	return pod
}

func (c *workloadController) ensurePod(ctx context.Context, required *corev1.Pod) (*corev1.Pod, error) {
	if pod, exists := c.cluster.Pods().Get(ctx, required.Namespace, required.Name); exists {
		return pod, nil
	}
	pod, err := c.cluster.Kube.CoreV1().Pods(required.Namespace).Create(ctx, required, metav1.CreateOptions{})
	if apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
		return nil, errors.New("no pod can start in a namespace that is being deleted")
	} else if err != nil {
		return nil, fmt.Errorf("create pod/%s: %w", required.Name, err)
	}
	c.cluster.Pods().Wrote(pod)
	return pod, nil
}

// ensureLiveSpec makes the ConfigMap that the pod waits for, and that goes with it.
func (c *workloadController) ensureLiveSpec(ctx context.Context, pod *corev1.Pod, document map[string]string) error {
	if _, exists := c.cluster.ConfigMaps().Get(ctx, pod.Namespace, pod.Name); exists {
		return nil
	}
	_, err := c.cluster.Kube.CoreV1().ConfigMaps(pod.Namespace).Create(ctx, &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{
			Name:            pod.Name,
			Labels:          argo.Labels(c.kind.Singular(), pod.Labels[names.OwnerLabel], nil),
			OwnerReferences: []metav1.OwnerReference{{APIVersion: "v1", Kind: "Pod", Name: pod.Name, UID: pod.UID}},
		},
		Data: document,
	}, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("create configmap/%s: %w", pod.Name, err)
	}
	return nil
}

// removeLastPod deletes the clean-up pod, and the pods that remove leftovers.
func (c *workloadController) removeLastPod(ctx context.Context, namespace, owner string) error {
	for _, m := range c.pods.Members(ctx, namespace, owner) {
		if isRemover(m) || isLastPod(m) && len(m.OwnerReferences) == 0 {
			if err := argo.DeletePod(ctx, c.cluster, m.Pod); err != nil {
				return err
			}
		}
	}
	return nil
}
