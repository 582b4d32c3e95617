package workloadcontroller

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

func (k kind) computeStatus(s *state) eventsv1alpha1.WorkloadStatus {
	serving := s.serving()
	working := k.computeWorking(s, serving)
	if held := s.readers[readerstatus.EventsAccepted]; k.failsWithEvents && held != "" && !working.IsFalse() {
		working = argo.False(k.failing, "%s", held)
	}
	conditions := append(k.provided(&s.live.Findings),
		k.computeDeployed(s, serving).As(argo.Deployed),
		working.As(k.working),
		k.computeRolledOut(s).As(argo.RolledOut))
	stored := argospec.StatusOf[eventsv1alpha1.WorkloadStatus](s.object)
	inputs, confirmed := k.computeInputs(s, serving)
	status := eventsv1alpha1.WorkloadStatus{
		Status:         argo.Summarize(s.object, append(k.computeUnfinished(s, working), inputs...), conditions...),
		LatestRevision: s.counter,
		Confirmed:      confirmed,
		Starts:         stored.Starts,
	}
	if k.failsWithEvents {
		status.FailingTriggers = failingTriggers(serving)
		if s.coverage.isHandover {
			status.FailingTriggers = sets.List(sets.New(status.FailingTriggers...).Insert(stored.FailingTriggers...))
		}
	}
	if current := s.History.Current(); current != nil {
		status.CurrentRevision = current.Number
	}
	return status
}

// serving returns the pods that take events and can publish them, and those of a Sensor that wait for their share.
func (s *state) serving() []podreports.Member {
	return slices.DeleteFunc(slices.Clone(s.members), func(m podreports.Member) bool {
		return m.Health == nil || !m.Health.Active && !sharesTriggers(m.Health) || m.Health.BusFault != "" || !m.IsReady()
	})
}

func (k kind) computeDeployed(s *state, serving []podreports.Member) argo.Outcome {
	switch {
	case s.serviceFailure != nil:
		return *s.serviceFailure
	case len(serving) == 0:
		return k.explainOutage(s)
	case s.coverage.isLacking() && !slices.ContainsFunc(serving, func(m podreports.Member) bool { return m.Health.Active }):
		return argo.Unknown(reasons.Electing, "no pod is active yet")
	case s.coverage.isLacking(), !k.sharesWork && s.target != nil && !slices.ContainsFunc(serving, s.hasWorkingPart):
		if outcome := k.computeWorking(s, serving); outcome != argo.Fine {
			return outcome
		}
	}
	if warning := serving[0].Health.BusWarning; warning != "" {
		return argo.True(reasons.Warning, "%s", warning)
	}
	return argo.Fine
}

// hasWorkingPart reports whether a listener of the pod works. It is false until each has had its first try, so that an
// event sent once Deployed is True finds them.
func (s *state) hasWorkingPart(m podreports.Member) bool {
	return m.Health.Pending == 0 && (s.target.Listeners == 0 || len(m.Health.Faults) < s.target.Listeners)
}

func (k kind) explainOutage(s *state) argo.Outcome {
	switch {
	case s.failure != nil && (s.Deployment == nil || s.failure.Reason == reasons.EventBusNotFound):
		return *s.failure
	case s.Deployment == nil && s.live.Err() != nil:
		return argo.False(reasons.InvalidSpec, "nothing runs until the spec is mended")
	case s.Deployment == nil && s.History.Wanted() != nil && s.History.Wanted().Failure != "":
		return argo.False(reasons.RevisionFailed, "%s", s.History.Wanted().Failure)
	case s.Deployment == nil:
		return argo.Unknown(reasons.Starting, "waiting for the first revision")
	}
	var waiting *argo.Outcome
	for _, m := range s.members {
		switch {
		case m.DeletionTimestamp != nil:
		case m.Health == nil && m.IsReady():
			waiting = new(argo.Unreadable(m.Name, podstatus.ArgoPort))
		case m.Health == nil:
		case m.Health.BusFault != "":
			return argo.False(reasons.EventBusNotReady, "pod %s cannot use the bus: %s", m.Name, m.Health.BusFault)
		case !m.IsReady() && len(m.Health.Faults) > 0:
			return argo.False(k.failing, "%s", faultsOf([]podreports.Member{m}))
		case m.IsReady():
			waiting = cmp.Or(waiting, new(argo.Unknown(reasons.Electing, "no pod is active yet")))
		}
	}
	if waiting != nil {
		return *waiting
	}
	return argo.False(reasons.PodsNotReady, "no pod is ready: %s", cmp.Or(s.obstacle(), "they are starting"))
}

func (k kind) computeWorking(s *state, serving []podreports.Member) argo.Outcome {
	if faults := faultsOf(serving); faults != "" {
		return argo.False(k.failing, "%s", faults)
	}
	hasStarted := func(m podreports.Member) bool { return k.sharesWork || m.Health.Pending == 0 }
	switch {
	case !slices.ContainsFunc(serving, hasStarted):
		return argo.Unknown(reasons.Waiting, "no pod has connected yet")
	case s.coverage.isLacking():
		return argo.Unknown(reasons.Waiting, "no pod serves %s yet", s.coverage.unserved)
	}
	return argo.Fine
}

// faultsByPart merges the faults that pods report.
func faultsByPart(members []podreports.Member) map[string]string {
	faults := map[string]string{}
	for _, m := range members {
		if m.Health != nil {
			maps.Copy(faults, m.Health.Faults)
		}
	}
	return faults
}

func faultsOf(members []podreports.Member) string {
	faults := faultsByPart(members)
	var lines []string
	for _, part := range slices.Sorted(maps.Keys(faults)) {
		lines = append(lines, part+": "+faults[part])
	}
	return check.Join(lines)
}

// obstacle says what keeps pods from being ready, or is "" while they are merely starting.
func (s *state) obstacle() string {
	if s.Deployment == nil {
		return ""
	}
	obstacle := operand.Obstacle(s.Deployment, s.Pods)
	for _, m := range s.members {
		if m.DeletionTimestamp == nil && !m.IsReady() && m.Health != nil {
			obstacle = cmp.Or(obstacle, faultsOf([]podreports.Member{m}), m.Health.BusFault)
		}
	}
	return obstacle
}

func (k kind) computeRolledOut(s *state) argo.Outcome {
	wanted, current := s.History.Wanted(), s.History.Current()
	switch {
	case s.failure != nil:
		return *s.failure
	case wanted == nil || s.counter > s.History.LatestNumber():
		return argo.Unknown(reasons.Waiting, "waiting for a revision")
	case wanted.Failure != "" && current != nil:
		return argo.False(reasons.RevisionFailed, "revision %d: %s. Revision %d keeps serving. Correct the spec, or run: millrace rollout undo %s/%s",
			wanted.Number, strings.TrimPrefix(wanted.Failure, refusedPrefix), current.Number, k.Singular(), s.object.GetName())
	case wanted.Failure != "":
		return argo.False(reasons.RevisionFailed, "revision %d: %s", wanted.Number, strings.TrimPrefix(wanted.Failure, refusedPrefix))
	case s.live.Err() != nil && !s.History.IsPinned():
		return argo.False(reasons.NoRevision, "the spec as it stands makes no revision, so revision %d stays: %v", wanted.Number, s.live.Err())
	case wanted != current || s.Runs() != wanted.Number || !revision.IsRolledOut(s.Deployment) || s.coverage.awaitsRevision:
		return argo.False(reasons.RollingOut, "waiting for the pods of revision %d: %s", wanted.Number, cmp.Or(s.obstacle(), faultsOf(s.members), "they are starting"))
	case s.History.IsPinned():
		return argo.True(reasons.Pinned, "revision %d runs in place of %d, until the spec or a key that it names next changes", wanted.Number, s.History.LatestNumber())
	}
	return argo.Fine
}
