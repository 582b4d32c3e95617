package amqp

import (
	"fmt"

	amqp "github.com/rabbitmq/amqp091-go"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// consume declares what the spec describes, and starts the consumer.
func (l *listener) consume(channel *amqp.Channel, sink source.Sink, tag string) (<-chan amqp.Delivery, error) {
	q := l.spec.QueueDeclare
	queue, err := channel.QueueDeclare(q.Name, q.Durable, q.AutoDelete, q.Exclusive, q.NoWait, l.arguments)
	if err != nil {
		return nil, fmt.Errorf("declare the queue: %w", err)
	}
	if err := l.bind(channel, queue.Name); err != nil {
		return nil, err
	}
	if err := l.unbindOthers(channel, sink); err != nil {
		return nil, err
	}
	if err := channel.Qos(prefetch, 0, false); err != nil {
		return nil, fmt.Errorf("limit the prefetch: %w", err)
	}
	// With autoAck a broker would send without limit, and forget what the bus does not have yet.
	const autoAck = false
	c := l.spec.Consume
	deliveries, err := channel.Consume(queue.Name, tag, autoAck, c.Exclusive, c.NoLocal, c.NoWait, l.startArguments())
	if err == nil && c.NoWait {
		// A refusal comes before the answer to this.
		err = channel.Qos(prefetch, 0, false)
	}
	if err != nil {
		return nil, fmt.Errorf("consume: %w", err)
	}
	return deliveries, nil
}

func (l *listener) bind(channel *amqp.Channel, queue string) error {
	name, e := l.spec.ExchangeName, l.spec.ExchangeDeclare
	if name == "" {
		// The default exchange has every queue bound, and allows neither step.
		return nil
	}
	if err := channel.ExchangeDeclare(name, l.spec.ExchangeType, e.Durable, e.AutoDelete, e.Internal, e.NoWait, nil); err != nil {
		return fmt.Errorf("declare the exchange: %w", err)
	}
	if err := channel.QueueBind(queue, l.spec.RoutingKey, name, l.spec.QueueBind.NoWait, nil); err != nil {
		return fmt.Errorf("bind the queue: %w", err)
	}
	return nil
}

// table converts nested maps to amqp.Table, as the client requires.
func table(values map[string]any) amqp.Table {
	for key, value := range values {
		values[key] = field(value)
	}
	return values
}

func field(value any) any {
	switch value := value.(type) {
	case map[string]any:
		return table(value)
	case []any:
		for i, item := range value {
			value[i] = field(item)
		}
	}
	return value
}
