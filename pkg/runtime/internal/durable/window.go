package durable

import (
	"context"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/limits"
)

const (
	// windowSize bounds how far a Subscription runs ahead of its oldest unfinished event, and so what a crash repeats.
	windowSize = 4096
	// maxConcurrent bounds the events that are being delivered, or held for another round.
	maxConcurrent = 256
)

// task is a record in a window.
type task struct {
	record  *bus.Record
	message delivery.Message
	// key is empty for an event that waits for no other.
	key   string
	size  int
	claim limits.Claim
	done  bool
	// next has the same key, and starts when this one is done.
	next *task
}

// window runs the tasks of one key one after the other and all else in parallel, and acknowledges them in the order of the bus.
type window struct {
	// deliver reports whether the task is done. It is not only when the window is being given up.
	deliver func(*task) bool
	ack     func(*bus.Record)
	buffer  *limits.Buffer
	share   limits.Share
	workers sync.WaitGroup
	// shrunk is signalled whenever tasks leave.
	shrunk chan struct{}

	mu sync.Mutex
	// order begins with an unfinished task, and waiting has those that lack only a worker.
	order, waiting []*task
	lastOf         map[string]*task
	running        int
	unfinished     int
}

func newWindow(buffer *limits.Buffer, deliver func(*task) bool, ack func(*bus.Record)) *window {
	return &window{deliver: deliver, ack: ack, buffer: buffer, shrunk: make(chan struct{}, 1), lastOf: map[string]*task{}}
}

// add waits for room, and fails only when ctx ends. A task that is done already just takes its place in the order.
func (w *window) add(ctx context.Context, t *task) bool {
	t.claim = limits.Claim{Buffer: w.buffer, Share: &w.share}
	for !w.admit(t) {
		// Others may free the buffer too, and do not say so.
		if !sleep.UntilWoken(ctx, w.shrunk, time.Second) {
			return false
		}
	}
	return true
}

func (w *window) admit(t *task) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	last := len(w.order) - 1
	if t.done && last >= 0 && w.order[last].done && w.order[last].record.Partition == t.record.Partition {
		w.order[last].claim.Release()
		w.order[last] = t
		return true
	}
	// One event is always let in, or a large one would wait for ever.
	if len(w.order) >= windowSize || !t.claim.Grow(t.size) && last >= 0 {
		return false
	}
	if w.order = append(w.order, t); t.done {
		w.advance()
		return true
	}
	w.unfinished++
	before := w.lastOf[t.key]
	if t.key != "" {
		w.lastOf[t.key] = t
	}
	switch {
	case before != nil:
		before.next = t
	case w.running < maxConcurrent:
		w.running++
		w.workers.Go(func() { w.work(t) })
	default:
		w.waiting = append(w.waiting, t)
	}
	return true
}

func (w *window) work(t *task) {
	for t != nil && w.deliver(t) {
		t = w.finish(t)
	}
}

// finish returns what the worker is to do next. Staying with a key finishes the oldest events first.
func (w *window) finish(t *task) (next *task) {
	w.mu.Lock()
	defer w.mu.Unlock()
	t.done = true
	w.unfinished--
	w.advance()
	if next, t.next = t.next, nil; next != nil {
		return next
	}
	delete(w.lastOf, t.key)
	if len(w.waiting) == 0 {
		w.running--
		return nil
	}
	next, w.waiting[0], w.waiting = w.waiting[0], nil, w.waiting[1:]
	return next
}

func (w *window) advance() {
	for len(w.order) > 0 && w.order[0].done {
		w.order[0].claim.Release()
		w.ack(w.order[0].record)
		w.order[0], w.order = nil, w.order[1:]
		sleep.Wake(w.shrunk)
	}
}

// backlog counts the unfinished tasks.
func (w *window) backlog() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.unfinished
}

// close waits for the workers, which stop when they run out of tasks or deliver gives up.
func (w *window) close() {
	w.workers.Wait()
	for _, t := range w.order {
		t.claim.Release()
	}
}
