package jetstream

import (
	"sync"
	"time"
)

// A group waits gatherEach for each sender that it expects, and at most gatherTime.
const gatherEach, gatherTime = 100 * time.Microsecond, 5 * time.Millisecond

// gatherer lets senders that are active at the same time go to the bus in groups, which then share their writes and their
// sync. Senders that have just been answered tend to come straight back, so a group waits a moment for most of those that
// were active during the last one. It leaves out some, so that the pod has work during the round trip.
// A lone sender, or one of two, waits for no other. T is what a group carries.
type gatherer[T any] struct {
	mu   sync.Mutex
	open *group[T]
	// active counts the senders between join and leave, and peak the most since the last group left.
	active, peak int
	expected     int
	lastLeft     time.Time
}

type group[T any] struct {
	content T
	senders int
	// complete is closed when the group takes no more senders, and done when its first has acted for it.
	complete, done chan struct{}
}

// join adds a sender to a group. add puts in its part, and reports false if a group that is not empty has no room for it.
// The group's first sender calls act once it is complete, and the others return at once. Each must later call leave.
func (g *gatherer[T]) join(add func(content *T) bool, act func(content *T)) *group[T] {
	g.mu.Lock()
	if g.active == 0 && time.Since(g.lastLeft) > gatherTime {
		g.peak, g.expected = 0, 0
	}
	g.active++
	g.peak = max(g.peak, g.active)
	if g.open != nil && !add(&g.open.content) {
		g.complete(g.open)
	}
	isFirst := g.open == nil
	if isFirst {
		g.open = &group[T]{complete: make(chan struct{}), done: make(chan struct{})}
		add(&g.open.content)
	}
	own := g.open
	if own.senders++; own.senders >= g.expected {
		g.complete(own)
	}
	isOpen, patience := g.open == own, min(time.Duration(g.expected)*gatherEach, gatherTime)
	g.mu.Unlock()

	if !isFirst {
		return own
	}
	defer close(own.done)
	if isOpen {
		g.await(own, patience)
	}
	act(&own.content)
	return own
}

// wait returns the content once it has been acted on.
func (g *group[T]) wait() *T {
	<-g.done
	return &g.content
}

func (g *gatherer[T]) await(own *group[T], patience time.Duration) {
	timer := time.NewTimer(patience)
	defer timer.Stop()
	select {
	case <-own.complete:
	case <-timer.C:
		g.mu.Lock()
		defer g.mu.Unlock()
		g.complete(own)
	}
}

func (g *gatherer[T]) complete(own *group[T]) {
	if g.open == own {
		close(own.complete)
		g.open, g.expected, g.peak = nil, g.peak*4/5, g.active
	}
}

func (g *gatherer[T]) leave() {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.active--; g.active == 0 {
		g.lastLeft = time.Now()
	}
}
