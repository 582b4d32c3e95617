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
			left = noticed(message).Add(gapLife).Sub(now)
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

// noticed reads the time from the message of a gap, which is all that outlasts both the pod and the operator.
func noticed(message string) time.Time {
	_, text, _ := strings.Cut(message, noticedPrefix)
	at, _ := time.Parse(time.RFC3339, text) // The zero time ends the condition.
	return at
}
