package readerstatus

import (
	"maps"
	"strings"
	"time"
)

const (
	// settling is how long a pod that has taken over needs to find that events are still held.
	settling = 15 * time.Second
	// gapLife is how long a gap stays in status. Only the pod that noticed it reports it.
	gapLife = 24 * time.Hour
)

// Memory keeps an object's conditions from vanishing while its readers move to another pod.
type Memory struct {
	reporter string
	since    time.Time
}

// Next returns the conditions that an object should have, and how soon to ask again, or 0. reported is from the pods
// that reporter names, and reporter is "" while none can tell. A stored condition ends only once the same pods have
// served for a while.
func (m *Memory) Next(stored, reported Messages, reporter string, now time.Time) (next Messages, again time.Duration) {
	if reporter != m.reporter {
		m.reporter, m.since = reporter, now
	}
	next = Messages{}
	maps.Copy(next, reported)
	for conditionType, message := range stored {
		left := m.since.Add(settling).Sub(now)
		switch {
		case message == "" || next[conditionType] != "":
			continue
		case conditionType == NoEventsMissed:
			left = timeIn(message).Add(gapLife).Sub(now)
		case reporter == "":
			next[conditionType] = message
			continue
		}
		if left > 0 {
			next[conditionType] = message
			if again == 0 || left < again {
				again = left
			}
		}
	}
	return next, again
}

// withTime appends a time as a message's last word, where it outlasts the pod and the operator. The text may be anything.
func withTime(text string, at time.Time) string { return text + " " + at.UTC().Format(time.RFC3339) }

// timeIn returns the time from withTime, or zero.
func timeIn(message string) time.Time {
	at, _ := time.Parse(time.RFC3339, message[strings.LastIndexByte(message, ' ')+1:])
	return at
}
