package channel

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	// deliveryCost estimates the memory of a delivery's goroutine and connection.
	deliveryCost = 16 << 10
	// senderCost estimates the memory of a sender's connection until it is answered.
	senderCost = wire.MaxHeaderSize + 8<<10
)

// batchDelivery is the delivery of one batch to one subscriber.
type batchDelivery struct {
	queue *queue
	// wanted counts the events that are for the subscriber. matched has their indexes, or is nil if all are.
	wanted   int
	matched  bitSet
	admitted bool
	// has tells for each event whether the subscriber has it, in sync mode. one spares a single event the allocation.
	has []bool
	one [1]bool
}

func (d *batchDelivery) wants(index int) bool { return d.matched == nil || d.matched.has(index) }

// fanOut takes the batch's memory over from its admission.
func (t *Table) fanOut(r *route, b *batch, a *admission) wire.Response {
	if t.work.Err() != nil {
		return shuttingDown
	}
	b.refs.Store(1)
	defer b.release()
	if b.async {
		return t.fanOutAsync(b, a)
	}
	return t.fanOutSync(r, b, a)
}

var shuttingDown = wire.Response{
	Status:  http.StatusServiceUnavailable,
	Headers: retrySoon,
	Text:    "the dispatcher is shutting down; send the event again",
}

func (t *Table) queueIsFull() wire.Response {
	if t.work.Err() != nil {
		return shuttingDown
	}
	return busy("a subscriber's queue is full")
}

// fanOutAsync queues a batch for every subscriber or for none, so that a resend repeats nothing. All senders take the
// queues in one order, so no two wait for each other.
func (t *Table) fanOutAsync(b *batch, a *admission) wire.Response {
	defer a.Detach(b.size)
	var deadline time.Time
	for i := range b.deliveries {
		d := &b.deliveries[i]
		if t.admit(d, b) {
			continue
		}
		if deadline.IsZero() {
			deadline = time.Now().Add(a.patience)
		}
		if !t.admitBy(deadline, d, b) {
			for admitted := range i {
				t.finish(&b.deliveries[admitted], b)
			}
			return t.queueIsFull()
		}
	}
	for i := range b.deliveries {
		go t.runAsync(&b.deliveries[i], b)
	}
	return wire.Response{Status: http.StatusAccepted}
}

func (t *Table) runAsync(d *batchDelivery, b *batch) {
	defer t.finish(d, b)
	q := d.queue
	b.each(d, func(i int) bool {
		message := delivery.Message{Event: b.events[i], Headers: b.headers, Acknowledged: true}
		err := q.deliverUntilAnswered(t.deliverer, message)
		q.progressed()
		if err != nil && !t.transfer(q, message) {
			q.log(err, "An event was dropped")
			q.metrics.Dropped.Add(1)
			t.dropped.Add(1)
		}
		return true
	})
}

// fanOutSync delivers a batch to every subscriber whose queue has room in time, and answers 202 only if all have it.
func (t *Table) fanOutSync(r *route, b *batch, a *admission) wire.Response {
	// A reply has no receipts. Whoever has it would be left out the next time, and its own reply, if that failed, be lost.
	var earlier receipts
	if b.replies == nil {
		earlier = t.receipts.lookup(r, b.events)
	}
	deliveries := b.deliveries
	var admitted, full int
	for i := range deliveries {
		d := &deliveries[i]
		d.recall(earlier, len(b.events))
		if d.lacks() == 0 {
			continue
		}
		if d.admitted = t.admit(d, b); d.admitted {
			admitted++
		} else {
			full++
		}
	}
	if full == 0 {
		a.Detach(b.size)
		t.runAdmitted(r, b)
	} else {
		t.runWhenAdmitted(r, b, a, admitted > 0)
	}

	lacking, isFull := 0, b.isCrowded.Load()
	for i := range deliveries {
		if d := &deliveries[i]; d.lacks() > 0 {
			d.queue.metrics.Failed.Add(d.lacks())
			lacking, isFull = lacking+1, isFull || !d.admitted
		}
	}
	if lacking == 0 {
		t.receipts.forget(earlier)
		return wire.Response{Status: http.StatusAccepted}
	}
	if b.replies == nil {
		t.receipts.record(r, b.events, deliveries)
	}
	if isFull || t.work.Err() != nil {
		return t.queueIsFull()
	}
	return wire.Response{
		Status: http.StatusInternalServerError,
		Text:   fmt.Sprintf("%d of %d subscribers did not take the event; send it again", lacking, len(deliveries)),
	}
}

func (t *Table) runAdmitted(r *route, b *batch) {
	for i := range b.deliveries {
		switch d := &b.deliveries[i]; {
		case !d.admitted:
		case i == len(b.deliveries)-1:
			t.runSync(r, d, b)
		default:
			b.running.Go(func() { t.runSync(r, d, b) })
		}
	}
	b.running.Wait()
}

// runWhenAdmitted delivers at once where there is room, and waits for the other queues side by side.
//
// While all are full the batch stays in the route's reading share, so that later senders wait with their bodies unread.
// That would keep events from a subscriber that has room, so with one the batch waits in another share, or not at all.
func (t *Table) runWhenAdmitted(r *route, b *batch, a *admission, someHaveRoom bool) {
	leave := func() { a.Detach(b.size) }
	if someHaveRoom {
		leave()
		if !r.lagging.Admit(b.buffer, b.size) {
			t.runAdmitted(r, b)
			return
		}
		leave = func() { r.lagging.Leave(b.size) }
	}
	deadline := time.Now().Add(a.patience)
	var waiting sync.WaitGroup
	for i := range b.deliveries {
		switch d := &b.deliveries[i]; {
		case d.admitted:
			b.running.Go(func() { t.runSync(r, d, b) })
		case d.lacks() > 0:
			waiting.Go(func() {
				if d.admitted = t.admitBy(deadline, d, b); d.admitted {
					b.running.Go(func() { t.runSync(r, d, b) })
				}
			})
		}
	}
	waiting.Wait()
	leave()
	b.running.Wait()
}

func (t *Table) runSync(r *route, d *batchDelivery, b *batch) {
	defer t.finish(d, b)
	if len(b.events) == 1 {
		t.deliverSync(r, d, b, 0)
		return
	}
	b.each(d, func(i int) bool { return d.has[i] || !d.wants(i) || t.deliverSync(r, d, b, i) })
}

// deliverSync reports whether the subscriber has an event now. For a sender's event at a Trigger that includes all
// replies that follow from it.
func (t *Table) deliverSync(r *route, d *batchDelivery, b *batch, i int) bool {
	q, message := d.queue, delivery.Message{Event: b.events[i], Headers: b.headers}
	var own *replies
	if r.triggers != nil {
		t.Tap.Arrived(q.topic, b.events[i:i+1])
		if message.Broker = b.replies; b.replies == nil {
			own = &replies{table: t, route: r}
			message.Broker = own
		}
	}
	_, err := q.deliver(t.deliverer, message)
	q.progressed()
	d.has[i] = err == nil || errors.Is(context.Cause(q.ctx), errUnsubscribed)
	if !d.has[i] {
		q.log(err, "Delivery failed")
	}
	if own == nil {
		return d.has[i]
	}
	refusal := own.await()
	if refusal == http.StatusTooManyRequests {
		b.isCrowded.Store(true)
	}
	d.has[i] = d.has[i] && refusal == 0
	return d.has[i]
}

// recall starts from the events that the subscriber got before they were refused.
func (d *batchDelivery) recall(earlier receipts, events int) {
	if d.has = d.one[:]; events != 1 {
		d.has = make([]bool, events)
	}
	for i := range earlier {
		d.has[i] = d.wants(i) && earlier.has(i, d.queue)
	}
}

func (d *batchDelivery) lacks() (events int) {
	for i, has := range d.has {
		if !has && d.wants(i) {
			events++
		}
	}
	return events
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
