package sensor

import (
	"cmp"
	"context"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
)

const (
	// Unless it keeps the bus's order, a session runs maxFirings at a time.
	maxFirings = 128
	// windowSize bounds how far it reads ahead of its position, and so what a crash repeats.
	windowSize = 1024
)

// session reads one partition of a trigger's events during one term, and fires the trigger.
type session struct {
	*runner

	partition bus.Partition
	term      bus.Term
	// stopping is done once no further attempt is to be waited for.
	stopping context.Context //nolint:containedctx // Attempts have a context of their own, which lasts longer.
	// limiter may be nil.
	limiter *rate.Limiter
	held    held
	board   reader.Board
	records *bus.Reader

	// events is set once, when what is set aside has been loaded. It and fault change only in runner.update.
	events *reader.Reader
	fault  error
}

// serve runs a partition until ctx ends.
func (r *runner) serve(ctx context.Context, subscription bus.Subscription, term bus.Term) {
	s := &session{runner: r, partition: subscription.Partition, term: term, stopping: ctx, limiter: newLimiter(r.rateLimit)}
	s.board.OnChange = func() { r.update(func() {}) }
	s.board.OnGap = func(messages int64) {
		r.action.log.Info("The bus dropped messages before they were read", "messages", messages)
		r.pod.metrics.Missed.WithLabelValues(r.name).Add(float64(s.shareOf(messages)))
	}
	subscription.OnGap = s.board.NoteGap
	s.records = r.pod.Bus.Read(term, subscription)
	r.update(func() { r.sessions = append(r.sessions, s) })
	defer r.update(func() { r.sessions = slices.DeleteFunc(r.sessions, func(other *session) bool { return other == s }) })
	defer r.pod.beActive()()
	defer s.records.Close(ctx)
	s.run(ctx)
}

func (s *session) served() podstatus.Partitions {
	return podstatus.OnePartition(s.partition.Index, s.partition.Of)
}

// shareOf estimates how many of some unread messages are the partition's own.
func (s *session) shareOf(messages int64) int64 {
	of := int64(max(s.partition.Of, 1))
	return (messages + of - 1) / of
}

func (s *session) run(ctx context.Context) {
	var kept bus.Kept
	isOpen := s.retryBus(ctx, func() (err error) { kept, err = s.records.Open(ctx); return err })
	if !isOpen {
		return
	}
	failures := s.matcher.restore(ctx, &s.held, kept)
	var events *reader.Reader
	isOpen = s.retryBus(ctx, func() (err error) { events, err = reader.Open(ctx, s.config()); return err })
	if !isOpen {
		return
	}
	defer events.Close()
	for record, outcomes := range failures {
		events.Fail(record, s.tasksOf(record, "", outcomes)...)
	}
	s.update(func() { s.events, s.fault = events, nil })

	var batch []*bus.Record
	for s.retryBus(ctx, func() (err error) { batch, err = s.records.Next(ctx); return err }) {
		for _, record := range batch {
			if !s.add(ctx, record) {
				return
			}
		}
	}
}

// add matches a record, and hands it to the reader. It fails once the session is to stop.
func (s *session) add(ctx context.Context, record *bus.Record) bool {
	var key string
	var outcomes []outcome
	bytes, isOwn := len(record.Body), false
	if !record.Foreign {
		decoded := s.pod.decode(record)
		if s.division.Key != "" {
			key = cmp.Or(decoded.key, s.keyless)
		}
		if isOwn = s.events.Owns(key, record); isOwn {
			outcomes = s.matcher.match(ctx, &s.held, record, decoded)
		}
		bytes += decoded.size(outcomes)
	}
	isAdded := ctx.Err() == nil && s.events.Add(ctx, record, s.held.records(), bytes, s.tasksOf(record, key, outcomes)...)
	if isAdded && isOwn && record.Malformed != nil {
		s.matcher.noteMalformed(record)
	}
	return isAdded
}

func (s *session) config() reader.Config {
	config := reader.Config{
		Store: s.pod.aside, Group: s.subscription.AsideGroup(), Partition: s.partition, Epoch: s.keyedBy(),
		Ack: s.records.Ack, Pass: s.records.Pass, Confirm: s.term.Confirm, Decode: s.decode,
		Order: s.order, Concurrency: maxFirings, Window: windowSize, Buffer: s.buffer,
		Limiter: s.limiter, Grace: s.pod.timing.drain, Board: &s.board, Log: s.action.log.Logger,
	}
	if s.order == reader.ByBus || s.keyless != "" {
		config.Grace = s.pod.timing.handover
	}
	return config
}

func (s *session) tasksOf(record *bus.Record, key string, outcomes []outcome) []reader.Task {
	tasks := make([]reader.Task, len(outcomes))
	for i, outcome := range outcomes {
		tasks[i] = reader.Task{
			ID: record.Event.Attributes().ID, Key: key, Variant: outcome.saved.Key,
			Work: &work{session: s, firing: outcome.firing, saved: outcome.saved},
		}
		if outcome.err != nil {
			tasks[i].Failure = buspod.Describe(outcome.err)
		}
	}
	return tasks
}

// retryBus repeats a request to the bus until it succeeds or ctx ends. Only a failure that lasts shows in status.
func (s *session) retryBus(ctx context.Context, attempt func() error) bool {
	var failingSince time.Time
	for ctx.Err() == nil {
		err := attempt()
		if err == nil {
			if !failingSince.IsZero() && s.events != nil {
				s.update(func() { s.fault = nil })
			}
			return true
		}
		failingSince = cmp.Or(failingSince, time.Now())
		if time.Since(failingSince) >= s.pod.timing.tolerance && ctx.Err() == nil {
			s.update(func() { s.fault = err })
		}
		sleep.For(ctx, s.pod.timing.retry)
	}
	return false
}
