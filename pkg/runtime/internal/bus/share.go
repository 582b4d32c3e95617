package bus

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// Duties is the work that an owner's pods share out among themselves.
type Duties struct {
	// Lead runs on one pod at a time, as for Client.Lead, and does the upkeep. It asks ServesOnly before it removes state.
	Lead func(context.Context, Term)
	// Readers returns those that this pod can serve now, each with the number of its partitions in Partition.Of.
	// A reader that the leading pod does not return too is served by none. Its partitions are those of that pod, and
	// go only to pods with the same number and the same KeyedBy. A reader with Labels is never divided.
	Readers func() []Subscription
	// Changed, if set, is signalled when Readers returns something else.
	Changed <-chan struct{}
	// Serve runs one partition of one reader, on one pod at a time, until ctx ends. The next pod starts after it has returned.
	// Until Reader.Open has succeeded, term.Confirm may also fail because the position cannot be read or divided.
	Serve func(ctx context.Context, reader Subscription, term Term)
}

// sharer runs the units that a Group gives to the pod. Only the goroutine of Share uses the fields above mu.
type sharer struct {
	obstacles

	group    Group
	divider  *divider
	timing   Timing
	duties   Duties
	began    time.Time
	readers  map[string]Subscription
	offers   []Unit
	assigned []Unit
	// tenure is nil while the pod holds nothing that it could confirm.
	tenure *tenure
	// A pod that is returning waits until settled, by when the others have returned too or their leases are over.
	returning bool
	settled   time.Time
	// self is the last statement, and applied the last roster that was acted on.
	self    *Member
	applied *Roster

	// roster is for ServesOnly. outdated says that self is, and wake has the next poll made now.
	roster   atomic.Pointer[Roster]
	outdated atomic.Bool
	wake     chan struct{}
	// quit ends the polls.
	quit context.CancelFunc

	mu sync.Mutex
	// runs has the latest run of each unit, until that has returned.
	runs map[Unit]*run
}

// Share implements Client.Share with one kind of bus's Group and Positions.
func Share(ctx context.Context, owner Owner, group Group, positions Positions, timing Timing, duties Duties) {
	// The lease is renewed until the last unit has returned, also after ctx has ended.
	polling, quit := context.WithCancel(context.WithoutCancel(ctx))
	defer quit()
	s := &sharer{
		obstacles: obstacles{election: owner.Election()}, group: group, divider: &divider{positions: positions}, timing: timing, duties: duties,
		began: time.Now(), wake: make(chan struct{}, 1), quit: quit, runs: map[Unit]*run{},
	}
	defer context.AfterFunc(ctx, func() { s.changed(ctx) })()
	s.listReaders()
	for polling.Err() == nil {
		pause := time.After(timing.Retry)
		s.poll(ctx, polling)
		// Units that stop together are given up together.
		sleep.For(polling, timing.Retry/25)
		select {
		case <-duties.Changed:
			s.listReaders()
		case <-s.wake:
		case <-pause:
		case <-polling.Done():
		}
	}
	s.endTenure()
	leaving, cancel := context.WithTimeout(context.WithoutCancel(ctx), timing.Request)
	defer cancel()
	group.Leave(leaving)
}

// changed has the others told of a change, or ends the polls if the pod has stopped.
func (s *sharer) changed(ctx context.Context) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if ctx.Err() != nil && len(s.runs) == 0 {
		s.quit()
	}
	s.outdated.Store(true)
	sleep.Wake(s.wake)
}

// listReaders asks for the readers, and stops those that are gone without waiting for the bus.
func (s *sharer) listReaders() {
	s.readers, s.offers = map[string]Subscription{}, nil
	for _, reader := range s.duties.Readers() {
		s.readers[reader.digest()] = reader
	}
	for name, reader := range s.readers {
		s.offers = append(s.offers, Unit{name, reader.firstPartition()})
	}
	slices.SortFunc(s.offers, compareUnits)
	s.outdated.Store(true)
	s.stopAllBut(func(unit Unit) bool { return isOffered(s.offers, unit) })
}

func (s *sharer) stopAllBut(wanted func(Unit) bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for unit, r := range s.runs {
		if !wanted(unit) {
			r.stop()
		}
	}
}

func (s *sharer) poll(ctx, polling context.Context) {
	if s.tenure != nil && s.tenure.isOver() {
		s.endTenure()
	}
	if s.outdated.Swap(false) {
		s.self, s.applied = s.statement(ctx), nil
	}
	roster, until, err := s.group.Poll(polling, s.self)
	s.report(polling, err)
	switch {
	case errors.Is(err, ErrReplaced):
		s.endTenure()
	case errors.Is(err, ErrForgotten):
		s.returning, s.settled = true, time.Time{}
		s.outdated.Store(true)
	case roster == nil || time.Until(until) <= 0:
	case s.returning:
		s.settle(roster)
	case s.tenure == nil || !s.tenure.isOver():
		s.extend(ctx, until)
		if roster != s.applied {
			s.apply(ctx, roster)
		}
	}
}

func (s *sharer) statement(ctx context.Context) *Member {
	self := &Member{Since: s.began.UnixMilli(), Leaving: ctx.Err() != nil, Returning: s.returning, Offers: s.offers, Assigned: s.assigned}
	s.mu.Lock()
	defer s.mu.Unlock()
	for unit, r := range s.runs {
		if r.tenure == s.tenure {
			self.Holds = append(self.Holds, unit)
		}
	}
	slices.SortFunc(self.Holds, compareUnits)
	return self
}

// settle ends the tenure of a returning pod if others have gone on without it, and otherwise lets it resume in time.
func (s *sharer) settle(roster *Roster) {
	others := slices.Delete(slices.Clone(roster.Members), roster.Self, roster.Self+1)
	held, leader := holdingsOf(others), slices.IndexFunc(others, func(m Member) bool { return contains(m.Holds, leadUnit) })
	isLost := func(unit Unit) bool {
		return held.overlap(unit) || leader >= 0 && !isOffered(others[leader].Offers, unit)
	}
	if s.settled.IsZero() {
		s.settled = time.Now().Add(s.timing.Lease.Lifetime)
	}
	if slices.ContainsFunc(s.self.Holds, isLost) {
		s.endTenure()
	} else if time.Now().Before(s.settled) {
		return
	}
	s.returning = false
	s.outdated.Store(true)
	sleep.Wake(s.wake)
}

// apply stops the units that the pod is no longer assigned, and starts those that it has been granted.
func (s *sharer) apply(ctx context.Context, roster *Roster) {
	own := &roster.Members[roster.Self]
	s.applied, s.assigned = roster, own.Assigned
	s.roster.Store(roster)
	s.stopAllBut(func(unit Unit) bool { return contains(own.Assigned, unit) })
	for _, unit := range own.Holds {
		if !contains(s.self.Holds, unit) {
			s.start(ctx, unit)
			s.outdated.Store(true)
		}
	}
	if !slices.Equal(own.Assigned, s.self.Assigned) {
		s.outdated.Store(true)
	}
}
