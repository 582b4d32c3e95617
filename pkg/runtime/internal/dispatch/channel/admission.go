package channel

import (
	"context"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
)

const (
	// longestWait is how long a sender waits for room, in all, before it is refused.
	longestWait = 2 * time.Second
	// stalledAfter is how long a full queue may finish nothing before senders stop waiting for it. They would only
	// hold memory, and in sync mode slow the channel's other subscribers.
	stalledAfter = 5 * time.Second
)

// admission is the memory of one request until its queues have it or its sink has answered.
type admission struct {
	limits.Claim

	// waiting is charged for the sender's connection while the claim is empty.
	waiting *limits.Share
	// patience is what is left of longestWait.
	patience time.Duration
}

func (r *routeState) newAdmission() admission {
	return admission{Claim: limits.Claim{Buffer: r.tenant.Buffer, Share: &r.reading}, waiting: &r.waiting, patience: longestWait}
}

// growTo makes the claim at least size, and waits for room.
func (a *admission) growTo(ctx context.Context, size int) bool {
	more := max(size-a.Size(), 0)
	if a.Grow(more) {
		return true
	}
	if a.Size() == 0 {
		connection := limits.Claim{Buffer: a.Buffer, Share: a.waiting}
		if !connection.Grow(senderCost) {
			return false
		}
		defer connection.Release()
	}
	began := time.Now()
	defer func() { a.patience -= time.Since(began) }()
	return a.GrowWithin(ctx, a.patience, more)
}

// admit reserves room in a queue, or reports that it is full. Each queue is charged for the whole batch, since any one
// of them can keep it in memory.
func (t *Table) admit(d *batchDelivery, b *batch) bool {
	if !d.queue.shareFor(b).Admit(d.queue.buffer, b.size+deliveryCost) {
		return false
	}
	t.begin(d, b)
	return true
}

// admitBy is admit, but waits in the queue's line until a deadline, unless the queue has stalled or closes.
func (t *Table) admitBy(deadline time.Time, d *batchDelivery, b *batch) bool {
	q, now := d.queue, time.Now()
	q.fullSince.CompareAndSwap(nil, &now)
	if since := q.fullSince.Load(); since != nil && now.Sub(*since) > stalledAfter {
		return false
	}
	t.inFlight.Add(1)
	defer t.inFlight.Add(-1)
	ctx, cancel := context.WithDeadline(q.ctx, deadline)
	defer cancel()
	if !q.shareFor(b).AdmitWhenFree(ctx, q.buffer, b.size+deliveryCost) {
		return false
	}
	t.begin(d, b)
	return true
}

func (t *Table) begin(d *batchDelivery, b *batch) {
	d.queue.buffer.Take(deliveryCost)
	d.queue.metrics.AddBacklog(d.wanted)
	b.refs.Add(1)
	t.inFlight.Add(1)
}

// finish undoes admit.
func (t *Table) finish(d *batchDelivery, b *batch) {
	q := d.queue
	q.buffer.Release(deliveryCost)
	b.release()
	q.shareFor(b).Leave(b.size + deliveryCost)
	q.metrics.AddBacklog(-d.wanted)
	t.inFlight.Add(-1)
}
