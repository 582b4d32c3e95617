package lattice

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// steps lists the calls that are due, the most pressing first. Within a priority, reads come before writes.
func (t *tracker) steps() []step {
	steps := t.reads()
	if t.canWrite() {
		for _, change := range t.changes() {
			if change.WaitsFor == "" {
				steps = append(steps, t.writes(change)...)
			}
		}
	}
	slices.SortStableFunc(steps, func(a, b step) int { return cmp.Compare(a.priority, b.priority) })
	return steps
}

func (t *tracker) reads() []step {
	t.syncGroups()
	// first is the priority of the reads without which nothing can be deregistered.
	first := bulk
	if len(t.wanted.Terminating) > 0 {
		first = urgent
	}
	if !t.inventory.listedSince(time.Time{}) {
		return t.inventory.steps(min(first, normal), time.Time{})
	}

	var steps []step
	for _, e := range t.unreadCandidates() {
		steps = append(steps, step{key: "tags " + e.arn, priority: first, do: func(ctx context.Context, p priority) error {
			return t.inventory.readOnce(ctx, p, e.arn)
		}})
	}
	if len(t.staleForeign) > 0 {
		steps = append(steps, step{key: "rival", priority: bulk, do: t.readForeign})
	}
	for _, g := range t.groups {
		p := bulk
		if !g.known() {
			p = first
		}
		if g.stale.config {
			steps = append(steps, t.groupStep("config "+g.arn, p, g, t.readConfig))
		}
		if g.stale.targets && g.hasTargets() {
			steps = append(steps, t.groupStep("targets "+g.arn, p, g, t.readTargets))
		}
		if g.stale.tags {
			steps = append(steps, t.groupStep("tags "+g.arn, bulk, g, t.readTags))
		}
	}
	return append(steps, t.inventory.steps(bulk, t.listAfter)...)
}

// steps lists what is due for a complete inventory from a listing that began after since.
func (v *inventory) steps(p priority, since time.Time) []step {
	switch {
	case !v.listedSince(since):
		return []step{{key: "list", priority: p, do: func(ctx context.Context, p priority) error { return v.listPage(ctx, p, since) }}}
	case len(v.find(entry.unread)) > 0:
		return []step{{key: "survey", priority: bulk, do: func(ctx context.Context, _ priority) error { return v.readAny(ctx) }}}
	}
	return nil
}

func (t *tracker) writes(c Change) []step {
	g := t.group(c.ARN)
	switch c.Action {
	case Create:
		if t.failedCreates[c.Shape].until.After(time.Now()) {
			return nil
		}
		create := func(ctx context.Context, p priority) error { return t.create(ctx, p, c) }
		return []step{{key: c.key(), priority: bulk, writes: true, blocked: !t.foundAll(), do: create}}
	case Register, Deregister:
		return t.targetSteps(g, c)
	case UpdateHealthCheck:
		return []step{t.writeStep(bulk, g, c, t.updateHealthCheck)}
	case Delete:
		return []step{t.writeStep(bulk, g, c, t.delete)}
	default:
		return []step{t.writeStep(bulk, g, c, t.writeTags)}
	}
}

// targetSteps splits a change into calls, with terminating endpoints in the first.
func (t *tracker) targetSteps(g *group, c Change) []step {
	terminating := setOf(t.wanted.Terminating)
	ends := func(target targetgroup.Target) bool { return c.Action == Deregister && terminating[target.Addr()] }
	var ending, others, refused []targetgroup.Target
	for _, target := range c.Targets {
		switch {
		case g.refused[target]:
			refused = append(refused, target)
		case ends(target):
			ending = append(ending, target)
		default:
			others = append(others, target)
		}
	}

	// A pod's successor must not queue behind bulk work either, or a rollout would leave the group empty.
	usual := bulk
	if len(g.targets) > 0 && len(c.Targets) <= batchSize && t.wanted.Mode != targetgroup.Remove && (g.inUse() || !g.retired()) {
		usual = normal
	}
	var steps []step
	for _, targets := range [][]targetgroup.Target{append(ending, others...), refused} {
		for c.Targets = range slices.Chunk(targets, batchSize) {
			p := usual
			if ends(c.Targets[0]) {
				p = urgent
			}
			steps = append(steps, t.writeStep(p, g, c, t.writeTargets))
		}
	}
	return steps
}

func (t *tracker) writeStep(p priority, g *group, c Change, write func(context.Context, priority, *group, Change) error) step {
	st := t.groupStep(c.key(), p, g, func(ctx context.Context, p priority, g *group) error {
		err := write(ctx, p, g, c)
		if err == nil {
			g.polls, g.pollAt = 0, time.Now().Add(pollInterval)
		}
		if hasStatus(err, http.StatusConflict) {
			g.stale.config, g.stale.targets = true, true
		}
		return err
	})
	st.writes = true
	return st
}

// groupStep returns a step on a group. If the call does not find the group, it is read again.
func (t *tracker) groupStep(key string, p priority, g *group, do func(context.Context, priority, *group) error) step {
	return step{key: key, priority: p, do: func(ctx context.Context, p priority) error {
		err := do(ctx, p, g)
		g.stale.config = g.stale.config || notFound(err)
		return err
	}}
}

func (c Change) key() string {
	key, _ := json.Marshal(c) // Every field can be encoded.
	return string(key)
}
