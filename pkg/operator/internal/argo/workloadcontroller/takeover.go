package workloadcontroller

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// takeOver retires the Deployments that Argo's controller made for an object, and reports whether ours may be applied.
// Its pods hold another election than ours, so elected ones go first. Others serve until ours do.
func (c *workloadController) takeOver(ctx context.Context, s *state, p pods) (proceed bool, err error) {
	proceed = true
	owner := cluster.OwnerKey(c.kind.Role(), s.object.GetNamespace(), s.object.GetName())
	for _, old := range c.cluster.ArgoDeployments().List(ctx, cluster.ByOwner, owner) {
		if !metav1.IsControlledBy(old, s.object) || old.Name == c.kind.DeploymentName(s.object) {
			continue
		}
		// Until then the bus's status may be Argo's own, of a bus that we cannot use.
		if s.Deployment == nil && !c.isBusReady(ctx, p) {
			s.setback = new(argo.False(reasons.EventBusNotReady, "deployment/%s, which Argo Events made, keeps running until the bus is Ready", old.Name))
			return false, nil
		}
		if p.spec.Elected {
			proceed, s.setback = false, new(argo.Unknown(reasons.TakingOver, "waiting for the pods that Argo Events started to stop"))
		}
		if old.DeletionTimestamp != nil || !p.spec.Elected && s.History.Current() == nil {
			continue
		}
		// In the foreground, the Deployment lasts as long as its pods.
		options := metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &old.UID}, PropagationPolicy: new(metav1.DeletePropagationForeground)}
		if err := c.cluster.Kube.AppsV1().Deployments(old.Namespace).Delete(ctx, old.Name, options); err != nil && !apierrors.IsNotFound(err) {
			s.setback = argo.Setback(reasons.RetireDeploymentFailed, err)
			return false, fmt.Errorf("delete deployment/%s: %w", old.Name, err)
		}
	}
	return proceed, nil
}

func (c *workloadController) isBusReady(ctx context.Context, p pods) bool {
	bus, exists := c.cluster.EventBuses().Get(ctx, p.owner.GetNamespace(), argospec.BusName(p.spec.EventBusName))
	return exists && argospec.BusStatus(bus).Condition(argo.Ready).Status == corev1.ConditionTrue
}
