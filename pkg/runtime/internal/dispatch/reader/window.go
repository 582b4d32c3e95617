package reader

import (
	"context"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
)

const (
	// taskCost estimates the memory of a task and its record.
	taskCost    = 768
	smallRecord = 4 << 10
)

// Add takes the next record, the tasks that it gives rise to and the memory that they hold. kept is what is to be
// stored with the position after it. Add waits for room, and fails only once ctx ends or the reader is to stop.
func (r *Reader) Add(ctx context.Context, record *bus.Record, kept bus.Kept, size int, tasks ...Task) bool {
	if r.admit(record, kept, size, tasks) {
		return true
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer context.AfterFunc(r.running, cancel)()
	return r.Buffer.Await(ctx, r.shrunk, func() bool { return r.admit(record, kept, size, tasks) })
}

// Owns reports whether a record's task with that key is for this partition. Pass any other record to Add without it.
func (r *Reader) Owns(key string, record *bus.Record) bool {
	return r.Partition.Of <= 1 || r.Partition.Has(storable(key), record.Offset, record.Index)
}

func (r *Reader) admit(record *bus.Record, kept bus.Kept, size int, tasks []Task) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.running.Err() != nil {
		return false
	}
	r.lastStored = record.Stored
	last := len(r.window) - 1
	if len(tasks) == 0 {
		if last < 0 {
			r.Pass(record, kept)
			return true
		}
		if s := r.window[last]; s.unfinished == 0 && s.record.Partition == record.Partition {
			s.record, s.kept = lighten(record), kept
			return true
		}
		record, size = lighten(record), 0
	}
	s := &slot{record: record, kept: kept, claim: limits.Claim{Buffer: r.Buffer, Share: &r.share}, users: 1}
	// One record is always let in, or a large one would wait for ever.
	r.isBlocked = r.isFull() || len(r.window) >= r.Window || !s.claim.Grow(size+taskCost) && r.slots > 0
	if r.isBlocked {
		s.claim.Release()
		return false
	}
	s.tasks = s.one[:0]
	r.window, r.slots = append(r.window, s), r.slots+1
	for i := range tasks {
		t := newTask(&tasks[i], record, r.Epoch)
		if isRepeat := r.mergeRepeat(t); !isRepeat {
			r.places++
			t.place, t.slot, s.tasks, s.unfinished = r.places, s, append(s.tasks, t), s.unfinished+1
			r.enqueue(t)
		}
	}
	r.advance()
	return true
}

// lighten returns what the window keeps of a record without tasks. A small one is not worth a copy.
func lighten(record *bus.Record) *bus.Record {
	if len(record.Body) > smallRecord {
		return record.Position()
	}
	return record
}

// Fail sets tasks aside as failed, for a record that was acknowledged earlier. It comes before Add, and waits for the store.
func (r *Reader) Fail(record *bus.Record, tasks ...Task) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for i := range tasks {
		t := newTask(&tasks[i], record, r.Epoch)
		if r.aside[t.ensureName()] == nil {
			_ = r.persist(t) // It fails only once the reader has stopped.
			t.work = nil
		}
	}
}

// enqueue puts a task at the end of its lane.
func (r *Reader) enqueue(t *task) {
	key := t.Key
	if r.Order == ByBus {
		key = "all"
	}
	l := r.lanes[key]
	if l == nil {
		l = &lane{key: key}
		l.tasks, l.unsaved = l.first[0:0:1], l.first[1:1:2]
		if key != "" {
			r.lanes[key] = l
		}
	}
	t.lane, l.tasks = l, append(l.tasks, t)
	r.unfinished++
	if t.slot != nil {
		l.unsaved = append(l.unsaved, t)
	}
	if len(l.tasks) == 1 {
		r.makeReady(l)
	} else if l.stuck {
		r.saveLane(l)
	}
}

// release lets the window move past a task.
func (r *Reader) release(t *task) {
	if s := t.slot; s != nil {
		t.slot = nil
		if r.Order != AtMostOnce {
			t.work = nil
		}
		s.unfinished--
		if s.unfinished == 0 {
			s.tasks, s.one[0] = nil, nil
		}
		r.advance()
	}
}

func (r *Reader) advance() {
	for len(r.window) > 0 && r.window[0].unfinished == 0 {
		s := r.window[0]
		r.Ack(s.record, s.kept)
		r.window[0], r.window = nil, r.window[1:]
		r.releaseSlot(s)
	}
}

// releaseSlot frees a slot's memory once its last user has called it.
func (r *Reader) releaseSlot(s *slot) {
	s.users--
	if s.users == 0 {
		s.claim.Release()
		r.slots--
	}
	sleep.Wake(r.shrunk)
}

// unblock sets aside the lane that holds up a full window, unless the whole target is down or merely slow.
func (r *Reader) unblock(now time.Time) {
	if !r.isBlocked || len(r.window) == 0 {
		return
	}
	for _, t := range r.window[0].tasks {
		if t.slot == nil {
			continue
		}
		first := t.lane.tasks[0]
		switch {
		case first.slot == nil, // The lane's earlier events are being fetched back, which is slower than reading.
			first.failures > 0 && !r.queue.pacer.IsDown(),
			first.wasAnswered && len(r.queue.fresh) == 0, // Only a further event can tell bad events from a dead target.
			r.hasOvertaken(first) && now.Sub(first.began) > overtakenFor:
			r.saveLane(t.lane)
		}
	}
}
