package lattice

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// What a change can wait for.
const (
	waitCreated   = "the group is active"
	waitNameFree  = "its predecessor is deleted"
	waitSuccessor = "the wanted groups are filled and listed"
	waitRetired   = "the group is retired and found unused"
	waitReleased  = "no service uses the group"
	waitStillOurs = "its tags show that it is still ours"
	waitDrained   = "its targets have drained"
)

// differ computes the writes that lead from an export's groups to what it wants. It is pure.
type differ struct {
	owner
	export Export
	wanted targetgroup.Wanted
	groups []*group
}

func (d differ) changes() []Change {
	var changes []Change
	switch d.wanted.Mode {
	case targetgroup.Serve:
		return d.serve()
	case targetgroup.Preserve:
		keep := setOf(d.wanted.Keep)
		for _, g := range d.groups {
			targets, isKnown := d.wanted.Ports[targetgroup.Port{Number: g.Port, AddressType: g.AddressType}]
			if isKnown && g.status == active && (g.inUse() || !g.retired()) {
				changes = append(changes, g.follow(targets)...)
			} else {
				changes = append(changes, g.deregister("", func(t targetgroup.Target) bool { return keep[t.Addr()] })...)
			}
		}
	case targetgroup.Remove:
		for _, g := range d.groups {
			changes = append(changes, g.remove(when(g.stale.tags, waitStillOurs))...)
		}
	}
	return changes
}

// chosen returns the group that serves a shape. Among duplicates it prefers one that has traffic.
func (d differ) chosen(shape targetgroup.Shape) *group {
	rank := func(g *group) int { return slices.Index([]bool{g.inUse(), !g.retired(), true}, true) }
	var best *group
	for _, g := range d.groups {
		if g.Shape == shape && (g.status == active || g.status == creating) &&
			(best == nil || cmp.Or(rank(g)-rank(best), cmp.Compare(g.arn, best.arn)) < 0) {
			best = g
		}
	}
	return best
}

// wantedAs returns the wanted group that g serves as.
func (d differ) wantedAs(g *group) (targetgroup.Group, bool) {
	i := slices.IndexFunc(d.wanted.Groups, func(want targetgroup.Group) bool { return want.Shape == g.Shape })
	if d.wanted.Mode != targetgroup.Serve || i < 0 || d.chosen(g.Shape) != g {
		return targetgroup.Group{}, false
	}
	return d.wanted.Groups[i], true
}

// gatedIn returns the targets of g whose pods wait at the readiness gate. A replaced group counts while it has the traffic.
func (d differ) gatedIn(g *group) []targetgroup.Target {
	if want, wanted := d.wantedAs(g); wanted || d.wanted.Mode != targetgroup.Serve || !g.inUse() || g.status != active {
		return want.Gated
	}
	waiting := map[netip.Addr]bool{}
	for _, want := range d.wanted.Groups {
		for _, target := range want.Gated {
			waiting[target.Addr()] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(d.inherited(g)), func(t targetgroup.Target) bool { return !waiting[t.Addr()] })
}

func (d differ) serve() []Change {
	var changes []Change
	filled := true
	for _, want := range d.wanted.Groups {
		g := d.chosen(want.Shape)
		if g == nil {
			changes, filled = append(changes, d.create(want)...), false
			continue
		}
		own := d.update(g, want)
		registers := slices.ContainsFunc(own, func(c Change) bool { return c.Action == Register })
		changes, filled = append(changes, own...), filled && g.status == active && !g.retired() && !registers && g.unlistedUntil.IsZero()
	}
	for _, g := range d.groups {
		if _, wanted := d.wantedAs(g); !wanted {
			changes = append(changes, d.phaseOut(g, filled)...)
		}
	}
	return changes
}

func (d differ) create(want targetgroup.Group) []Change {
	g := &group{Shape: want.Shape, name: d.groupName(d.export, want.Shape)}
	blocked := slices.ContainsFunc(d.groups, func(old *group) bool {
		return old.name == g.name || old.Shape == g.Shape && old.status == createFailed
	})
	create := Change{Action: Create, HealthCheck: &want.HealthCheck, Tags: d.tags(d.export, want), WaitsFor: when(blocked, waitNameFree)}
	return append(g.change(create), g.follow(want.Targets)...)
}

func (d differ) update(g *group, want targetgroup.Group) []Change {
	changes := g.follow(want.Targets)
	wait := when(g.status != active, waitCreated)
	if !healthCheckMatches(want.HealthCheck, g.healthCheck) {
		changes = append(changes, g.change(Change{Action: UpdateHealthCheck, HealthCheck: &want.HealthCheck, WaitsFor: wait})...)
	}

	// Removal comes first: it makes room, and it needs the record of keys that the addition overwrites.
	tags := d.tags(d.export, want)
	surplus := slices.DeleteFunc(slices.Sorted(maps.Keys(g.tags)), func(key string) bool {
		_, wanted := tags[key]
		return wanted || !removable(g.tags, key)
	})
	if len(surplus) > 0 {
		changes = append(changes, g.change(Change{Action: Untag, TagKeys: surplus, WaitsFor: wait})...)
		wait = cmp.Or(wait, "the old tags are removed")
	}
	maps.DeleteFunc(tags, func(key, value string) bool {
		current, set := g.tags[key]
		return set && current == value
	})
	if len(tags) > 0 {
		changes = append(changes, g.change(Change{Action: Tag, Tags: tags, WaitsFor: wait})...)
	}
	return changes
}

// phaseOut retires, empties and deletes an unwanted group. It empties the group only after a read that follows the retirement,
// since an import may have found it until then.
func (d differ) phaseOut(g *group, filled bool) []Change {
	if g.status != active && g.status != creating {
		return g.remove("")
	}
	if g.retired() && !g.inUse() {
		return g.remove(when(g.stale.config, waitRetired))
	}
	var changes []Change
	if g.status == active && (g.inUse() || !filled) {
		changes = g.follow(d.inherited(g))
	}
	if !g.retired() {
		retire := Change{Action: Retire, Tags: g.retirementTags(), WaitsFor: when(!filled, waitSuccessor)}
		changes = append(changes, g.change(retire)...)
	}
	return append(changes, g.remove(cmp.Or(when(g.inUse(), waitReleased), waitRetired))...)
}

// inherited gives a replaced group the targets of its successor on the same port. Without one, it gets the
// current endpoints on the ports that its targets have had.
func (d differ) inherited(g *group) []targetgroup.Target {
	live := setOf(d.wanted.Keep)
	for _, want := range d.wanted.Groups {
		if want.Port == g.Port && want.AddressType == g.AddressType {
			return want.Targets
		}
		for _, target := range want.Targets {
			live[target.Addr()] = true
		}
	}
	targets := slices.DeleteFunc(g.present(), func(t targetgroup.Target) bool { return !live[t.Addr()] })
	for _, target := range targets {
		live[target.Addr()] = g.targets[target] == unconfirmed
	}
	for address, isNew := range live {
		if isNew && address.Is6() == (g.AddressType == "IPV6") {
			for _, port := range g.ports {
				targets = append(targets, netip.AddrPortFrom(address, port))
			}
		}
	}
	return targets
}

func (g *group) follow(targets []targetgroup.Target) []Change {
	wanted := setOf(targets)
	changes := g.deregister("", func(t targetgroup.Target) bool { return wanted[t] })
	missing := slices.DeleteFunc(slices.SortedFunc(maps.Keys(wanted), targetgroup.Target.Compare), func(t targetgroup.Target) bool {
		health, listed := g.targets[t]
		return listed && health != targetgroup.TargetDraining && health != unconfirmed
	})
	if len(missing) == 0 {
		return changes
	}
	return append(changes, g.change(Change{Action: Register, Targets: missing, WaitsFor: when(g.status != active, waitCreated)})...)
}

func (g *group) deregister(wait string, keep func(targetgroup.Target) bool) []Change {
	surplus := slices.DeleteFunc(g.present(), keep)
	if len(surplus) == 0 || !g.hasTargets() {
		return nil
	}
	return g.change(Change{Action: Deregister, Targets: surplus, WaitsFor: wait})
}

func (g *group) remove(wait string) []Change {
	if g.status == deleting {
		return nil
	}
	changes := g.deregister(wait, func(targetgroup.Target) bool { return false })
	wait = cmp.Or(wait, when(g.status == creating, waitCreated), when(g.inUse(), waitReleased), when(len(g.targets) > 0, waitDrained))
	return append(changes, g.change(Change{Action: Delete, WaitsFor: wait})...)
}

func (g *group) change(c Change) []Change {
	c.Shape, c.Name, c.ARN = g.Shape, g.name, g.arn
	return []Change{c}
}

// healthCheckMatches reports whether actual satisfies h. A field that h leaves unset may have any value, except the port.
func healthCheckMatches(h, actual targetgroup.HealthCheck) bool {
	if !h.Enabled {
		return !actual.Enabled
	}
	h.Protocol, h.ProtocolVersion = cmp.Or(h.Protocol, actual.Protocol), cmp.Or(h.ProtocolVersion, actual.ProtocolVersion)
	h.Path, h.StatusMatch = cmp.Or(h.Path, actual.Path), cmp.Or(h.StatusMatch, actual.StatusMatch)
	h.IntervalSeconds, h.TimeoutSeconds = cmp.Or(h.IntervalSeconds, actual.IntervalSeconds), cmp.Or(h.TimeoutSeconds, actual.TimeoutSeconds)
	h.HealthyThresholdCount = cmp.Or(h.HealthyThresholdCount, actual.HealthyThresholdCount)
	h.UnhealthyThresholdCount = cmp.Or(h.UnhealthyThresholdCount, actual.UnhealthyThresholdCount)
	return h == actual
}

func when(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}

func setOf[T comparable](items []T) map[T]bool {
	set := make(map[T]bool, len(items))
	for _, item := range items {
		set[item] = true
	}
	return set
}
