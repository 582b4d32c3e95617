package reader

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// maxSavers bounds the lanes that are being set aside at a time.
	maxSavers  = 32
	writePause = 250 * time.Millisecond
	// writeTolerance is how long the store may fail before status says so.
	writeTolerance = 3 * time.Second
)

// asideIndex is what a reader has in its store.
type asideIndex struct {
	aside      map[string]*task
	asideBytes int
	// ranks is the highest Rank so far.
	ranks int64
	// reached has, for each key that an earlier term of this epoch has held, the latest such event.
	reached map[keyInPartition]*summary

	// writeFault is the last failure of the store, and failingSince the time of the first in a row.
	writeFault   error
	failingSince time.Time
	// unwritten is the event that it was for.
	unwritten summary
}

type keyInPartition struct {
	key       string
	partition int32
}

func (r *Reader) isFull() bool { return len(r.aside) >= maxAside || r.asideBytes >= maxAsideBytes }

// restore loads the items that earlier terms set aside, and queues the held ones.
func (r *Reader) restore(items []*bus.Item) {
	r.aside, r.reached = make(map[string]*task, len(items)), map[keyInPartition]*summary{}
	var held []*task
	for _, item := range items {
		t := &task{summary: summaryOf(item), name: item.Name, item: item, size: item.Size}
		r.ranks = max(r.ranks, t.Rank)
		if !r.Partition.Has(t.Key, t.Offset, t.Index) {
			continue
		}
		r.aside[t.name], r.asideBytes = t, r.asideBytes+t.size
		if t.State == tapapi.Held {
			held = append(held, t)
		}
	}
	slices.SortStableFunc(held, func(a, b *task) int { return cmp.Compare(a.Rank, b.Rank) })
	for _, t := range held {
		if t.Key != "" && t.Epoch == r.Epoch {
			r.reached[keyInPartition{t.Key, t.Partition}] = new(t.summary)
		}
		r.enqueue(t)
	}
}

// mergeRepeat reports whether a task was read before, and so needs no place in the window. Either an earlier term dealt
// with it without storing the position, or it is set aside and a replay has reached it, which requeues it if failed.
func (r *Reader) mergeRepeat(t *task) bool {
	if len(r.aside) == 0 && len(r.reached) == 0 {
		return false
	}
	if known := r.aside[t.ensureName()]; known != nil {
		if known.Epoch != r.Epoch {
			known.Epoch = r.Epoch
			if known.canRequeue() {
				r.requeue(known)
			}
		}
		return true
	}
	// A key's events are set aside in order, so all before a held one have ended. A repeat would come out of order.
	latest := r.reached[keyInPartition{t.Key, t.Partition}]
	return latest != nil && cmp.Or(cmp.Compare(t.Offset, latest.Offset), cmp.Compare(t.Index, latest.Index)) <= 0 && !t.Time.After(latest.Time)
}

// canRequeue reports whether a task has failed and left its lane.
func (t *task) canRequeue() bool { return t.lane == nil && !t.ended }

// requeue puts a failed task at the end of its lane.
func (r *Reader) requeue(t *task) {
	t.State, t.Since, t.began, t.failures = tapapi.Held, time.Time{}, time.Time{}, 0
	r.enqueue(t)
}

func (t *task) ensureName() string {
	switch {
	case t.name != "":
	case t.Index == 0:
		t.name = nameOf(t.Partition, t.Offset, t.Time.UnixNano(), t.variant)
	default:
		t.name = nameOf(t.Partition, t.Offset, t.Time.UnixNano(), t.variant, t.Index)
	}
	return t.name
}

// saveLane starts to set a lane's tasks aside. Those that come later follow, until its first task ends.
func (r *Reader) saveLane(l *lane) {
	// In the bus's order, only a person's skip leaves stragglers.
	if r.Order == AtMostOnce || r.Order == ByBus && r.running.Err() == nil {
		return
	}
	l.stuck = true
	if l.saving || len(l.unsaved) == 0 {
		return
	}
	l.saving = true
	r.goroutines.Go(func() {
		if err := r.savers.Acquire(r.writing, 1); err == nil {
			defer r.savers.Release(1)
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		for len(l.unsaved) > 0 && r.isStraggler(l.unsaved[0]) {
			t := l.unsaved[0]
			if t.slot != nil {
				if err := r.persist(t); err != nil {
					break
				}
			}
			r.release(t)
			if len(l.unsaved) > 0 && l.unsaved[0] == t {
				l.unsaved[0], l.unsaved = nil, l.unsaved[1:]
			}
		}
		l.saving = false
	})
}

// isStraggler reports whether a task is worth setting aside. While the reader stops, only those before an ended task are,
// since the next term reads the others again.
func (r *Reader) isStraggler(t *task) bool {
	return r.running.Err() == nil || t.place < r.lastEnded
}

func (r *Reader) saveStragglers() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, s := range r.window {
		for _, t := range s.tasks {
			if t.slot != nil && r.isStraggler(t) {
				r.saveLane(t.lane)
			}
		}
	}
}

// persist repeats write until it succeeds, and releases the lock meanwhile. It fails only when the reader has stopped.
func (r *Reader) persist(t *task) error {
	r.mu.Unlock()
	defer r.mu.Lock()
	for {
		if err := r.Confirm(r.writing); err != nil {
			return err
		}
		if err := r.write(r.writing, t, nil); err == nil {
			return nil
		}
		sleep.For(r.writing, writePause)
	}
}

// write makes one attempt to store a task as it now is, or to remove it if it has ended. value replaces its own.
func (r *Reader) write(ctx context.Context, t *task, value []byte) (err error) {
	t.writing.Lock()
	defer t.writing.Unlock()
	r.mu.Lock()
	if t.item == nil && !t.ended {
		r.ranks++
		t.ID, t.Key = strings.Clone(t.ID), strings.Clone(t.Key) // They may be part of the event's memory.
		t.item, t.Rank = &bus.Item{Group: r.Group, Name: t.ensureName()}, r.ranks
	}
	ended, work, described := t.ended, t.work, t.summary
	r.mu.Unlock()

	switch {
	case t.item == nil:
		return nil
	case ended:
		err = r.Store.Delete(ctx, t.item)
	default:
		err = r.put(ctx, t.item, described, work, value)
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	if errors.Is(err, bus.ErrGone) {
		r.Board.NoteGap(1)
		t.ended, ended, err = true, true, nil
	}
	// A store that has never taken it must not hold up an event that has ended. At worst it is repeated.
	if ended && r.aside[t.name] != t {
		err = nil
	}
	r.writeFault = err
	if err != nil {
		r.failingSince, r.unwritten = cmp.Or(r.failingSince, time.Now()), described
		return err
	}
	r.failingSince, r.asideBytes = time.Time{}, r.asideBytes-t.size
	if ended {
		delete(r.aside, t.name)
		t.size = 0
		sleep.Wake(r.shrunk)
		return nil
	}
	t.size = t.item.Size
	r.aside[t.name], r.asideBytes = t, r.asideBytes+t.size
	if described.State == tapapi.Failed {
		r.log("An event has failed", &described)
	}
	return nil
}

func (r *Reader) put(ctx context.Context, item *bus.Item, described summary, work Work, value []byte) (err error) {
	switch {
	case value != nil:
	case work != nil:
		value = work.Encode()
	default:
		if value, err = r.Store.Get(ctx, item); err != nil {
			return err
		}
	}
	item.Summary = described.encode()
	err = r.Store.Put(ctx, item, value)
	item.Summary = nil
	return err
}

// load fetches a task's value from the store, and charges its memory until release.
func (r *Reader) load(ctx context.Context, t *task) (value []byte, release func(), err error) {
	t.writing.Lock()
	defer t.writing.Unlock()
	size := int64(min(t.item.Size, loadedBytes))
	if err := r.loaded.Acquire(ctx, size); err != nil {
		return nil, nil, err
	}
	if value, err = r.Store.Get(ctx, t.item); err != nil {
		r.loaded.Release(size)
		return nil, nil, err
	}
	return value, func() { r.loaded.Release(size) }, nil
}

// eachTask visits the tasks that have not ended, in no order.
func (r *Reader) eachTask(visit func(*task)) {
	for _, t := range r.aside {
		if t.slot == nil && !t.ended {
			visit(t)
		}
	}
	for _, s := range r.window {
		for _, t := range s.tasks {
			if t.slot != nil && !t.ended {
				visit(t)
			}
		}
	}
}
