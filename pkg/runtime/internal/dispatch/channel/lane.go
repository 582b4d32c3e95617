package channel

import (
	"context"
	"crypto/rand"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
)

const (
	// maxConcurrent bounds the deliveries to one subscriber at a time. The rest wait their turn.
	maxConcurrent = 1000
	// The least pause between the rounds of an event that is held doubles from the one to the other.
	firstPause, longestPause = 100 * time.Millisecond, 2 * time.Second
)

// lane is one subscriber's queue. Nothing that happens in it holds up another.
type lane struct {
	// id is the lane's own, and stays through every edit of its entry.
	id, name string
	channel  key

	ctx      context.Context //nolint:containedctx // It ends with the Subscription.
	cancel   context.CancelCauseFunc
	identity atomic.Pointer[channelapi.Identity]
	target   atomic.Pointer[delivery.Target]
	buffer   *limits.Buffer
	share    limits.Share
	replies  limits.Share
	turns    chan struct{}
	throttle *throttle
	metrics  *metrics.Subscription
	logs     rate.Sometimes
}

func newLane(work context.Context, channel key, subscriber Subscriber, buffer *limits.Buffer, set *metrics.Set) *lane {
	l := &lane{
		id:       rand.Text(),
		name:     subscriber.Name,
		channel:  channel,
		buffer:   buffer,
		turns:    make(chan struct{}, maxConcurrent),
		throttle: newThrottle(),
		metrics:  set.Subscription(channel.namespace, subscriber.Name),
		logs:     rate.Sometimes{Interval: 10 * time.Second},
	}
	l.ctx, l.cancel = context.WithCancelCause(work)
	return l
}

func (l *lane) configure(subscriber Subscriber) {
	l.identity.Store(&subscriber.Identity)
	if !subscriber.Unusable {
		l.target.Store(&delivery.Target{Route: subscriber.Route, Namespace: l.channel.namespace, Metrics: l.metrics, Buffer: l.buffer, Replies: &l.replies})
	}
}

// deliver makes one round of the subscriber's own retries, and returns where that went.
func (l *lane) deliver(deliverer *delivery.Deliverer, message delivery.Message) (*delivery.Target, error) {
	select {
	case l.turns <- struct{}{}:
		defer func() { <-l.turns }()
	case <-l.ctx.Done(): // Deliver fails at once, and knows what a shutdown calls for.
	}
	target := l.target.Load()
	return target, deliverer.Deliver(l.ctx, target, message)
}

// hold plays the part of a sender that resends. It fails only for an answer about the event, or when the lane ends.
func (l *lane) hold(deliverer *delivery.Deliverer, message delivery.Message) error {
	for round := 0; ; round++ {
		isFirst := round == 0
		l.throttle.await(l.ctx, isFirst)
		if !isFirst && l.ctx.Err() == nil {
			l.metrics.Retried.Add(1)
		}
		target, err := l.deliver(deliverer, message)
		if l.ctx.Err() != nil {
			return err
		}
		if err == nil || target.Rejects(err) {
			l.throttle.answered()
			return err
		}
		l.throttle.failed(isFirst)
		l.log(err, "An event is held for another round")
		sleep.For(l.ctx, wait.Jitter(backoff.Doubled(firstPause, round, longestPause), 0.5)) // At a shutdown the next round is the last try.
	}
}

func (l *lane) log(err error, what string) {
	l.logs.Do(func() {
		klog.ErrorS(err, what+" (logged at most every 10 s; the metrics count all)", "subscription", klog.KRef(l.channel.namespace, l.name))
	})
}

func (l *lane) close(cause error) {
	l.cancel(cause)
	l.metrics.Delete()
}
