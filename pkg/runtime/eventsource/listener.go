package eventsource

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	shortestWait = 100 * time.Millisecond
	longestWait  = time.Minute
)

func (p *pod) prepareListeners() (func(context.Context) error, error) {
	var supervisors []*supervisor
	positions := &positions{uid: p.UID, warn: p.BusWarner("positions"), parts: map[string]*buspod.Part{}}
	err := p.eachEvent(func(event sourcespec.Event, env source.Env) (err error) {
		s := &supervisor{
			event: event, part: p.Part(event.String()), handover: p.timing.handover, positions: positions, warn: p.BusWarner(event.String()), relay: newRelay(),
		}
		if s.backoff, err = connspec.Backoff(event.Backoff); err != nil {
			return err
		}
		if s.publisher, err = p.newPublisher(event); err != nil {
			return err
		}
		if s.listener, err = p.types[event.Type].listener(env); err != nil {
			return err
		}
		if resumer, ok := s.listener.(source.Resumer); ok && resumer.Origin() != nil {
			s.resumer, s.key = resumer, positions.register(event, resumer.Origin(), s.part)
		}
		supervisors = append(supervisors, s)
		return nil
	})
	return func(ctx context.Context) error {
		p.runListeners(ctx, supervisors, positions)
		return nil
	}, err
}

// runListeners returns once ctx has ended and the messages that only this pod has are published.
func (p *pod) runListeners(ctx context.Context, supervisors []*supervisor, positions *positions) {
	lifetime, end := sleep.Outlive(ctx, p.timing.overlap)
	defer end()
	state := p.Bus.Aside(p.stateOwner())
	var tasks []buspod.Task
	var groups []string
	var subscriptions []*subscription
	var forwarding sync.WaitGroup
	for _, s := range supervisors {
		task := buspod.Task{Part: s.part, Run: s.run}
		if keeper, ok := s.listener.(source.Keeper); ok && keeper.Scope() != nil {
			s.keeper, s.journal = keeper, newJournal(state, p.stateGroup(s.event, keeper.Scope()))
			groups = append(groups, s.journal.group)
		}
		if subscriber, ok := s.listener.(source.Subscriber); ok {
			sub := newSubscription(lifetime, s, state, p.stateGroup(s.event, nil), subscriber.IsShared())
			task.Run, groups, subscriptions = sub.serve, append(groups, sub.group), append(subscriptions, sub)
		}
		tasks = append(tasks, task)
		forwarding.Go(func() { s.forward(ctx) })
	}

	p.Started()
	p.Elect(ctx, kind, func(ctx context.Context, term bus.Term) {
		var pruning sync.WaitGroup
		defer pruning.Wait()
		// The state of events that have left the spec goes, and that of earlier objects of this name.
		pruning.Go(func() { retryInTerm(ctx, term, storeInterval, func() error { return state.KeepOnly(ctx, groups) }) })
		positions.keepDuring(ctx, term, func() { p.Work(ctx, term, tasks) })
	})
	for _, sub := range subscriptions {
		sub.handingOff.Wait()
	}
	for _, s := range supervisors {
		s.relay.backlog.Close()
	}
	forwarding.Wait()
}

// supervisor keeps one listener going.
type supervisor struct {
	event     sourcespec.Event
	listener  source.Listener
	publisher *publisher
	relay     *relay
	part      *buspod.Part
	warn      func(string)
	backoff   wait.Backoff
	handover  time.Duration

	// resumer is the listener if it has a position, which positions keeps under key.
	resumer   source.Resumer
	positions *positions
	key       string

	// keeper is the listener if it has entries, which journal keeps. saveNow stores them in the present term.
	keeper  source.Keeper
	journal *journal
	saveNow func(context.Context) error
}

func (s *supervisor) run(ctx context.Context, term bus.Term) {
	if s.keeper != nil {
		if err := s.restore(ctx); err != nil {
			return
		}
	}
	if s.resumer != nil {
		position, err := s.positions.await(ctx, s.key)
		if err != nil {
			return
		}
		s.resumer.Resume(position)
	}
	if s.keeper == nil {
		s.keepListening(ctx, term, s.part.Report)
		return
	}
	s.saveDuring(ctx, term, func() { s.keepListening(ctx, term, s.part.Report) })
}

// keepListening calls Listen with backoff until ctx ends. It reports nil at each connection, and the cause when one ends.
func (s *supervisor) keepListening(ctx context.Context, term bus.Term, report func(error)) {
	for waits := s.backoff; ; {
		sink := &sink{supervisor: s, term: term, report: report, reached: func(position string) { s.positions.set(ctx, term, s.key, position) }}
		err := s.listen(ctx, sink)
		if ctx.Err() != nil {
			return
		}
		report(cmp.Or(err, errors.New("the connection has ended")))
		if sink.connected.Load() {
			waits = s.backoff
		}
		if !sleep.For(ctx, nextWait(&waits)) {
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
			klog.InfoS("A listener has panicked", "event", s.publisher.name, "stack", string(debug.Stack()))
		}
	}()
	return s.listener.Listen(ctx, sink)
}

func nextWait(waits *wait.Backoff) time.Duration {
	waits.Duration = max(waits.Duration, shortestWait)
	return backoff.Step(waits, longestWait)
}
