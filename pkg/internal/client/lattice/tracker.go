package lattice

import (
	"slices"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// tracker is all that is remembered of one export. Its lock is held for a whole turn.
type tracker struct {
	sync.Mutex
	differ
	schedule
	client    *client
	inventory *inventory

	driftAt time.Time
	// listAfter asks for a listing that began later. Until doubtUntil, a listing may lack a group that
	// a create of unknown outcome has made.
	listAfter, doubtUntil time.Time
	// staleRivals are due to have their tags read again, since that is how a conflict ends.
	staleRivals []entry
	// tokens holds the client tokens of those creates, by their steps' keys.
	tokens map[string]string
	// stillborn holds the shapes whose last group failed to be created.
	stillborn map[targetgroup.Shape]hold
}

// begin marks as stale what is due to be read again. Only a turn's start does so, so that each turn ends.
func (t *tracker) begin(wanted targetgroup.Wanted) {
	now, newMode := time.Now(), wanted.Mode != t.wanted.Mode
	t.wanted = wanted
	drifted := !t.driftAt.IsZero() && !now.Before(t.driftAt)
	if t.pace.Drift > 0 && (drifted || t.driftAt.IsZero()) {
		t.driftAt = now.Add(jitter(t.pace.Drift, 0.2))
		t.listAfter = latest(t.listAfter, now.Add(-t.pace.Drift))
	}
	if drifted {
		t.staleRivals = t.rivals()
	}
	if !t.doubtUntil.IsZero() && !now.Before(t.doubtUntil) {
		t.listAfter, t.doubtUntil = latest(t.listAfter, t.doubtUntil), time.Time{}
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
	_, wanted := t.purpose(g)
	return g.status == creating || g.status == deleting || !wanted && t.wanted.Mode != targetgroup.Preserve
}

// nextRead is when begin will next find something to do.
func (t *tracker) nextRead() time.Time {
	next := earliest(t.driftAt, t.doubtUntil)
	for _, g := range t.groups {
		next = earliest(next, g.unlistedUntil)
		if t.awaited(g) && !g.stale.config {
			next = earliest(next, g.pollAt)
		}
		if len(t.gatedIn(g)) > 0 && g.status == active && !g.stale.targets {
			next = earliest(next, latest(g.healthAt, time.Now()))
		}
	}
	for _, h := range t.stillborn {
		if h.until.After(time.Now()) {
			next = earliest(next, h.until)
		}
	}
	return next
}

// adopt makes the export's groups those that the inventory gives it.
func (t *tracker) adopt() {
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

func (t *tracker) rivals() []entry {
	return t.inventory.find(func(e entry) bool { return e.rival && e.export == t.export })
}

// lookalikes are the unread groups that are likely to be the export's. They are read first and never skipped.
func (t *tracker) lookalikes() []entry {
	prefix := namePrefix(t.export)
	return t.inventory.find(func(e entry) bool { return !e.read && namedLike(e.name, prefix) })
}

// informed reports whether enough has been read to change the groups found so far.
func (t *tracker) informed() bool {
	return t.inventory.listedSince(time.Time{}) && len(t.lookalikes()) == 0 && !t.behind() &&
		!slices.ContainsFunc(t.groups, func(g *group) bool { return !g.known() })
}

// surveyed reports whether enough has been read to say that the export has no other group.
func (t *tracker) surveyed() bool {
	return t.inventory.listedSince(t.listAfter) && len(t.inventory.find(entry.unread)) == 0 && t.informed()
}

// behind reports whether another export's read has found a group of this one since adopt ran.
func (t *tracker) behind() bool {
	return len(t.inventory.find(func(e entry) bool { return e.ours && e.export == t.export })) != len(t.groups)
}

// doubt notes that a group may exist which no listing has shown yet.
func (t *tracker) doubt() {
	t.listAfter = time.Now()
	t.doubtUntil = t.listAfter.Add(t.pace.ListingLag)
}
