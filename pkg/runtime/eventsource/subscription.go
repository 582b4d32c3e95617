package eventsource

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/backlog"
)

const (
	// clockSkew is how far the times at which two pods receive one message are taken to differ, at most.
	clockSkew = 500 * time.Millisecond
	// announcementPoll is how often a pod whose term has ended looks for the next one's announcement.
	announcementPoll = 200 * time.Millisecond
)

// announcement marks the first message that the active pod has received. Later releases must read it.
type announcement struct {
	backlog.Mark

	Pod string `json:"pod"`
}

// subscription keeps a source.Subscriber listening from one pod's term into the next one's, so that no message falls between them.
//
// When its term ends, a pod stays subscribed and holds back what it receives. The next pod subscribes, and announces
// its first message on the bus. The first pod then unsubscribes, and publishes what came before that message.
// If it is elected again itself, as after an outage of the bus, it publishes all.
type subscription struct {
	*supervisor

	aside      *bus.Aside
	group, pod string
	isShared   bool
	// lifetime ends a little after the pod has been told to stop.
	lifetime context.Context //nolint:containedctx // The listener outlasts each call of serve.

	// unsubscribe is nil while there is no listener. interrupt ends the wait for the next pod, if there is one.
	unsubscribe, interrupt func()
	handingOff             sync.WaitGroup
	// connected gets a token at each connection.
	connected chan struct{}

	// The part shows the listener's state only during a term.
	mu                 sync.Mutex
	isActive, hasState bool
	state              error
}

func newSubscription(lifetime context.Context, s *supervisor, aside *bus.Aside, group string, isShared bool) *subscription {
	return &subscription{
		supervisor: s, aside: aside, group: group, pod: rand.Text(), isShared: isShared, lifetime: lifetime,
		interrupt: func() {}, connected: make(chan struct{}, 1),
	}
}

// serve subscribes and publishes for one term. It leaves the listener running when ctx ends.
func (s *subscription) serve(ctx context.Context, term bus.Term) {
	s.interrupt()
	s.handingOff.Wait()
	began := time.Now()
	if !s.isShared {
		s.relay.publishIn(term)
	}
	select {
	case <-s.relay.offered: // It is from before this term.
	default:
	}
	s.setActive(true)
	if s.unsubscribe == nil {
		s.subscribe()
	}
	s.announce(ctx, term)
	<-ctx.Done()
	s.setActive(false)
	if !s.isShared {
		s.relay.holdBack()
	}
	var waiting context.Context
	waiting, s.interrupt = context.WithCancel(s.lifetime)
	s.handingOff.Go(func() { s.handOff(waiting, began) })
}

func (s *subscription) subscribe() {
	ctx, cancel := context.WithCancel(s.lifetime)
	var listening sync.WaitGroup
	listening.Go(func() { s.keepListening(ctx, noTerm{}, s.report) })
	s.unsubscribe = func() {
		cancel()
		listening.Wait()
		s.mu.Lock()
		defer s.mu.Unlock()
		s.unsubscribe, s.hasState = nil, false
	}
}

func (s *subscription) report(err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state, s.hasState = err, true
	if s.isActive {
		s.part.Report(err)
	}
	sleep.Wake(s.connected)
}

func (s *subscription) setActive(active bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.isActive = active
	if active && s.hasState {
		s.part.Report(s.state)
	}
}

func (s *subscription) isConnected() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.hasState && s.state == nil
}

// announce stores on the bus the mark of this term's first message or, if none comes soon after the connection, the time.
func (s *subscription) announce(ctx context.Context, term bus.Term) {
	for !s.isConnected() {
		if !sleep.UntilWoken(ctx, s.connected, longestWait) {
			return
		}
	}
	own := announcement{Pod: s.pod, Mark: backlog.Mark{Received: time.Now()}}
	select {
	case own.Mark = <-s.relay.offered:
	case <-time.After(2 * clockSkew):
	case <-ctx.Done():
	}
	summary, _ := json.Marshal(own) // It has a time of today, a number and a text.
	retryInTerm(ctx, term, announcementPoll, func() error {
		return s.aside.Put(ctx, &bus.Item{Group: s.group, Name: "subscribed", Summary: summary}, nil)
	})
}

// handOff unsubscribes once another pod has announced itself. Without one, all that was received is published as the pod stops.
func (s *subscription) handOff(ctx context.Context, since time.Time) {
	next, found := s.awaitNext(ctx, since)
	if !found && s.lifetime.Err() == nil {
		return
	}
	s.unsubscribe()
	if found && !s.isShared {
		s.relay.backlog.CutAt(next, clockSkew)
	}
	s.relay.publishIn(noTerm{})
}

func (s *subscription) awaitNext(ctx context.Context, since time.Time) (backlog.Mark, bool) {
	for sleep.For(ctx, announcementPoll) {
		items, _ := s.aside.List(ctx, s.group) // The pod's health shows an outage.
		for _, item := range items {
			var other announcement
			if json.Unmarshal(item.Summary, &other) == nil && other.Pod != s.pod && other.Received.After(since) {
				return other.Mark, true
			}
		}
	}
	return backlog.Mark{}, false
}
