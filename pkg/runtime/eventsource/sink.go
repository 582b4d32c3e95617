package eventsource

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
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

func (s *sink) Fail(ctx context.Context, failure source.Message) error {
	ctx, cancel := sleep.Outlive(ctx, s.handover)
	defer cancel()
	kept := s.publisher.failureOf(source.Event{Key: failure.Key}, keptMessage, failure)
	return s.retryWrite(ctx, func() error { return s.publisher.keep(ctx, kept) })
}

func (s *sink) Emit(ctx context.Context, event source.Event) error {
	ctx, cancel := sleep.Outlive(ctx, s.handover)
	defer cancel()
	err := s.publisher.process(event, new(envelope.Buffer), func(message bus.Message) error {
		return s.retryWrite(ctx, func() error { return s.publisher.publish(ctx, message) })
	})
	if !errors.Is(err, bus.ErrTooLarge) && !errors.Is(err, errFilter) {
		return err
	}
	kept := s.publisher.failedEvent(event, err)
	return s.retryWrite(ctx, func() error { return s.publisher.keep(ctx, kept) })
}

// retryWrite repeats a write to the bus until it succeeds, the message proves too large, or the term or ctx ends.
func (s *sink) retryWrite(ctx context.Context, write func() error) error {
	for {
		if err := s.term.Confirm(ctx); err != nil {
			return err
		}
		if err := write(); err == nil || errors.Is(err, bus.ErrTooLarge) || !sleep.For(ctx, republishAfter) {
			return err
		}
	}
}
