package eventbuscontroller

import (
	"context"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/validate/content"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// usersOf lists what still names a bus.
func (c *busController) usersOf(ctx context.Context, bus *argo.Object) []string {
	key := bus.GetNamespace() + "/" + bus.GetName()
	users := sets.New(c.routedUsers(ctx, bus)...)
	for _, user := range slices.Concat(c.cluster.EventSources().List(ctx, cluster.ByBus, key), c.cluster.Sensors().List(ctx, cluster.ByBus, key)) {
		users.Insert(strings.ToLower(user.GetKind()) + "/" + user.GetName())
	}
	// After an undo or a failed edit, pods use another bus than their spec names.
	for _, deployment := range c.cluster.Deployments().List(ctx, cluster.ByBus, key) {
		if owner := metav1.GetControllerOfNoCopy(deployment); owner != nil {
			users.Insert(strings.ToLower(owner.Kind) + "/" + owner.Name)
		}
	}
	return sets.List(users)
}

// finalize deletes the claims. They have no owner, so that deleting the StatefulSet alone keeps them.
func (c *busController) finalize(ctx context.Context, bus *argo.Object) error {
	// The garbage collector may have dealt with "--cascade=orphan" long ago. The cache could be behind on that.
	p := parts{owner: bus}
	set, err := c.cluster.Kube.AppsV1().StatefulSets(bus.GetNamespace()).Get(ctx, p.name(""), metav1.GetOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return err
	}
	orphaned := slices.Contains(bus.GetFinalizers(), metav1.FinalizerOrphanDependents) || err == nil && !metav1.IsControlledBy(set, bus)
	if !orphaned && len(bus.GetName()) <= content.LabelValueMaxLength {
		// A move leaves the pods without an owner while it replaces the StatefulSet.
		for _, pod := range c.cluster.Pods().List(ctx, cluster.ByOwner, cluster.OwnerKey(Name, bus.GetNamespace(), bus.GetName())) {
			if len(pod.OwnerReferences) == 0 || set != nil && set.DeletionTimestamp != nil {
				if err := argo.DeletePod(ctx, c.cluster, pod); err != nil {
					return err
				}
			}
		}
		claims := metav1.ListOptions{LabelSelector: labels.FormatLabels(p.selector())}
		if err := c.cluster.Kube.CoreV1().PersistentVolumeClaims(bus.GetNamespace()).DeleteCollection(ctx, metav1.DeleteOptions{}, claims); err != nil {
			return fmt.Errorf("delete the volume claims: %w", err)
		}
	}
	_, err = c.buses.SetFinalizer(ctx, bus, false)
	return err
}

// release lets go of a bus under managementState Removed. Its servers hold events, so they stay.
func (c *busController) release(ctx context.Context, bus *argo.Object) error {
	bus, err := c.buses.SetFinalizer(ctx, bus, false)
	if err != nil {
		return err
	}
	status := argospec.BusStatus(bus)
	status.Status = argo.Summarize(bus, nil, argo.Unknown(reasons.Removed, "the operator's managementState is Removed; what runs is left as it is").As(argo.Deployed))
	return c.buses.WriteStatus(ctx, bus, status, status.Status)
}
