// Package starts is the record of when a Sensor's triggers first asked for each of their events. The operator keeps it
// in the Sensor's status, and gives each pod its part, from which a trigger that has no position on the bus reads.
package starts

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/condition"
)

// These keep a record within the 128 KiB of one argument of a command.
const (
	longestName = 40
	maxEvents   = 1000
)

// Reader is one event of one trigger, on one bus.
type Reader struct{ Bus, Trigger, Event string }

// ReaderOf returns the reader for names as the spec has them. It shortens long ones.
func ReaderOf(bus, trigger, source, event string) Reader {
	return Reader{Bus: bus, Trigger: shorten(trigger), Event: shorten(source + "/" + event)}
}

func shorten(name string) string {
	if len(name) <= longestName {
		return name
	}
	return fmt.Sprintf("%s~%.4x", strings.ToValidUTF8(name[:longestName-8], ""), sha256.Sum256([]byte(name)))
}

// ReadersOf lists a spec's readers. A trigger whose conditions cannot be read asks for every event, so that mending them adds no reader.
func ReadersOf(bus string, spec *eventsv1alpha1.SensorSpec) (readers []Reader) {
	var all []string
	events := map[string]string{}
	for _, dependency := range spec.Dependencies {
		all, events[dependency.Name] = append(all, dependency.Name), ReaderOf("", "", dependency.EventSourceName, dependency.EventName).Event
	}
	for _, trigger := range spec.Triggers {
		if trigger.Template == nil {
			continue
		}
		named, name := all, shorten(trigger.Template.Name)
		if parsed, err := condition.Parse(trigger.Template.Conditions, all); err == nil {
			named = parsed.Names()
		}
		for _, dependency := range named {
			readers = append(readers, Reader{Bus: bus, Trigger: name, Event: events[dependency]})
		}
	}
	return readers
}

// Times has each reader's start. That is the zero time for a reader that Argo Events still runs.
type Times map[Reader]time.Time

// At gives all readers one time.
func At(start time.Time, readers []Reader) Times {
	times := Times{}
	for _, reader := range readers {
		times[reader] = start
	}
	return times
}

// Decode reads the stored form.
func Decode(stored []eventsv1alpha1.TriggerStart) Times {
	times := Times{}
	for _, group := range stored {
		for event, text := range group.Events {
			start, _ := time.Parse(time.RFC3339, text) // It may be empty.
			for _, trigger := range group.Triggers {
				times[Reader{Bus: group.EventBusName, Trigger: trigger, Event: event}] = start
			}
		}
	}
	return times
}

// Encode lists triggers that have the same events and times together. If that takes more than maxEvents events, all
// triggers of a bus share one list, with each event's latest time: the earlier readers have their positions by then.
func (t Times) Encode() []eventsv1alpha1.TriggerStart {
	byTrigger, byBus := map[Reader]map[string]string{}, map[Reader]map[string]string{}
	for reader, start := range t {
		text := ""
		if !start.IsZero() {
			text = start.UTC().Format(time.RFC3339)
		}
		keepLatest(byTrigger, Reader{Bus: reader.Bus, Trigger: reader.Trigger}, reader.Event, text)
		keepLatest(byBus, Reader{Bus: reader.Bus}, reader.Event, text)
	}
	groups, events := group(byTrigger)
	if events > maxEvents {
		for trigger := range byTrigger {
			byTrigger[trigger] = byBus[Reader{Bus: trigger.Bus}]
		}
		groups, _ = group(byTrigger)
	}
	return groups
}

func keepLatest(lists map[Reader]map[string]string, key Reader, event, start string) {
	if lists[key] == nil {
		lists[key] = map[string]string{}
	}
	lists[key][event] = max(lists[key][event], start)
}

func group(byTrigger map[Reader]map[string]string) (groups []eventsv1alpha1.TriggerStart, events int) {
	inOrder := func(a, b Reader) int { return cmp.Or(cmp.Compare(a.Bus, b.Bus), cmp.Compare(a.Trigger, b.Trigger)) }
	for _, trigger := range slices.SortedFunc(maps.Keys(byTrigger), inOrder) {
		own := byTrigger[trigger]
		i := slices.IndexFunc(groups, func(g eventsv1alpha1.TriggerStart) bool {
			return g.EventBusName == trigger.Bus && maps.Equal(g.Events, own)
		})
		if i < 0 {
			i, events = len(groups), events+len(own)
			groups = append(groups, eventsv1alpha1.TriggerStart{EventBusName: trigger.Bus, Events: own})
		}
		groups[i].Triggers = append(groups[i].Triggers, trigger.Trigger)
	}
	return groups, events
}
