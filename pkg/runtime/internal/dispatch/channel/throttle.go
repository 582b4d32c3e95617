package channel

import (
	"context"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
)

// throttle makes a queue's acknowledged events wait in order for a Pacer's permit. First attempts wait apart from
// retries, so that events which always fail do not keep a new one from showing that the subscriber works.
type throttle struct {
	first, again waitList

	mu    sync.Mutex
	pacer reader.Pacer
}

// waitList lets one event at a time ask the pacer. That event holds head, and is woken by each success.
type waitList struct{ head, wake chan struct{} }

func newThrottle() *throttle {
	newList := func() waitList { return waitList{head: make(chan struct{}, 1), wake: make(chan struct{}, 1)} }
	return &throttle{first: newList(), again: newList()}
}

// await returns when an attempt may be made, or ctx has ended.
func (t *throttle) await(ctx context.Context, isFirst bool) {
	list := t.again
	if isFirst {
		if !t.isDown() {
			return
		}
		list = t.first
	}
	select {
	case list.head <- struct{}{}:
		defer func() { <-list.head }()
	case <-ctx.Done():
		return
	}
	for pause := t.take(); pause > 0 && sleep.UntilWoken(ctx, list.wake, pause); {
		pause = t.take()
	}
}

func (t *throttle) isDown() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.pacer.IsDown()
}

func (t *throttle) take() time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.pacer.Take(time.Now())
}

func (t *throttle) answered() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pacer.Answered()
	sleep.Wake(t.first.wake)
	sleep.Wake(t.again.wake)
}

func (t *throttle) failed(isFirst bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pacer.Failed(isFirst)
}
