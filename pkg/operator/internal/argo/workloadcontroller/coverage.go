package workloadcontroller

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
)

// handoverTime is how long a trigger may be between two pods before status says so.
const handoverTime = 10 * time.Second

// coverage says whether a Sensor's pods, taken together, serve all its triggers.
type coverage struct {
	// unserved names what no pod serves or has failed to open.
	unserved string
	// isHandover means that all was served a moment ago, so status stays as it is.
	isHandover bool
	// awaitsRevision means that during the handover the Deployment's revision has yet to serve all by itself.
	awaitsRevision bool
}

func (c coverage) isLacking() bool { return c.unserved != "" && !c.isHandover }

// handover is what is remembered of the last time that all was served.
type handover struct {
	wasServed bool
	// revision is the last whose pods did so alone.
	revision int32
	// began is zero while all is served.
	began time.Time
}

// next returns the coverage, and how soon that ends by itself, or 0. runs is the Deployment's revision.
func (h *handover) next(serving []podreports.Member, runs int32, now time.Time) (coverage, time.Duration) {
	c := coverage{unserved: unserved(serving)}
	switch {
	case len(serving) == 0:
		*h = handover{}
	case c.unserved == "":
		h.wasServed, h.began = true, time.Time{}
		if !slices.ContainsFunc(serving, func(m podreports.Member) bool { return revision.NumberIn(m.Labels) != runs }) {
			h.revision = runs
		}
	case h.wasServed:
		if h.began.IsZero() {
			h.began = now
		}
		if left := h.began.Add(handoverTime).Sub(now); left > 0 {
			c.isHandover, c.awaitsRevision = true, h.revision != runs
			return c, left
		}
	}
	return c, 0
}

// sharesTriggers reports whether a pod lists each trigger with the partitions that it serves. Any other serves all or none.
func sharesTriggers(health *podstatus.Health) bool {
	for _, reader := range health.Readers {
		if reader.Partitions.Of > 0 {
			return true
		}
	}
	return false
}

// unserved names the triggers and partitions that no pod has opened. It leaves out a trigger that has a fault, which
// shows by itself, and during a rollout one that only some pods have.
func unserved(serving []podreports.Member) string {
	sharing := slices.DeleteFunc(slices.Clone(serving), func(m podreports.Member) bool { return !sharesTriggers(m.Health) })
	if slices.ContainsFunc(serving, func(m podreports.Member) bool { return !sharesTriggers(m.Health) && m.Health.Pending == 0 }) {
		return ""
	} else if len(sharing) == 0 {
		return "the triggers"
	}
	var names []string
	readers, faults := readersOf(sharing), faultsByPart(sharing)
	for _, name := range slices.Sorted(maps.Keys(readers)) {
		partitions := readers[name].Partitions
		isChanging := slices.ContainsFunc(sharing, func(m podreports.Member) bool { return m.Health.Readers[name].Partitions.Of == 0 })
		if partitions.IsWhole() || isChanging || faults[sensor.partPrefix+name] != "" {
			continue
		}
		if missing := partitions.Missing(); missing != "" {
			name += " (" + missing + ")"
		}
		names = append(names, sensor.partPrefix+name)
	}
	return check.Join(names)
}

// readersOf merges what pods report of each reader.
func readersOf(serving []podreports.Member) map[string]podstatus.Reader {
	reports := map[string][]podstatus.Reader{}
	for _, m := range serving {
		for name, reader := range m.Health.Readers {
			reports[name] = append(reports[name], reader)
		}
	}
	readers := map[string]podstatus.Reader{}
	for name, all := range reports {
		readers[name] = podstatus.MergeReaders(all...)
	}
	return readers
}

// assignment returns a text that changes whenever a reader moves to another pod. It is "" while no pod has started.
func assignment(serving []podreports.Member) string {
	var text strings.Builder
	for _, m := range serving {
		if !sharesTriggers(m.Health) && m.Health.Pending == 0 {
			fmt.Fprintln(&text, m.Name)
		}
		for _, name := range slices.Sorted(maps.Keys(m.Health.Readers)) {
			if partitions := m.Health.Readers[name].Partitions; partitions.Served != 0 {
				fmt.Fprintln(&text, m.Name, name, partitions)
			}
		}
	}
	return text.String()
}
