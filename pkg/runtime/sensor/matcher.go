package sensor

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/condition"
	"github.com/millrace-dev/millrace/pkg/internal/dependency"
	"github.com/millrace-dev/millrace/pkg/internal/firing"
	"github.com/millrace-dev/millrace/pkg/internal/schedule"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

// matcher turns a trigger's records into firings. It reads no clock, so records that come again give the same firings.
type matcher struct {
	condition *condition.Condition
	inputs    []*input
	resets    []*schedule.Cron
	// scope tells this trigger's keys from all others.
	scope       string
	undecodable prometheus.Counter
	log         *logger
}

// input is a dependency that the conditions name.
type input struct {
	*dependency.Dependency

	name  string
	event bus.EventName
	// label changes with the dependency's spec, and so drops the event that is held for it.
	label  string
	errors prometheus.Counter
}

// held is the latest event of each dependency that waits for the others.
type held struct {
	events firing.Events
	// kept has their records. It is replaced for each change, since the reader shares it.
	kept bus.Kept
}

// fireFunc fails only if the firing is left to the next term.
type fireFunc func(*trigger.Firing) error

func (p *pod) newMatcher(template *eventsv1alpha1.TriggerTemplate, log *logger) (m *matcher, err error) {
	m = &matcher{scope: fmt.Sprintf("%q%q%q%q", p.UID, p.Namespace, p.Name, template.Name), undecodable: p.metrics.Undecodable(template.Name), log: log}
	var names []string
	for _, spec := range p.spec.Dependencies {
		names = append(names, spec.Name)
	}
	if m.condition, err = condition.Parse(template.Conditions, names); err != nil {
		return nil, fmt.Errorf("template.conditions: %w", err)
	}
	for _, spec := range p.spec.Dependencies {
		if !slices.Contains(m.condition.Names(), spec.Name) {
			continue
		}
		in := &input{name: spec.Name, event: bus.EventName{Source: spec.EventSourceName, Subject: spec.EventName}, errors: p.metrics.FilterErrors(template.Name, spec.Name)}
		if in.Dependency, err = dependency.Compile(spec); err != nil {
			return nil, fmt.Errorf("dependency %s: %w", spec.Name, err)
		}
		text, _ := json.Marshal(spec) // It holds only text.
		in.label, m.inputs = fmt.Sprintf("%x", sha256.Sum256(text))[:12], append(m.inputs, in)
	}
	m.resets, err = parseResets(template.ConditionsReset)
	return m, err
}

func parseResets(specs []eventsv1alpha1.ConditionsReset) (resets []*schedule.Cron, err error) {
	for _, spec := range specs {
		if spec.ByTime == nil {
			continue
		}
		zone, err := schedule.Zone(spec.ByTime.Timezone)
		if err != nil {
			return nil, fmt.Errorf("template.conditionsReset: %w", err)
		}
		cron, err := schedule.Parse(spec.ByTime.Cron, zone)
		if err != nil {
			return nil, fmt.Errorf("template.conditionsReset: cron %w", err)
		}
		resets = append(resets, cron)
	}
	return resets, nil
}

// restore transforms the kept records again.
func (m *matcher) restore(ctx context.Context, kept bus.Kept) (restored held) {
	for _, in := range m.inputs {
		if record := kept[in.label]; record != nil {
			if event := m.pass(ctx, in, m.decode(record)); event != nil {
				restored.add(in, record, event)
			}
		}
	}
	return restored
}

// match fires as often as the record completes the conditions. If it fails, held is no longer of use.
func (m *matcher) match(ctx context.Context, held *held, record *bus.Record, fire fireFunc) error {
	event := m.decode(record)
	if event == nil {
		return nil
	}
	m.reset(held, record.Stored)
	for _, in := range m.inputs {
		if in.event != (bus.EventName{Source: event.Context.Source, Subject: event.Context.Subject}) {
			continue
		}
		passed := m.pass(ctx, in, event)
		if err := ctx.Err(); err != nil {
			return err
		}
		if passed == nil {
			continue
		}
		if completed := m.take(held, in, record, passed); completed != nil {
			if err := fire(completed); err != nil {
				return err
			}
		}
	}
	return nil
}

// take returns the firing that an event completes, if it does.
func (m *matcher) take(waiting *held, in *input, record *bus.Record, event *firing.Event) *trigger.Firing {
	key := newKey(m.scope, in.name)
	if !m.condition.Joins() {
		return &trigger.Firing{Events: firing.Events{in.name: event}, Key: key.with(in.name, record).String()}
	}
	waiting.add(in, record, event)
	if !m.condition.Holds(func(name string) bool { return waiting.events[name] != nil }) {
		return nil
	}
	// In the order of the names, which an edit of the spec does not change.
	for _, name := range slices.Sorted(maps.Keys(waiting.events)) {
		part := m.inputs[slices.IndexFunc(m.inputs, func(in *input) bool { return in.name == name })]
		key = key.with(name, waiting.kept[part.label])
	}
	completed := &trigger.Firing{Events: waiting.events, Key: key.String()}
	*waiting = held{}
	return completed
}

// reset drops the held events that reached the bus before a reset that was due by now.
func (m *matcher) reset(held *held, now time.Time) {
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

func (h *held) add(in *input, record *bus.Record, event *firing.Event) {
	if h.kept = maps.Clone(h.kept); h.kept == nil {
		h.kept, h.events = bus.Kept{}, firing.Events{}
	}
	h.kept[in.label], h.events[in.name] = record, event
}

// decode returns nil for a record that is foreign or malformed.
func (m *matcher) decode(record *bus.Record) *firing.Event {
	if record.Foreign {
		return nil
	}
	payload, err := []byte(nil), record.Malformed
	if err == nil {
		payload, err = record.Event.Payload()
	}
	if err != nil {
		m.undecodable.Inc()
		m.log.sometimes("Passed over a message", err, "partition", record.Partition, "offset", record.Offset)
		return nil
	}
	event := record.Event.Attributes()
	return &firing.Event{Data: payload, Context: firing.Context{
		ID: event.ID, Source: event.Source, SpecVersion: event.SpecVersion, Type: event.Type,
		DataContentType: event.DataContentType, Subject: event.Subject, Time: event.Time,
	}}
}

// pass returns nil for an event that the dependency rejects.
func (m *matcher) pass(ctx context.Context, in *input, event *firing.Event) (passed *firing.Event) {
	if event == nil {
		return nil
	}
	err := m.log.guard(func() (err error) {
		passed, err = in.Pass(ctx, event)
		return err
	})
	if err != nil && ctx.Err() == nil {
		in.errors.Inc()
		m.log.sometimes("A transform or filter failed", err, "dependency", in.name, "id", event.Context.ID)
	}
	return passed
}
