// Package delivery takes one event to one subscriber: retries, the reply, and the dead letter. For a Trigger it
// also keeps the TTL, and ends loops of replies.
package delivery

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strconv"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/retry"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tracing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// Shutdown is the cause with which a stopping dispatcher cancels deliveries. It gives each acknowledged event one last
// try at its dead-letter sink.
type Shutdown struct {
	// LastTry is when those tries end.
	LastTry time.Time
}

func (Shutdown) Error() string { return "the dispatcher is shutting down" }

// LastTryTimeout is the time allowed for those last tries.
const LastTryTimeout = 5 * time.Second

// errorDestination is the extension of a dead letter that says where it failed.
const errorDestination = "knativeerrordest"

// Message is an event on its way.
type Message struct {
	Event   event.Event
	Headers wire.Headers // see PassedOn
	// Acknowledged means that the sender will not send it again.
	Acknowledged bool
	// Stored means that it can wait for a Service that is gone, and so is not dead-lettered for that.
	Stored bool
	// Broker is set for a Trigger, and takes the place of the route's Reply.
	Broker Broker
}

// Deliverer sends events to targets. It is safe for concurrent use.
type Deliverer struct {
	Client         *wire.Client
	DefaultTimeout time.Duration
	MaxReplySize   int
	// Tracer may be nil.
	Tracer *tracing.Tracer

	loops loopGuard
}

// Deliver sends an event to a target. It returns nil once the subscriber has it and its reply is passed on, or the
// dead-letter sink has it.
func (d *Deliverer) Deliver(ctx context.Context, target *Target, message Message) error {
	if message.Broker == nil {
		return d.deliverOrDeadLetter(ctx, target, message)
	}
	chain, isReply := message.Event.Lookup(replyChain)
	if !isReply {
		return d.deliverOrDeadLetter(ctx, target, message)
	}
	undo, ok := d.loops.admit(chain, target)
	if !ok {
		if failed := d.expire(ctx, target, message.Event, message.Headers); failed != nil {
			return failed
		}
		return nil
	}
	err := d.deliverOrDeadLetter(ctx, target, message)
	if err != nil {
		undo()
	}
	return err
}

func (d *Deliverer) deliverOrDeadLetter(ctx context.Context, target *Target, message Message) error {
	headers, failed := d.deliver(ctx, target, message)
	if failed == nil {
		target.Metrics.Delivered.Add(1)
		return nil
	}
	if target.DeadLetter == nil || message.Stored && (failed.isServiceGone() || failed.isReentry && !failed.permanent) {
		return failed
	}
	if message.Broker != nil {
		// Each round would be a request within the last, with retries of its own.
		if _, isDead := message.Event.Lookup(errorDestination); isDead && target.Owner.IsAt(target.DeadLetter.String()) {
			failed.isReturned = true
			return failed
		}
		ttl, _ := ttlOf(&message.Event)
		message.Event = forDeadLetter(message.Event, ttl)
	}

	last := hop{kind: toDeadLetter, to: target.DeadLetter, policy: target.Policy, event: annotate(message.Event, failed), headers: headers}
	again := d.send(ctx, target, &last)
	if shutdown, stopping := errors.AsType[Shutdown](context.Cause(ctx)); again != nil && stopping && message.Acknowledged {
		last.policy = retry.Policy{Timeout: max(time.Until(shutdown.LastTry), time.Nanosecond)}
		again = d.send(context.WithoutCancel(ctx), target, &last)
	}
	if again != nil {
		return fmt.Errorf("%w; dead-letter sink %w", failed, again)
	}
	target.Metrics.DeadLettered.Add(1)
	return nil
}

// deliver sends the event and any replies. It returns the first hop's headers, whose span the later hops follow from.
func (d *Deliverer) deliver(ctx context.Context, target *Target, message Message) (wire.Headers, *failure) {
	first := hop{kind: toSubscriber, to: target.Subscriber, policy: target.Policy, event: message.Event, headers: message.Headers}
	if target.Subscriber == nil {
		first.kind, first.to = toReply, target.Reply
		failed := d.send(ctx, target, &first)
		return first.headers, failed
	}

	if first.isTrigger = message.Broker != nil; first.isTrigger {
		first.event = forSubscriber(message.Event)
	}
	first.replyClaim = limits.Claim{Buffer: target.Buffer, Share: target.Replies}
	defer first.replyClaim.Release()
	start := time.Now()
	failed := d.send(ctx, target, &first)
	target.Metrics.Dispatched(first.outcome.code(), time.Since(start))
	if failed != nil {
		return first.headers, failed
	}

	if first.isTrigger && len(first.replies) > 0 {
		return first.headers, d.reenter(ctx, target, message, &first)
	}
	for _, reply := range first.replies {
		next := hop{kind: toReply, to: target.Reply, policy: target.Policy, event: reply, headers: replyHeaders(first.answerHeaders, first.headers)}
		if failed := d.send(ctx, target, &next); failed != nil {
			return first.headers, failed
		}
	}
	return first.headers, nil
}

// annotate adds the extensions that tell the dead-letter sink why it gets the event.
func annotate(e event.Event, failed *failure) event.Event {
	detail := failed.body
	if failed.err != nil {
		detail = []byte(failed.err.Error())
	}
	return e.WithDefault(errorDestination, failed.to.String(), false).
		WithDefault("knativeerrorcode", strconv.Itoa(failed.code()), true).
		WithDefault("knativeerrordata", base64.StdEncoding.EncodeToString(detail[:min(len(detail), maxErrorBody)]), false)
}
