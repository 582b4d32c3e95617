package lattice

import (
	"cmp"
	"slices"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

func (t *tracker) result(o outcome) Result {
	r := Result{State: t.state(), Failure: o.failure, After: until(earliest(o.next, t.nextRead()))}
	if t.wanted.Mode == targetgroup.Serve {
		for _, want := range t.wanted.Groups {
			r.Failure = cmp.Or(r.Failure, t.failedCreates[want.Shape].failure)
			if g := t.chosen(want.Shape); g != nil {
				status := g.report()
				status.Wanted, status.Health = true, g.health(want.Gated)
				r.Groups = append(r.Groups, status)
			}
		}
	}
	for _, g := range t.groups {
		if _, wanted := t.wantedAs(g); !wanted && g.status != "" {
			r.Groups = append(r.Groups, g.reportReplaced(t.gatedIn(g)))
		}
	}
	for _, e := range t.foreignGroups() {
		r.Foreign = append(r.Foreign, e.arn)
	}
	switch {
	case r.Failure != nil:
		r.State = Failed
	case t.wanted.Mode == targetgroup.Remove && r.State == Settled:
		r.After = 0
	case r.State != Settled && o.next.IsZero() && len(t.steps()) > 0:
		// Another export's read has changed what is due since the turn ended.
		r.After = until(time.Now())
	}
	return r
}

func (g *group) report() targetgroup.GroupStatus {
	return targetgroup.GroupStatus{Shape: g.Shape, ARN: g.arn, Status: g.status, Retired: g.retired(), Services: g.services}
}

func (g *group) reportReplaced(gated []targetgroup.Target) targetgroup.GroupStatus {
	status, read := g.report(), g.health(gated)
	if len(gated) > 0 {
		status.Health = map[targetgroup.Target]targetgroup.Health{}
	}
	for _, target := range gated {
		status.Health[target] = read[target]
	}
	return status
}

func (t *tracker) state() State {
	if !t.canWrite() {
		return Unknown
	}
	switch t.wanted.Mode {
	case targetgroup.Remove:
		switch {
		case slices.ContainsFunc(t.groups, (*group).inUse):
			return InUse
		case len(t.groups) > 0 || !t.relistAt.IsZero() || !t.foundAll():
			return Draining
		}
	case targetgroup.Preserve:
		switch {
		case len(t.changes()) > 0:
			return Pending
		case len(t.groups) == 0 && !t.foundAll():
			return Unknown
		}
	case targetgroup.Serve:
		for _, want := range t.wanted.Groups {
			switch g := t.chosen(want.Shape); {
			case g == nil && len(t.inventory.find(entry.unread)) > 0:
				return Unknown
			case g == nil || g.status != active || len(t.update(g, want)) > 0:
				return Pending
			}
		}
	}
	return Settled
}
