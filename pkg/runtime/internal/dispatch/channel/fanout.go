package channel

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	// deliveryCost estimates the memory of a delivery's goroutine and connection.
	deliveryCost = 16 << 10
	// senderCost estimates the memory of a sender's connection, which waits in sync mode.
	senderCost = wire.MaxHeaderSize + 8<<10
)

// batch is the events of one request, shared by its deliveries.
type batch struct {
	events  []event.Event
	headers wire.Headers
	async   bool
	// size is what the buffer is charged for the batch, until refs reaches zero.
	size   int
	buffer *limits.Buffer
	refs   atomic.Int32
}

// prepare encodes the events' data as JSON where that is needed. It returns the batch's memory besides the request's body.
func (b *batch) prepare(request wire.Headers, structured, hasQueues bool) int {
	size := event.Event{Headers: request}.HeaderSize()
	for i, e := range b.events {
		size += e.HeaderSize()
		if structured || hasQueues && e.NeedsStructured() {
			var extra int
			b.events[i], extra = e.WithJSONData()
			size += extra
		}
	}
	if !b.async {
		size += senderCost
	}
	return size
}

// batchDelivery is the delivery of one batch to one subscriber.
type batchDelivery struct {
	queue    *queue
	admitted bool
	// done counts the events that the subscriber has. They go in order, and stop at the first failure.
	done int
}

func (t *Table) fanOut(r *route, b *batch) wire.Response {
	b.refs.Store(1)
	defer b.release()
	if t.work.Err() != nil {
		return shuttingDown
	}

	deliveries := make([]batchDelivery, len(r.queues))
	full := 0
	for i, q := range r.queues {
		deliveries[i] = batchDelivery{queue: q, admitted: t.admit(q, b)}
		if !deliveries[i].admitted {
			full++
		}
	}
	if b.async {
		return t.fanOutAsync(b, deliveries, full)
	}
	return t.fanOutSync(r, b, deliveries, full)
}

var shuttingDown = wire.Response{
	Status:  http.StatusServiceUnavailable,
	Headers: retrySoon,
	Text:    "the dispatcher is shutting down; send the event again",
}

// fanOutAsync queues a batch for every subscriber or for none, so that a resend repeats nothing.
func (t *Table) fanOutAsync(b *batch, deliveries []batchDelivery, full int) wire.Response {
	for _, d := range deliveries {
		switch {
		case full == 0:
			go t.runAsync(d.queue, b)
		case d.admitted:
			t.finish(d.queue, b)
		}
	}
	if full > 0 {
		return busy("a subscriber's queue is full")
	}
	return wire.Response{Status: http.StatusAccepted}
}

func (t *Table) runAsync(q *queue, b *batch) {
	defer t.finish(q, b)
	for _, e := range b.events {
		message := delivery.Message{Event: e, Headers: b.headers, Acknowledged: true}
		err := q.deliverUntilAnswered(t.deliverer, message)
		if err == nil {
			continue
		}
		if transferred := t.transfer(q, message); !transferred {
			q.log(err, "An event was dropped")
			q.metrics.Dropped.Add(1)
			t.dropped.Add(1)
		}
	}
}

// fanOutSync delivers a batch to every subscriber whose queue has room, and answers 202 only if all have it.
func (t *Table) fanOutSync(r *route, b *batch, deliveries []batchDelivery, full int) wire.Response {
	earlier := t.receipts.lookup(r, b.events)
	var running sync.WaitGroup
	for i := range deliveries {
		switch d := &deliveries[i]; {
		case !d.admitted:
		case i == len(deliveries)-1:
			t.runSync(d, b, earlier)
		default:
			running.Go(func() { t.runSync(d, b, earlier) })
		}
	}
	running.Wait()

	lacking := 0
	for i := range deliveries {
		d := &deliveries[i]
		for !d.admitted && d.done < len(b.events) && earlier.has(d.done, d.queue) {
			d.done++
		}
		if d.done < len(b.events) {
			d.queue.metrics.Failed.Add(len(b.events) - d.done)
			lacking++
		}
	}
	if lacking == 0 {
		t.receipts.forget(earlier)
		return wire.Response{Status: http.StatusAccepted}
	}
	t.receipts.record(r, b.events, deliveries, earlier)
	switch {
	case t.work.Err() != nil:
		return shuttingDown
	case full > 0:
		return busy("a subscriber's queue is full")
	}
	return wire.Response{
		Status: http.StatusInternalServerError,
		Text:   fmt.Sprintf("%d of %d subscribers did not take the event; send it again", lacking, len(deliveries)),
	}
}

func (t *Table) runSync(d *batchDelivery, b *batch, earlier receipts) {
	defer t.finish(d.queue, b)
	for ; d.done < len(b.events); d.done++ {
		if earlier.has(d.done, d.queue) {
			continue
		}
		_, err := d.queue.deliver(t.deliverer, delivery.Message{Event: b.events[d.done], Headers: b.headers})
		if err != nil && !errors.Is(context.Cause(d.queue.ctx), errUnsubscribed) {
			d.queue.log(err, "Delivery failed")
			return
		}
	}
}

// admit reserves room in a queue, or reports that it is full. Each queue is charged for the whole batch, since any one
// of them can keep it in memory.
func (t *Table) admit(q *queue, b *batch) bool {
	if !q.share.Admit(q.buffer, b.size+deliveryCost) {
		return false
	}
	q.buffer.Take(deliveryCost)
	q.metrics.AddBacklog(len(b.events))
	b.refs.Add(1)
	t.inFlight.Add(1)
	return true
}

func (t *Table) finish(q *queue, b *batch) {
	q.share.Leave(b.size + deliveryCost)
	q.buffer.Release(deliveryCost)
	q.metrics.AddBacklog(-len(b.events))
	b.release()
	t.inFlight.Add(-1)
}

func (b *batch) release() {
	if b.refs.Add(-1) == 0 {
		b.buffer.Release(b.size)
	}
}

// Finish calls stopListening and waits for the deliveries in flight. When ctx ends first it cuts them short,
// which sends acknowledged events to their dead-letter sinks, or else to another replica. It returns how many were dropped meanwhile.
func (t *Table) Finish(ctx context.Context, stopListening func()) (dropped int) {
	before := t.dropped.Load()
	stop := context.AfterFunc(ctx, func() { t.stopWork(delivery.Shutdown{LastTry: time.Now().Add(delivery.LastTryTimeout)}) })
	defer stop()
	stopListening()
	for t.inFlight.Load() > 0 {
		time.Sleep(10 * time.Millisecond)
	}
	return int(t.dropped.Load() - before)
}
