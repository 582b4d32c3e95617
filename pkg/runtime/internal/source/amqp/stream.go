package amqp

import (
	"strconv"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// offsetArgument tells a stream where to start, and is the header in which it gives each message's offset.
const offsetArgument = "x-stream-offset"

// isStream reports whether the queue keeps what has been acknowledged, and so does not know where its consumer stands.
func (l *listener) isStream() bool { return l.arguments["x-queue-type"] == "stream" }

func (l *listener) offsetOf(delivery *amqp.Delivery) (offset int64, inStream bool) {
	offset, inStream = delivery.Headers[offsetArgument].(int64)
	return offset, inStream && l.isStream()
}

func (l *listener) Origin() []string {
	if !l.isStream() {
		return nil
	}
	return []string{l.broker.address, l.spec.QueueDeclare.Name}
}

// Resume sets the position: the next offset or, while no message has come, the time of the first connection.
func (l *listener) Resume(position string) { l.position = position }

func (l *listener) setPosition(sink source.Sink, position string) {
	l.position = position
	sink.Reached(position)
}

// startArguments says where a stream starts. It is nil without a position, which means the end.
func (l *listener) startArguments() amqp.Table {
	if offset, err := strconv.ParseInt(l.position, 10, 64); err == nil {
		return amqp.Table{offsetArgument: offset}
	}
	if since, err := time.Parse(time.RFC3339, l.position); err == nil {
		return amqp.Table{offsetArgument: since}
	}
	return nil
}
