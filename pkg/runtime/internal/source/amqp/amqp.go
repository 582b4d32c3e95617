// Package amqp is the source that consumes a queue of an AMQP 0-9-1 broker.
package amqp

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	amqp "github.com/rabbitmq/amqp091-go"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// prefetch is how many messages the broker sends ahead of their acknowledgements.
const prefetch = 64

type listener struct {
	// spec has all its blocks.
	spec      eventsv1alpha1.AMQPSource
	metadata  map[string]string
	arguments amqp.Table
	broker    broker
}

// New returns the listener for spec.
func New(env source.Env, spec eventsv1alpha1.AMQPSource) (source.Listener, error) {
	spec.ExchangeDeclare = cmp.Or(spec.ExchangeDeclare, &eventsv1alpha1.AMQPExchange{Durable: true})
	spec.QueueDeclare = cmp.Or(spec.QueueDeclare, &eventsv1alpha1.AMQPQueue{Exclusive: true})
	spec.QueueBind = cmp.Or(spec.QueueBind, &eventsv1alpha1.AMQPBinding{})
	spec.Consume = cmp.Or(spec.Consume, &eventsv1alpha1.AMQPConsumer{AutoAck: true})
	arguments, err := sourcespec.QueueArguments(spec.QueueDeclare.Arguments)
	if err != nil {
		return nil, fmt.Errorf("queueDeclare.arguments: %w", err)
	}
	broker, err := newBroker(spec, env.Keys)
	if err != nil {
		return nil, err
	}
	return &listener{spec, env.Metadata, table(arguments), broker}, nil
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	session, err := l.broker.open(ctx)
	if err != nil {
		return fmt.Errorf("connect: %w", err)
	}
	defer session.close()
	tag := cmp.Or(l.spec.Consume.ConsumerTag, "millrace-"+rand.Text())
	var deliveries <-chan amqp.Delivery
	session.within(setUpTimeout, func() { deliveries, err = l.consume(session.channel, tag) })
	if err != nil {
		return session.cause(err)
	}
	sink.Connected()
	defer context.AfterFunc(ctx, func() { session.cancel(tag) })()

	for delivery := range session.hold(deliveries) {
		// A queue that outlasts the connection sends the rest again.
		if queue := l.spec.QueueDeclare; session.channel.IsClosed() && !queue.Exclusive && !queue.AutoDelete {
			break
		}
		if err := l.handOver(ctx, sink, delivery); err != nil {
			return err
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return session.cause(errors.New("the broker cancelled the consumer, as it does when the queue is deleted"))
}

// handOver leaves a message that the sink refuses to be requeued when the channel closes.
// An acknowledgement fails only with the channel, whose end is reported.
func (l *listener) handOver(ctx context.Context, sink source.Sink, delivery amqp.Delivery) error {
	payload, malformed := l.payload(delivery)
	skipped := malformed != nil
	if skipped {
		sink.Skip(malformed)
	} else if err := sink.Emit(ctx, source.Event{Payload: payload, TooLarge: func() { skipped = true }}); err != nil {
		return err
	}
	if skipped && !l.spec.Consume.AutoAck {
		_ = delivery.Reject(false)
	} else {
		_ = delivery.Ack(false)
	}
	return nil
}
