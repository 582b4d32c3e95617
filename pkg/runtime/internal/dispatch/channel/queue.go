package channel

import (
	"context"
	"crypto/rand"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
)

const (
	// maxConcurrent bounds the deliveries to one subscriber at a time. The rest wait their turn.
	maxConcurrent = 1000
	// The pause between the rounds of a held event doubles from firstPause to longestPause.
	firstPause, longestPause = 100 * time.Millisecond, 2 * time.Second
)

// queue holds one subscriber's deliveries. A slow or failing one holds up no other.
type queue struct {
	// id is the queue's own, and stays through every edit of its entry.
	id, name string
	channel  routes.Key

	ctx      context.Context //nolint:containedctx // It ends with the Subscription.
	cancel   context.CancelCauseFunc
	identity atomic.Pointer[channelapi.Identity]
	target   atomic.Pointer[delivery.Target]
	buffer   *limits.Buffer
	// share is charged for the events of senders, reentered for a Broker's replies, and replies for reading the subscriber's.
	share, reentered, replies limits.Share
	slots                     chan struct{}
	// throttle is nil for a Trigger, whose events are never acknowledged early. Only a Trigger has a topic.
	throttle *throttle
	topic    tapapi.Topic
	metrics  *metrics.Subscription
	logs     rate.Sometimes
	// fullSince is when a sender first found the queue full after its last delivery had ended, or nil.
	fullSince atomic.Pointer[time.Time]
}

func newQueue(work context.Context, channel routes.Key, subscriber Subscriber, buffer *limits.Buffer, set *metrics.Set) *queue {
	q := &queue{
		id:      rand.Text(),
		name:    subscriber.Name,
		channel: channel,
		buffer:  buffer,
		slots:   make(chan struct{}, maxConcurrent),
		logs:    rate.Sometimes{Interval: 10 * time.Second},
	}
	if channel.Kind == routes.BrokerKind {
		q.name = "trigger/" + subscriber.Name
		q.topic = tapapi.Topic{Namespace: channel.Namespace, Name: q.name}
		q.metrics = set.Trigger(channel.Namespace, subscriber.Name)
	} else {
		q.throttle, q.metrics = newThrottle(), set.Subscription(channel.Namespace, subscriber.Name)
	}
	q.ctx, q.cancel = context.WithCancelCause(work)
	return q
}

func (q *queue) configure(subscriber Subscriber) {
	q.identity.Store(&subscriber.Identity)
	if !subscriber.Unusable {
		q.target.Store(&delivery.Target{Route: subscriber.Route, Owner: q.channel, Metrics: q.metrics, Buffer: q.buffer, Replies: &q.replies})
	}
}

func (q *queue) takesJSON() bool { return q.target.Load().Format == duckv1.FormatJSON }

func (q *queue) shareFor(b *batch) *limits.Share {
	if b.replies != nil {
		return &q.reentered
	}
	return &q.share
}

// deliver makes one round of the subscriber's own retries, and returns the target that it used.
func (q *queue) deliver(deliverer *delivery.Deliverer, message delivery.Message) (*delivery.Target, error) {
	// Without a slot Deliver fails at once, and knows what a shutdown calls for.
	if q.takeSlot() {
		defer func() { <-q.slots }()
	}
	target := q.target.Load()
	return target, deliverer.Deliver(q.ctx, target, message)
}

// takeSlot fails once the queue is closed. The first select spares the usual event the cost of the second.
func (q *queue) takeSlot() bool {
	select {
	case q.slots <- struct{}{}:
		return true
	default:
	}
	select {
	case q.slots <- struct{}{}:
		return true
	case <-q.ctx.Done():
		return false
	}
}

// deliverUntilAnswered repeats deliver for an acknowledged event, since its sender will not. It fails only when the
// subscriber rejects the event, or the queue is closed.
func (q *queue) deliverUntilAnswered(deliverer *delivery.Deliverer, message delivery.Message) error {
	for round := 0; ; round++ {
		isFirst := round == 0
		q.throttle.await(q.ctx, isFirst)
		if !isFirst && q.ctx.Err() == nil {
			q.metrics.Retried.Add(1)
		}
		target, err := q.deliver(deliverer, message)
		if q.ctx.Err() != nil {
			return err
		}
		if err == nil || target.Rejects(err) {
			q.throttle.answered()
			return err
		}
		q.throttle.failed(isFirst)
		q.log(err, "An event is held for another round")
		sleep.For(q.ctx, wait.Jitter(backoff.Doubled(firstPause, round, longestPause), 0.5)) // At a shutdown the next round is the last try.
	}
}

// progressed notes that a delivery has ended, so that waiting for the queue is worth while again.
func (q *queue) progressed() {
	if q.fullSince.Load() != nil {
		q.fullSince.Store(nil)
	}
}

func (q *queue) log(err error, what string) {
	q.logs.Do(func() {
		klog.ErrorS(err, what+" (logged at most every 10 s; the metrics count all)", "subscription", klog.KRef(q.channel.Namespace, q.name))
	})
}

func (q *queue) close(cause error) {
	q.cancel(cause)
	q.metrics.Delete()
}
