// Package superstream stores CloudEvents in RabbitMQ super streams.
//
// It speaks the publishing half of the stream protocol itself. The official client dials whatever host a broker
// advertises, with no timeout and no hook for the address guard. This package dials only the address in the route.
package superstream

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// Options configures a Set. All fields are optional.
type Options struct {
	Guard addresses.Guard
	// OnChange is called, with no lock held and possibly from within Apply, after Report's answer has changed. It must not block.
	OnChange func()
	// Timeout bounds a call of Publish, and each request to the broker. The default is 10 s.
	Timeout time.Duration
}

// Set holds a producer for each route. It is safe for concurrent use.
type Set struct {
	options  Options
	lifetime context.Context //nolint:containedctx // Connections outlive the Apply that starts them.
	end      context.CancelFunc
	running  sync.WaitGroup

	mu        sync.RWMutex
	producers map[string]*producer
	report    map[string]podstatus.SuperStream
}

// NewSet returns an empty set.
func NewSet(options Options) *Set {
	options.Timeout = cmp.Or(options.Timeout, 10*time.Second)
	if options.OnChange == nil {
		options.OnChange = func() {}
	}
	s := &Set{options: options}
	s.lifetime, s.end = context.WithCancel(context.Background())
	return s
}

// Apply replaces the routes, and does not wait for the network. An unchanged route keeps its producer and connections.
func (s *Set) Apply(wanted []routes.SuperStream) {
	defer s.updateReport()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.lifetime.Err() != nil {
		return
	}
	next := make(map[string]*producer, len(wanted))
	for _, route := range wanted {
		p := cmp.Or(next[route.Name], s.producers[route.Name])
		if p == nil || p.route.Broker != route.Broker || !slices.Equal(p.route.Partitions, route.Partitions) {
			p = s.start(route)
		}
		next[route.Name] = p
	}
	for name, old := range s.producers {
		if next[name] != old {
			time.AfterFunc(s.options.Timeout, old.stop) // Calls under way still get their answers.
		}
	}
	s.producers = next
}

func (s *Set) start(route routes.SuperStream) *producer {
	ctx, stop := context.WithCancel(s.lifetime) //nolint:gosec // The producer keeps stop, for when its route goes.
	p := &producer{route: route, stop: stop}
	if p.unusable() != nil {
		return p
	}
	for partitions := range slices.Chunk(route.Partitions, maxPublishers) {
		session := &session{broker: route.Broker, partitions: partitions, options: s.options, changed: s.updateReport, settled: make(chan struct{})}
		p.sessions = append(p.sessions, session)
		s.running.Go(func() { session.run(ctx) })
	}
	return p
}

// Report lists every route. One that has yet to connect has a Fault. The map must not be changed.
func (s *Set) Report() map[string]podstatus.SuperStream {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return s.report
}

func (s *Set) updateReport() {
	s.mu.Lock()
	report := make(map[string]podstatus.SuperStream, len(s.producers))
	for name, p := range s.producers {
		if fault, isKnown := p.fault(); isKnown {
			report[name] = podstatus.SuperStream{Fault: fault, Partitions: len(p.route.Partitions)}
		} else if last, wasKnown := s.report[name]; wasKnown {
			report[name] = last // Callers wait for the new connection, so growth is no outage.
		} else {
			report[name] = podstatus.SuperStream{Fault: "it is connecting to the broker"}
		}
	}
	changed := !maps.Equal(report, s.report)
	s.report = report
	s.mu.Unlock()
	if changed {
		s.options.OnChange()
	}
}

// Close ends all connections, which fails the calls under way.
func (s *Set) Close() {
	s.mu.Lock()
	s.end()
	s.mu.Unlock()
	s.running.Wait()
}
