package delivery

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strconv"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// The extensions that a Broker sets. Subscribers see only the first.
const (
	arrivalTime = "knativearrivaltime"
	// timeToLive is how often an event, and the replies that follow from it, may still pass a Broker.
	timeToLive = "knativebrokerttl"
	// replyChain is on replies; see chainOf.
	replyChain = "millracechain"
)

const (
	fullTTL = 255
	// maxSent leaves room for those extensions among an event's attributes.
	maxSent = event.MaxAttributes - 3
)

var (
	errExpired = errors.New(timeToLive + " is spent: the event is in a loop of replies")
	errCrowded = fmt.Errorf("the event has more than %d attributes, which leaves no room for the Broker's", maxSent)
)

// Broker takes the replies of a Trigger's subscriber.
type Broker interface {
	// Reenter routes or stores replies, which are stamped already. It is called again after an error, as the Trigger's
	// retries allow, unless that is wire.ErrTooLarge. A stored event is dead-lettered for that error alone.
	Reenter(ctx context.Context, replies []event.Event, passedOn wire.Headers) error
}

// BrokerFunc is a function that is a Broker.
type BrokerFunc func(ctx context.Context, replies []event.Event, passedOn wire.Headers) error

// Reenter calls f.
func (f BrokerFunc) Reenter(ctx context.Context, replies []event.Event, passedOn wire.Headers) error {
	return f(ctx, replies, passedOn)
}

// Arrive stamps events that were just read from a request to a Broker. An error is the sender's fault.
func Arrive(events []event.Event, now time.Time) error {
	arrival := arrivalHeader(now)
	for i := range events {
		e, ttl := &events[i], wire.Header{Name: "ce-" + timeToLive, Value: "255"}
		if given, isSet := ttlOf(e); isSet && given <= 1 {
			return errExpired
		} else if isSet {
			ttl = ttlHeader(min(given-1, fullTTL))
		}
		if len(e.Headers) > maxSent {
			return errCrowded
		}
		e.Stamp(arrival, ttl)
	}
	return nil
}

func arrivalHeader(now time.Time) wire.Header {
	return wire.Header{Name: "ce-" + arrivalTime, Value: now.UTC().Format(time.RFC3339Nano)}
}

func ttlHeader(ttl int) wire.Header {
	return wire.Header{Name: "ce-" + timeToLive, Value: strconv.Itoa(ttl)}
}

// ttlOf returns fullTTL for an event that has none, or one that cannot be read.
func ttlOf(e *event.Event) (ttl int, isSet bool) {
	if text, has := e.Lookup(timeToLive); has {
		if ttl, err := strconv.Atoi(text); err == nil {
			return ttl, true
		}
	}
	return fullTTL, false
}

func forSubscriber(e event.Event) event.Event { return e.Without(timeToLive, replyChain) }

func forDeadLetter(e event.Event, ttl int) event.Event {
	return forSubscriber(e).WithDefault(timeToLive, strconv.Itoa(ttl), true)
}

// reenter gives the replies of a delivery to the Trigger's Broker.
func (d *Deliverer) reenter(ctx context.Context, target *Target, message Message, first *hop) *failure {
	headers := replyHeaders(first.answerHeaders, first.headers)
	ttl, _ := ttlOf(&message.Event)
	if ttl <= 1 {
		for _, reply := range first.replies {
			if failed := d.expire(ctx, target, reply, headers); failed != nil {
				return failed
			}
		}
		return nil
	}
	chain := wire.Header{Name: "ce-" + replyChain, Value: chainOf(&message.Event, target)}
	for i := range first.replies {
		reply := &first.replies[i]
		if len(reply.Headers) > maxSent {
			return notReentered(target, errCrowded, 0)
		}
		reply.Stamp(arrivalHeader(time.Now()), chain, ttlHeader(ttl-1))
	}
	for retries := 0; ; retries++ {
		err := message.Broker.Reenter(ctx, first.replies, headers)
		if err == nil {
			return nil
		}
		failed := notReentered(target, err, retries)
		if failed.permanent || retries >= target.Policy.Retries || !sleep.For(ctx, target.Policy.Wait(retries+1, 0, "", time.Now())) {
			return failed
		}
		target.Metrics.Retried.Add(1)
	}
}

func notReentered(target *Target, err error, retries int) *failure {
	return &failure{to: target.Subscriber, isReentry: true, outcome: outcome{
		err:       fmt.Errorf("the Broker did not take the reply: %w", err),
		permanent: errors.Is(err, wire.ErrTooLarge) || errors.Is(err, errCrowded),
		retries:   retries,
	}}
}

// expire ends a loop of replies at an event. It fails only if ctx has ended, since sending the loop's first event again
// would only repeat the loop. The dead letter's TTL is 0, so that a Broker does not start the loop again from it.
func (d *Deliverer) expire(ctx context.Context, target *Target, e event.Event, headers wire.Headers) *failure {
	if target.DeadLetter != nil {
		why := &failure{to: target.Subscriber, outcome: outcome{status: http.StatusBadRequest, err: errExpired}}
		last := hop{kind: toDeadLetter, to: target.DeadLetter, policy: target.Policy, event: annotate(forDeadLetter(e, 0), why), headers: headers}
		if failed := d.send(ctx, target, &last); failed == nil {
			target.Metrics.Expired.Add(1)
			target.Metrics.DeadLettered.Add(1)
			return nil
		} else if ctx.Err() != nil {
			return failed
		}
	}
	target.Metrics.Expired.Add(1)
	target.Metrics.Dropped.Add(1)
	d.loops.log(target)
	return nil
}
