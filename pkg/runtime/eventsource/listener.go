package eventsource

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	shortestWait   = 100 * time.Millisecond
	longestWait    = time.Minute
	republishAfter = 250 * time.Millisecond
)

func (p *pod) prepareListeners() (func(context.Context) error, error) {
	var tasks []buspod.Task
	err := p.eachEvent(func(event sourcespec.Event, env source.Env) (err error) {
		s := &supervisor{part: p.Part(event.String()), handover: p.timing.handover}
		if s.backoff, err = connspec.Backoff(event.Backoff); err != nil {
			return err
		}
		if s.outlet, err = p.newOutlet(event); err != nil {
			return err
		}
		s.listener, err = newListener(&p.spec, event.Type, env)
		tasks = append(tasks, buspod.Task{Part: s.part, Run: s.run})
		return err
	})
	return func(ctx context.Context) error {
		p.Started()
		p.Lead(ctx, kind, tasks)
		return nil
	}, err
}

// supervisor keeps one listener going.
type supervisor struct {
	listener source.Listener
	outlet   *outlet
	part     *buspod.Part
	backoff  wait.Backoff
	handover time.Duration
}

func (s *supervisor) run(ctx context.Context, term bus.Term) {
	for backoff := s.backoff; ; {
		sink := &sink{supervisor: s, term: term}
		err := s.listen(ctx, sink)
		if ctx.Err() != nil {
			return
		}
		s.part.Report(cmp.Or(err, errors.New("the connection has ended")))
		if sink.connected.Load() {
			backoff = s.backoff
		}
		if !sleep(ctx, nextWait(&backoff)) {
			return
		}
	}
}

func (s *supervisor) listen(ctx context.Context, sink source.Sink) (err error) {
	// Whatever the attempt has started ends with it, even after a panic.
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v", cause)
			klog.InfoS("A listener has panicked", "event", s.outlet.name, "stack", string(debug.Stack()))
		}
	}()
	return s.listener.Listen(ctx, sink)
}

func nextWait(backoff *wait.Backoff) time.Duration {
	// These bounds change no wait that is within ours, and keep the arithmetic from overflowing.
	const most = float64(longestWait / shortestWait)
	backoff.Duration = min(max(backoff.Duration, shortestWait), longestWait)
	backoff.Factor, backoff.Jitter = min(backoff.Factor, most), min(backoff.Jitter, most)
	return min(backoff.Step(), longestWait)
}

// sink serves one call of Listen.
type sink struct {
	*supervisor

	term      bus.Term
	connected atomic.Bool
}

func (s *sink) Connected() {
	s.connected.Store(true)
	s.part.Report(nil)
}

func (s *sink) Skip(cause error) { s.outlet.Skip(cause) }

func (s *sink) Emit(ctx context.Context, event source.Event) error {
	patient, cancel := context.WithCancel(context.WithoutCancel(ctx))
	defer cancel()
	defer context.AfterFunc(ctx, func() {
		sleep(patient, s.handover)
		cancel()
	})()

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
		if err == nil || errors.Is(err, bus.ErrTooLarge) || !sleep(ctx, republishAfter) {
			return err
		}
	}
}

func sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}
