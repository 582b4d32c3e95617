package operand

import (
	"context"
	"errors"

	"github.com/openshift/library-go/pkg/controller/factory"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
)

// Workload writes the objects that every dispatcher has.
type Workload struct {
	Services    owned.Kind[*corev1.Service]
	Deployments owned.Kind[*appsv1.Deployment]
	Budgets     owned.Kind[*policyv1.PodDisruptionBudget]

	cluster *cluster.Cluster
}

// NewWorkload starts the caches that it needs.
func NewWorkload(c *cluster.Cluster) Workload {
	return Workload{
		Services:    owned.Services(c.Kube, c.Services()),
		Deployments: owned.Deployments(c.Kube, c.Deployments()),
		Budgets:     owned.Budgets(c.Kube, c.Budgets()),
		cluster:     c,
	}
}

// Caches lists those that must have synced before it is used.
func (w Workload) Caches() []factory.Informer {
	return []factory.Informer{w.Services, w.Deployments, w.Budgets, w.cluster.Autoscalers()}
}

// ApplyDeployment applies a dispatcher's Deployment. It keeps the replicas that it finds if they are set externally,
// or a HorizontalPodAutoscaler targets it. The write names the version that was read, so it undoes no later scaling.
func (w Workload) ApplyDeployment(ctx context.Context, required *appsv1.Deployment, isExternal bool) (*appsv1.Deployment, error) {
	existing, exists := w.Deployments.Get(ctx, required.Namespace, required.Name)
	if exists && (isExternal || w.cluster.IsAutoscaled(ctx, required.Namespace)) {
		required.Spec.Replicas = existing.Spec.Replicas
		return w.Deployments.Update(ctx, existing, required)
	}
	actual, _, err := w.Deployments.Apply(ctx, required)
	return actual, err
}

// SyncBudget keeps a disruption budget only for several replicas. For one it would protect nothing or block every drain.
func (w Workload) SyncBudget(ctx context.Context, d Dispatcher) error {
	deployment, exists := w.Deployments.Get(ctx, d.Namespace, names.Dispatcher)
	return w.Budgets.ApplyIf(ctx, exists && ptr.Deref(deployment.Spec.Replicas, 1) > 1, d.Budget())
}

// Remove deletes the objects.
func (w Workload) Remove(ctx context.Context, d Dispatcher) error {
	return errors.Join(
		w.Deployments.Remove(ctx, &appsv1.Deployment{ObjectMeta: d.Identity()}),
		w.Services.Remove(ctx, d.Service()),
		w.Budgets.Remove(ctx, d.Budget()),
	)
}
