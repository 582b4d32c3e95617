package exportcontroller

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/client/lattice"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/exportspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// finalize deletes the groups of an export that is no longer served. It reads neither Service nor policy, so neither can block it.
func (r *run) finalize(ctx context.Context) error {
	deployer, err := r.connection.deployer(ctx, r.lattice)
	if err != nil {
		setupErr := fmt.Errorf("%w. To let the export go and leave its groups in AWS, remove the finalizer %s", err, networkingv1alpha1.Finalizer)
		return errors.Join(ifRequestError(err), r.report(ctx, outcome{isDeleting: true, setupErr: setupErr}))
	}
	result := r.deleteGroups(ctx, deployer)
	if result.State != lattice.Settled {
		return r.report(ctx, outcome{isDeleting: true, result: result})
	}
	if err := r.setFinalizer(ctx, false); err != nil {
		return r.reportFinalizer(ctx, outcome{isDeleting: true, setupErr: err, finalizerEvent: "FailedRemoveFinalizer"})
	}
	return nil
}

func (r *run) deleteGroups(ctx context.Context, deployer *lattice.Deployer) lattice.Result {
	result := deployer.Delete(ctx, r.name())
	r.owned.Set(r.key, result.State != lattice.Settled)
	if result.State != lattice.Settled {
		sweep.After(ctx, result.After)
	}
	return result
}

// release removes the finalizer and leaves the groups in AWS, since no setting of the operator deletes a group.
func (r *run) release(ctx context.Context) error {
	if err := r.setFinalizer(ctx, false); err != nil || !exportspec.IsServed(r.export) {
		return err
	}
	return r.writeStatus(ctx, []condition{
		notReady(reasons.Removed, "the operator's managementState is Removed; the target groups stay in AWS and no longer follow the pods"),
	}, controller.StatusUpdate{})
}

// reportNotServed warns once that an export lacks the federation annotation, and removes our conditions from it.
func (r *run) reportNotServed(ctx context.Context) error {
	if r.export.DeletionTimestamp != nil {
		return nil
	}
	if !r.warnedNotServed {
		r.warnedNotServed = true
		r.cluster.Events.Event(r.export, corev1.EventTypeWarning, reasons.NotServed, exportspec.NotServed)
	}
	return r.writeStatus(ctx, nil, controller.StatusUpdate{})
}

// findOrphans queues each export that has groups in AWS. The export's own run deletes them, so that cannot race with its re-creation.
func (c *exportController) findOrphans(ctx context.Context, config *operatorv1alpha1.Millrace) error {
	deployer, err := c.connection.deployer(ctx, config.Spec.Lattice)
	if err != nil {
		return ifRequestError(err)
	}
	owners, wait, err := deployer.Owned(ctx)
	if err != nil && ctx.Err() == nil {
		klog.ErrorS(err, "Cannot search for target groups whose export is gone")
	}
	sweep.After(ctx, wait)
	for _, owner := range owners {
		key := sweep.Key{Kind: exportKind, Namespace: owner.Namespace, Name: owner.Name}
		isNew := c.owned.Set(key, true)
		if isNew {
			c.loop.Touch(key)
		}
	}
	return ctx.Err()
}

// removeOrphans deletes the groups of an export that is not served and has no finalizer.
func (r *run) removeOrphans(ctx context.Context) error {
	if !r.owned.Get(watch.Unobserved(ctx), r.key) {
		return nil
	}
	deployer, err := r.connection.deployer(ctx, r.lattice)
	if err != nil {
		return ifRequestError(err)
	}
	if !r.isOrphan {
		// The cache may be behind, and a deleted group cannot be brought back.
		live, err := r.cluster.Millrace.NetworkingV1alpha1().ServiceExports(r.key.Namespace).Get(ctx, r.key.Name, metav1.GetOptions{})
		if err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("confirm that the export is gone: %w", err)
		}
		if err == nil && exportspec.IsServed(live) {
			return nil
		}
		r.isOrphan = true
	}

	// The export may be gone, so the warning goes on the operator's own object.
	result := r.deleteGroups(ctx, deployer)
	switch result.State {
	case lattice.Settled:
		r.isOrphan = false
	case lattice.Failed, lattice.InUse:
		message := computeDeleting(result).Message
		if message != r.orphanMessage {
			r.cluster.OperatorEvents.Warningf("TargetGroupsLeft", "The ServiceExport %s is no longer served, but its groups remain: %s", r.name(), message)
		}
		r.orphanMessage = message
	case lattice.Unknown, lattice.Pending, lattice.Draining:
	}
	return ctx.Err()
}
