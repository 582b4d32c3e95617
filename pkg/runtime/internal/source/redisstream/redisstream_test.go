//go:build e2e

package redisstream

import (
	"fmt"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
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
		RedisServer: eventsv1alpha1.RedisServer{HostAddress: server.Address, Password: keystest.Secret(brokers.Password), DB: 2},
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
	f.spec.MaxMsgCountPerRead = defaultCount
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
	f.loseGroup(5, 8)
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
	f.spec.Password = keystest.Secret("wrong")
	_ = sourcetest.StartNew(t, New, f.spec).AwaitFailure("WRONGPASS")
}

// loseGroup destroys the group, and adds entries before any listener can notice.
func (f *fixture) loseGroup(first, end int) {
	together := f.client.TxPipeline()
	together.XGroupDestroy(f.t.Context(), "orders", defaultGroup)
	f.add(together, "orders", first, end)
	_, err := together.Exec(f.t.Context())
	require.NoError(f.t, err)
}

func TestALostGroupSkipsNothingAlthoughThePodHadReadNothing(t *testing.T) {
	f := serve(t)
	sink := f.listen()
	f.loseGroup(2, 5)
	f.expect(sink, 2, 5)
}

func TestALostGroupThatThePodDidNotMakeSkipsNothing(t *testing.T) {
	f := serve(t)
	f.add(f.client, "orders", 2, 3)
	require.NoError(t, f.client.XGroupCreate(t.Context(), "orders", defaultGroup, "$").Err())
	sink := f.listen()
	f.loseGroup(3, 5)
	f.expect(sink, 3, 5)
}

func TestAGroupThatIsLostBetweenPodsSkipsNothingThatWasPending(t *testing.T) {
	f := serve(t)
	first := f.listen()
	first.Block()
	f.add(f.client, "orders", 2, 5)
	first.AwaitBlocked()
	first.Stop()
	second := sourcetest.Start(t, sourcetest.New(t, New, f.spec))
	second.Block()
	second.AwaitConnected()
	second.Stop()
	f.loseGroup(5, 8)
	f.expect(second.HandOver(sourcetest.New(t, New, f.spec)), 2+len(second.Events()), 8)
}

func TestAStreamThatIsMadeAgainWithLowerIDsIsReadFromItsFirstEntry(t *testing.T) {
	f := serve(t)
	f.add(f.client, "orders", 100, 101)
	first := f.listen()
	first.Stop()
	require.NoError(t, f.client.Del(t.Context(), "orders").Err())
	f.add(f.client, "orders", 1, 4)
	f.expect(first.HandOver(sourcetest.New(t, New, f.spec)), 1, 4)
}

func TestAUserWhoMayOnlyConsumeIsServed(t *testing.T) {
	f := serve(t)
	require.NoError(t, f.client.ACLSetUser(t.Context(), brokers.Username, "-xinfo", "-xrevrange", "-xpending").Err())
	f.spec.Username = brokers.Username
	sink := f.listen()
	f.add(f.client, "orders", 2, 3)
	f.expect(sink, 2, 3)
	sink = sink.HandOver(sourcetest.New(t, New, f.spec))
	f.loseGroup(3, 5)
	f.expect(sink, 3, 5)
}

func TestWithoutACountSeveralReadsShareABatchThatStaysPendingUntilTheBusHasIt(t *testing.T) {
	f := serve(t)
	sink := f.listen()
	sink.Block()
	pipeline := f.client.TxPipeline()
	f.add(pipeline, "orders", 2, 1000)
	_, err := pipeline.Exec(t.Context())
	require.NoError(t, err)

	sink.AwaitBlocked()
	assert.InDelta(t, source.MaxBatch, f.pending(defaultGroup), defaultCount)
	sink.Unblock()
	f.expect(sink, 2, 1000)
	sink.Stop()
	assert.Zero(t, f.pending(defaultGroup))
}
