// Package durable stores the events of channels and Brokers on buses. It delivers stored events, a channel's or an
// EventSource's to Subscriptions and a Broker's to Triggers. A Trigger is a Subscription with a filter, which replies to its Broker.
package durable

import (
	"context"
	"errors"
	"maps"
	"sync"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tap"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// Options is what a Set shares with the rest of its dispatcher.
type Options struct {
	// Identity is the pod's name.
	Namespace, Identity string
	Guard               addresses.Guard
	Deliverer           *delivery.Deliverer
	Buffer              *limits.Buffer
	Metrics             *metrics.Set
	// Tap, if set, is shown the replies that Triggers store.
	Tap *tap.Tap
	// FeedMemory is that of each bus's client.
	FeedMemory int
	// KeepsPositions leaves the positions of readers that are not listed, and every event, on the bus.
	KeepsPositions bool
	// IsCurrent asks the API server whether the document of that digest is still the latest.
	IsCurrent func(ctx context.Context, digest string) bool
	// OnChange is called when Report may have changed, and about every second for each bus. It must not block.
	OnChange func()
}

var errNoStore = errors.New("the store is not ready; see the condition EventBusReady")

// Set is a namespace's buses. It is safe for concurrent use.
type Set struct {
	options Options
	// leading ends the pod's part in delivery, and open its connections.
	leading, open context.Context //nolint:containedctx // Links are made for as long as the pod runs.
	close         context.CancelFunc
	running       sync.WaitGroup

	mu    sync.RWMutex
	links map[string]*link
}

// NewSet returns a set that delivers until ctx ends, and stores until it is closed.
func NewSet(ctx context.Context, options Options) *Set {
	s := &Set{options: options, leading: ctx, links: map[string]*link{}}
	s.open, s.close = context.WithCancel(context.WithoutCancel(ctx))
	metrics.ExportReaders(options.Metrics.Registry, s.sampleReaders)
	return s
}

// Apply connects to the buses of a document, and disconnects from the others. It does not wait for the network.
func (s *Set) Apply(digest string, buses []routes.Bus) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.open.Err() != nil {
		return
	}
	old := s.links
	s.links = make(map[string]*link, len(buses))
	for _, route := range buses {
		var brokers map[routes.Key]*brokerPlan
		k := old[route.Name]
		if k != nil {
			brokers = k.plan.Load().brokers
		}
		plan := planOf(s.options.Namespace, digest, route, brokers)
		if k != nil && k.client != nil && equality.Semantic.DeepEqual(k.plan.Load().route.Config, route.Config) {
			delete(old, route.Name)
			k.apply(plan)
		} else {
			k = s.connect(plan)
		}
		s.links[route.Name] = k
	}
	for _, k := range old {
		k.resign()
	}
}

func (s *Set) connect(first *plan) *link {
	limits.SpaceCollections(limits.ReaderSpacing)
	k := newLink(&s.options, first)
	wanted, resign := context.WithCancel(s.open)
	k.resign = resign
	if k.client == nil {
		return k
	}
	s.running.Go(func() {
		defer k.client.Close()
		leading, stop := context.WithCancel(s.leading)
		defer context.AfterFunc(wanted, stop)()
		k.share(leading)
		<-wanted.Done()
	})
	return k
}

// Store stores the events of a route on a bus, and returns nil once the bus has them.
func (s *Set) Store(ctx context.Context, busName string, key routes.Key, events []event.Event, passedOn wire.Headers) error {
	s.mu.RLock()
	k := s.links[busName]
	s.mu.RUnlock()
	if k == nil {
		return errNoStore
	}
	return k.store(ctx, k.plan.Load().open[key], events, passedOn)
}

func (s *Set) currentLinks() map[string]*link {
	s.mu.RLock()
	defer s.mu.RUnlock()
	return maps.Clone(s.links)
}

// Close stops the set, and waits until the positions are stored and the work handed on.
func (s *Set) Close() {
	s.mu.Lock()
	s.close()
	s.mu.Unlock()
	s.running.Wait()
}
