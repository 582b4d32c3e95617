package durable

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// consumerSet is the consumers that a pod runs on one bus. It is safe for concurrent use.
type consumerSet struct {
	mu sync.Mutex
	// running is ordered by partition, so that merged reports do not vary.
	running []*consumer
}

// start starts a consumer by the link's plan. It returns nil if that does not have the subscription.
func (s *consumerSet) start(ctx context.Context, k *link, subscription bus.Subscription, term bus.Term) *consumer {
	s.mu.Lock()
	defer s.mu.Unlock()
	// The plan is read under the lock, or the consumer could miss an update.
	f, isListed := k.plan.Load().consumers[subscription.Name]
	if !isListed {
		return nil
	}
	c := startConsumer(ctx, k, subscription, term, f)
	at, _ := slices.BinarySearchFunc(s.running, subscription.Partition.Index, func(other *consumer, index int) int {
		return cmp.Compare(other.subscription.Partition.Index, index)
	})
	s.running = slices.Insert(s.running, at, c)
	return c
}

func (s *consumerSet) remove(c *consumer) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.running = slices.DeleteFunc(s.running, func(other *consumer) bool { return other == c })
}

func (s *consumerSet) all() []*consumer {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.running)
}

// update gives each consumer its route, and abandons those that have none.
func (s *consumerSet) update(p *plan) {
	for _, c := range s.all() {
		if f, isListed := p.consumers[c.subscription.Name]; isListed {
			c.update(f)
		} else {
			// Until it has closed, its feed could otherwise go on sifting for the others by their former filters.
			c.selection.Store(&bus.Selection{})
			c.abandon()
		}
	}
}
