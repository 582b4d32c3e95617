package workloadcontroller

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// plan is what one sync does about an object's Deployments.
type plan struct {
	// failure is why the target does not run, if that is known.
	failure *argo.Outcome
	// retire lists the Deployments of Argo's to delete first.
	retire []*appsv1.Deployment
	// deployment runs the revision run. Both are nil when what runs is left as it is.
	deployment *appsv1.Deployment
	run        *pods
	// isFallback means that run is the last good revision, kept in repair while the target waits.
	isFallback bool
	// recheck, if set, asks for another sync.
	recheck time.Duration
}

// planRollout decides which revision runs, without a client or a clock. target has no spec when no revision can run.
// good is the current revision, or nil.
func planRollout(s *state, target pods, good *pods, argoDeployments []*appsv1.Deployment, now time.Time) plan {
	busFailure := cmp.Or(target.busFailure, s.moveHeld)
	p := plan{failure: cmp.Or(s.failure, busFailure)}
	latest := s.History.LatestNumber()
	switch {
	case target.spec == nil:
		return p
	case s.Runs() > latest && s.counter > latest:
		return p // The running revision's marker was deleted, and its successor is on the way.
	case busFailure != nil && (good == nil || good.bus == eventsv1alpha1.BusConfig{}):
		return p
	case busFailure != nil:
		p.run, p.deployment, p.isFallback = good, s.desiredDeployment(*good, now), true
		return p
	}

	var wait *argo.Outcome
	p.retire, wait = takeover.PlanRetirement(argoDeployments, takeover.Successor{
		CanStart: s.Deployment != nil || target.isBusReady, IsElected: target.spec.Elected, IsServing: s.History.Current() != nil,
	})
	if wait != nil {
		p.failure = wait
		return p
	}

	p.run, p.deployment = &target, s.desiredDeployment(target, now)
	// An outage of the bus must not fail a new revision, so it extends the deadline, unless the revision has chosen another bus.
	if target.number() != good.number() && s.waitsForBus() && (good == nil || good.spec.EventBusName == target.spec.EventBusName) {
		p.recheck = deadlineOf(s.object) / 2
		if now.Sub(s.Started()) >= p.recheck {
			operand.RestartDeadline(p.deployment, now)
		}
	}
	return p
}

func (s *state) desiredDeployment(p pods, now time.Time) *appsv1.Deployment {
	p.owner = s.object // Its status has the latest start times.
	d := s.Timed(p.deployment(s.Rollout, now), now)
	if s.Runs() != p.number() {
		d.Annotations[faultsAnnotation] = s.failingParts()
	}
	return d
}

func (s *state) waitsForBus() bool {
	return slices.ContainsFunc(s.members, func(m podreports.Member) bool {
		return m.DeletionTimestamp == nil && m.Health != nil && m.Health.BusFault != "" && (m.IsReady() || len(m.Health.Faults) == 0)
	})
}

// faultsAnnotation lists, on a Deployment, the listeners that were failing when it was given its revision.
const faultsAnnotation = "millrace.dev/failing-before"

func (s *state) failingParts() string {
	const most = 100
	parts := slices.Sorted(maps.Keys(faultsByPart(s.members)))
	return fmt.Sprintf("%.10000s", strings.Join(parts[:min(len(parts), most)], "\n"))
}

// whyUnverified says why a revision whose pods are ready may still be a bad one. A standby cannot try its brokers,
// so a wrong address or password shows only once it is active. A listener that failed before is not held against it.
func (s *state) whyUnverified(p pods) string {
	if !p.spec.Elected || p.spec.Listeners == 0 {
		return ""
	}
	known, answers := strings.Split(s.Deployment.Annotations[faultsAnnotation], "\n"), false
	for _, m := range s.members {
		if m.Health == nil || !m.IsReady() || revision.NumberIn(m.Labels) != p.revision.Number {
			continue
		}
		answers = true
		if !m.Health.Active || m.Health.Pending > 0 {
			continue
		}
		for _, part := range slices.Sorted(maps.Keys(m.Health.Faults)) {
			if !slices.Contains(known, part) {
				return part + ": " + m.Health.Faults[part]
			}
		}
		return ""
	}
	// Where a network policy keeps the pods from being asked, their readiness has to do.
	if !answers && time.Since(s.Started()) >= deadlineOf(s.object) {
		return ""
	}
	return "its listeners have not connected yet"
}
