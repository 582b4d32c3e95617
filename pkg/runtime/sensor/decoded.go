package sensor

import (
	"context"
	"sync"
	"sync/atomic"
	"weak"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/rules/partitioning"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// A record keeps the results of shared steps up to keptFactor times its payload, and keptBase more.
const keptFactor, keptBase = 2, 2 << 10

// stepBytes is about the size of a step.
const stepBytes = 64

// decoded is what the triggers that read a record share of it. It is safe for concurrent use.
type decoded struct {
	// event is nil for a record that cannot be read, and err then says why.
	event *firing.Event
	err   error
	key   string

	// steps has one for each transform and dependency that several triggers apply to the event.
	steps []step
	// kept is the size of the results that they hold.
	kept atomic.Int64
}

// step is the result of a transform, or of a dependency's transform and filters.
type step struct {
	mu                sync.Mutex
	isRunning, isDone bool
	// ended is made by the first who waits for a run.
	ended chan struct{}
	event *firing.Event
	err   error
	// large stands in for an event that the record has no room for. It lasts only while a trigger has that event.
	large weak.Pointer[firing.Event]
}

// decode returns the same for all who share the record.
func (p *pod) decode(record *bus.Record) *decoded {
	return bus.Derive(record.Memo, func() *decoded {
		d := &decoded{err: record.Malformed}
		if d.err == nil {
			d.event, d.err = open(&record.Event)
		}
		if d.err != nil {
			return d
		}
		d.steps = make([]step, p.steps[bus.EventName{Source: d.event.Context.Source, Subject: d.event.Context.Subject}])
		if p.keyPath != nil {
			d.key = partitioning.KeyIn(d.event.Data, p.keyPath.Text)
			p.keyPath.Note(d.key != "")
		}
		return d
	})
}

func (d *decoded) room() int { return keptFactor*len(d.event.Data) + keptBase }

// derivedBytes implements bus.Options.DerivedBytes, or is nil if triggers share no step.
func (p *pod) derivedBytes() func(int) int {
	most := 0
	for _, steps := range p.steps {
		most = max(most, steps)
	}
	if most == 0 {
		return nil
	}
	return func(size int) int { return keptFactor*size + keptBase + most*stepBytes }
}

// size is the most memory that the record and these outcomes of it hold, beside its body.
func (d *decoded) size(outcomes []outcome) (bytes int) {
	if d.event != nil {
		bytes = len(d.event.Data)
	}
	if len(d.steps) > 0 {
		bytes += d.room()
	}
	for _, outcome := range outcomes {
		if outcome.firing == nil {
			continue
		}
		for _, event := range outcome.firing.Events {
			if event != d.event {
				bytes += len(event.Data)
			}
		}
	}
	return bytes
}

// once returns the result of the step of that number, which the first caller runs while the others wait. Steps count
// from 1, and 0 is one that is not shared. A run that its caller's ctx cuts short, or that panics, is no result.
func (d *decoded) once(ctx context.Context, number int, run func() (*firing.Event, error)) (event *firing.Event, err error) {
	if number == 0 || number > len(d.steps) {
		return run()
	}
	s := &d.steps[number-1]
	if event, isSettled, err := s.await(ctx); isSettled {
		return event, err
	}
	isDone := false
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.isRunning, s.isDone = false, isDone; isDone {
			d.keep(s, event, err)
		}
		if s.ended != nil {
			close(s.ended)
			s.ended = nil
		}
	}()
	event, err = run()
	isDone = ctx.Err() == nil
	return event, err
}

// await returns the step's result, or the error of ctx. Otherwise it is the caller's turn to run the step.
func (s *step) await(ctx context.Context) (event *firing.Event, isSettled bool, err error) {
	s.mu.Lock()
	for s.isRunning {
		if s.ended == nil {
			s.ended = make(chan struct{})
		}
		ended := s.ended
		s.mu.Unlock()
		select {
		case <-ended:
		case <-ctx.Done():
			return nil, true, ctx.Err()
		}
		s.mu.Lock()
	}
	defer s.mu.Unlock()
	if s.isDone && s.large == (weak.Pointer[firing.Event]{}) {
		return s.event, true, s.err
	}
	if event := s.large.Value(); event != nil {
		return event, true, nil
	}
	s.isRunning = true
	return nil, false, nil
}

func (d *decoded) keep(s *step, event *firing.Event, err error) {
	s.event, s.err, s.large = event, err, weak.Pointer[firing.Event]{}
	if event == nil || event == d.event {
		return
	}
	if size := int64(cap(event.Data)); d.kept.Add(size) > int64(d.room()) {
		d.kept.Add(-size)
		s.event, s.large = nil, weak.Make(event)
	}
}
