package superstreamcontroller

import (
	"strings"
	"time"
)

const (
	noteLifetime = 24 * time.Hour
	maxNotes     = 5
)

// note is something that happened to a stream, and that its owner should see after the stream is ready again.
// It is stored as a line of Ready's message: a time, and then a text on which nothing depends.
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

// with adds notes as of now, and drops the oldest beyond maxNotes.
func (all notes) with(more []note) notes {
	for _, n := range more {
		n.at = time.Now()
		all = append(all, n)
	}
	return all[max(len(all)-maxNotes, 0):]
}

func (all notes) lines() (lines []string) {
	for _, n := range all {
		lines = append(lines, n.at.UTC().Format(time.RFC3339)+" "+n.text)
	}
	return lines
}
