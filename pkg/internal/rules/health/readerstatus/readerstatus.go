// Package readerstatus turns what pods report of their readers into the conditions that Subscriptions, Sensors and
// EventSources have in common. Each exists only while it is False.
package readerstatus

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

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

// Object is whose conditions they are. Kind is in lower case.
type Object struct{ Kind, Namespace, Name string }

// Part is one reader of an object.
type Part struct {
	podstatus.Reader

	// Name is such as "trigger/job". It is empty for an object's only reader.
	Name string
	Bus  string
}

// PartsOf returns the readers of a Sensor's or an EventSource's pod, in order.
func PartsOf(readers map[string]podstatus.Reader, prefix, bus string) (parts []Part) {
	for _, name := range slices.Sorted(maps.Keys(readers)) {
		parts = append(parts, Part{readers[name], prefix + name, bus})
	}
	return parts
}

const (
	fixPrefix     = ". To deal with them, "
	noticedPrefix = "; noticed at "
)

// Describe returns the conditions that the parts call for.
func Describe(object Object, parts []Part) Messages {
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
		messages[NoFailedEvents] = check.Join(failed) + fixPrefix + Fix(object, NoFailedEvents)
	}
	if len(held) > 0 {
		messages[EventsAccepted] = check.Join(held) + fixPrefix + Fix(object, EventsAccepted)
	}
	if gap := latest.Gap; !gap.Noticed.IsZero() {
		what := fmt.Sprintf("dropped %d messages that", gap.Messages)
		if gap.Messages == 0 {
			what = "lost its storage, and with it whatever"
		}
		messages[NoEventsMissed] = latest.say(fmt.Sprintf("eventbus/%s %s had not been read", latest.Bus, what)) + noticedPrefix + gap.Noticed.UTC().Format(time.RFC3339)
	}
	return messages
}

func (p Part) say(text string) string {
	if p.Name == "" {
		return text
	}
	return p.Name + ": " + text
}

// describe cuts what others wrote, so that the fix still fits the message.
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

// Fix says what to do about a condition.
func Fix(object Object, conditionType string) string {
	list := fmt.Sprintf("millrace events -n %s %s/%s --state", object.Namespace, object.Kind, object.Name)
	switch conditionType {
	case NoFailedEvents:
		return "mend the cause and run millrace retry, or run millrace skip; list them with: " + list + " failed"
	case EventsAccepted:
		return "mend the target and they go on, or run millrace skip; list them with: " + list + " held"
	}
	return "have their origin send them again; keep the bus on volumes, and take discard: 0 and maxAge out of its streamConfig or raise its limits. " +
		"This clears a day after it was noticed"
}

// Cause returns a message without its fix.
func Cause(message string) string {
	if i := strings.LastIndex(message, fixPrefix); i >= 0 {
		return message[:i]
	}
	return message
}
