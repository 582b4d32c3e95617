// Package kafka serves what Knative keeps on Kafka. Brokers of class Kafka and KafkaSinks produce to a topic. Their
// Triggers, and KafkaSources, read topics as ordinary consumer groups, so that they go on where Knative's own stopped.
//
// A Set has a link for each object: its connection, its topic, and a consumer for each of its readers. A consumer is in
// its group for one session after another. A session gives each partition that it is assigned a reader.Reader of its
// own, so that a partition's offset, its failed events and its stalls concern no other.
package kafka

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tap"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// Options is what a Set shares with the rest of its dispatcher.
type Options struct {
	Guard     addresses.Guard
	Deliverer *delivery.Deliverer
	// Buffer is the pod's. Each namespace gets a tenant's view of it.
	Buffer  *limits.Buffer
	Metrics *metrics.Set
	Tap     *tap.Tap
	// IsCurrent asks the API server whether the document of that digest is still the latest.
	IsCurrent func(ctx context.Context, digest string) bool
	// OnChange is called when Report may have changed. It must not block.
	OnChange func()

	timing timing
}

// timing holds the intervals that tests shorten.
type timing struct {
	// probe is the time between checks of what works, and retry the first pause after a failure.
	probe, retry time.Duration
	// commit bounds what a crash repeats.
	commit, heartbeat time.Duration
}

var defaultTiming = timing{probe: 10 * time.Second, retry: 250 * time.Millisecond, commit: 500 * time.Millisecond, heartbeat: time.Second}

var errNoTopic = errors.New("the topic is not ready; see the condition TopicReady")

// Set is a dispatcher's objects on Kafka. It is safe for concurrent use.
type Set struct {
	options Options
	// reading ends the pod's part in the groups, and open its connections.
	reading, open context.Context //nolint:containedctx // Links are made for as long as the pod runs.
	close         context.CancelFunc
	running       sync.WaitGroup

	mu sync.RWMutex
	// links is by the ID of the route, and tenants by namespace. Apply replaces both.
	links   map[string]*link
	tenants map[string]*limits.Buffer
}

// NewSet returns a set that delivers until ctx ends, and produces until it is closed.
func NewSet(ctx context.Context, options Options) *Set {
	if options.timing == (timing{}) {
		options.timing = defaultTiming
	}
	s := &Set{options: options}
	s.open, s.close = context.WithCancel(context.WithoutCancel(ctx))
	reading, stop := context.WithCancel(ctx)
	context.AfterFunc(s.open, stop)
	s.reading = reading
	metrics.ExportReaders(options.Metrics.Registry, s.sampleReaders)
	s.running.Go(func() {
		for sleep.For(reading, options.timing.probe/2) {
			if len(s.consumers()) > 0 {
				options.OnChange() // The backlogs change all the time.
			}
		}
	})
	return s
}

// Apply serves the routes of a document, and no others. It does not wait for the network.
func (s *Set) Apply(digest string, all []routes.Kafka) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open.Err() != nil {
		return
	}
	links, tenants := make(map[string]*link, len(all)), map[string]*limits.Buffer{}
	for _, route := range all {
		if s.tenants[route.Namespace] != nil {
			tenants[route.Namespace] = s.tenants[route.Namespace]
		} else if tenants[route.Namespace] == nil {
			tenants[route.Namespace] = s.options.Buffer.Tenant()
		}
		k := s.links[route.ID]
		if k == nil || !k.connectsAs(route.Connection) {
			k = s.connect(route, digest, tenants[route.Namespace])
		}
		k.apply(route, digest)
		links[route.ID] = k
	}
	for id, k := range s.links {
		if links[id] != k {
			k.resign()
		}
	}
	s.links, s.tenants = links, tenants
}

// Publish stores events in the topic of the route with that ID, and returns nil once the brokers have them.
func (s *Set) Publish(ctx context.Context, id string, events []event.Event, passedOn wire.Headers) error {
	s.mu.RLock()
	k := s.links[id]
	s.mu.RUnlock()
	if k == nil {
		return errNoTopic
	}
	return k.publish(ctx, events, passedOn)
}

// Report returns the state of each topic and reader, and updates the backlog metrics.
func (s *Set) Report() map[string]podstatus.Kafka {
	s.mu.RLock()
	defer s.mu.RUnlock()
	if len(s.links) == 0 {
		return nil
	}
	report := map[string]podstatus.Kafka{}
	for id, k := range s.links {
		if k.plan.Load().Topic != nil {
			report[id] = *k.topic.Load()
		}
		for id, c := range k.consumers {
			report[id] = c.report()
		}
	}
	return report
}

func (s *Set) consumers() (all []*consumer) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	for _, k := range s.links {
		all = slices.AppendSeq(all, maps.Values(k.consumers))
	}
	return all
}

// Handle answers a request about a reader's failed and held events, for the partitions that this pod has.
func (s *Set) Handle(ctx context.Context, request tapapi.Request) tapapi.Response {
	var responses []tapapi.Response
	for _, c := range s.consumers() {
		if c.kind == request.Kind && c.link.key.Namespace == request.Namespace && c.name == request.Name && !c.version.Load().Discarded {
			responses = append(responses, c.handle(ctx, request)...)
		}
	}
	return tapapi.Merge(request, responses...)
}

func (s *Set) sampleReaders(readers metrics.Readers) {
	for _, c := range s.consumers() {
		for _, p := range c.assigned() {
			readers.Add(c.metricName, p.board.Sample())
		}
	}
}

// Close stops the set, and waits until the offsets are committed and the groups are left.
func (s *Set) Close() {
	s.mu.Lock()
	s.close()
	s.mu.Unlock()
	s.running.Wait()
}
