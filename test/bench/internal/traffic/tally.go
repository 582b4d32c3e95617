// Package traffic sends a benchmark's events, receives them, and accounts for each one.
package traffic

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

// NoKey is the key of an event that may arrive in any order.
const NoKey = -1

// Tally follows each event from its sending until its last reader has it. There are at most 64 readers.
type Tally struct {
	mu      sync.Mutex
	lastID  int64
	pending map[int64]flight
	latest  map[lane]arrival
	outcome Outcome
}

type flight struct {
	sent time.Time
	key  int
	// lacking has a bit for each reader that is yet to get the event.
	lacking uint64
}

// lane is what must arrive in order.
type lane struct{ reader, key int }

type arrival struct {
	id int64
	at time.Time
}

// Outcome is what became of the events of one run.
type Outcome struct {
	// Latencies has the time to the last reader for each event that all have, from the shortest.
	Latencies []time.Duration
	// Repeats also counts an event at a reader that should not get it.
	Lost, Repeats, Damaged, Disordered int
	// Pause is the longest time between two new events of one key at one reader.
	Pause time.Duration
}

// Err says why a run does not count.
func (o Outcome) Err() error {
	if len(o.Latencies) > 0 && o.Lost+o.Repeats+o.Damaged+o.Disordered == 0 {
		return nil
	}
	return fmt.Errorf("%d events arrived and %d did not; %d came twice or to the wrong reader, %d damaged and %d out of order",
		len(o.Latencies), o.Lost, o.Repeats, o.Damaged, o.Disordered)
}

// NewTally returns an empty one.
func NewTally() *Tally { return &Tally{pending: map[int64]flight{}, latest: map[lane]arrival{}} }

// Expect returns the id of a new event. readers has a bit for each reader that must get it.
// The events of a key must be sent one after the other, in the order of their ids.
func (t *Tally) Expect(readers uint64, key int) int64 {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lastID++
	t.pending[t.lastID] = flight{sent: time.Now(), key: key, lacking: readers}
	return t.lastID
}

// Withdraw forgets an event that was refused.
func (t *Tally) Withdraw(id int64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	delete(t.pending, id)
}

// Arrive records a delivery.
func (t *Tally) Arrive(id int64, reader int, isWhole bool) {
	now := time.Now()
	t.mu.Lock()
	defer t.mu.Unlock()
	f := t.pending[id]
	if !isWhole {
		t.outcome.Damaged++
		return
	}
	if f.lacking&(1<<reader) == 0 {
		t.outcome.Repeats++
		return
	}
	if f.key != NoKey {
		t.advance(lane{reader, f.key}, arrival{id, now})
	}
	f.lacking &^= 1 << reader
	if t.pending[id] = f; f.lacking == 0 {
		delete(t.pending, id)
		t.outcome.Latencies = append(t.outcome.Latencies, now.Sub(f.sent))
	}
}

func (t *Tally) advance(l lane, next arrival) {
	if last, found := t.latest[l]; found {
		if next.id < last.id {
			t.outcome.Disordered++
		}
		t.outcome.Pause = max(t.outcome.Pause, next.at.Sub(last.at))
	}
	t.latest[l] = next
}

// InFlight counts the events that some reader lacks.
func (t *Tally) InFlight() int {
	t.mu.Lock()
	defer t.mu.Unlock()
	return len(t.pending)
}

// AwaitRest waits for the events in flight, and gives up when none has been finished for as long as patience.
func (t *Tally) AwaitRest(patience time.Duration) {
	for left, progress := t.InFlight(), time.Now(); left > 0 && time.Since(progress) < patience; time.Sleep(time.Millisecond) {
		if now := t.InFlight(); now < left {
			left, progress = now, time.Now()
		}
	}
}

// Collect ends a run. An event of it that arrives later is a repeat in the next.
func (t *Tally) Collect() Outcome {
	t.mu.Lock()
	defer t.mu.Unlock()
	outcome := t.outcome
	outcome.Lost, t.outcome = len(t.pending), Outcome{}
	clear(t.pending)
	clear(t.latest)
	slices.Sort(outcome.Latencies)
	return outcome
}
