package durable

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
)

// backlogInterval spaces out the changes of a backlog, since each is a write to the API server.
const backlogInterval = 30 * time.Second

// consumerState is what a consumer has to report.
type consumerState struct {
	mu sync.Mutex
	// records and events are nil until the position and what is set aside have been loaded. replay has been carried out then.
	records *bus.Reader
	events  *reader.Reader
	replay  routes.Replay
	fault   string

	backlog      int64
	backlogShown time.Time
}

func (s *consumerState) open(replay routes.Replay, records *bus.Reader, events *reader.Reader) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replay, s.records, s.events, s.fault = replay, records, events, ""
}

func (c *consumer) setFault(fault string) {
	c.state.mu.Lock()
	c.state.fault = fault
	c.state.mu.Unlock()
	c.OnChange()
}

func (s *consumerState) reader() *reader.Reader {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.events
}

// sample returns the consumer's report, and updates its backlog metric.
func (c *consumer) sample() podstatus.Subscription {
	s, current, shown := &c.state, c.version.Load(), c.board.Shown()
	s.mu.Lock()
	defer s.mu.Unlock()
	report := podstatus.Subscription{Reader: shown, Fault: cmp.Or(current.fault, s.fault)}
	if s.events == nil {
		return report
	}
	if s.replay.Requested.Equal(current.route.Replay.Requested) {
		report.Loaded = current.digest
	}
	backlog := s.records.Backlog() + int64(s.events.Backlog())
	c.metrics.SetBacklog(backlog)
	if backlog != s.backlog && time.Since(s.backlogShown) >= backlogInterval {
		s.backlog, s.backlogShown = backlog, time.Now()
	}
	report.Backlog = s.backlog
	return report
}

// Handle answers a request about a Subscription's failed and held events, on the buses where this pod is the active one.
func (s *Set) Handle(ctx context.Context, request tapapi.Request) tapapi.Response {
	var responses []tapapi.Response
	for _, c := range s.consumers() {
		if events := c.state.reader(); events != nil && c.Namespace == request.Namespace && c.name == request.Name {
			responses = append(responses, events.Handle(ctx, request))
		}
	}
	return reader.Merge(request, responses...)
}

func (s *Set) sampleReaders(readers metrics.Readers) {
	for _, c := range s.consumers() {
		readers.Add(metrics.ReaderName{Kind: "Subscription", Namespace: c.Namespace, Name: c.name}, c.board.Sample())
	}
}

// consumers returns those of all buses where this pod is the active one.
func (s *Set) consumers() (all []*consumer) {
	for _, k := range s.currentLinks() {
		if l := k.leader.Load(); l != nil {
			l.mu.Lock()
			all = slices.AppendSeq(all, maps.Values(l.consumers))
			l.mu.Unlock()
		}
	}
	return all
}
