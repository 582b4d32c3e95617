package eventsource

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/backlog"
)

// heldPause is how often a message that is held back looks whether it may go.
const heldPause = 20 * time.Millisecond

// relay publishes the messages that a listener offers. It lives as long as the pod, since no other has them.
type relay struct {
	backlog *backlog.Backlog
	// term is the one to publish in, or nil while messages are held back.
	term atomic.Pointer[bus.Term]
	// offered gets the mark of a message whenever it has room.
	offered chan backlog.Mark
}

// always stands in for a term where no other pod can publish the same messages.
type always struct{ bus.Term }

func (always) Confirm(ctx context.Context) error { return ctx.Err() }

func newRelay() *relay {
	r := &relay{backlog: backlog.New(), offered: make(chan backlog.Mark, 1)}
	r.publishIn(always{})
	return r
}

func (r *relay) publishIn(term bus.Term) { r.term.Store(&term) }

func (r *relay) holdBack() { r.term.Store(nil) }

// Offer is part of source.Sink.
func (s *supervisor) Offer(message source.Message) {
	mark, err := s.relay.backlog.Add(message, time.Now())
	if err != nil {
		s.outlet.Skip(err)
		return
	}
	select {
	case s.relay.offered <- mark:
	default:
	}
}

// forward returns when the backlog is closed and empty. After ctx has ended, it gives up at the first message that the bus does not take.
func (s *supervisor) forward(ctx context.Context) {
	var refusal error
	for waiting := s.relay.backlog; waiting.Await(); {
		// A cut comes before the release of what was held back, so the term is read before the entry.
		term, entry := s.relay.term.Load(), waiting.First()
		if term == nil || entry == nil {
			time.Sleep(heldPause)
			continue
		}
		if refusal == nil {
			err := entry.HandOver(ctx, &sink{supervisor: s, term: *term})
			if _, isFinal := (*term).(always); err != nil && (!isFinal || ctx.Err() == nil) {
				time.Sleep(heldPause)
				continue
			}
			refusal = err
		}
		if refusal != nil {
			s.outlet.Skip(fmt.Errorf("dropped, since the pod stops and the bus does not take it: %w", refusal))
		}
		waiting.Remove(entry)
	}
}
