// Package dispatchercontroller runs the cluster dispatcher, and rolls its revisions out.
package dispatchercontroller

import (
	"context"
	"errors"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatcherinputs"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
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
		Caches: append(d.workload.Caches(), c.Pods(), c.Markers(), c.ConfigMaps(), c.Secrets(), c.LimitRanges()),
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

func (c *dispatcherController) observe(ctx context.Context) operand.Rollout {
	r := operand.Rollout{History: c.cluster.DispatcherHistory(ctx), Pods: c.cluster.Pods().List(ctx, cluster.ByDispatcher, c.cluster.Namespace)}
	r.Deployment, _ = c.workload.Deployments.Get(ctx, c.cluster.Namespace, names.Dispatcher)
	return r
}

func (c *dispatcherController) rollOut(ctx context.Context, pass *controller.Pass, dispatcher operand.Dispatcher) error {
	r := c.observe(ctx)
	target := r.Target()
	if target == nil || r.Runs() > r.History.LatestNumber() && c.cluster.HasLostLatest(r.History) {
		// In the second case the running revision's marker was deleted. Its successor is on the way, and a step back would be wrong.
		return nil
	}

	markers := operand.Markers{Cluster: c.cluster, History: r.History, Events: c.cluster.OperatorEvents}
	snapshot, err := markers.Open(ctx, target)
	if _, lost := errors.AsType[*revision.LostCopyError](err); err != nil && !lost {
		return err
	}
	if err == nil {
		dispatcher.CertificateKeys, err = dispatcherinputs.Check(snapshot)
	}
	if err != nil {
		return markers.Fail(ctx, target, err.Error())
	}

	dispatcher.Revision, dispatcher.Limits = target, c.cluster.LimitsOf(ctx, dispatcher.Namespace)
	r.Deployment, err = c.workload.ApplyDeployment(ctx, r.Timed(dispatcher.Deployment(), time.Now()), false)
	if err != nil {
		return err
	}
	deadline := operand.DefaultDeadline
	if seconds := pass.Config.Spec.Dispatcher.ProgressDeadlineSeconds; seconds != nil {
		deadline = time.Duration(*seconds) * time.Second
	}
	return markers.Record(ctx, r.Judge(deadline, operand.Obstacle(r.Deployment, r.Pods), false), pass.After)
}
