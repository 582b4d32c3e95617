package eventbus

import (
	"archive/tar"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"testing"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/certificates"
)

// move is one server on emptyDir, and the receiver on its claim, whose turn it is.
type move struct {
	*pod
	receiver Receiver
	port     int
}

func startMove(t *testing.T, p *pod) *move {
	m := &move{pod: p, port: brokers.FreePort(t, loopback)}
	m.receiver = Receiver{
		ConfigDir: p.ConfigDir, StoreDir: filepath.Join(t.TempDir(), "store"),
		From: fmt.Sprint(loopback, ":", m.port), TurnFile: filepath.Join(t.TempDir(), "turn"),
	}
	require.NoError(t, os.WriteFile(m.receiver.TurnFile, []byte("uid"), 0o600))
	m.startOld()
	return m
}

func (m *move) startOld() {
	stop, _ := inBackground(m.t.Context(), func(ctx context.Context, o Options) error { return runMovable(ctx, o, m.port) }, m.Options)
	m.stop = stop
	m.t.Cleanup(func() { _ = stop() })
}

func (m *move) replace() {
	require.NoError(m.t, m.stop())
	m.StoreDir = m.receiver.StoreDir
	m.start()
	stop := m.stop
	m.t.Cleanup(func() { _ = stop() })
}

func (m *move) awaitPaused() {
	require.Eventually(m.t, func() bool {
		status, _ := m.get("/healthz")
		return status == http.StatusOK && m.health().BusFault == errMoving.Error()
	}, patience, tick)
}

func startSingleMove(t *testing.T) (*cluster, *move) {
	c := newCluster(t, 1)
	c.mount()
	m := startMove(t, c.pods[0])
	c.awaitReady()
	_, err := c.jetStream().Publish(t.Context(), "default.in.hook", []byte("first"))
	require.NoError(t, err)
	return c, m
}

func TestAMovedStoreKeepsItsEventsBucketsConsumersAndTimes(t *testing.T) {
	t.Parallel()
	c, m := startSingleMove(t)
	ctx := t.Context()
	bucket, err := c.jetStream().CreateKeyValue(ctx, jetstream.KeyValueConfig{Bucket: "b"})
	require.NoError(t, err)
	revision, err := bucket.PutString(ctx, "key", "value")
	require.NoError(t, err)
	_, err = c.stream().CreateConsumer(ctx, jetstream.ConsumerConfig{Durable: "reader"})
	require.NoError(t, err)
	before := c.stream().CachedInfo()
	require.NoError(t, os.MkdirAll(filepath.Join(m.receiver.StoreDir, "earlier"), 0o700))

	require.NoError(t, m.receiver.Check(ctx))
	m.receive(ctx, t)
	// The old server stays stopped, also when its container restarts, and a repeat changes nothing.
	require.NoError(t, m.stop())
	m.startOld()
	m.awaitPaused()
	_, err = c.dial()
	require.Error(t, err)
	m.receiver.Origin, m.receiver.statVolume = "uid", func(string) (volume, error) { return volume{}, nil }
	require.NoError(t, m.receiver.Check(ctx), "a finished copy needs no more room")
	m.receive(ctx, t)
	kept, _ := filepath.Glob(m.receiver.StoreDir + ".*")
	require.Len(t, kept, 1)
	assert.DirExists(t, filepath.Join(kept[0], "earlier"))

	m.replace()
	after := c.awaitReady().stream().CachedInfo()
	assert.Equal(t, before.Created, after.Created)
	assert.Equal(t, before.State, after.State)
	_, err = c.stream().Consumer(ctx, "reader")
	require.NoError(t, err)
	bucket, err = c.jetStream().KeyValue(ctx, "b")
	require.NoError(t, err)
	entry, err := bucket.Get(ctx, "key")
	require.NoError(t, err)
	assert.Equal(t, revision, entry.Revision())
}

func TestAHandoverMayBreakOffAtAnyStep(t *testing.T) {
	t.Parallel()
	c, m := startSingleMove(t)
	ctx := t.Context()

	// Before the copy is stored, the server goes on, and what it then acknowledges moves too.
	conn, err := m.receiver.connect(ctx)
	require.NoError(t, err)
	_, err = conn.Write([]byte{askCopy})
	require.NoError(t, err)
	_, err = tar.NewReader(conn).Next()
	require.NoError(t, err)
	m.awaitPaused()
	require.NoError(t, conn.Close())
	_, err = c.awaitReady().jetStream().Publish(ctx, "default.in.hook", []byte("second"))
	require.NoError(t, err)

	// After the server has retired, it hands the store over again.
	conn, err = m.receiver.connect(ctx)
	require.NoError(t, err)
	require.NoError(t, m.receiver.copyStore(conn, []byte("uid")))
	require.NoError(t, conn.Close())
	m.receive(ctx, t)
	m.replace()
	assert.EqualValues(t, 2, c.awaitReady().stream().CachedInfo().State.Msgs)
}

func TestAServerDoesNotStopForASmallVolumeOrAClientWithoutItsCertificate(t *testing.T) {
	t.Parallel()
	c, m := startSingleMove(t)
	js := c.jetStream()
	m.receiver.statVolume = func(string) (volume, error) { return volume{free: 1 << 10}, nil }
	require.ErrorContains(t, m.receiver.Check(t.Context()), "raise persistence.volumeSize")
	require.ErrorContains(t, m.receiver.Receive(t.Context()), "raise persistence.volumeSize")

	other := certificates.New(t, loopback)
	config, err := files{route: pemFiles{other.Certificate, other.Key, readFiles(m.ConfigDir).route.ca}}.routeTLSConfig()
	require.NoError(t, err)
	conn, err := (&tls.Dialer{Config: config}).DialContext(t.Context(), "tcp", m.receiver.From)
	require.NoError(t, err)
	defer conn.Close()
	_, _ = conn.Write([]byte{askCopy})
	got, err := io.ReadAll(conn)
	require.Error(t, err)
	assert.Empty(t, got)

	_, err = js.Publish(t.Context(), "default.in.hook", []byte("second"))
	assert.NoError(t, err)
}

func TestThreeServersMoveOneByOneAndKeepAStreamThatOnlyOneHas(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 3)
	c.mount()
	moves := []*move{startMove(t, c.pods[0]), startMove(t, c.pods[1]), startMove(t, c.pods[2])}
	js := c.awaitReady().jetStream()
	require.EventuallyWithT(t, func(collect *assert.CollectT) { // A new cluster may not count its servers as online yet.
		_, err := js.CreateStream(t.Context(), jetstream.StreamConfig{Name: "alone", Replicas: 1})
		assert.NoError(collect, err)
	}, patience, tick)
	_, err := js.Publish(t.Context(), "alone", []byte("only copy"))
	require.NoError(t, err)

	for _, m := range moves {
		m.receive(t.Context(), t)
		m.replace()
		c.awaitReady()
	}
	stream, err := c.jetStream().Stream(t.Context(), "alone")
	require.NoError(t, err)
	assert.EqualValues(t, 1, stream.CachedInfo().State.Msgs)
}

// receive tries again as the kubelet does. A copy fails if a server that has just stopped still removes a file.
func (m *move) receive(ctx context.Context, t *testing.T) {
	t.Helper()
	err := m.receiver.Receive(ctx)
	for tries := 0; errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF); tries++ {
		require.Less(t, tries, 2, "%v", err)
		err = m.receiver.Receive(ctx)
	}
	require.NoError(t, err)
}
