package eventsource

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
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

func (s *sink) Fail(_ context.Context, failure source.Failure) error {
	s.Skip(failure.Cause)
	return nil
}

func (s *sink) Emit(ctx context.Context, event source.Event) error {
	patient, cancel := sleep.Outlive(ctx, s.handover)
	defer cancel()

	err := s.outlet.process(event, new(envelope.Buffer), func(message bus.Message) error { return s.insist(patient, message) })
	if errors.Is(err, bus.ErrTooLarge) {
		s.Skip(err)
		return nil
	}
	return err
}

func (s *sink) insist(ctx context.Context, message bus.Message) error {
	for {
		if err := s.term.Confirm(ctx); err != nil {
			return err
		}
		err := s.outlet.publish(ctx, message)
		if err == nil || errors.Is(err, bus.ErrTooLarge) || !sleep.For(ctx, republishAfter) {
			return err
		}
	}
}
