package channel

import (
	"slices"
	"sync"
	"sync/atomic"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// maxParallelKeys bounds the keys of one batch that a subscriber gets at a time.
const maxParallelKeys = 16

// batch is the events of one request, shared by its deliveries.
type batch struct {
	events  []event.Event
	headers wire.Headers
	async   bool
	// replies is set if the events are among those, and not a sender's.
	replies *replies
	// deliveries has one for each subscriber that wants an event. first spares the usual batch its allocation.
	deliveries []batchDelivery
	first      [1]batchDelivery
	running    sync.WaitGroup
	// isCrowded means that a reply to one of the events has found no room.
	isCrowded atomic.Bool
	// lanes has the indexes of each key's events, in order. Those without a key are one lane. It is nil for a single lane.
	lanes [][]int
	// size is what the buffer is charged for the batch, until refs reaches zero.
	size   int
	buffer *limits.Buffer
	refs   atomic.Int32
}

// prepare finds the subscribers, divides the events by key, and encodes their data as JSON where that is needed. It
// returns the memory that the events take besides the request's body.
func (b *batch) prepare(r *route) int {
	structured := r.structured
	if r.triggers != nil {
		b.deliveries = r.triggers.deliveriesOf(b.events, b.first[:0])
		for i := range b.deliveries {
			structured = structured || b.deliveries[i].queue.takesJSON()
		}
	} else {
		b.deliveries = slices.Grow(b.first[:0], len(r.queues))
		for _, q := range r.queues {
			b.deliveries = append(b.deliveries, batchDelivery{queue: q, wanted: len(b.events)})
		}
	}
	size := 0
	for i, e := range b.events {
		size += e.HeaderSize()
		if structured || len(b.deliveries) > 0 && e.NeedsStructured() {
			var extra int
			b.events[i], extra = e.WithJSONData()
			size += extra
		}
	}
	if len(b.events) > 1 && len(b.deliveries) > 0 {
		const laneCost = 32 // A slice and an index, for each event at worst.
		b.lanes = lanesOf(b.events)
		size += len(b.events) * (laneCost + 2*len(b.deliveries))
	}
	return size
}

func lanesOf(events []event.Event) [][]int {
	var lanes [][]int
	byKey := map[string]int{}
	for i, e := range events {
		key := e.Key(event.PartitionKey)
		lane, isKnown := byKey[key]
		if !isKnown {
			lane, byKey[key], lanes = len(lanes), len(lanes), append(lanes, nil)
		}
		lanes[lane] = append(lanes[lane], i)
	}
	if len(lanes) == 1 {
		return nil
	}
	return lanes
}

// each calls deliver with the index of each event: in order within a key, and for several keys at a time. A failure ends
// its key and the worker that met it, so a bad event holds up no other key, and a dead subscriber is not tried for all.
func (b *batch) each(d *batchDelivery, deliver func(index int) bool) {
	if b.lanes == nil {
		for i := 0; i < len(b.events) && deliver(i); i++ {
			continue
		}
		return
	}
	q := d.queue
	var taken atomic.Int64
	work := func() {
		for lane := int(taken.Add(1)) - 1; lane < len(b.lanes); lane = int(taken.Add(1)) - 1 {
			for _, i := range b.lanes[lane] {
				if !deliver(i) {
					return
				}
			}
		}
	}
	var workers sync.WaitGroup
	// The queue has admitted the first worker. The others run only if it has room.
	for range min(len(b.lanes), d.wanted, maxParallelKeys) - 1 {
		claim := limits.Claim{Buffer: q.buffer, Share: q.shareFor(b)}
		if !claim.Grow(deliveryCost) {
			break
		}
		workers.Go(func() {
			defer claim.Release()
			work()
		})
	}
	work()
	workers.Wait()
}

func (b *batch) release() {
	if b.refs.Add(-1) == 0 {
		b.buffer.Release(b.size)
	}
}
