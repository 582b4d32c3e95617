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

// heldPause is how often a held-back message is checked for release.
const heldPause = 20 * time.Millisecond

// relay publishes the messages that a listener offers. It lives as long as the pod, since no other has them.
type relay struct {
	backlog *backlog.Backlog
	// term is the one to publish in, or nil while messages are held back.
	term atomic.Pointer[bus.Term]
	// offered receives the mark of an offered message, unless it still holds an earlier one.
	offered chan backlog.Mark
}

// noTerm replaces a term where no other pod can publish the same messages. It never expires.
type noTerm struct{ bus.Term }

func (noTerm) Confirm(ctx context.Context) error { return ctx.Err() }

func newRelay() *relay {
	r := &relay{backlog: backlog.New(), offered: make(chan backlog.Mark, 1)}
	r.publishIn(noTerm{})
	return r
}

func (r *relay) publishIn(term bus.Term) { r.term.Store(&term) }

func (r *relay) holdBack() { r.term.Store(nil) }

// Offer is part of source.Sink.
func (s *supervisor) Offer(message source.Message) {
	mark, err := s.relay.backlog.Add(message, time.Now())
	if err != nil {
		s.publisher.Skip(err)
		return
	}
	select {
	case s.relay.offered <- mark:
	default:
	}
}

// forward publishes the backlog until it is closed and empty. After ctx has ended, it drops everything from the first message
// that the bus does not take.
func (s *supervisor) forward(ctx context.Context) {
	var refusal error
	for waiting := s.relay.backlog; waiting.Await(); {
		// A cut comes before the release of what was held back, so the term is read before the entries.
		term := s.relay.term.Load()
		if term == nil {
			time.Sleep(heldPause)
			continue
		}
		entries, messages := waiting.Front()
		if refusal != nil {
			for range entries {
				s.publisher.Skip(fmt.Errorf("dropped, since the pod stops and the bus does not take it: %w", refusal))
			}
			waiting.Remove(entries)
			continue
		}
		done, err := (&sink{supervisor: s, term: *term}).EmitAll(ctx, messages)
		waiting.Remove(entries[:done])
		if _, isFinal := (*term).(noTerm); isFinal && ctx.Err() != nil {
			refusal = err
		} else if err != nil {
			time.Sleep(heldPause)
		}
	}
}
