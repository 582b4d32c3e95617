package superstreamcontroller

import (
	"slices"
	"strings"
	"time"
)

const (
	noteLifetime = 24 * time.Hour
	maxNotes     = 5
)

// note is something that happened to a stream, and that its owner should see after the stream is ready again.
// The status has no other place for it, so it is a line of the condition's message that starts with a time.
type note struct {
	at   time.Time
	text string
	// event is the reason of an event that has yet to be sent.
	event string
}

type notes []note

func notesIn(message string) (found notes) {
	for line := range strings.SplitSeq(message, "\n") {
		stamp, text, _ := strings.Cut(line, " ")
		if at, err := time.Parse(time.RFC3339, stamp); err == nil && time.Since(at) < noteLifetime {
			found = append(found, note{at: at, text: text})
		}
	}
	return found
}

func (r *run) note(event, text string) {
	r.notes = append(r.notes, note{at: time.Now(), text: text, event: event})
	r.notes = r.notes[max(len(r.notes)-maxNotes, 0):]
}

func (all notes) has(text string) bool {
	return slices.ContainsFunc(all, func(n note) bool { return n.text == text })
}

func (all notes) lines() (lines []string) {
	for _, n := range all {
		lines = append(lines, n.at.UTC().Format(time.RFC3339)+" "+n.text)
	}
	return lines
}
