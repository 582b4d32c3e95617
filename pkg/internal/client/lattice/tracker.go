package lattice

import (
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// tracker is all that is remembered of one export. Its lock is held for a whole turn.
type tracker struct {
	sync.Mutex
	differ
	schedule
	client    *client
	inventory *inventory

	drift   time.Duration
	driftAt time.Time
	// listAfter is the earliest start of a listing that is recent enough. Before relistAt, a listing may lack a group made by a
	// create of unknown outcome.
	listAfter, relistAt time.Time
	// staleForeign are due to have their tags read again, since that is how a conflict ends.
	staleForeign []entry
	// tokens holds the client tokens of those creates, by their steps' keys.
	tokens map[string]string
	// failedCreates holds the shapes whose last group failed to be created.
	failedCreates map[targetgroup.Shape]retryState
}

// begin marks as stale what is due to be read again. It runs only at the start of a turn, so that each turn ends.
func (t *tracker) begin(wanted targetgroup.Wanted) {
	now, newMode := time.Now(), wanted.Mode != t.wanted.Mode
	t.wanted = wanted
	drifted := !t.driftAt.IsZero() && !now.Before(t.driftAt)
	if t.drift > 0 && (drifted || t.driftAt.IsZero()) {
		t.driftAt = now.Add(wait.Jitter(t.drift, 0.2))
		t.listAfter = latest(t.listAfter, now.Add(-t.drift))
	}
	if drifted {
		t.staleForeign = t.foreignGroups()
	}
	if !t.relistAt.IsZero() && !now.Before(t.relistAt) {
		t.listAfter, t.relistAt = latest(t.listAfter, t.relistAt), time.Time{}
	}
	for _, g := range t.groups {
		if newMode && wanted.Mode == targetgroup.Remove {
			g.polls, g.pollAt, g.stale.tags = 0, now, true
		}
		if !now.Before(g.unlistedUntil) {
			g.unlistedUntil = time.Time{}
		}
		polled := t.awaited(g) && !now.Before(g.pollAt)
		draining := polled && len(g.targets) > 0 && len(g.present()) == 0 && !g.inUse()
		g.stale.tags = g.stale.tags || drifted
		g.stale.config = g.stale.config || drifted || polled
		g.stale.targets = g.stale.targets || drifted || draining || len(t.gatedIn(g)) > 0 && !now.Before(g.healthAt)
	}
}

// awaited reports whether something is expected to happen to a group that only polling can show.
func (t *tracker) awaited(g *group) bool {
	_, wanted := t.wantedAs(g)
	return g.status == creating || g.status == deleting || !wanted && t.wanted.Mode != targetgroup.Preserve
}

// nextRead is when begin will next find something to do.
func (t *tracker) nextRead() time.Time {
	next := earliest(t.driftAt, t.relistAt)
	for _, g := range t.groups {
		next = earliest(next, g.unlistedUntil)
		if t.awaited(g) && !g.stale.config {
			next = earliest(next, g.pollAt)
		}
		if len(t.gatedIn(g)) > 0 && g.status == active && !g.stale.targets {
			next = earliest(next, latest(g.healthAt, time.Now()))
		}
	}
	for _, h := range t.failedCreates {
		if h.until.After(time.Now()) {
			next = earliest(next, h.until)
		}
	}
	return next
}

// syncGroups sets t.groups to the export's groups in the inventory.
func (t *tracker) syncGroups() {
	var groups []*group
	for _, e := range t.inventory.find(func(e entry) bool { return e.ours && e.export == t.export }) {
		g := t.group(e.arn)
		if g == nil {
			g = &group{arn: e.arn, name: e.name, ports: taggedPorts(e.tags)}
			g.stale.config, g.stale.targets, g.stale.tags = true, true, t.wanted.Mode == targetgroup.Remove
		}
		g.tags = e.tags
		groups = append(groups, g)
	}
	t.groups = groups
}

func (t *tracker) group(arn string) *group {
	if i := slices.IndexFunc(t.groups, func(g *group) bool { return g.arn == arn }); i >= 0 {
		return t.groups[i]
	}
	return nil
}

func (t *tracker) foreignGroups() []entry {
	return t.inventory.find(func(e entry) bool { return e.foreign && e.export == t.export })
}

// unreadCandidates returns the unread groups whose names fit the export. They are read first and never skipped.
func (t *tracker) unreadCandidates() []entry {
	prefix := namePrefix(t.export)
	return t.inventory.find(func(e entry) bool { return !e.read && namedLike(e.name, prefix) })
}

// canWrite reports whether enough has been read to change the groups found so far.
func (t *tracker) canWrite() bool {
	return t.inventory.listedSince(time.Time{}) && len(t.unreadCandidates()) == 0 && !t.missesGroups() &&
		!slices.ContainsFunc(t.groups, func(g *group) bool { return !g.known() })
}

// foundAll reports whether enough has been read to say that the export has no other group.
func (t *tracker) foundAll() bool {
	return t.inventory.listedSince(t.listAfter) && len(t.inventory.find(entry.unread)) == 0 && t.canWrite()
}

// missesGroups reports whether another export's read has found a group of this one since syncGroups ran.
func (t *tracker) missesGroups() bool {
	return len(t.inventory.find(func(e entry) bool { return e.ours && e.export == t.export })) != len(t.groups)
}

// expectUnlisted schedules new listings, because a group may exist that none has shown yet.
func (t *tracker) expectUnlisted() {
	t.listAfter = time.Now()
	t.relistAt = t.listAfter.Add(listingLag)
}
