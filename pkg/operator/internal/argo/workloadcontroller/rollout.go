package workloadcontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// refusedPrefix starts the failure of a revision that did not pass the checks. Another bus, or a later version, may accept it.
const refusedPrefix = "refused: "

func (c *workloadController) markers(s *state) operand.Markers {
	return operand.Markers{Cluster: c.cluster, History: s.History, Events: c.objects.EventsOf(s.object)}
}

// open reads a revision and checks it, also against its bus.
func (c *workloadController) open(ctx context.Context, s *state, r *revision.Revision) (pods, error) {
	snapshot, err := c.markers(s).Open(ctx, r)
	if err != nil {
		return pods{}, err
	}
	p := c.podsOf(ctx, s.object, r, c.kind.Open(s.object.GetName(), snapshot))
	if p.spec.Err() == nil {
		p.busState = c.readBus(ctx, s.object.GetNamespace(), p.spec)
		p.spec.CheckFor(p.bus)
	}
	return p, nil
}

func (c *workloadController) podsOf(ctx context.Context, owner *argo.Object, r *revision.Revision, spec *argospec.Workload) pods {
	return pods{kind: c.kind, owner: owner, installation: c.cluster.Installation, limits: c.cluster.LimitsOf(ctx, owner.GetNamespace()), revision: r, spec: spec}
}

// openTarget opens the revision to run. It marks a wanted one that cannot run as failed, and goes on to the current one.
// The result has no spec when neither can run.
func (c *workloadController) openTarget(ctx context.Context, s *state) (pods, error) {
	target := s.Target()
	if target == nil {
		return pods{}, nil
	}
	p, err := c.open(ctx, s, target)
	lost, isLost := errors.AsType[*revision.LostCopyError](err)
	switch {
	case isLost:
		err = c.markers(s).Fail(ctx, target, lost.Error())
	case err == nil && p.spec.Err() != nil:
		err = c.markers(s).Fail(ctx, target, refusedPrefix+p.spec.Err().Error())
	default:
		return p, err
	}
	c.observe(ctx, s)
	if err != nil || s.Target() == target {
		return pods{}, err
	}
	return c.openTarget(ctx, s)
}

// chooseTarget is openTarget, after it has cleared the failure of a wanted revision that now passes the checks.
func (c *workloadController) chooseTarget(ctx context.Context, s *state) (pods, error) {
	if wanted := s.History.Wanted(); wanted != nil && strings.HasPrefix(wanted.Failure, refusedPrefix) {
		if p, err := c.open(ctx, s, wanted); err == nil && p.busFailure == nil && p.spec.Err() == nil {
			if err := c.markers(s).ClearFailure(ctx, wanted); err != nil {
				return pods{}, err
			}
			c.observe(ctx, s)
		}
	}
	return c.openTarget(ctx, s)
}

// rollOut opens the revisions, plans, and writes.
func (c *workloadController) rollOut(ctx context.Context, s *state, m *move) error {
	target, err := c.chooseTarget(ctx, s)
	good := c.lastGood(ctx, s, target)
	s.target, s.failure = target.spec, cmp.Or(s.failure, argo.Failure(reasons.RevisionUnusable, err))
	if startsErr := c.keepStarts(ctx, s, target, good); startsErr != nil {
		s.startsPending = true
		return errors.Join(err, startsErr)
	}
	s.moveHeld = c.holdMove(ctx, s, m, target, good)
	p := planRollout(s, target, good, takeover.ArgoDeployments(ctx, c.cluster, c.kind.Kind, s.object), time.Now())
	return errors.Join(err, c.applyPlan(ctx, s, p, good))
}

func (c *workloadController) applyPlan(ctx context.Context, s *state, p plan, good *pods) error {
	s.failure = p.failure
	if err := takeover.Retire(ctx, c.cluster, p.retire); err != nil {
		s.failure = argo.Failure(reasons.RetireDeploymentFailed, err)
		return err
	}
	if p.run == nil {
		return nil
	}
	sweep.After(ctx, p.recheck)
	err := c.applyDeployment(ctx, s, p.run.revision, p.deployment)
	if p.isFallback {
		s.target = p.run.spec
		return errors.Join(err, c.applyService(ctx, s, *p.run))
	}
	if err != nil {
		return err
	}

	// The verdict is on the Deployment as it has just been stored.
	unverified := s.whyUnverified(*p.run)
	verdict := s.Judge(deadlineOf(s.object), cmp.Or(s.obstacle(), unverified), unverified != "")
	if err := c.markers(s).Record(ctx, verdict, func(wait time.Duration) { sweep.After(ctx, wait) }); err != nil {
		return err
	}
	c.observe(ctx, s)
	// The Service follows the current revision, so that it keeps leading to the pods that serve while a bad one is tried.
	if current := s.History.Current(); good != nil && (current == nil || current.Number != p.run.number()) {
		return c.applyService(ctx, s, *good)
	}
	return c.applyService(ctx, s, *p.run)
}

// lastGood opens the current revision. It returns nil when there is none that could be run.
func (c *workloadController) lastGood(ctx context.Context, s *state, target pods) *pods {
	current := s.History.Current()
	if current == nil {
		return nil
	}
	if target.spec != nil && current.Number == target.revision.Number {
		return &target
	}
	if p, err := c.open(ctx, s, current); err == nil && p.spec.Err() == nil {
		return &p
	}
	return nil
}

func (p *pods) number() int32 {
	if p == nil {
		return 0
	}
	return p.revision.Number
}

// applyDeployment creates or updates the Deployment. It fails a new revision whose pod the API server finds invalid.
func (c *workloadController) applyDeployment(ctx context.Context, s *state, r *revision.Revision, required *appsv1.Deployment) error {
	reason := reasons.UpdateDeploymentFailed
	if s.Deployment == nil {
		reason = reasons.CreateDeploymentFailed
	}
	deployment, _, err := c.deployments.Apply(ctx, required)
	if current := s.History.Current(); apierrors.IsInvalid(err) && (current == nil || current.Number != r.Number) {
		// That wakes the object, which then goes on with the last good revision.
		err = errors.Join(err, c.markers(s).Fail(ctx, r, fmt.Sprintf("spec.template does not make a valid pod: %.1000s", err)))
	}
	if err != nil {
		s.failure = argo.Failure(reason, err)
		return err
	}
	s.Deployment = deployment
	return nil
}

func deadlineOf(object *argo.Object) time.Duration {
	return cmp.Or(argospec.Deadline(object), operand.DefaultDeadline)
}
