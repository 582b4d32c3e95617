package channel

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// triggers finds the queues of a Broker that want an event.
type triggers struct {
	index *eventfilter.Index
	// queues is by the index's positions. It has nil for a Trigger that has never had anywhere to deliver.
	queues []*queue
}

func newTriggers(subscribers []Subscriber) *triggers {
	filters := make([]*eventfilter.Filter, len(subscribers))
	for i, subscriber := range subscribers {
		filters[i] = subscriber.Filter
	}
	return &triggers{index: eventfilter.NewIndex(filters), queues: make([]*queue, len(subscribers))}
}

// deliveriesOf returns a delivery for each Trigger that one of the events matches.
func (ts *triggers) deliveriesOf(events []event.Event, deliveries []batchDelivery) []batchDelivery {
	var buffer [4]int
	if len(events) == 1 {
		for _, position := range ts.index.Match(&events[0], buffer[:]) {
			if q := ts.queues[position]; q != nil {
				deliveries = append(deliveries, batchDelivery{queue: q, wanted: 1})
			}
		}
		return deliveries
	}
	places, matches := map[int]int{}, buffer[:]
	for i := range events {
		matches = ts.index.Match(&events[i], matches)
		for _, position := range matches {
			if ts.queues[position] == nil {
				continue
			}
			place, isKnown := places[position]
			if !isKnown {
				place, places[position] = len(deliveries), len(deliveries)
				deliveries = append(deliveries, batchDelivery{queue: ts.queues[position], matched: newBitSet(len(events))})
			}
			deliveries[place].matched.add(i)
			deliveries[place].wanted++
		}
	}
	return deliveries
}

type bitSet []uint64

func newBitSet(size int) bitSet { return make(bitSet, (size+63)/64) }
func (s bitSet) add(i int)      { s[i/64] |= 1 << (i % 64) }
func (s bitSet) has(i int) bool { return s[i/64]&(1<<(i%64)) != 0 }

// replies is all that follows from one Trigger's delivery of a sender's event: the replies, theirs, and so on.
//
// Only the sender's own delivery waits for them. A reply's delivery starts the next and ends, so a chain holds no more
// than its last link, and a failure is retried by the Trigger that met it and then by the sender, but at no level between.
// Replies are admitted to a share of their own in each queue, so that they never wait for the senders who wait for them.
type replies struct {
	table *Table
	route *route

	running sync.WaitGroup
	// refusal is the status of a reply that was not delivered, or 0.
	refusal atomic.Int32
}

// Reenter never waits, since its caller holds a turn at the subscriber. Its failures are the sender's to hear of.
func (c *replies) Reenter(_ context.Context, events []event.Event, passedOn wire.Headers) error {
	t, r := c.table, c.route
	// The queues of a Broker that has moved finish what they have begun.
	if current := t.routeOf(r.key); current != nil && current.triggers != nil {
		r = current
	}
	a := r.newAdmission()
	a.Share = &r.replying
	b := &batch{events: slices.Clone(events), headers: passedOn, buffer: a.Buffer, replies: c}
	b.size = b.prepare(r)
	for _, e := range events {
		b.size += len(e.Data)
	}
	if !a.Grow(b.size) {
		c.refusal.Store(http.StatusTooManyRequests)
		return nil
	}
	c.running.Go(func() {
		defer a.Release()
		if response := t.accept(r, b, &a); response.Status != http.StatusAccepted {
			c.refusal.Store(int32(response.Status)) //nolint:gosec // It is a status.
		}
	})
	return nil
}

// await returns, once all replies are done with, the status of one that was not delivered, or 0.
func (c *replies) await() (refusal int) {
	c.running.Wait()
	return int(c.refusal.Load())
}
