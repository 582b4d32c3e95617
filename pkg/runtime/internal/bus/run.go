package bus

import (
	"context"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// tenure is the term that all of a pod's units have in common.
type tenure struct {
	term

	end    context.CancelFunc
	expiry *time.Timer
	// running ends with the term, or when the pod is to stop.
	running context.Context //nolint:containedctx // Units start throughout the term.
}

// run is one call of Serve or of Lead, and its Term.
type run struct {
	*tenure

	sharer *sharer
	// reader is nil for the lead.
	reader *Subscription
	stop   context.CancelFunc
	done   chan struct{}
}

func (s *sharer) extend(ctx context.Context, until time.Time) {
	if s.tenure == nil {
		claim, endClaim := context.WithCancel(context.WithoutCancel(ctx))
		running, stop := context.WithCancel(ctx)
		end := func() { endClaim(); stop() }
		s.tenure = &tenure{term: term{notes: s.group, timing: s.timing, ended: claim.Done()}, end: end, expiry: time.AfterFunc(s.timing.Grace, end), running: running}
	}
	s.tenure.extend(until)
	s.tenure.expiry.Reset(time.Until(until) + s.timing.Grace)
}

func (s *sharer) endTenure() {
	if s.tenure != nil {
		s.tenure.expiry.Stop()
		s.tenure.end()
	}
	s.tenure, s.assigned = nil, nil
	s.outdated.Store(true)
}

// start runs a unit that the pod has been granted, and has it given up once it has returned.
func (s *sharer) start(ctx context.Context, unit Unit) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if ctx.Err() != nil || !isOffered(s.offers, unit) {
		return
	}
	running, stop := context.WithCancel(s.tenure.running)
	previous, r := s.runs[unit], &run{tenure: s.tenure, sharer: s, stop: stop, done: make(chan struct{})}
	if reader, isReader := s.readers[unit.Reader]; isReader {
		r.reader = reader.In(unit.Partition)
	}
	s.runs[unit] = r
	go func() {
		if previous != nil {
			<-previous.done // It is from a tenure that is over.
		}
		r.work(running)
		// Work that gives up by itself is not started again in a tight loop.
		sleep.For(running, s.timing.Renew)
		stop()
		close(r.done)
		s.mu.Lock()
		if s.runs[unit] == r {
			delete(s.runs, unit)
		}
		s.mu.Unlock()
		s.changed(ctx)
	}()
}

func (r *run) work(ctx context.Context) {
	switch {
	case ctx.Err() != nil:
	case r.reader == nil:
		r.sharer.duties.Lead(ctx, r)
	default:
		r.sharer.divider.serve(ctx, r, r.reader, r.timing, r.sharer.duties.Serve)
	}
}

func (r *run) Confirm(ctx context.Context) error {
	err := r.term.Confirm(ctx)
	select {
	case <-r.done:
		return errTermLost
	default:
		return err
	}
}

// ServesOnly reports whether no pod serves a reader but these, is still stopping one, or can start one before
// Duties.Readers returns it. Until then such a reader may store its position again. term is that of Duties.Lead.
func ServesOnly(term Term, readers []Subscription) bool {
	r, isShared := term.(*run)
	if !isShared {
		return true // It is from Client.Lead, so no other pod is active.
	}
	roster := r.sharer.roster.Load()
	others := holdingsOf(roster.Members)
	for _, offer := range roster.Members[roster.Self].Offers {
		others[offer.Reader] = nil
	}
	delete(others, leadUnit.Reader)
	for _, reader := range readers {
		delete(others, reader.digest())
	}
	return len(others) == 0
}
