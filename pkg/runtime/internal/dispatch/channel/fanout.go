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
	queue    *queue
	admitted bool
	// has tells for each event whether the subscriber has it, in sync mode. one spares a single event the allocation.
	has []bool
	one [1]bool
}

// fanOut takes the batch's memory over from its admission.
func (t *Table) fanOut(r *route, b *batch, a *admission) wire.Response {
	if t.work.Err() != nil {
		return shuttingDown
	}
	b.refs.Store(1)
	defer b.release()
	deliveries := make([]batchDelivery, len(r.queues))
	for i, q := range r.queues {
		deliveries[i].queue = q
	}
	if b.async {
		return t.fanOutAsync(b, deliveries, a)
	}
	return t.fanOutSync(r, b, deliveries, a)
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
func (t *Table) fanOutAsync(b *batch, deliveries []batchDelivery, a *admission) wire.Response {
	defer a.Detach(b.size)
	var deadline time.Time
	for i, d := range deliveries {
		if t.admit(d.queue, b) {
			continue
		}
		if deadline.IsZero() {
			deadline = time.Now().Add(a.patience)
		}
		if !t.admitBy(deadline, d.queue, b) {
			for _, admitted := range deliveries[:i] {
				t.finish(admitted.queue, b)
			}
			return t.queueIsFull()
		}
	}
	for _, d := range deliveries {
		go t.runAsync(d.queue, b)
	}
	return wire.Response{Status: http.StatusAccepted}
}

func (t *Table) runAsync(q *queue, b *batch) {
	defer t.finish(q, b)
	b.each(q, func(i int) bool {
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
func (t *Table) fanOutSync(r *route, b *batch, deliveries []batchDelivery, a *admission) wire.Response {
	earlier := t.receipts.lookup(r, b.events)
	var admitted, full int
	for i := range deliveries {
		d := &deliveries[i]
		d.recall(earlier, len(b.events))
		if d.lacks() == 0 {
			continue
		}
		if d.admitted = t.admit(d.queue, b); d.admitted {
			admitted++
		} else {
			full++
		}
	}
	if full == 0 {
		a.Detach(b.size)
		t.runAdmitted(b, deliveries)
	} else {
		t.runWhenAdmitted(r, b, deliveries, a, admitted > 0)
	}

	lacking, isFull := 0, false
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
	t.receipts.record(r, b.events, deliveries)
	if isFull || t.work.Err() != nil {
		return t.queueIsFull()
	}
	return wire.Response{
		Status: http.StatusInternalServerError,
		Text:   fmt.Sprintf("%d of %d subscribers did not take the event; send it again", lacking, len(deliveries)),
	}
}

func (t *Table) runAdmitted(b *batch, deliveries []batchDelivery) {
	var running sync.WaitGroup
	for i := range deliveries {
		switch d := &deliveries[i]; {
		case !d.admitted:
		case i == len(deliveries)-1:
			t.runSync(d, b)
		default:
			running.Go(func() { t.runSync(d, b) })
		}
	}
	running.Wait()
}

// runWhenAdmitted delivers at once where there is room, and waits for the other queues side by side.
//
// While all are full the batch stays in the route's reading share, so that later senders wait with their bodies unread.
// That would keep events from a subscriber that has room, so with one the batch waits in another share, or not at all.
func (t *Table) runWhenAdmitted(r *route, b *batch, deliveries []batchDelivery, a *admission, someHaveRoom bool) {
	leave := func() { a.Detach(b.size) }
	if someHaveRoom {
		leave()
		if !r.lagging.Admit(b.buffer, b.size) {
			t.runAdmitted(b, deliveries)
			return
		}
		leave = func() { r.lagging.Leave(b.size) }
	}
	deadline := time.Now().Add(a.patience)
	var waiting, running sync.WaitGroup
	for i := range deliveries {
		switch d := &deliveries[i]; {
		case d.admitted:
			running.Go(func() { t.runSync(d, b) })
		case d.lacks() > 0:
			waiting.Go(func() {
				if d.admitted = t.admitBy(deadline, d.queue, b); d.admitted {
					running.Go(func() { t.runSync(d, b) })
				}
			})
		}
	}
	waiting.Wait()
	leave()
	running.Wait()
}

func (t *Table) runSync(d *batchDelivery, b *batch) {
	defer t.finish(d.queue, b)
	b.each(d.queue, func(i int) bool {
		if d.has[i] {
			return true
		}
		_, err := d.queue.deliver(t.deliverer, delivery.Message{Event: b.events[i], Headers: b.headers})
		d.queue.progressed()
		d.has[i] = err == nil || errors.Is(context.Cause(d.queue.ctx), errUnsubscribed)
		if !d.has[i] {
			d.queue.log(err, "Delivery failed")
		}
		return d.has[i]
	})
}

// recall starts from the events that the subscriber got before they were refused.
func (d *batchDelivery) recall(earlier receipts, events int) {
	if d.has = d.one[:]; events != 1 {
		d.has = make([]bool, events)
	}
	for i := range earlier {
		d.has[i] = earlier.has(i, d.queue)
	}
}

func (d *batchDelivery) lacks() (events int) {
	for _, has := range d.has {
		if !has {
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
