package channel

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/metrics"
)

// maxConcurrent bounds the deliveries to one subscriber at a time. The rest wait their turn.
const maxConcurrent = 1000

// lane is one subscriber's queue. Nothing that happens in it holds up another.
type lane struct {
	id, namespace, name string

	ctx     context.Context //nolint:containedctx // It ends with the Subscription.
	cancel  context.CancelCauseFunc
	target  atomic.Pointer[delivery.Target]
	buffer  *limits.Buffer
	share   limits.Share
	replies limits.Share
	turns   chan struct{}
	metrics *metrics.Subscription
	logs    rate.Sometimes
}

func newLane(work context.Context, namespace string, subscriber Subscriber, buffer *limits.Buffer, set *metrics.Set) *lane {
	l := &lane{
		id:        subscriber.ID,
		namespace: namespace,
		name:      subscriber.Name,
		buffer:    buffer,
		turns:     make(chan struct{}, maxConcurrent),
		metrics:   set.Subscription(namespace, subscriber.Name),
		logs:      rate.Sometimes{Interval: 10 * time.Second},
	}
	l.ctx, l.cancel = context.WithCancelCause(work)
	return l
}

func (l *lane) configure(subscriber Subscriber) {
	l.target.Store(&delivery.Target{Route: subscriber.Route, Namespace: l.namespace, Metrics: l.metrics, Buffer: l.buffer, Replies: &l.replies})
}

func (l *lane) deliver(deliverer *delivery.Deliverer, message delivery.Message) error {
	select {
	case l.turns <- struct{}{}:
		defer func() { <-l.turns }()
	case <-l.ctx.Done(): // Deliver fails at once, and knows what a shutdown calls for.
	}
	err := deliverer.Deliver(l.ctx, l.target.Load(), message)
	if err != nil {
		l.logs.Do(func() {
			klog.ErrorS(err, "Delivery failed (logged at most every 10 s; the metrics count all)",
				"subscription", klog.KRef(l.namespace, l.name), "dropped", message.Acknowledged)
		})
	}
	return err
}

func (l *lane) close(cause error) {
	l.cancel(cause)
	l.metrics.Delete()
}

func (l *lane) closeWhenIdle() {
	l.metrics.Delete()
	go func() {
		// The first pause lets requests that found the route just before get in line.
		for range time.Tick(time.Minute) {
			if l.share.IsEmpty() {
				l.cancel(errUnsubscribed)
				return
			}
		}
	}()
}
