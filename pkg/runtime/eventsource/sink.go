package eventsource

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

const republishAfter = 250 * time.Millisecond

// sink serves one call of Listen.
type sink struct {
	*supervisor

	term      bus.Term
	report    func(error)
	reached   func(position string)
	connected atomic.Bool
}

func (s *sink) Connected() {
	s.connected.Store(true)
	s.report(nil)
}

func (s *sink) Reached(position string) { s.reached(position) }

func (s *sink) Skip(cause error) { s.publisher.Skip(cause) }

func (s *sink) Emit(ctx context.Context, event source.Event) error {
	return s.emit(ctx, event, s.publisher.prepare(event, new(envelope.Buffer)), false)
}

func (s *sink) EmitAll(ctx context.Context, messages []source.Message) (done int, err error) {
	for done < len(messages) && err == nil {
		count := 0
		if failure := messages[done]; failure.Err == nil {
			count, err = s.emitRun(ctx, messages[done:])
		} else if err = s.keep(ctx, s.publisher.failureOf(source.Event{Key: failure.Key}, keptMessage, failure)); err == nil {
			count = 1
		}
		done += count
	}
	return done, err
}

// emitRun emits the first messages, up to one that is to be kept as failed, so that no event is stored ahead of that.
// It tries them as one batch, and whatever that leaves open goes one at a time.
func (s *sink) emitRun(ctx context.Context, messages []source.Message) (done int, err error) {
	var run []outgoing
	var batch []bus.Message
	var documents []*envelope.Buffer
	for _, message := range messages[:min(len(messages), source.MaxBatch)] {
		if message.Err != nil {
			break
		}
		document := envelope.NewBuffer()
		out := s.publisher.prepare(message.Event(), document)
		run, documents = append(run, out), append(documents, document)
		if out.passes {
			batch = append(batch, out.message)
		} else if out.err != nil {
			break
		}
	}
	stored := s.publishBatch(ctx, batch)
	for i, message := range messages[:len(run)] {
		out := run[i]
		if err := s.emit(ctx, message.Event(), out, stored > 0); err != nil {
			return i, err
		}
		if out.passes {
			stored--
		}
		documents[i].Release()
	}
	return len(run), nil
}

// publishBatch returns how many of the first messages are known to be stored.
func (s *sink) publishBatch(ctx context.Context, batch []bus.Message) int {
	publisher, can := s.publisher.pod.Bus.(bus.BatchPublisher)
	if !can || len(batch) < 2 {
		return 0
	}
	ctx, cancel := sleep.Outlive(ctx, s.handover)
	defer cancel()
	if s.term.Confirm(ctx) != nil {
		return 0
	}
	return publisher.PublishBatch(ctx, batch)
}

// emit publishes an event unless it is stored already, or keeps it as a failed one.
func (s *sink) emit(ctx context.Context, event source.Event, out outgoing, isStored bool) error {
	err := s.publisher.complete(out, func(message bus.Message) error {
		if isStored {
			s.publisher.countStored(message)
			return nil
		}
		return s.retryWrite(ctx, func(ctx context.Context) error { return s.publisher.publish(ctx, message) })
	})
	if !errors.Is(err, bus.ErrTooLarge) && !errors.Is(err, errFilter) {
		return err
	}
	return s.keep(ctx, s.publisher.failedEvent(event, err))
}

func (s *sink) keep(ctx context.Context, failure reader.Failure) error {
	return s.retryWrite(ctx, func(ctx context.Context) error { return s.publisher.keep(ctx, failure) })
}

// retryWrite repeats a write to the bus until it succeeds, the message proves too large, or the term ends.
// Each write has the time of a handover beyond ctx, so a pod that stops publishes all that it holds while the bus works.
func (s *sink) retryWrite(ctx context.Context, write func(context.Context) error) error {
	ctx, cancel := sleep.Outlive(ctx, s.handover)
	defer cancel()
	for {
		if err := s.term.Confirm(ctx); err != nil {
			return err
		}
		if err := write(ctx); err == nil || errors.Is(err, bus.ErrTooLarge) || !sleep.For(ctx, republishAfter) {
			return err
		}
	}
}
