package bus_test

import (
	"context"
	"strings"
	"testing"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

func batchOf(ids ...string) (messages []bus.Message) {
	for _, id := range ids {
		messages = append(messages, event(id))
	}
	return messages
}

func publishBatch(t *testing.T, client *bustest.Client, messages []bus.Message) int {
	return client.Client.(bus.BatchPublisher).PublishBatch(t.Context(), messages)
}

func TestABatchIsStoredInOrderAndOnceAlsoWhereItOverlapsAnother(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	client, all := watch(t, s.Config(), nil).AwaitHealthy(), batchOf(series("a", 1, 600)...)
	assert.Equal(t, 10, publishBatch(t, client, all[:10]))
	assert.Zero(t, publishBatch(t, client, all[:10]), "duplicates alone prove nothing")
	assert.Equal(t, 595, publishBatch(t, client, all[5:]))
	assert.Equal(t, all, s.Messages())
}

func TestNothingOfABatchIsStoredBehindAMessageThatIsRefused(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	client, all := watch(t, withStream(s, "maxBytes: 10000\ndiscard: 1"), nil).AwaitHealthy(), batchOf("a", "b", "c", "d")
	all[1].Body, all[2].Body = []byte(strings.Repeat("b", 6000)), []byte(strings.Repeat("c", 6000))
	assert.LessOrEqual(t, publishBatch(t, client, all), 2)
	require.ErrorIs(t, client.Publish(t.Context(), all[2]), bus.ErrFull)
	assert.Equal(t, all[:2], s.Messages(), "the last would have fitted")
}

func TestABatchEndsBeforeALargeMessage(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	all := batchOf("a", "b", "c", "d")
	all[2].Body = make([]byte, 2<<20)
	assert.Equal(t, 2, publishBatch(t, watch(t, s.Config(), nil).AwaitHealthy(), all))
	assert.Equal(t, all[:2], s.Messages())
}

func TestAUsersStreamThatDoesNotAllowBatchesGetsNone(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		_, err := js.CreateStream(ctx, jetstream.StreamConfig{Name: jsbus.StreamName, Subjects: []string{jsbus.StreamSubjects}})
		require.NoError(t, err)
	})
	assert.Zero(t, publishBatch(t, watch(t, s.Config(), nil).AwaitHealthy(), batchOf("a", "b")))
	assert.Empty(t, s.Messages())
	assert.False(t, streamConfig(t, s).AllowBatchPublish)
}
