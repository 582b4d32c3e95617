// Package sourcetest runs a listener as its pod does, and records what it hands over.
package sourcetest

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"testing"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// ErrRefused is what Emit returns after Refuse.
var ErrRefused = errors.New("the pod must stop publishing")

type bus int

const (
	up bus = iota
	blocked
	refusing
)

// Sink is a source.Sink that records. Its methods that wait belong on the test's goroutine.
type Sink struct {
	t       testing.TB
	cancel  context.CancelFunc
	stopped chan struct{}

	mutex     sync.Mutex
	changed   *sync.Cond
	bus       bus
	waiting   int
	connected bool
	events    []source.Event
	taken     int
	skipped   []error
	failed    []source.Message
	kept      map[string][]byte
	failure   error
	position  string
}

// Connected implements source.Sink.
func (s *Sink) Connected() { s.update(func() { s.connected = true }) }

// Reached implements source.Sink.
func (s *Sink) Reached(position string) { s.update(func() { s.position = position }) }

// Position returns what was last given to Reached.
func (s *Sink) Position() (position string) {
	s.update(func() { position = s.position })
	return position
}

// Skip implements source.Sink.
func (s *Sink) Skip(cause error) { s.update(func() { s.skipped = append(s.skipped, cause) }) }

// EmitAll implements source.Sink. It takes one message at a time, so Block and Refuse can come in the middle.
func (s *Sink) EmitAll(_ context.Context, messages []source.Message) (int, error) {
	for done, message := range messages {
		if err := s.publish(func() { s.record(message) }); err != nil {
			return done, err
		}
	}
	return len(messages), nil
}

func (s *Sink) record(message source.Message) {
	if message.Err != nil {
		s.failed = append(s.failed, message)
	} else {
		s.events = append(s.events, message.Event())
	}
}

// Emit implements source.Sink. Like the real one, it outlasts its context.
func (s *Sink) Emit(_ context.Context, event source.Event) error {
	return s.publish(func() { s.events = append(s.events, event) })
}

func (s *Sink) publish(record func()) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.waiting++
	for s.bus == blocked {
		s.changed.Wait()
	}
	s.waiting--
	if s.bus == refusing {
		return ErrRefused
	}
	record()
	return nil
}

// Offer implements source.Sink. It takes the message at once, whatever Block and Refuse say.
func (s *Sink) Offer(message source.Message) { s.update(func() { s.record(message) }) }

// Keep implements source.Sink.
func (s *Sink) Keep(key string, value []byte) {
	s.update(func() {
		s.kept[key] = value
		if value == nil {
			delete(s.kept, key)
		}
	})
}

// Save implements source.Sink.
func (s *Sink) Save(context.Context) {}

// Kept returns the entries that the next pod would be given.
func (s *Sink) Kept() (entries map[string][]byte) {
	s.update(func() { entries = maps.Clone(s.kept) })
	return entries
}

// Failed returns the messages with an Err so far.
func (s *Sink) Failed() (failures []source.Message) {
	s.update(func() { failures = slices.Clone(s.failed) })
	return failures
}

// Block makes Emit wait, as in an outage of the bus.
func (s *Sink) Block() { s.update(func() { s.bus = blocked }) }

// Refuse makes Emit fail, also where it waits.
func (s *Sink) Refuse() { s.update(func() { s.bus = refusing }) }

// Unblock undoes Block and Refuse.
func (s *Sink) Unblock() { s.update(func() { s.bus = up }) }

// Events returns all events so far, including those that Next has returned.
func (s *Sink) Events() (events []source.Event) {
	s.update(func() { events = slices.Clone(s.events) })
	return events
}

// Skipped returns the causes given to Skip so far.
func (s *Sink) Skipped() (causes []error) {
	s.update(func() { causes = slices.Clone(s.skipped) })
	return causes
}

// IsConnected reports whether the running call of Listen has called Connected.
func (s *Sink) IsConnected() (connected bool) {
	s.update(func() { connected = s.connected })
	return connected
}

func (s *Sink) update(change func()) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	change()
	s.changed.Broadcast()
}
