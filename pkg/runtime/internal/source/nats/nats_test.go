package nats

import (
	"io"
	"net"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/brokers"
)

const loopback = "127.0.0.1"

func serve(t *testing.T, options server.Options) *server.Server {
	options.Host, options.NoLog, options.NoSigs, options.AuthTimeout, options.TLSTimeout = loopback, true, true, 30, 30
	if options.Port == 0 {
		options.Port = server.RANDOM_PORT
	}
	s, err := server.NewServer(&options)
	require.NoError(t, err)
	s.Start()
	t.Cleanup(s.Shutdown)
	require.True(t, s.ReadyForConnections(time.Minute))
	return s
}

func connect(t *testing.T, s *server.Server) *nats.Conn {
	conn, err := nats.Connect(s.ClientURL(), nats.NoReconnect(), nats.Timeout(time.Minute))
	require.NoError(t, err)
	t.Cleanup(conn.Close)
	return conn
}

func publishNumbers(t *testing.T, s *server.Server, first, end int) {
	conn := connect(t, s)
	for number := first; number < end; number++ {
		require.NoError(t, conn.Publish("orders.eu", []byte(strconv.Itoa(number))))
	}
	require.NoError(t, conn.Flush())
}

func specFor(url string) eventsv1alpha1.NATSSource {
	return eventsv1alpha1.NATSSource{URL: url, Subject: "orders.*", BrokerOptions: eventsv1alpha1.BrokerOptions{JSONBody: true}}
}

func listen(t *testing.T, spec eventsv1alpha1.NATSSource) *sourcetest.Sink {
	sink := sourcetest.StartNew(t, New, spec)
	sink.AwaitConnected()
	return sink
}

func TestThePayloadHasSubjectBodyAndHeader(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Options{})
	spec := specFor(s.ClientURL())
	asJSON := listen(t, spec)
	spec.JSONBody = false
	asBytes := listen(t, spec)

	conn := connect(t, s)
	require.NoError(t, conn.Publish("orders.us", []byte("hello")))
	require.NoError(t, conn.PublishMsg(&nats.Msg{Subject: "orders.eu", Data: []byte(`{"n": 1}`), Header: nats.Header{"trace": {"a", "b"}}}))

	assert.JSONEq(t, `{"subject": "orders.us", "body": "aGVsbG8=", "metadata": {"team": "blue"}}`, string(asBytes.Next().Payload))
	assert.JSONEq(t, `{"subject": "orders.eu", "body": {"n": 1}, "header": {"trace": ["a", "b"]}, "metadata": {"team": "blue"}}`,
		string(asJSON.Next().Payload))
	assert.Equal(t, []source.Message{{Origin: "NATS subject orders.us", Body: []byte("hello"), Err: source.ErrNotJSON}}, asJSON.Failed())
}

func TestMembersOfAQueueGroupShareTheMessages(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Options{})
	spec := specFor(s.ClientURL())
	spec.Queue = "workers"
	one, other := listen(t, spec), listen(t, spec)
	publishNumbers(t, s, 0, 100)
	one.Stop()
	other.Stop()
	assert.Len(t, append(one.Events(), other.Events()...), 100)
}

func TestItResumesAfterEachOutageAndSaysWhyMeanwhile(t *testing.T) {
	t.Parallel()
	port := brokers.FreePort(t, loopback)
	sink := sourcetest.StartNew(t, New, specFor(loopback+":"+strconv.Itoa(port)))
	for outage := range 12 {
		_ = sink.AwaitFailure("connection refused")
		require.False(t, sink.IsConnected())
		s := serve(t, server.Options{Port: port})
		sink.AwaitConnected()
		publishNumbers(t, s, outage, outage+1)
		sink.ExpectNumbers(outage, outage+1)
		s.Shutdown()
		require.Eventually(t, func() bool { return !sink.IsConnected() }, time.Minute, time.Millisecond)
	}
}

func TestWhatIsOnItsWayAtAStopArrivesInOrder(t *testing.T) {
	t.Parallel()
	s := serve(t, server.Options{})
	sink := listen(t, specFor(s.ClientURL()))
	publishNumbers(t, s, 0, 2000)
	sink.Cancel()
	sink.ExpectNumbers(0, 2000)
}

// mutable drops what is written to it while it is muted.
type mutable struct {
	io.Writer
	muted atomic.Bool
}

func (m *mutable) Write(data []byte) (int, error) {
	if m.muted.Load() {
		return len(data), nil
	}
	return m.Writer.Write(data)
}

func TestASilentServerIsFoundByPings(t *testing.T) {
	t.Parallel()
	upstream, err := serve(t, server.Options{}).InProcessConn()
	require.NoError(t, err)
	proxy, err := new(net.ListenConfig).Listen(t.Context(), "tcp", loopback+":0")
	require.NoError(t, err)
	defer proxy.Close()
	l, err := New(sourcetest.Env(), specFor(proxy.Addr().String()))
	require.NoError(t, err)
	l.(*listener).options.PingInterval = time.Second
	sink := sourcetest.Start(t, l)

	client, err := proxy.Accept()
	require.NoError(t, err)
	defer client.Close()
	replies := &mutable{Writer: client}
	go func() { _, _ = io.Copy(upstream, client) }()
	go func() { _, _ = io.Copy(replies, upstream) }()
	sink.AwaitConnected()
	replies.muted.Store(true)
	_ = sink.AwaitFailure("stale connection")
}
