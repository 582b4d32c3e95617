package workloadcontroller

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/starts"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

const (
	// cleanUpTime bounds how long a pod may take to remove hooks, queues, sessions, or state on the bus.
	cleanUpTime = 90 * time.Second
	// cleanUpFlag has a pod do that and nothing else.
	cleanUpFlag = "--clean-up"
)

// finalize lets a deleted object go, after its pod has cleaned up or has had its time.
func (c *workloadController) finalize(ctx context.Context, object *argo.Object) error {
	if !c.objects.HasFinalizer(object) {
		return nil
	}
	if !slices.Contains(object.GetFinalizers(), metav1.FinalizerOrphanDependents) {
		s := &state{object: object}
		c.observe(ctx, s)
		left := time.Until(object.GetDeletionTimestamp().Add(cleanUpTime))
		waits, _ := c.removeLeftovers(ctx, s) // A failure must not hold up the rest.
		done, err := c.cleanUp(ctx, s)
		if waits && done && left > 0 {
			sweep.After(ctx, left)
			return nil
		}
		if left > 0 && !done && (err == nil || controller.IsRequestError(err)) {
			sweep.After(ctx, left)
			return err
		}
		if !done {
			c.reportLeftovers(ctx, object,
				cmp.Or(err, errors.New(cmp.Or(faultsOf(s.members), s.obstacle(), operand.PodObstacle(s.Pods), "no pod finished in time"))))
		}
	}
	if err := c.removeLastPod(ctx, object.GetNamespace(), object.GetName()); err != nil {
		return err
	}
	_, err := c.objects.SetFinalizer(ctx, object, false)
	return err
}

// reportLeftovers warns of what was not cleaned up. A namespace that is being deleted takes no events, so the operator's own stand in.
func (c *workloadController) reportLeftovers(ctx context.Context, object *argo.Object, cause error) {
	namespace, err := c.cluster.Kube.CoreV1().Namespaces().Get(ctx, object.GetNamespace(), metav1.GetOptions{})
	switch {
	case err != nil || namespace.DeletionTimestamp == nil:
		c.objects.EventsOf(object).Warningf("CleanUpFailed", "Hooks, queues, sessions or state on the bus are left behind: %v", cause)
	case !c.goesWithBus(ctx, object):
		c.cluster.OperatorEvents.Warningf("CleanUpFailed", "%s %s/%s went with its namespace, and its hooks, queues, sessions or state on the bus are left behind",
			c.kind.Resource.Kind, object.GetNamespace(), object.GetName())
	}
}

// goesWithBus reports whether all that the object leaves is on a managed bus.
func (c *workloadController) goesWithBus(ctx context.Context, object *argo.Object) bool {
	_, live := c.kind.Inputs(object)
	bus, exists := c.cluster.EventBuses().Get(ctx, object.GetNamespace(), argospec.BusName(live.EventBusName))
	return !live.LeavesOutside && exists && argospec.ParseBus(new(check.Findings), bus).Managed != nil
}

// cleanUp runs a pod that removes the object's hooks, queues, sessions and state. The pod has the keys and the network
// access, so the operator needs neither.
func (c *workloadController) cleanUp(ctx context.Context, s *state) (done bool, err error) {
	if slices.ContainsFunc(s.members, func(m podreports.Member) bool { return m.Health != nil && m.Health.Finished }) {
		return true, nil
	}
	current := s.History.Current()
	if current == nil || s.Deployment == nil || s.Deployment.DeletionTimestamp != nil ||
		slices.Contains(s.object.GetFinalizers(), metav1.FinalizerDeleteDependents) {
		return c.runLastPod(ctx, s)
	}
	p, err := c.open(ctx, s, current)
	if err != nil || p.spec.Err() != nil || p.busFailure != nil && !p.spec.LeavesOutside || !p.spec.CleansUp && !s.hasFailedEvents() {
		return err == nil, err
	}

	_, _, err = c.deployments.Apply(ctx, p.cleanUpDeployment(s.Rollout))
	return false, err
}

// hasFailedEvents reports whether a pod has reported failed events. It stays true once a clean-up pod has replaced that one.
func (s *state) hasFailedEvents() bool {
	for _, m := range s.members {
		if m.Health == nil {
			continue
		}
		for _, reader := range m.Health.Readers {
			if reader.Failed.Count > 0 {
				return true
			}
		}
	}
	return slices.Contains(s.Deployment.Spec.Template.Spec.Containers[0].Args, cleanUpFlag)
}

// cleanUpDeployment returns a Deployment of one pod that only cleans up. It has no bus when both objects are deleted at once.
func (p pods) cleanUpDeployment(running operand.Rollout) *appsv1.Deployment {
	d := p.deployment(running, time.Now())
	// The pods that serve must be gone first, or they would set it all up again.
	d.Spec.Replicas, d.Spec.Strategy = new(int32(1)), appsv1.DeploymentStrategy{Type: appsv1.RecreateDeploymentStrategyType}
	container := &d.Spec.Template.Spec.Containers[0]
	container.Args = append(container.Args, cleanUpFlag)
	if p.bus == (eventsv1alpha1.BusConfig{}) {
		container.Args = slices.DeleteFunc(container.Args, func(arg string) bool { return strings.HasPrefix(arg, "--bus=") })
	}
	return d
}

// remove acts on managementState Removed. Revisions stay, so that Managed brings back what ran.
func (c *workloadController) remove(ctx context.Context, object *argo.Object) error {
	err := errors.Join(
		c.removeLastPod(ctx, object.GetNamespace(), object.GetName()),
		c.deployments.Remove(ctx, &appsv1.Deployment{ObjectMeta: c.kind.identity(object, c.kind.DeploymentName(object))}),
		c.services.Remove(ctx, &corev1.Service{ObjectMeta: c.kind.identity(object, argospec.ServiceName(object.GetName()))}),
	)
	if err != nil {
		return err
	}
	if object, err = c.objects.SetFinalizer(ctx, object, false); err != nil {
		return err
	}
	status := argospec.StatusOf[eventsv1alpha1.WorkloadStatus](object)
	if len(status.Conditions) == 0 { // With conditions and no start times it would later pass for a Sensor that has run.
		_, live := c.kind.Inputs(object)
		status.Starts = starts.At(object.GetCreationTimestamp().Time, live.Readers).Encode()
	}
	status.FailingTriggers = nil
	status.Status = argo.Summarize(object, nil, argo.False(reasons.Removed, "the operator's managementState is Removed").As(argo.Deployed))
	return c.objects.WriteStatus(ctx, object, status, status.Status)
}
