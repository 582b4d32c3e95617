package workloadcontroller

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// retireArgo deletes the Deployments that Argo's controller made for an object, and reports whether none is left.
// Its pods hold another election than ours, so elected ones go first. Others serve until ours do.
func (c *workloadController) retireArgo(ctx context.Context, s *state, elected bool) (gone bool, err error) {
	gone = true
	owner := cluster.OwnerKey(c.kind.Role(), s.object.GetNamespace(), s.object.GetName())
	for _, old := range c.cluster.ArgoDeployments().List(ctx, cluster.ByOwner, owner) {
		if !metav1.IsControlledBy(old, s.object) || old.Name == c.kind.DeploymentName(s.object) {
			continue
		}
		gone = false
		if old.DeletionTimestamp != nil || !elected && s.History.Current() == nil {
			continue
		}
		// In the foreground, the Deployment lasts as long as its pods.
		options := metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &old.UID}, PropagationPolicy: new(metav1.DeletePropagationForeground)}
		if err := c.cluster.Kube.AppsV1().Deployments(old.Namespace).Delete(ctx, old.Name, options); err != nil && !apierrors.IsNotFound(err) {
			return false, fmt.Errorf("delete deployment/%s: %w", old.Name, err)
		}
	}
	return gone, nil
}
