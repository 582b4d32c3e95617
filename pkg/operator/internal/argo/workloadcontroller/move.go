package workloadcontroller

import (
	"context"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// quietTime is how long nothing may have held a move. By then the pods have reported any event that is left.
const quietTime = 2 * podstatus.BehindAfter

// move is what is remembered of an object that waits to leave its bus.
type move struct {
	// cutoff ends the events that must be finished first. It is zero while a source adds to them.
	cutoff time.Time
	// quietSince is zero while something holds the move.
	quietSince time.Time
	// hadUnfinished means that the last report of a working pod held the move.
	hadUnfinished bool
}

// holdMove returns why the pods must stay on their bus for now. Nobody would see the events that they leave on it.
// Without a working pod that cannot be told, so a Sensor stays until someone gives its events up by deleting the bus.
// An EventSource takes no events while its bus is down, so it leaves unless it is known to have some there.
func (c *workloadController) holdMove(ctx context.Context, s *state, m *move, target pods, good *pods) *argo.Outcome {
	isMoving := target.spec != nil && good != nil && s.Runs() == good.number() &&
		argospec.BusName(good.spec.EventBusName) != argospec.BusName(target.spec.EventBusName)
	if !isMoving {
		*m = move{}
		return nil
	}
	bus, reads, working := argospec.BusName(good.spec.EventBusName), len(good.spec.Readers) > 0, s.serving()
	if reads && (unserved(working) != "" || faultsOf(working) != "") {
		working = nil
	}
	switch {
	case len(working) > 0:
	case good.isBusDeleted:
		return nil
	case reads || m.hadUnfinished:
		m.quietSince = time.Time{}
		return new(argo.False(reasons.EventsUnfinished, "it stays on eventbus/%s until a pod works there and has finished its events; "+
			"mend the pod or the bus first, or delete that EventBus to give those events up", bus))
	case good.busFailure != nil || s.waitsForBus():
		return nil
	}
	held, wait := m.next(bus, c.sourceLeftBehind(ctx, target, *good), working, time.Now())
	sweep.After(ctx, wait)
	return held
}

// sourceLeftBehind returns an EventSource that a Sensor needs on both buses, and that still has a pod on the former.
func (c *workloadController) sourceLeftBehind(ctx context.Context, target, good pods) string {
	former := eventSource.addressOf(good.bus)
	if former == eventSource.addressOf(target.bus) {
		return ""
	}
	needed := slices.Collect(maps.Values(good.spec.Sources))
	for _, source := range slices.Sorted(maps.Values(target.spec.Sources)) {
		pods := c.cluster.Pods().List(ctx, cluster.ByOwner, cluster.OwnerKey(EventSourceName, good.owner.GetNamespace(), source))
		if slices.Contains(needed, source) && slices.ContainsFunc(pods, func(pod *corev1.Pod) bool {
			return pod.Labels[addressLabel] == former && pod.Labels[leftoversLabel] == "" && !cluster.HasPodEnded(pod)
		}) {
			return source
		}
	}
	return ""
}

// next returns what holds the move now, and when that ends by itself. source may be empty.
func (m *move) next(bus, source string, serving []podreports.Member, now time.Time) (held *argo.Outcome, wait time.Duration) {
	if source != "" {
		*m = move{}
		return new(argo.False(reasons.EventsUnfinished,
			"it stays on eventbus/%s while eventsource/%s publishes there; move that too, or remove the dependency", bus, source)), 0
	}
	if m.cutoff.IsZero() {
		m.cutoff = now.Add(podstatus.BehindAfter) // The bus has its own clock.
	}
	why := unfinished(serving, m.cutoff)
	m.hadUnfinished = why != ""
	if m.hadUnfinished {
		m.quietSince = time.Time{}
		return new(argo.False(reasons.EventsUnfinished, "it stays on eventbus/%s while %s", bus, why)), 0
	}
	if m.quietSince.IsZero() {
		m.quietSince = now
	}
	if wait := m.quietSince.Add(quietTime).Sub(now); wait > 0 {
		return new(argo.False(reasons.RollingOut, "it makes sure that it leaves no event on eventbus/%s", bus)), wait
	}
	return nil, 0
}

// unfinished says what the pods have yet to finish, of the events stored before cutoff.
func unfinished(serving []podreports.Member, cutoff time.Time) (why string) {
	for _, member := range serving {
		for _, name := range slices.Sorted(maps.Keys(member.Health.Readers)) {
			switch reader := member.Health.Readers[name]; {
			case reader.Failed.Count+reader.Held.Count > 0:
				return "it has failed or held events there; see them with millrace events, and retry or skip them"
			case !reader.Behind.IsZero() && reader.Behind.Before(cutoff):
				why = "trigger/" + name + " works off its backlog there"
			}
		}
	}
	return why
}
