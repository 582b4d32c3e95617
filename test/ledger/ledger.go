// Package ledger accounts for acknowledged events: it compares what senders were told with what a reader did.
package ledger

import "fmt"

// Event is what a sender put in an event's data. N counts up within a Key, and each is sent after the answer to the one before.
type Event struct {
	Key string `json:"key"`
	N   int    `json:"n"`
	// Kind says how readers and targets treat it.
	Kind string `json:"kind"`
}

// Fate is what becomes of an event in a reader.
type Fate string

// The fates. The last two are also what "millrace events" calls them.
const (
	Delivered Fate = ""
	Filtered  Fate = "filtered"
	Failed    Fate = "failed"
	Held      Fate = "held"
)

// Reader is what is expected of a Subscription or a trigger.
type Reader struct {
	// Fates is by the kind of an event, for as long as nothing has been mended.
	Fates map[string]Fate
	// Ordered means that it keeps the order of each key.
	Ordered bool
}

// Record is what a reader has done.
type Record struct {
	// Delivered is what its target has accepted, in order and with repeats.
	Delivered []Event
	// Listed are its failed and held events.
	Listed map[Event]Fate
}

// Check returns a line for each fault. mended means that every cause has been removed and every failed event retried,
// so that none may be listed.
func (r Reader) Check(acknowledged []Event, record Record, mended bool) (faults []string) {
	delivered := map[Event]bool{}
	for _, e := range record.Delivered {
		delivered[e] = true
	}
	// blockers has the first event of each key that is held for a cause of its own.
	blockers := map[string]int{}
	for e, state := range record.Listed {
		if first, known := blockers[e.Key]; r.Ordered && state == Held && r.Fates[e.Kind] == Held && (!known || e.N < first) {
			blockers[e.Key] = e.N
		}
	}
	for _, e := range acknowledged {
		want, listed := r.Fates[e.Kind], record.Listed[e]
		blocker, isBlocked := blockers[e.Key]
		switch {
		case want == Filtered && (delivered[e] || listed != ""):
			faults = append(faults, fmt.Sprintf("%v was not filtered out", e))
		case want == Filtered:
		case !delivered[e] && listed == "":
			faults = append(faults, fmt.Sprintf("%v is lost", e))
		case listed == "":
		case mended || listed != want && (listed != Held || !isBlocked || e.N < blocker):
			faults = append(faults, fmt.Sprintf("%v is %s without a cause", e, listed))
		}
	}
	return append(faults, r.checkOrder(acknowledged, record.Delivered)...)
}

// checkOrder goes by first deliveries. It leaves out events that were refused, which may reach the bus late, and those
// that fail, which are retried out of turn.
func (r Reader) checkOrder(acknowledged, delivered []Event) (faults []string) {
	awaited, latest := map[Event]bool{}, map[string]Event{}
	for _, e := range acknowledged {
		awaited[e] = r.Ordered && r.Fates[e.Kind] != Failed
	}
	for _, e := range delivered {
		if !awaited[e] {
			continue
		}
		if awaited[e] = false; e.N < latest[e.Key].N {
			faults = append(faults, fmt.Sprintf("%v came after %v", e, latest[e.Key]))
		} else {
			latest[e.Key] = e
		}
	}
	return faults
}
