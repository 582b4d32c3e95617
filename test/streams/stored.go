package streams

import (
	"testing"
	"time"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/amqp"
	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/stream"
	"github.com/stretchr/testify/require"
)

// Stored returns all that a partition holds, as the official client reads it. It appends a marker to find
// the end, so it can be called once for each partition.
func Stored(t testing.TB, client *stream.Environment, partition string) (stored []*amqp.Message) {
	t.Helper()
	const end = "the partition's end"
	marker, err := client.NewProducer(partition, nil)
	require.NoError(t, err)
	defer marker.Close()
	require.NoError(t, marker.Send(amqp.NewMessage([]byte(end))))

	messages := make(chan *amqp.Message)
	consumer, err := client.NewConsumer(partition, func(_ stream.ConsumerContext, m *amqp.Message) { messages <- m },
		stream.NewConsumerOptions().SetOffset(stream.OffsetSpecification{}.First()))
	require.NoError(t, err)
	defer consumer.Close()
	for timeout := time.After(time.Minute); ; {
		select {
		case <-timeout:
			require.FailNow(t, "the end was not reached", partition)
		case message := <-messages:
			if string(message.GetData()) == end {
				return stored
			}
			stored = append(stored, message)
		}
	}
}
