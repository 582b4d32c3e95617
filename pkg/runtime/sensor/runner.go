package sensor

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
)

const (
	// Unless it keeps the bus's order, a trigger runs maxFirings at a time.
	maxFirings = 128
	// windowSize bounds how far it reads ahead of its position, and so what a crash repeats.
	windowSize = 1024
	// windowBuffer lets that window hold about 32 MiB.
	windowBuffer = 112 << 20
)

// runner reads the events of one trigger and fires it. It shares nothing with other triggers but the connection.
type runner struct {
	pod          *pod
	name         string
	part         *buspod.Part
	subscription bus.Subscription
	matcher      *matcher
	order        reader.Order
	// defaultRetries means that the spec sets no retries of its own, so the reader retries while the target is down.
	defaultRetries bool
	// deadLetter may be nil.
	action, deadLetter *action

	board reader.Board
	// open is set during a term, once the position and what is set aside have been loaded.
	open atomic.Pointer[readers]
}

type readers struct {
	records *bus.Reader
	events  *reader.Reader
}

func orderOf(atLeastOnce *bool) reader.Order {
	switch {
	case atLeastOnce == nil:
		return reader.ByKey
	case *atLeastOnce:
		return reader.ByBus
	default:
		return reader.AtMostOnce
	}
}

func (p *pod) newRunner(spec *eventsv1alpha1.Trigger) (r *runner, err error) {
	if spec.Template == nil {
		return nil, errors.New("template is not set")
	}
	name := spec.Template.Name
	r = &runner{pod: p, name: name, part: p.Part("trigger/" + name), order: orderOf(spec.AtLeastOnce)}
	r.defaultRetries = spec.RetryStrategy == nil && spec.DLQTrigger == nil && r.order != reader.AtMostOnce
	r.subscription = bus.Subscription{Owner: p.Owner(kind), Name: name, Title: fmt.Sprintf("Sensor %s/%s, trigger %.200s", p.Namespace, p.Name, name), OnGap: r.board.NoteGap}
	if r.action, err = p.prepareAction(spec.TriggerAction); err != nil {
		return nil, err
	}
	r.action.limiter, r.part.Log = newLimiter(spec.RateLimit), r.action.log.Logger
	if spec.DLQTrigger != nil {
		if r.deadLetter, err = p.prepareAction(spec.DLQTrigger.TriggerAction); err != nil {
			return nil, fmt.Errorf("dlqTrigger: %w", err)
		}
	}
	if r.matcher, err = p.newMatcher(spec.Template, r.action.log); err != nil {
		return nil, err
	}
	for _, input := range r.matcher.inputs {
		r.subscription.Events = append(r.subscription.Events, input.event)
		r.subscription.Predecessors = append(r.subscription.Predecessors, jsbus.ArgoConsumer(p.Name, name, input.name))
		if r.matcher.condition.Joins() {
			r.subscription.Labels = append(r.subscription.Labels, input.label)
		}
	}
	r.subscription.Starts = startsOf(p.starts, name, r.subscription.Events)
	p.metrics.Backlog(name, r.backlog)
	missed := p.metrics.Missed.WithLabelValues(name)
	r.board.OnChange = func() { p.ShowReader(name, r.board.Shown) }
	r.board.OnGap = func(messages int64) {
		r.action.log.Info("The bus dropped messages before they were read", "messages", messages)
		missed.Add(float64(messages))
	}
	return r, nil
}

func (r *runner) backlog() int64 {
	if open := r.open.Load(); open != nil {
		return open.records.Backlog() + int64(open.events.Backlog())
	}
	return 0
}

// run serves one term.
func (r *runner) run(ctx context.Context, term bus.Term) {
	defer r.board.Clear()
	s, records := &session{runner: r, term: term, stopping: ctx}, r.pod.Bus.Read(term, r.subscription)
	defer records.Close(ctx)
	var kept bus.Kept
	isOpen := r.retryBus(ctx, func() (err error) { kept, err = records.Open(ctx); return err })
	if !isOpen {
		return
	}
	failures := r.matcher.restore(ctx, &s.held, kept)
	var events *reader.Reader
	isOpen = r.retryBus(ctx, func() (err error) { events, err = reader.Open(ctx, s.config(records)); return err })
	if !isOpen {
		return
	}
	defer events.Close()
	r.open.Store(&readers{records, events})
	defer r.open.Store(nil)
	for record, outcomes := range failures {
		events.Fail(record, s.tasksOf(record, outcomes)...)
	}
	r.part.Report(nil)

	var batch []*bus.Record
	for r.retryBus(ctx, func() (err error) { batch, err = records.Next(ctx); return err }) {
		for _, record := range batch {
			outcomes, bytes := r.matcher.match(ctx, &s.held, record), len(record.Body)
			for _, outcome := range outcomes {
				if outcome.firing != nil {
					bytes += size(outcome.firing.Events)
				}
			}
			isAdded := ctx.Err() == nil && events.Add(ctx, record, s.held.records(), bytes, s.tasksOf(record, outcomes)...)
			if !isAdded {
				return
			}
		}
	}
}

func (s *session) config(records *bus.Reader) reader.Config {
	config := reader.Config{
		Store: s.pod.aside, Group: s.subscription.AsideGroup(), Ack: records.Ack, Confirm: s.term.Confirm, Decode: s.decode,
		Order: s.order, Concurrency: maxFirings, Window: windowSize, Buffer: limits.NewBuffer(windowBuffer),
		Limiter: s.action.limiter, Grace: s.pod.timing.drain, Board: &s.board, Log: s.action.log.Logger,
	}
	if s.order == reader.ByBus {
		config.Grace = s.pod.timing.handover
	}
	return config
}

func (s *session) tasksOf(record *bus.Record, outcomes []outcome) []reader.Task {
	tasks := make([]reader.Task, len(outcomes))
	for i, outcome := range outcomes {
		tasks[i] = reader.Task{ID: record.Event.Attributes().ID, Variant: outcome.saved.Key, Work: &work{session: s, firing: outcome.firing, saved: outcome.saved}}
		if outcome.err != nil {
			tasks[i].Failure = buspod.Describe(outcome.err)
		}
	}
	return tasks
}

// retryBus repeats a request to the bus until it succeeds or ctx ends. Only a failure that lasts shows in status.
func (r *runner) retryBus(ctx context.Context, attempt func() error) bool {
	var failingSince time.Time
	for ctx.Err() == nil {
		err := attempt()
		if err == nil {
			if !failingSince.IsZero() && r.open.Load() != nil {
				r.part.Report(nil)
			}
			return true
		}
		failingSince = cmp.Or(failingSince, time.Now())
		if time.Since(failingSince) >= r.pod.timing.tolerance && ctx.Err() == nil {
			r.part.Report(err)
		}
		sleep.For(ctx, r.pod.timing.retry)
	}
	return false
}
