package eventsource

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	shortestWait = 100 * time.Millisecond
	longestWait  = time.Minute
)

func (p *pod) prepareListeners() (func(context.Context) error, error) {
	var tasks []buspod.Task
	positions := &positions{uid: p.UID, warn: p.WarnOfBus, parts: map[string]*buspod.Part{}}
	err := p.eachEvent(func(event sourcespec.Event, env source.Env) (err error) {
		s := &supervisor{part: p.Part(event.String()), handover: p.timing.handover, positions: positions}
		if s.backoff, err = connspec.Backoff(event.Backoff); err != nil {
			return err
		}
		if s.outlet, err = p.newOutlet(event); err != nil {
			return err
		}
		if s.listener, err = p.types[event.Type].listener(env); err != nil {
			return err
		}
		if resumer, ok := s.listener.(source.Resumer); ok && resumer.Origin() != nil {
			s.resumer, s.key = resumer, positions.enrol(event, resumer.Origin(), s.part)
		}
		tasks = append(tasks, buspod.Task{Part: s.part, Run: s.run})
		return nil
	})
	return func(ctx context.Context) error {
		p.Started()
		p.Elect(ctx, kind, func(ctx context.Context, term bus.Term) {
			positions.keepDuring(ctx, term, func() { p.Work(ctx, term, tasks) })
		})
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

	// resumer is the listener if it has a position, which positions keeps under key.
	resumer   source.Resumer
	positions *positions
	key       string
}

func (s *supervisor) run(ctx context.Context, term bus.Term) {
	if s.resumer != nil {
		position, err := s.positions.await(ctx, s.key)
		if err != nil {
			return
		}
		s.resumer.Resume(position)
	}
	for backoff := s.backoff; ; {
		sink := &sink{supervisor: s, term: term, reached: func(position string) { s.positions.set(ctx, term, s.key, position) }}
		err := s.listen(ctx, sink)
		if ctx.Err() != nil {
			return
		}
		s.part.Report(cmp.Or(err, errors.New("the connection has ended")))
		if sink.connected.Load() {
			backoff = s.backoff
		}
		if !sleep.For(ctx, nextWait(&backoff)) {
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
