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
	// deliveryCost stands for a delivery's goroutine and connection.
	deliveryCost = 16 << 10
	// senderCost stands for a sender's connection, which waits in sync mode.
	senderCost = wire.MaxHeaderSize + 8<<10
)

// parcel is the events of one request, shared by its deliveries.
type parcel struct {
	events  []event.Event
	headers wire.Headers
	async   bool
	// size is what the buffer is charged for the parcel, until its last holder lets go.
	size    int
	buffer  *limits.Buffer
	holders atomic.Int32
}

// prepare returns the memory that the parcel holds besides the request's body, with the JSON form of its data if that is needed.
func (p *parcel) prepare(request wire.Headers, structured, hasLanes bool) int {
	size := event.Event{Headers: request}.HeaderSize()
	for i, e := range p.events {
		size += e.HeaderSize()
		if structured || hasLanes && e.NeedsStructured() {
			var extra int
			p.events[i], extra = e.WithJSONData()
			size += extra
		}
	}
	if !p.async {
		size += senderCost
	}
	return size
}

// errand is one parcel going down one lane.
type errand struct {
	lane     *lane
	admitted bool
	// done counts the events that the subscriber has. They go in order, and stop at the first failure.
	done int
}

func (t *Table) fanOut(r *route, p *parcel) wire.Response {
	p.holders.Store(1)
	defer t.letGo(p)
	if t.work.Err() != nil {
		return shuttingDown
	}

	errands := make([]errand, len(r.lanes))
	full := 0
	for i, l := range r.lanes {
		errands[i] = errand{lane: l, admitted: t.admit(l, p)}
		if !errands[i].admitted {
			full++
		}
	}
	if p.async {
		return t.fanOutAsync(p, errands, full)
	}
	return t.fanOutSync(r, p, errands, full)
}

var shuttingDown = wire.Response{
	Status:  http.StatusServiceUnavailable,
	Headers: retrySoon,
	Text:    "the dispatcher is shutting down; send the event again",
}

// fanOutAsync takes a parcel for every subscriber or for none, so that a resend repeats nothing.
func (t *Table) fanOutAsync(p *parcel, errands []errand, full int) wire.Response {
	for _, e := range errands {
		switch {
		case full == 0:
			go t.runAsync(e.lane, p)
		case e.admitted:
			t.finish(e.lane, p)
		}
	}
	if full > 0 {
		return busy("a subscriber's queue is full")
	}
	return wire.Response{Status: http.StatusAccepted}
}

func (t *Table) runAsync(l *lane, p *parcel) {
	defer t.finish(l, p)
	for _, e := range p.events {
		message := delivery.Message{Event: e, Headers: p.headers, Acknowledged: true}
		if err := l.hold(t.deliverer, message); err != nil && !t.transfer(l, message) {
			l.log(err, "An event was dropped")
			l.metrics.Dropped.Add(1)
			t.dropped.Add(1)
		}
	}
}

// fanOutSync serves every subscriber that has room, whatever becomes of the others.
func (t *Table) fanOutSync(r *route, p *parcel, errands []errand, full int) wire.Response {
	earlier := t.ledger.recall(r, p.events)
	var running sync.WaitGroup
	for i := range errands {
		switch e := &errands[i]; {
		case !e.admitted:
		case i == len(errands)-1:
			t.runSync(e, p, earlier)
		default:
			running.Go(func() { t.runSync(e, p, earlier) })
		}
	}
	running.Wait()

	lacking := 0
	for i := range errands {
		e := &errands[i]
		for !e.admitted && e.done < len(p.events) && earlier.has(e.done, e.lane) {
			e.done++
		}
		if e.done < len(p.events) {
			e.lane.metrics.Failed.Add(len(p.events) - e.done)
			lacking++
		}
	}
	if lacking == 0 {
		t.ledger.settle(earlier)
		return wire.Response{Status: http.StatusAccepted}
	}
	t.ledger.remember(r, p.events, errands, earlier)
	switch {
	case t.work.Err() != nil:
		return shuttingDown
	case full > 0:
		return busy("a subscriber's queue is full")
	}
	return wire.Response{
		Status: http.StatusInternalServerError,
		Text:   fmt.Sprintf("%d of %d subscribers did not take the event; send it again", lacking, len(errands)),
	}
}

func (t *Table) runSync(e *errand, p *parcel, earlier receipts) {
	defer t.finish(e.lane, p)
	for ; e.done < len(p.events); e.done++ {
		if earlier.has(e.done, e.lane) {
			continue
		}
		_, err := e.lane.deliver(t.deliverer, delivery.Message{Event: p.events[e.done], Headers: p.headers})
		if err != nil && !errors.Is(context.Cause(e.lane.ctx), errUnsubscribed) {
			e.lane.log(err, "Delivery failed")
			return
		}
	}
}

// admit charges a lane for the whole parcel, since it alone can keep the parcel from being freed.
func (t *Table) admit(l *lane, p *parcel) bool {
	if !l.share.Admit(l.buffer, p.size+deliveryCost) {
		return false
	}
	l.buffer.Take(deliveryCost)
	l.metrics.AddBacklog(len(p.events))
	p.holders.Add(1)
	t.inFlight.Add(1)
	return true
}

func (t *Table) finish(l *lane, p *parcel) {
	l.share.Leave(p.size + deliveryCost)
	l.buffer.Release(deliveryCost)
	l.metrics.AddBacklog(-len(p.events))
	t.letGo(p)
	t.inFlight.Add(-1)
}

func (t *Table) letGo(p *parcel) {
	if p.holders.Add(-1) == 0 {
		p.buffer.Release(p.size)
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
