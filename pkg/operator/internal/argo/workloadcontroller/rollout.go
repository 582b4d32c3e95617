package workloadcontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

// refusedPrefix starts the failure of a revision that did not pass the checks. Another bus, or a later version, may accept it.
const refusedPrefix = "refused: "

func (c *workloadController) markers(s *state) operand.Markers {
	return operand.Markers{Cluster: c.cluster, History: s.History, Events: c.objects.EventsOf(s.object)}
}

// open reads a revision and checks it, for its bus too. The setback says why that bus cannot be used.
func (c *workloadController) open(ctx context.Context, s *state, r *revision.Revision) (p pods, setback *argo.Outcome, err error) {
	snapshot, err := c.markers(s).Open(ctx, r)
	if err != nil {
		return p, nil, err
	}
	p = pods{kind: c.kind, owner: s.object, installation: c.cluster.Installation, limits: c.cluster.LimitsOf(ctx, s.object.GetNamespace()), revision: r}
	if p.spec = c.kind.Open(s.object.GetName(), snapshot); p.spec.Err() == nil {
		p.bus, setback = c.busFor(ctx, s.object.GetNamespace(), p.spec)
		p.spec.CheckFor(p.bus)
	}
	return p, setback, nil
}

// chooseTarget passes over a wanted revision that cannot be run. Its pods have no spec when none can.
func (c *workloadController) chooseTarget(ctx context.Context, s *state) (pods, *argo.Outcome, error) {
	if wanted := s.History.Wanted(); wanted != nil && strings.HasPrefix(wanted.Failure, refusedPrefix) {
		if p, setback, err := c.open(ctx, s, wanted); err == nil && setback == nil && p.spec.Err() == nil {
			if err := c.markers(s).Forgive(ctx, wanted); err != nil {
				return pods{}, nil, err
			}
			c.observe(ctx, s)
		}
	}
	target := s.Target()
	if target == nil {
		return pods{}, nil, nil
	}
	p, setback, err := c.open(ctx, s, target)
	if lost, ok := errors.AsType[*revision.LostCopyError](err); ok {
		err = c.markers(s).Fail(ctx, target, lost.Error())
	} else if err == nil && p.spec.Err() != nil {
		err = c.markers(s).Fail(ctx, target, refusedPrefix+p.spec.Err().Error())
	} else {
		return p, setback, err
	}
	if c.observe(ctx, s); err != nil || s.Target() == target {
		return pods{}, nil, err
	}
	return c.chooseTarget(ctx, s)
}

func (c *workloadController) rollOut(ctx context.Context, s *state) error {
	p, busSetback, err := c.chooseTarget(ctx, s)
	good := c.lastGood(ctx, s, p)
	busSetback = cmp.Or(busSetback, s.holdMove(p, good))
	s.target, s.setback = p.spec, cmp.Or(s.setback, busSetback, argo.Setback(reasons.RevisionUnusable, err))
	if startsErr := c.keepStarts(ctx, s, p, good); startsErr != nil {
		s.startsPending = true
		return errors.Join(err, startsErr)
	}
	// A Deployment that is ahead of the history runs a revision whose marker was deleted. Its successor is on the way.
	if err != nil || p.spec == nil || s.Runs() > s.History.LatestNumber() && s.counter > s.History.LatestNumber() {
		return err
	}
	switch {
	case busSetback != nil && (good == nil || good.bus == eventsv1alpha1.BusConfig{}):
		return nil
	case busSetback != nil:
		// The target waits for its bus. What serves meanwhile is still kept in repair.
		s.target = good.spec
		return errors.Join(c.applyDeployment(ctx, s, *good, false), c.applyService(ctx, s, *good))
	}
	if proceed, err := c.takeOver(ctx, s, p); !proceed {
		return err
	}

	// An outage of the bus is no fault of the revision, unless that has chosen another bus.
	excused := p.revision.Number != good.number() && s.waitsForBus() && (good == nil || good.spec.EventBusName == p.spec.EventBusName)
	if err := c.applyDeployment(ctx, s, p, excused); err != nil {
		return err
	}
	doubt := s.doubt(p)
	verdict := s.Judge(deadlineOf(s.object), cmp.Or(s.obstacle(), doubt), doubt != "")
	if err := c.markers(s).Record(ctx, verdict, func(wait time.Duration) { sweep.After(ctx, wait) }); err != nil {
		return err
	}
	// The Service follows the current revision, so that it keeps leading to the pods that serve while a bad one is tried.
	if c.observe(ctx, s); good != nil && s.History.Current().Number != p.revision.Number {
		p = *good
	}
	return c.applyService(ctx, s, p)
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
	if p, _, err := c.open(ctx, s, current); err == nil && p.spec.Err() == nil {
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

// applyDeployment keeps the deadline at a distance while the revision is excused.
func (c *workloadController) applyDeployment(ctx context.Context, s *state, p pods, excused bool) error {
	p.owner = s.object // Its status has the start times.
	required, reason := s.Timed(p.deployment(s.Rollout)), reasons.UpdateDeploymentFailed
	if s.Deployment == nil {
		reason = reasons.CreateDeploymentFailed
	}
	if s.Runs() != p.revision.Number {
		required.Annotations[faultsAnnotation] = s.failingParts()
	}
	if half := deadlineOf(s.object) / 2; excused {
		if time.Since(s.Started()) >= half {
			operand.RestartDeadline(required)
		}
		sweep.After(ctx, half)
	}

	deployment, _, err := c.deployments.Apply(ctx, required)
	if current := s.History.Current(); apierrors.IsInvalid(err) && (current == nil || current.Number != p.revision.Number) {
		// That wakes the object, which then goes on with the last good revision.
		err = errors.Join(err, c.markers(s).Fail(ctx, p.revision, fmt.Sprintf("spec.template does not make a valid pod: %.1000s", err)))
	}
	if err != nil {
		s.setback = argo.Setback(reason, err)
		return err
	}
	s.Deployment = deployment
	return nil
}

func (s *state) waitsForBus() bool {
	return slices.ContainsFunc(s.members, func(m podreports.Member) bool {
		return m.DeletionTimestamp == nil && m.Health != nil && m.Health.BusFault != "" && (m.IsReady() || len(m.Health.Faults) == 0)
	})
}

func deadlineOf(object *argo.Object) time.Duration {
	return cmp.Or(argospec.Deadline(object), operand.DefaultDeadline)
}
