//go:build e2e

package redisstream

import (
	"fmt"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/brokers"
)

type fixture struct {
	t      *testing.T
	server *brokers.RedisServer
	client *redis.Client
	spec   eventsv1alpha1.RedisStreamSource
}

// serve makes the stream "orders", whose entry 1 is older than any group.
func serve(t *testing.T) *fixture {
	t.Parallel()
	server := brokers.Redis(t, "127.0.0.1")
	f := &fixture{t, server, redis.NewClient(&redis.Options{Addr: server.Address, Password: brokers.Password, DB: 2}), eventsv1alpha1.RedisStreamSource{
		RedisServer: eventsv1alpha1.RedisServer{HostAddress: server.Address, Password: sourcetest.Secret(brokers.Password), DB: 2},
		Streams:     []string{"orders"},
	}}
	t.Cleanup(func() { _ = f.client.Close() })
	f.add(f.client, "orders", 1, 2)
	return f
}

func (f *fixture) add(client redis.Cmdable, stream string, first, end int) {
	for number := first; number < end; number++ {
		entry := &redis.XAddArgs{Stream: stream, ID: fmt.Sprintf("%d-0", number), Values: []any{"n", number}}
		require.NoError(f.t, client.XAdd(f.t.Context(), entry).Err())
	}
}

func (f *fixture) listen() *sourcetest.Sink {
	sink := sourcetest.StartNew(f.t, New, f.spec)
	sink.AwaitConnected()
	return sink
}

func (f *fixture) expect(sink *sourcetest.Sink, first, end int) {
	for number := first; number < end; number++ {
		require.Equal(f.t, fmt.Sprintf("orders/%d-0", number), sink.Next().Key)
	}
}

func (f *fixture) pending(group string) int64 {
	pending, err := f.client.XPending(f.t.Context(), "orders", group).Result()
	require.NoError(f.t, err)
	return pending.Count
}

func TestNewEntriesOfEachStreamArriveAndAreAcknowledged(t *testing.T) {
	f := serve(t)
	f.add(f.client, "invoices", 1, 2)
	f.spec.Streams, f.spec.ConsumerGroup = []string{"orders", "invoices", "orders"}, "readers"
	sink := f.listen()
	f.add(f.client, "orders", 2, 3)
	assert.JSONEq(t, `{"stream": "orders", "message_id": "2-0", "values": {"n": "2"}, "metadata": {"team": "blue"}}`, string(sink.Next().Payload))
	f.add(f.client, "invoices", 2, 3)
	assert.Equal(t, "invoices/2-0", sink.Next().Key)
	sink.Stop()
	assert.Zero(t, f.pending("readers"))
}

func TestAfterAnOutageOfTheBusEveryEntryArrivesInOrder(t *testing.T) {
	f := serve(t)
	sink := f.listen()
	sink.Block()
	f.add(f.client, "orders", 2, 100)
	sink.AwaitBlocked()
	assert.Positive(t, f.pending(defaultGroup))
	sink.Unblock()
	f.expect(sink, 2, 100)
}

func TestTheNextPodReadsWhatIsPendingFirstAndSkipsWhatWasDeleted(t *testing.T) {
	f := serve(t)
	first := f.listen()
	first.Block()
	together := f.client.TxPipeline()
	f.add(together, "orders", 2, 30)
	_, err := together.Exec(t.Context())
	require.NoError(t, err)
	first.AwaitBlocked()
	first.Stop()
	require.EqualValues(t, defaultCount, f.pending(defaultGroup))
	require.NoError(t, f.client.XDel(t.Context(), "orders", "2-0").Err())

	f.spec.MaxMsgCountPerRead = 3
	second := f.listen()
	f.expect(second, 3, 30)
	assert.Len(t, second.Skipped(), 1)
	second.Stop()
	assert.Zero(t, f.pending(defaultGroup))
}

func TestAServerThatRestartsEmptyIsReadFromItsFirstEntry(t *testing.T) {
	f := serve(t)
	sink := f.listen()
	f.server.Stop()
	_ = sink.AwaitFailure("connection refused")
	f.server.Start()
	_ = sink.AwaitFailure("stream orders does not exist")
	f.add(f.client, "orders", 1, 5)
	f.expect(sink, 1, 5)
}

func TestALostGroupResumesAfterTheLastEntry(t *testing.T) {
	f := serve(t)
	sink := f.listen()
	f.add(f.client, "orders", 2, 5)
	f.expect(sink, 2, 5)
	together := f.client.TxPipeline()
	together.XGroupDestroy(t.Context(), "orders", defaultGroup)
	f.add(together, "orders", 5, 8)
	_, err := together.Exec(t.Context())
	require.NoError(t, err)
	f.expect(sink, 5, 8)
}

func TestASilentServerIsReported(t *testing.T) {
	f := serve(t)
	sink := f.listen()
	f.server.Freeze()
	_ = sink.AwaitFailure("i/o timeout")
	f.server.Thaw()
	f.add(f.client, "orders", 2, 3)
	f.expect(sink, 2, 3)
}

func TestAWrongPasswordIsReported(t *testing.T) {
	f := serve(t)
	f.spec.Password = sourcetest.Secret("wrong")
	_ = sourcetest.StartNew(t, New, f.spec).AwaitFailure("WRONGPASS")
}
