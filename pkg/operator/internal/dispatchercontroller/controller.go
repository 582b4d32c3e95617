// Package dispatchercontroller runs the cluster dispatcher, and rolls its revisions out.
package dispatchercontroller

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/dispatcherinputs"
	"github.com/millrace-dev/millrace/pkg/internal/names"
	"github.com/millrace-dev/millrace/pkg/internal/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/operand"
)

// Name is the controller's name.
const Name = "dispatcher"

type dispatcherController struct {
	cluster  *cluster.Cluster
	workload operand.Workload
}

// New returns the controller.
func New(_ context.Context, c *cluster.Cluster) factory.Controller {
	d := &dispatcherController{cluster: c, workload: operand.NewWorkload(c)}
	return controller.New(c, controller.Definition{
		Name:   Name,
		Caches: append(d.workload.Caches(), c.Pods(), c.Markers(), c.ConfigMaps(), c.Secrets()),
		Sync:   d.sync,
	})
}

func (c *dispatcherController) sync(ctx context.Context, pass *controller.Pass) error {
	dispatcher := operand.Dispatcher{Namespace: c.cluster.Namespace, Installation: c.cluster.Installation, Spec: pass.Config.Spec}
	if controller.IsRemoved(pass.Config) {
		pass.Status = removedStatus()
		return c.workload.Remove(ctx, dispatcher)
	}

	// The Service comes first, so that its name resolves by the time a pod asks for it.
	_, _, serviceErr := c.workload.Services.Apply(ctx, dispatcher.Service())
	rolloutErr := c.rollOut(ctx, pass, dispatcher)
	budgetErr := c.workload.SyncBudget(ctx, dispatcher)

	pass.Status = computeStatus(c.observe(ctx), serviceErr)
	return errors.Join(serviceErr, rolloutErr, budgetErr)
}

func (c *dispatcherController) observe(ctx context.Context) state {
	s := state{history: c.cluster.DispatcherHistory(ctx), pods: c.cluster.Pods().List(ctx, cluster.ByDispatcher, c.cluster.Namespace)}
	s.deployment, _ = c.workload.Deployments.Get(ctx, c.cluster.Namespace, names.Dispatcher)
	return s
}

func (c *dispatcherController) rollOut(ctx context.Context, pass *controller.Pass, dispatcher operand.Dispatcher) error {
	s := c.observe(ctx)
	target := s.target()
	if target == nil || s.runsRevision() > s.history.LatestNumber() && c.cluster.HasLostLatest(s.history) {
		// In the second case the running revision's marker was deleted. Its successor is on the way, and a step back would be wrong.
		return nil
	}

	snapshot, err := s.history.Series.Open(ctx, c.cluster.Revisions(), target)
	if _, lost := errors.AsType[*revision.LostCopyError](err); lost {
		// The cache may not have the copy yet.
		snapshot, err = s.history.Series.Open(ctx, revision.Live{Client: c.cluster.Kube.CoreV1()}, target)
	}
	if _, lost := errors.AsType[*revision.LostCopyError](err); err != nil && !lost {
		return err
	}
	if err == nil {
		dispatcher.CertificateKeys, err = dispatcherinputs.Check(snapshot)
	}
	if err != nil && target == s.history.Current() {
		return fmt.Errorf("revision %d cannot be run again: %w", target.Number, err)
	}
	if err != nil {
		return c.markFailed(ctx, s.history, target, err.Error())
	}

	dispatcher.Revision = target
	if s.deployment, err = c.applyDeployment(ctx, dispatcher, s); err != nil {
		return err
	}
	switch verdict := s.judge(deadlineOf(pass.Config), time.Now()); {
	case verdict.ready:
		return c.markCurrent(ctx, s.history, target)
	case verdict.failure != "":
		return c.markFailed(ctx, s.history, target, verdict.failure)
	case verdict.wait > 0:
		pass.After(verdict.wait)
	}
	return nil
}

// applyDeployment starts the deadline in the very write that changes the revision.
func (c *dispatcherController) applyDeployment(ctx context.Context, dispatcher operand.Dispatcher, s state) (*appsv1.Deployment, error) {
	required := dispatcher.Deployment()
	if s.runsRevision() != dispatcher.Revision.Number || s.rolloutStart().IsZero() {
		metav1.SetMetaDataAnnotation(&required.ObjectMeta, startedAnnotation, time.Now().UTC().Format(time.RFC3339Nano))
	}
	deployment, _, err := c.workload.Deployments.Apply(ctx, required)
	return deployment, err
}

func (c *dispatcherController) markCurrent(ctx context.Context, history revision.History, r *revision.Revision) error {
	if err := c.writeMarker(ctx, history.MarkCurrent(r)); err != nil {
		return err
	}
	c.cluster.OperatorEvents.Eventf("RevisionRolledOut", "Revision %d is current", r.Number)
	return nil
}

func (c *dispatcherController) markFailed(ctx context.Context, history revision.History, r *revision.Revision, why string) error {
	if err := c.writeMarker(ctx, history.MarkFailed(r, why)); err != nil {
		return err
	}
	c.cluster.OperatorEvents.Warningf("RevisionRolloutFailed", "Revision %d cannot serve: %s", r.Number, why)
	return nil
}

func (c *dispatcherController) writeMarker(ctx context.Context, marker *corev1.ConfigMap) error {
	written, err := c.cluster.Kube.CoreV1().ConfigMaps(marker.Namespace).Update(ctx, marker, metav1.UpdateOptions{})
	if err != nil {
		return fmt.Errorf("update %s: %w", marker.Name, err)
	}
	c.cluster.Markers().Wrote(written)
	return nil
}
