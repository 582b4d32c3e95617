package lattice

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// AWS's states of a group.
const (
	creating     = "CREATE_IN_PROGRESS"
	active       = "ACTIVE"
	createFailed = "CREATE_FAILED"
	deleting     = "DELETE_IN_PROGRESS"
	deleteFailed = "DELETE_FAILED"
)

// States of a target that come from our writes rather than from a read.
const (
	registered targetgroup.Health = "registered"
	// unconfirmed follows a write whose reply was lost. Such a target is registered or deregistered again, as wanted.
	unconfirmed targetgroup.Health = "unsure"
)

// group is what is known of one of our groups.
type group struct {
	targetgroup.Shape
	arn, name string
	// status is empty until the group has been read, and reason goes with a failed one.
	status, reason string
	services       []string
	healthCheck    targetgroup.HealthCheck
	// tags is shared with the inventory, so it is replaced and never changed.
	tags map[string]string
	// targets is nil until it has been read.
	targets map[targetgroup.Target]targetgroup.Health
	// ports are those that its targets had when it last had any.
	ports []uint16
	// refused targets are retried apart from the others, so that they hold up none.
	refused map[targetgroup.Target]bool

	stale struct{ config, tags, targets bool }
	// reading holds the pages of targets read so far, and nextPage the token of the next.
	reading  map[targetgroup.Target]targetgroup.Health
	nextPage *string
	// keepsPort is set once an update without a port has left the health check's port as it was.
	keepsPort bool

	polls            int
	pollAt, healthAt time.Time
	// unlistedUntil is set while a group that we made may be missing from importers' listings.
	unlistedUntil time.Time
	// deleteAt puts off another try after a deletion that failed.
	deleteAt time.Time
}

func (g *group) retired() bool    { return g.tags[tagSource] == sourceRetired }
func (g *group) inUse() bool      { return len(g.services) > 0 }
func (g *group) hasTargets() bool { return g.status == active || g.status == deleteFailed }
func (g *group) known() bool      { return g.status != "" && (g.targets != nil || !g.hasTargets()) }

// present lists the targets that may be getting traffic.
func (g *group) present() []targetgroup.Target {
	var targets []targetgroup.Target
	for target, health := range g.targets {
		if health != targetgroup.TargetDraining {
			targets = append(targets, target)
		}
	}
	slices.SortFunc(targets, targetgroup.Target.Compare)
	return targets
}

func (g *group) setTarget(target targetgroup.Target, health targetgroup.Health) {
	g.targets[target] = health
	if g.reading != nil {
		g.reading[target] = health
	}
}

func (g *group) notePorts() {
	ports := map[uint16]bool{}
	for _, target := range g.present() {
		ports[target.Port()] = true
	}
	if len(ports) > 0 {
		g.ports = slices.Sorted(maps.Keys(ports))
	}
}

// maxTaggedPorts fit the 256 characters of a tag's value.
const maxTaggedPorts = 40

func (g *group) retirementTags() map[string]string {
	tags := map[string]string{tagSource: sourceRetired}
	if len(g.ports) > 0 {
		tags[tagTargetPorts] = strings.Trim(fmt.Sprint(g.ports[:min(len(g.ports), maxTaggedPorts)]), "[]")
	}
	return tags
}

func taggedPorts(tags map[string]string) (ports []uint16) {
	for text := range strings.FieldsSeq(tags[tagTargetPorts]) {
		if port, err := strconv.ParseUint(text, 10, 16); err == nil {
			ports = append(ports, uint16(port))
		}
	}
	return ports
}

// health returns the states of the gated targets. It omits stale ones, since they could open a readiness gate.
func (g *group) health(gated []targetgroup.Target) map[targetgroup.Target]targetgroup.Health {
	if len(gated) == 0 || g.stale.targets {
		return nil
	}
	states := map[targetgroup.Target]targetgroup.Health{}
	for _, target := range gated {
		switch health, listed := g.targets[target]; {
		case !listed && g.refused[target]:
			states[target] = targetgroup.NotFound
		case listed && health != registered && health != unconfirmed:
			states[target] = health
		}
	}
	return states
}
