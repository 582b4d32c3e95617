package sensor

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/prometheus/client_golang/prometheus"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/schedule"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/condition"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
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
	errors      map[*input]prometheus.Counter
	log         *logger
}

// outcome is a firing that a record has completed, or with err the failure of a dependency's transform or filter.
type outcome struct {
	firing *trigger.Firing
	saved  savedFiring
	err    error
}

func (p *pod) newMatcher(template *eventsv1alpha1.TriggerTemplate, log *logger) (m *matcher, err error) {
	m = &matcher{scope: fmt.Sprintf("%q%q%q%q", p.UID, p.Namespace, p.Name, template.Name), undecodable: p.metrics.Undecodable.WithLabelValues(template.Name), log: log}
	m.errors = map[*input]prometheus.Counter{}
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
		in, err := p.useInput(spec)
		if err != nil {
			return nil, fmt.Errorf("dependency %s: %w", spec.Name, err)
		}
		m.inputs, m.errors[in] = append(m.inputs, in), p.metrics.FilterErrors.WithLabelValues(template.Name, spec.Name)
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

// input returns the dependency of that name, or nil if the trigger has none.
func (m *matcher) input(name string) *input {
	if i := slices.IndexFunc(m.inputs, func(in *input) bool { return in.name == name }); i >= 0 {
		return m.inputs[i]
	}
	return nil
}

// restore transforms the kept records again. It returns the failures, each with its record.
func (m *matcher) restore(ctx context.Context, restored *held, kept bus.Kept) map[*bus.Record][]outcome {
	failures := map[*bus.Record][]outcome{}
	for _, in := range m.inputs {
		record := kept[in.label]
		if record == nil || record.Foreign || record.Malformed != nil {
			continue
		}
		event, err := open(&record.Event)
		if err == nil {
			event, err = m.pass(ctx, in, &decoded{event: event})
		}
		if err != nil {
			failures[record] = append(failures[record], m.unmatched(in, record, err))
		} else if event != nil {
			restored.add(in, record, event)
		}
	}
	return failures
}

// match returns the firings and failures that a record causes. If ctx ends meanwhile, discard the result and held.
func (m *matcher) match(ctx context.Context, held *held, record *bus.Record, decoded *decoded) (outcomes []outcome) {
	if record.Malformed != nil {
		return nil
	}
	m.reset(held, record.Stored)
	attributes := record.Event.Attributes()
	for _, in := range m.inputs {
		if in.event != (bus.EventName{Source: attributes.Source, Subject: attributes.Subject}) {
			continue
		}
		passed, err := (*firing.Event)(nil), decoded.err
		if err == nil {
			passed, err = m.pass(ctx, in, decoded)
		}
		if err != nil {
			outcomes = append(outcomes, m.unmatched(in, record, err))
		} else if passed == nil {
			continue
		} else if completed, messages := m.take(held, in, record, passed); completed != nil {
			outcomes = append(outcomes, outcome{firing: completed, saved: savedFiring{Key: completed.Key, Events: messages}})
		}
	}
	return outcomes
}

func (m *matcher) noteMalformed(record *bus.Record) {
	m.undecodable.Inc()
	m.log.sometimes("Passed over a message", record.Malformed, "partition", record.Partition, "offset", record.Offset)
}

func (m *matcher) unmatched(in *input, record *bus.Record, err error) outcome {
	key := newKey(m.scope, in.name).with(in.name, record).String()
	return outcome{err: err, saved: savedFiring{Key: key, Events: map[string][]byte{in.name: record.Body}, Unmatched: true}}
}

// passAll applies their dependencies' transforms and filters to saved messages. It returns nil if one is filtered out.
func (m *matcher) passAll(ctx context.Context, messages map[string][]byte) (firing.Events, error) {
	if len(messages) == 0 {
		return nil, errors.New("its copy on the bus is damaged")
	}
	events := firing.Events{}
	for name, message := range messages {
		in := m.input(name)
		if in == nil {
			return nil, fmt.Errorf("it is an event of the dependency %s, which the trigger no longer has", name)
		}
		lazy, err := envelope.Open(message)
		if err != nil {
			return nil, err
		}
		event, err := open(&lazy)
		if err != nil {
			return nil, err
		}
		events[name], err = m.pass(ctx, in, &decoded{event: event})
		if events[name] == nil {
			return nil, err
		}
	}
	return events, nil
}

func open(lazy *envelope.Lazy) (*firing.Event, error) {
	payload, err := lazy.Payload()
	if err != nil {
		return nil, err
	}
	event := lazy.Attributes()
	return &firing.Event{Data: payload, Context: firing.Context{
		ID: event.ID, Source: event.Source, SpecVersion: event.SpecVersion, Type: event.Type,
		DataContentType: event.DataContentType, Subject: event.Subject, Time: event.Time,
	}}, nil
}

// pass applies a dependency's transform and filters. It returns nil for an event that is filtered out.
func (m *matcher) pass(ctx context.Context, in *input, d *decoded) (passed *firing.Event, err error) {
	err = m.log.catchPanic(func() (err error) {
		passed, err = in.pass(ctx, d)
		return err
	})
	if err == nil {
		return passed, nil
	}
	if ctx.Err() == nil {
		m.errors[in].Inc()
		m.log.sometimes("A transform or filter failed", err, "dependency", in.name, "id", d.event.Context.ID)
	}
	return nil, fmt.Errorf("dependency %s: %w", in.name, err)
}
