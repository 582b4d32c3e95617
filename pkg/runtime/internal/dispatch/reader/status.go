package reader

import (
	"cmp"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
)

const (
	// Status tells of an event that has been failing for heldBeforeShown, or of an attempt that has hung for hungBeforeShown.
	heldBeforeShown = 3 * time.Second
	hungBeforeShown = time.Minute
	// showInterval spaces out changes, since each is a write to the API server.
	showInterval = 10 * time.Second
	// A gap stays in status for gapMemory, and adds to one that was noticed within gapRun.
	gapMemory, gapRun = 24 * time.Hour, 30 * time.Second
)

// status is how a reader is doing.
type status struct {
	podstatus.Reader

	// stalled is how long the oldest held event has been.
	stalled time.Duration
}

// Board holds a reader's status from term to term. It is safe for concurrent use.
type Board struct {
	// OnChange, if set, is called when Shown may have changed. It must not block, or call a Reader.
	OnChange func()
	// OnGap, if set, is told of each gap.
	OnGap func(messages int64)

	mu                                            sync.Mutex
	current                                       status
	shown                                         podstatus.Reader
	failedShown, heldShown, gapShown, behindShown time.Time
}

// Sample returns the status as of a second ago, for the metrics.
func (b *Board) Sample() metrics.ReaderSample {
	b.mu.Lock()
	defer b.mu.Unlock()
	return metrics.ReaderSample{Failed: b.current.Failed.Count, Held: b.current.Held.Count, Stalled: b.current.stalled}
}

// Shown returns the status that is to go into conditions, which changes slowly.
func (b *Board) Shown() podstatus.Reader {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.shown
}

// Clear resets the status at the end of a term.
func (b *Board) Clear() { b.set(status{}) }

// NoteGap notes messages that the bus dropped before they were finished, or with 0 that it has lost its storage.
func (b *Board) NoteGap(messages int64) {
	if b.OnGap != nil {
		b.OnGap(messages)
	}
	b.update(func(now time.Time) {
		if now.Sub(b.current.Gap.Noticed) > gapRun {
			b.current.Gap.Messages = 0
		}
		b.current.Gap = podstatus.Gap{Messages: b.current.Gap.Messages + messages, Noticed: now.Truncate(time.Second)}
	})
}

func (b *Board) set(status status) {
	b.update(func(now time.Time) {
		status.Gap = b.current.Gap
		if now.Sub(status.Gap.Noticed) > gapMemory {
			status.Gap = podstatus.Gap{}
		}
		b.current = status
	})
}

func (b *Board) update(change func(now time.Time)) {
	b.mu.Lock()
	before, now := b.shown, time.Now()
	change(now)
	show(&b.shown.Failed, b.current.Failed, &b.failedShown, now)
	show(&b.shown.Held, b.current.Held, &b.heldShown, now)
	show(&b.shown.Gap, b.current.Gap, &b.gapShown, now)
	show(&b.shown.Behind, b.current.Behind, &b.behindShown, now)
	changed := b.shown != before
	b.mu.Unlock()
	if changed && b.OnChange != nil {
		b.OnChange()
	}
}

// show updates a shown value: at once if the change is to or from zero, and otherwise once each showInterval.
func show[T comparable](shown *T, value T, last *time.Time, now time.Time) {
	var zero T
	if *shown != value && (*shown == zero || value == zero || now.Sub(*last) >= showInterval) {
		*shown, *last = value, now
	}
}

// heldSince returns when a task's lane began to fail or hang, or zero if it is merely waiting its turn.
func (r *Reader) heldSince(t *task, now time.Time) time.Time {
	first := t.lane.tasks[0]
	switch {
	case !first.Since.IsZero():
		return first.Since
	case first.failures > 0, !first.began.IsZero() && now.Sub(first.began) >= hungBeforeShown:
		return first.began
	case t.slot == nil, r.queue.pacer.IsDown():
		return now
	}
	return time.Time{}
}

// behind returns podstatus.Reader.Behind. A reader that filters out a backlog has an empty window, so its last record counts too.
func (r *Reader) behind(now time.Time) time.Time {
	stored := r.lastStored
	if len(r.window) > 0 {
		stored = r.window[0].record.Stored
	}
	if now.Sub(stored) < podstatus.BehindAfter {
		return time.Time{}
	}
	return stored.UTC()
}

func (r *Reader) publishStatus(now time.Time) {
	var failed, held tally
	var current status
	isAside, cannotWrite := false, r.writeFault != nil && now.Sub(r.failingSince) >= writeTolerance
	r.eachTask(func(t *task) {
		switch {
		case t.State == tapapi.Failed && r.aside[t.name] == t:
			failed.add(&t.summary)
		case t.State == tapapi.Failed:
			if cannotWrite {
				held.add(&t.summary)
				current.stalled = max(current.stalled, now.Sub(r.failingSince))
			}
		default:
			if since := r.heldSince(t, now); !since.IsZero() {
				held.add(&t.summary)
				current.stalled, isAside = max(current.stalled, now.Sub(since)), isAside || t.slot == nil
			}
		}
	})
	if cannotWrite && held.count == 0 {
		held.add(&r.unwritten)
		current.stalled = now.Sub(r.failingSince)
	}
	current.Failed, current.Behind = failed.sum(), r.behind(now)
	if isAside || current.stalled >= heldBeforeShown {
		current.Held = held.sum()
		current.Held.Cause = cmp.Or(current.Held.Cause, "no answer yet")
		if cannotWrite {
			current.Held.Cause += "; " + r.writeFault.Error()
		}
	}
	if r.isFull() {
		most := &current.Failed
		if held.count > failed.count {
			most = &current.Held
		}
		most.Cause += "; " + errFull.Error()
	}
	r.Board.set(current)
}
