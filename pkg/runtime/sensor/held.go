package sensor

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

// held is the latest event of each dependency that waits for the others.
type held struct {
	// mu guards against a manual retry, which may also complete a firing.
	mu     sync.Mutex
	events firing.Events
	// kept has their records. It is replaced for each change, since the reader shares it.
	kept bus.Kept
}

func (h *held) add(in *input, record *bus.Record, event *firing.Event) {
	h.kept = maps.Clone(h.kept)
	if h.kept == nil {
		h.kept, h.events = bus.Kept{}, firing.Events{}
	}
	h.kept[in.label], h.events[in.name] = record, event
}

func (h *held) records() bus.Kept {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.kept
}

// take returns the firing that an event completes, if it does, and the messages of its events.
func (m *matcher) take(waiting *held, in *input, record *bus.Record, event *firing.Event) (*trigger.Firing, map[string][]byte) {
	key := newKey(m.scope, in.name)
	if !m.condition.Joins() {
		return &trigger.Firing{Events: firing.Events{in.name: event}, Key: key.with(in.name, record).String()}, map[string][]byte{in.name: record.Body}
	}
	waiting.mu.Lock()
	defer waiting.mu.Unlock()
	waiting.add(in, record, event)
	if !m.condition.Holds(func(name string) bool { return waiting.events[name] != nil }) {
		return nil, nil
	}
	// In the order of the names, which an edit of the spec does not change.
	for _, name := range slices.Sorted(maps.Keys(waiting.events)) {
		key = key.with(name, waiting.kept[m.input(name).label])
	}
	completed, messages := &trigger.Firing{Events: waiting.events, Key: key.String()}, m.messagesOf(waiting)
	waiting.events, waiting.kept = nil, nil
	return completed, messages
}

func (m *matcher) messagesOf(waiting *held) map[string][]byte {
	messages := map[string][]byte{}
	for name := range waiting.events {
		messages[name] = waiting.kept[m.input(name).label].Body
	}
	return messages
}

// join adds the held events of the other dependencies to a retried event, once save has stored their messages. A later event of
// its own dependency stays held.
func (m *matcher) join(waiting *held, events firing.Events, save func(others map[string][]byte) error) error {
	waiting.mu.Lock()
	defer waiting.mu.Unlock()
	has := func(name string) bool { return events[name] != nil || waiting.events[name] != nil }
	if !m.condition.Holds(has) {
		lacking := slices.DeleteFunc(slices.Clone(m.condition.Names()), has)
		return trigger.Rejected(fmt.Errorf("it passes now, but no event of %s waits for it; retry it when one does", strings.Join(lacking, ", ")))
	}
	if err := save(m.messagesOf(waiting)); err != nil {
		return err
	}
	waiting.kept = maps.Clone(waiting.kept)
	for name, event := range waiting.events {
		if events[name] == nil {
			events[name] = event
			delete(waiting.events, name)
			delete(waiting.kept, m.input(name).label)
		}
	}
	return nil
}

// reset drops the held events that reached the bus before a reset that was due by now.
func (m *matcher) reset(held *held, now time.Time) {
	if len(m.resets) == 0 {
		return
	}
	held.mu.Lock()
	defer held.mu.Unlock()
	for _, cron := range m.resets {
		for _, in := range m.inputs {
			if record := held.kept[in.label]; record != nil && !cron.Next(record.Stored).After(now) {
				held.kept = maps.Clone(held.kept)
				delete(held.kept, in.label)
				delete(held.events, in.name)
			}
		}
	}
}
