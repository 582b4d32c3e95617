package eventbuscontroller

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// usersIfDeleted lists what still names a bus that has been deleted.
func (c *busController) usersIfDeleted(ctx context.Context, bus *argo.Object) []string {
	if bus.GetDeletionTimestamp() == nil {
		return nil
	}
	var users []string
	for _, user := range c.cluster.EventSources().List(ctx, cluster.ByBus, bus.GetNamespace()+"/"+bus.GetName()) {
		users = append(users, strings.ToLower(user.GetKind())+"/"+user.GetName())
	}
	return users
}

// finalize deletes the claims. They have no owner, so that deleting the StatefulSet alone keeps them.
func (c *busController) finalize(ctx context.Context, bus *argo.Object) error {
	if !slices.Contains(bus.GetFinalizers(), metav1.FinalizerOrphanDependents) && len(bus.GetName()) <= content.LabelValueMaxLength {
		claims := metav1.ListOptions{LabelSelector: labels.FormatLabels(parts{owner: bus}.selector())}
		if err := c.cluster.Kube.CoreV1().PersistentVolumeClaims(bus.GetNamespace()).DeleteCollection(ctx, metav1.DeleteOptions{}, claims); err != nil {
			return fmt.Errorf("delete the volume claims: %w", err)
		}
	}
	_, err := c.buses.SetFinalizer(ctx, bus, false)
	return err
}

// release lets go of a bus under managementState Removed. Its servers hold events, so they stay.
func (c *busController) release(ctx context.Context, bus *argo.Object) error {
	bus, err := c.buses.SetFinalizer(ctx, bus, false)
	if err != nil {
		return err
	}
	status := argospec.BusStatus(bus)
	status.Status = argo.Summarize(bus, argo.Unknown("Removed", "the operator's managementState is Removed; what runs is left as it is").As(argo.Deployed))
	return c.buses.WriteStatus(ctx, bus, status, status.Status)
}
