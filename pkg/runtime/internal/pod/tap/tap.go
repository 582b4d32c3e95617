// Package tap shows a pod's events to "millrace tail", and takes the commands' requests about failed and held ones.
//
// The event path never waits for it: it pays one atomic load while nobody tails, and otherwise queues or drops.
package tap

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

const (
	maxWatchers = 16
	// queueSize bounds the bytes that wait for one watcher. An empty queue takes an event of any size.
	queueSize = 4 << 20
	// leastCost is what a small event counts as, so that one figure bounds both events and bytes.
	leastCost = 2 << 10
)

// Tap passes a pod's events to those who tail it. Its zero value is ready to use.
type Tap struct {
	// Handle, if set, answers the requests about failed and held events. It is set before Start.
	Handle func(context.Context, tapapi.Request) tapapi.Response

	// mu is for those who replace watchers.
	mu       sync.Mutex
	watchers atomic.Pointer[[]*watcher]
	// requests counts those under way.
	requests atomic.Int32
}

type watcher struct {
	topic           tapapi.Topic
	queue           chan item
	queued, dropped atomic.Int64
}

// item is an event, a document from which the watcher's own goroutine makes one, or a notice.
type item struct {
	event    event.Event
	document []byte
	notice   string
	cost     int64
}

// Arrived shows events that have reached a channel.
func (t *Tap) Arrived(topic tapapi.Topic, events []event.Event) {
	for _, w := range t.current() {
		for i := 0; w.topic == topic && i < len(events); i++ {
			if cost, fits := w.reserve(events[i].HeaderSize() + len(events[i].Data)); fits {
				w.queue <- item{event: events[i], cost: cost}
			}
		}
	}
}

// Refused says that the sender of events that have arrived got an error.
func (t *Tap) Refused(topic tapapi.Topic, events []event.Event, status int, why string) {
	for _, w := range t.current() {
		if w.topic != topic || len(events) == 0 {
			continue
		}
		if cost, fits := w.reserve(0); fits {
			what := "event"
			if len(events) > 1 {
				what = "the batch that began with event"
			}
			w.queue <- item{notice: fmt.Sprintf("%s %.200s was answered with %d: %.1000s", what, events[0].Attribute("id"), status, why), cost: cost}
		}
	}
}

// Published shows a document that the bus has taken. The caller may reuse its memory.
func (t *Tap) Published(topic tapapi.Topic, document []byte) {
	for _, w := range t.current() {
		if w.topic != topic {
			continue
		}
		if cost, fits := w.reserve(len(document)); fits {
			w.queue <- item{document: bytes.Clone(document), cost: cost}
		}
	}
}

// reserve makes sure that the next send to the queue does not block.
func (w *watcher) reserve(size int) (cost int64, fits bool) {
	cost = int64(max(size, leastCost))
	total := w.queued.Add(cost)
	if total > queueSize && total != cost {
		w.queued.Add(-cost)
		w.dropped.Add(1)
		return 0, false
	}
	return cost, true
}

func (t *Tap) current() []*watcher {
	if watchers := t.watchers.Load(); watchers != nil {
		return *watchers
	}
	return nil
}

// attach adds a watcher, or returns nil if there are maxWatchers.
func (t *Tap) attach(topic tapapi.Topic) *watcher {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.current()) == maxWatchers {
		return nil
	}
	w := &watcher{topic: topic, queue: make(chan item, queueSize/leastCost)}
	t.watchers.Store(new(append(slices.Clip(t.current()), w)))
	return w
}

func (t *Tap) detach(w *watcher) {
	t.mu.Lock()
	defer t.mu.Unlock()
	rest := slices.DeleteFunc(slices.Clone(t.current()), func(other *watcher) bool { return other == w })
	t.watchers.Store(&rest)
}
