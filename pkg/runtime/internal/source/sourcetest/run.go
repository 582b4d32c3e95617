package sourcetest

import (
	"context"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	patience = time.Minute
	backoff  = 50 * time.Millisecond
)

// Start calls Listen again and again, until Stop or the end of the test.
func Start(t testing.TB, listener source.Listener) *Sink {
	t.Helper()
	return start(t, listener, &Sink{kept: map[string][]byte{}})
}

// HandOver stops this listener, and starts the next as another pod would: with the position and the entries.
func (s *Sink) HandOver(next source.Listener) *Sink {
	s.t.Helper()
	s.Stop()
	if keeper, ok := next.(source.Keeper); ok && keeper.Scope() != nil {
		keeper.Restore(s.Kept())
	}
	if resumer, ok := next.(source.Resumer); ok && resumer.Origin() != nil {
		resumer.Resume(s.Position())
	}
	return start(s.t, next, &Sink{kept: s.Kept(), position: s.Position()})
}

func start(t testing.TB, listener source.Listener, s *Sink) *Sink {
	ctx, cancel := context.WithCancel(context.Background())
	s.t, s.cancel, s.stopped = t, cancel, make(chan struct{})
	s.changed = sync.NewCond(&s.mutex)
	go func() {
		defer close(s.stopped)
		wait.UntilWithContext(ctx, func(ctx context.Context) {
			err := listener.Listen(ctx, s)
			s.update(func() { s.connected, s.failure = false, err })
		}, backoff)
	}()
	t.Cleanup(s.Stop)
	return s
}

// Cancel ends the listener's context, and does not wait.
func (s *Sink) Cancel() { s.cancel() }

// Stop ends the listener's context and waits for Listen to return. A blocked sink refuses from then on.
func (s *Sink) Stop() {
	s.t.Helper()
	s.cancel()
	s.update(func() {
		if s.bus == blocked {
			s.bus = refusing
		}
	})
	select {
	case <-s.stopped:
	case <-time.After(patience):
		s.t.Fatal("Listen did not return after its context ended")
	}
}

// Next waits for the oldest event that it has not yet returned.
func (s *Sink) Next() (event source.Event) {
	s.t.Helper()
	s.await("an event", func() bool { return s.taken < len(s.events) })
	s.update(func() { event, s.taken = s.events[s.taken], s.taken+1 })
	return event
}

// AwaitConnected waits until the running call of Listen has called Connected.
func (s *Sink) AwaitConnected() {
	s.t.Helper()
	s.await("Connected", func() bool { return s.connected })
}

// AwaitBlocked waits until a call of Emit is held up by Block.
func (s *Sink) AwaitBlocked() {
	s.t.Helper()
	s.await("a call of Emit", func() bool { return s.waiting > 0 })
}

// AwaitSkipped waits until Skip has been called so many times in all, and returns the causes.
func (s *Sink) AwaitSkipped(count int) []error {
	s.t.Helper()
	s.await("calls of Skip", func() bool { return len(s.skipped) >= count })
	return s.Skipped()
}

// AwaitFailure waits until the latest error of Listen contains text, and returns it. No error is returned twice.
func (s *Sink) AwaitFailure(text string) (err error) {
	s.t.Helper()
	s.await("an error with "+text, func() bool {
		if s.failure == nil || !strings.Contains(s.failure.Error(), text) {
			return false
		}
		err, s.failure = s.failure, nil
		return true
	})
	return err
}

func (s *Sink) await(what string, isMet func() bool) {
	s.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(2 * time.Millisecond) {
		var met bool
		var failure error
		s.update(func() { met, failure = isMet(), s.failure })
		if met {
			return
		}
		if time.Now().After(deadline) {
			s.t.Fatalf("waited in vain for %s; the latest error of Listen: %v", what, failure)
		}
	}
}
