package durable

import (
	"cmp"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/routes"
)

const (
	// showInterval spaces out the changes of a backlog or a gap.
	showInterval = 30 * time.Second
	// heldBeforeShown is how long an event is held before status tells of it.
	heldBeforeShown = 3 * time.Second
	// gapMemory is how long a gap stays in status.
	gapMemory = 24 * time.Hour
)

// pumpState is what a pump has to report. What varies with traffic is let through slowly, since each change is an API write.
type pumpState struct {
	mu sync.Mutex
	// count is nil until a reader is open, and replay is what that reader has carried out.
	count  func() int64
	replay routes.Replay
	fault  string

	held      int
	heldSince time.Time
	failing   string
	gap       podstatus.Gap

	shown                                podstatus.Subscription
	backlogShown, failingShown, gapShown time.Time
}

func (s *pumpState) open(replay routes.Replay, count func() int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replay, s.count, s.fault = replay, count, ""
}

func (s *pumpState) setFault(fault string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.fault = fault
}

func (s *pumpState) hold(more int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.held == 0 {
		s.heldSince = time.Now()
	}
	s.held += more
}

func (s *pumpState) setFailing(why string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.failing = why
}

// noteGap adds to a gap that was noticed within showInterval.
func (s *pumpState) noteGap(messages int64) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if time.Since(s.gap.Noticed) > showInterval {
		s.gap.Messages = 0
	}
	s.gap = podstatus.Gap{Messages: s.gap.Messages + messages, Noticed: time.Now().Truncate(time.Second)}
}

// sample also brings the backlog's metric up to date.
func (p *pump) sample() podstatus.Subscription {
	s, current, now := &p.state, p.course.Load(), time.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.shown.Loaded, s.shown.Fault = "", cmp.Or(current.fault, s.fault)
	if s.count != nil {
		if s.replay.Requested.Equal(current.route.Replay.Requested) {
			s.shown.Loaded = current.digest
		}
		backlog := s.count()
		p.metrics.SetBacklog(backlog)
		show(&s.shown.Backlog, backlog, &s.backlogShown, showInterval)
	}
	failing := ""
	if s.held > 0 && now.Sub(s.heldSince) >= heldBeforeShown {
		failing = s.failing
	}
	show(&s.shown.Held.Cause, failing, &s.failingShown, showInterval/3)
	if now.Sub(s.gap.Noticed) > gapMemory {
		s.gap = podstatus.Gap{}
	}
	show(&s.shown.Gap, s.gap, &s.gapShown, showInterval)
	return s.shown
}

func show[T comparable](shown *T, value T, last *time.Time, every time.Duration) {
	if *shown != value && time.Since(*last) >= every {
		*shown, *last = value, time.Now()
	}
}
