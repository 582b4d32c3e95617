// Package amqp is the source that consumes a queue of an AMQP 0-9-1 broker.
package amqp

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"strconv"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"
	"k8s.io/apimachinery/pkg/util/sets"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// prefetch is how many messages the broker sends ahead of their acknowledgements: one batch arrives while the bus stores another.
const prefetch = 2 * source.MaxBatch

type listener struct {
	// spec has all its blocks.
	spec      eventsv1alpha1.AMQPSource
	metadata  map[string]string
	arguments amqp.Table
	broker    broker

	// ownsQueue means that the spec has no queueDeclare. bindings are then those that pods have given the queue.
	ownsQueue bool
	bindings  sets.Set[string]
	// position is where a stream is read from, or "" at first.
	position string
}

// New returns the listener for spec.
func New(env source.Env, spec eventsv1alpha1.AMQPSource) (source.Listener, error) {
	ownsQueue := spec.QueueDeclare == nil && !env.Temporary
	if ownsQueue {
		spec.QueueDeclare = &eventsv1alpha1.AMQPQueue{Name: ownQueueName(env), Durable: true}
	}
	spec.QueueDeclare = cmp.Or(spec.QueueDeclare, &eventsv1alpha1.AMQPQueue{Exclusive: true})
	spec.ExchangeDeclare = cmp.Or(spec.ExchangeDeclare, &eventsv1alpha1.AMQPExchange{Durable: true})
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
	return &listener{
		spec: spec, metadata: env.Metadata, arguments: table(arguments), broker: broker, ownsQueue: ownsQueue, bindings: sets.New[string](),
	}, nil
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	l.saveBinding(ctx, sink)
	session, err := l.broker.open(ctx)
	if err != nil {
		return fmt.Errorf("connect: %w", err)
	}
	defer session.close()
	tag, began := cmp.Or(l.spec.Consume.ConsumerTag, "millrace-"+rand.Text()), time.Now()
	var deliveries <-chan amqp.Delivery
	session.withTimeout(setUpTimeout, func() { deliveries, err = l.consume(session.channel, sink, tag) })
	if err != nil {
		return session.cause(err)
	}
	if l.isStream() && l.position == "" {
		l.setPosition(sink, began.UTC().Format(time.RFC3339))
	}
	sink.Connected()
	defer context.AfterFunc(ctx, func() { session.cancel(tag) })()

	held := session.buffer(deliveries)
	for first := range held {
		// A queue that outlasts the connection sends the rest again.
		if queue := l.spec.QueueDeclare; session.channel.IsClosed() && !queue.Exclusive && !queue.AutoDelete {
			break
		}
		taken, batch := []amqp.Delivery{first}, source.Batch{}
		for batch.Add(l.message(&first)); len(held) > 0 && !batch.IsFull(); {
			taken = append(taken, <-held)
			batch.Add(l.message(&taken[len(taken)-1]))
		}
		done, err := sink.EmitAll(ctx, batch.Messages)
		l.acknowledge(sink, taken[:done], batch.Messages)
		if err != nil {
			return err
		}
		for _, message := range batch.Messages {
			session.window.release(len(message.Body))
		}
	}
	if ctx.Err() != nil {
		return nil
	}
	return session.cause(errors.New("the broker cancelled the consumer, as it does when the queue is deleted"))
}

func (l *listener) message(delivery *amqp.Delivery) source.Message {
	message := source.Message{Body: delivery.Body}
	message.Payload, message.Err = l.payload(delivery)
	if offset, inStream := l.offsetOf(delivery); inStream {
		message.Origin = fmt.Sprintf("offset %d of the AMQP stream %s", offset, l.spec.QueueDeclare.Name)
		// A stream that is made again gives the same offsets to other messages.
		message.Key = fmt.Sprintf("%s/%d/%x", l.spec.QueueDeclare.Name, offset, sha256.Sum256(delivery.Body))
	} else {
		message.Origin = fmt.Sprintf("AMQP exchange %q, routing key %q", delivery.Exchange, delivery.RoutingKey)
	}
	return message
}

// acknowledge settles the deliveries that the sink has taken. Any others are requeued when the channel closes. Errors
// are ignored, since they come only with the channel's end, which is reported.
func (l *listener) acknowledge(sink source.Sink, done []amqp.Delivery, messages []source.Message) {
	var last *amqp.Delivery
	for i := range done {
		// A rejected message goes to the queue's dead-letter exchange. A stream has none, and takes no rejection.
		if messages[i].Err != nil && !l.spec.Consume.AutoAck && !l.isStream() {
			_ = done[i].Reject(false)
		} else {
			last = &done[i]
		}
	}
	if last == nil {
		return
	}
	if offset, inStream := l.offsetOf(last); inStream {
		l.setPosition(sink, strconv.FormatInt(offset+1, 10))
	}
	const withAllBefore = true
	_ = last.Ack(withAllBefore)
}
