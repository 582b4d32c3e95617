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

func (s *sink) Skip(cause error) { s.outlet.Skip(cause) }

func (s *sink) Fail(ctx context.Context, failure source.Failure) error {
	ctx, cancel := sleep.Outlive(ctx, s.handover)
	defer cancel()
	kept := s.outlet.failureOf(source.Event{Key: failure.Key}, keptMessage, failure)
	return s.insist(ctx, func() error { return s.outlet.keep(ctx, kept) })
}

func (s *sink) Emit(ctx context.Context, event source.Event) error {
	ctx, cancel := sleep.Outlive(ctx, s.handover)
	defer cancel()
	err := s.outlet.process(event, new(envelope.Buffer), func(message bus.Message) error {
		return s.insist(ctx, func() error { return s.outlet.publish(ctx, message) })
	})
	if !errors.Is(err, bus.ErrTooLarge) && !errors.Is(err, errFilter) {
		return err
	}
	kept := s.outlet.failedEvent(event, err)
	return s.insist(ctx, func() error { return s.outlet.keep(ctx, kept) })
}

// insist repeats a write to the bus until it succeeds or never can.
func (s *sink) insist(ctx context.Context, write func() error) error {
	for {
		if err := s.term.Confirm(ctx); err != nil {
			return err
		}
		if err := write(); err == nil || errors.Is(err, bus.ErrTooLarge) || !sleep.For(ctx, republishAfter) {
			return err
		}
	}
}
