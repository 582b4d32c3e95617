// Package readerstatus turns what pods report of their readers into the conditions that Subscriptions, Sensors and
// EventSources have in common. Each exists only while it is False.
package readerstatus

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

// The types of the conditions.
const (
	NoFailedEvents = "NoFailedEvents"
	// EventsAccepted is False while events are held.
	EventsAccepted = "EventsAccepted"
	NoEventsMissed = "NoEventsMissed"
)

// Types lists them.
var Types = []string{NoFailedEvents, EventsAccepted, NoEventsMissed}

var reasonOf = map[string]string{NoFailedEvents: reasons.EventsFailed, EventsAccepted: reasons.Failing, NoEventsMissed: reasons.Gap}

// Reason returns the one reason of a type.
func Reason(conditionType string) string { return reasonOf[conditionType] }

// Messages has the message of each condition, by its type.
type Messages map[string]string

// Part is one reader of an object.
type Part struct {
	podstatus.Reader

	// Name is such as "trigger/job". It is empty for an object's only reader.
	Name string
	Bus  string
	// Store names what has the events, if that is no EventBus.
	Store string
}

// PartsOf returns the readers of a Sensor's or an EventSource's pod, in order.
func PartsOf(readers map[string]podstatus.Reader, prefix, bus string) (parts []Part) {
	for _, name := range slices.Sorted(maps.Keys(readers)) {
		parts = append(parts, Part{Reader: readers[name], Name: prefix + name, Bus: bus})
	}
	return parts
}

// Describe returns the conditions that the parts call for.
func Describe(object reasons.Object, parts []Part) Messages {
	var failed, held []string
	var latest Part
	for _, p := range parts {
		if p.Failed.Count > 0 {
			failed = append(failed, p.say(describe(p.Failed, "has failed", "have failed")))
		}
		if p.Held.Count > 0 {
			held = append(held, p.say(describe(p.Held, "is held", "are held")))
		}
		if p.Gap.Noticed.After(latest.Gap.Noticed) {
			latest = p
		}
	}
	messages := Messages{}
	if len(failed) > 0 {
		messages[NoFailedEvents] = reasons.WithFix(check.Join(failed), reasons.EventsFailed, object)
	}
	if len(held) > 0 {
		messages[EventsAccepted] = reasons.WithFix(check.Join(held), reasons.Failing, object)
	}
	if gap := latest.Gap; !gap.Noticed.IsZero() {
		what := fmt.Sprintf("dropped %d messages that", gap.Messages)
		if gap.Messages == 0 {
			what = "lost its storage, and with it whatever"
		}
		messages[NoEventsMissed] = withTime(latest.say(fmt.Sprintf("%s %s had not been read; noticed at", cmp.Or(latest.Store, "eventbus/"+latest.Bus), what)), gap.Noticed)
	}
	return messages
}

func (p Part) say(text string) string {
	if p.Name == "" {
		return text
	}
	return p.Name + ": " + text
}

// describe words a count of events. It shortens what others wrote, so that the fix still fits the message.
func describe(events podstatus.Unfinished, one, many string) string {
	text := fmt.Sprintf("%d events %s, the oldest with the id %.128q", events.Count, many, events.OldestID)
	if events.Count == 1 {
		text = fmt.Sprintf("1 event %s, with the id %.128q", one, events.OldestID)
	}
	if events.Cause == "" {
		return text
	}
	return fmt.Sprintf("%s: %.400s", text, events.Cause)
}
