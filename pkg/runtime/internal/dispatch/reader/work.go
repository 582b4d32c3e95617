package reader

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// maxHold is how long an answer about the target is waited out, before the event is failed.
	maxHold = 24 * time.Hour
	// The pause between an event's attempts doubles from firstPause to longestPause.
	firstPause, longestPause = 250 * time.Millisecond, 10 * time.Second
	// A lane is stuck once its first task has failed stuckAfter times, or hung for overtakenFor, while the target worked.
	stuckAfter   = 3
	overtakenFor = 5 * time.Second
)

// schedule is the workers, and what they are to do.
type schedule struct {
	queue queue
	// Of the workers, idle wait for wakeWorker. They leave when generation changes.
	workers, idle, generation int
	wakeWorker                *sync.Cond
	// timer starts a worker at timerAt, when the pacer or the limiter allows an attempt.
	timer   *time.Timer
	timerAt time.Time

	// turns counts the tasks that have begun, and lastAnswered is the latest turn that the target has answered.
	turns, lastAnswered int
	// lastBegun is the latest place of a task that has begun, and lastEnded that of one that has ended.
	lastBegun, lastEnded int
}

func (r *Reader) makeReady(l *lane) {
	r.queue.push(l)
	r.startWorker()
}

func (r *Reader) startWorker() {
	switch {
	case r.queue.isEmpty():
	case r.idle > 0:
		r.idle--
		r.wakeWorker.Signal()
	// Once the reader is to stop, Close may be waiting already.
	case r.workers < r.Concurrency && r.running.Err() == nil:
		r.workers++
		r.goroutines.Go(r.work)
	}
}

// stopIdleWorkers ends the idle workers. They are kept until then because a new goroutine would grow its stack for each attempt.
func (r *Reader) stopIdleWorkers() {
	r.generation, r.idle = r.generation+1, 0
	r.wakeWorker.Broadcast()
}

func (r *Reader) work() {
	// A skip cancels the context, and the worker then makes way for another.
	ctx, cancel := context.WithCancel(r.attempting)
	defer cancel()
	r.mu.Lock()
	defer r.mu.Unlock()
	for ctx.Err() == nil {
		if l := r.next(); l != nil {
			l.cancel = cancel
			r.serve(ctx, l)
			continue
		}
		if r.running.Err() != nil {
			break
		}
		generation := r.generation
		r.idle++
		r.wakeWorker.Wait()
		if generation != r.generation && r.queue.isEmpty() {
			break
		}
	}
	r.workers--
	r.startWorker()
}

// next returns the lane to attempt, or nil if there is none for now.
func (r *Reader) next() *lane {
	if l := r.queue.popDue(); l != nil {
		return l
	}
	for !r.queue.isEmpty() {
		now := time.Now()
		if r.Limiter != nil {
			if lacking := 1 - r.Limiter.TokensAt(now); lacking > 0 {
				r.setTimer(now, time.Duration(lacking/float64(r.Limiter.Limit())*float64(time.Second))+1)
				return nil
			}
		}
		l, wait := r.queue.pop(now)
		if l == nil {
			r.setTimer(now, wait)
			return nil
		}
		if r.running.Err() != nil && !r.fillsGap(l.tasks[0]) {
			continue
		}
		if r.Limiter != nil {
			r.Limiter.ReserveN(now, 1)
		}
		return l
	}
	return nil
}

// fillsGap reports whether a task is still to be attempted while the reader stops, since a later one has been.
func (r *Reader) fillsGap(t *task) bool {
	return t.slot != nil && t.failures == 0 && t.place < r.lastBegun
}

func (r *Reader) setTimer(now time.Time, wait time.Duration) {
	if r.timer != nil && !r.timerAt.After(now.Add(wait)) {
		return
	}
	if r.timer != nil {
		r.timer.Stop()
	}
	r.timerAt, r.timer = now.Add(wait), time.AfterFunc(wait, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.timer = nil
		r.startWorker()
	})
}

// serve makes one attempt at a lane's first task, and acts on the result. It gives up the lock meanwhile.
func (r *Reader) serve(ctx context.Context, l *lane) {
	t := l.tasks[0]
	hadFailed, isOver := !t.Since.IsZero(), t.ended || t.State != tapapi.Held
	if !isOver {
		isOver = r.recordResult(t, r.attempt(ctx, t))
	}
	if !isOver {
		if !hadFailed && !t.Since.IsZero() && t.slot == nil {
			r.mu.Unlock()
			_ = r.write(ctx, t, nil) // Store Since, or a restart would count maxHold anew.
			r.mu.Lock()
		}
		if !t.ended {
			l.cancel = nil
			r.pauseLane(l)
			return
		}
	}
	// The next of its key waits for this write, or a crash could leave the store with this one and without that.
	if !t.ended || t.item != nil {
		if err := r.persist(t); err != nil {
			return
		}
	}
	r.release(t)
	r.unfinished--
	t.lane, t.work, l.cancel = nil, nil, nil
	l.tasks[0], l.tasks, l.stuck = nil, l.tasks[1:], false
	if len(l.unsaved) > 0 && l.unsaved[0] == t {
		l.unsaved[0], l.unsaved = nil, l.unsaved[1:]
	}
	if len(l.tasks) > 0 {
		r.queue.push(l)
	} else {
		delete(r.lanes, l.key)
	}
	if r.queue.waiting() > 1 {
		r.startWorker() // The pacer may have held back more than this worker can take.
	}
}

func (r *Reader) attempt(ctx context.Context, t *task) Result {
	work := t.work
	if t.began.IsZero() {
		r.turns++
		t.began, t.turn, r.lastBegun = time.Now(), r.turns, max(r.lastBegun, t.place)
	}
	if s := t.slot; s != nil {
		s.users++
		defer r.releaseSlot(s)
	}
	if r.Order == AtMostOnce {
		r.release(t)
	}
	r.mu.Unlock()
	defer r.mu.Lock()
	if r.Confirm(ctx) != nil {
		return Result{Verdict: Interrupted}
	}
	if work == nil {
		value, release, err := r.load(ctx, t)
		switch {
		case ctx.Err() != nil && err != nil: // It may have been skipped, and so removed.
			return Result{Verdict: Interrupted}
		case errors.Is(err, bus.ErrGone):
			r.Board.NoteGap(1)
			return Result{Verdict: Done}
		case err != nil:
			return Result{Verdict: Interrupted, Answer: err.Error()}
		}
		defer release()
		work = r.Decode(value, func(other []byte) error { return r.write(ctx, t, other) })
	}
	return work.Attempt(ctx)
}

// recordResult notes a result, and reports whether the task is now ended or failed.
func (r *Reader) recordResult(t *task, result Result) bool {
	if t.ended {
		return true // It has been skipped meanwhile.
	}
	now := time.Now()
	if result.Verdict != Interrupted {
		t.Attempts += 1 + result.Retries
		t.maxPause = result.MaxPause
	}
	if result.Answer != "" {
		t.Answer = clip(result.Answer)
	}
	switch result.Verdict {
	case Done, Rejected:
		if r.queue.pacer.IsDown() {
			r.endWindowPauses()
		}
		r.queue.pacer.Answered()
		r.lastAnswered = max(r.lastAnswered, t.turn)
		if result.Verdict == Done {
			r.end(t)
		} else {
			t.State = tapapi.Failed
		}
		return true
	case Refused, Unanswered:
		r.queue.pacer.Failed(t.failures == 0 && r.Order != AtMostOnce)
		t.wasAnswered = result.Verdict == Refused
		if t.Since.IsZero() {
			t.Since = now
		}
		// A target that answers, and fails only a few lanes, may be failing just their events.
		isAlone := r.hasOvertaken(t) || t.wasAnswered && !r.queue.pacer.IsDown()
		if t.failures+1 >= stuckAfter && isAlone {
			r.saveLane(t.lane)
		}
	case Interrupted:
	}
	t.failures++
	switch {
	case r.Order == AtMostOnce:
		t.State = tapapi.Failed
		if t.Answer == "" {
			t.Answer = "the pod stopped during the attempt"
		}
	case result.Verdict != Interrupted && now.Sub(t.Since) >= maxHold:
		t.State, t.Answer = tapapi.Failed, fmt.Sprintf("for %.0f hours: %s", maxHold.Hours(), t.Answer)
	case t.failures == 1 && result.Verdict != Interrupted:
		r.log("An event is held", &t.summary)
	}
	return t.State == tapapi.Failed
}

func (r *Reader) end(t *task) { t.ended, r.lastEnded = true, max(r.lastEnded, t.place) }

// hasOvertaken reports whether the target has answered a task that began after this one.
func (r *Reader) hasOvertaken(t *task) bool { return !t.began.IsZero() && r.lastAnswered > t.turn }

// pauseLane makes a lane ready again after a pause.
func (r *Reader) pauseLane(l *lane) {
	pause := wait.Jitter(backoff.Doubled(firstPause, l.tasks[0].failures-1, longestPause), 0.2)
	if limit := l.tasks[0].maxPause; limit > 0 {
		pause = min(pause, limit)
	}
	l.pause = time.AfterFunc(pause, func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		l.pause = nil
		r.makeReady(l)
	})
}

// endPause ends a lane's pause.
func (r *Reader) endPause(l *lane) {
	if l.pause != nil && l.pause.Stop() {
		l.pause = nil
		r.makeReady(l)
	}
}

// endWindowPauses ends the pauses of the window's lanes when the target recovers. Lanes that are set aside keep theirs,
// since they have failed on their own.
func (r *Reader) endWindowPauses() {
	for _, s := range r.window {
		for _, t := range s.tasks {
			if t.slot != nil {
				r.endPause(t.lane)
			}
		}
	}
}

// TargetChanged retries the held events at once, since the former target's answers no longer count.
func (r *Reader) TargetChanged() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.queue.pacer = Pacer{}
	r.eachTask(func(t *task) {
		if t.lane != nil {
			r.endPause(t.lane)
		}
	})
	r.startWorker()
}
