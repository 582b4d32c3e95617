package eventbus

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/test/metricdocs"
)

var event = bus.Message{ID: "1", Source: "hooks", Subject: "push", Body: []byte("for our eyes only")}

func TestOneServerIsAWorkingBusWithAnEncryptedStore(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1).start()
	assert.Equal(t, podstatus.Health{Version: server.VERSION, Loaded: c.mount()}, c.pods[0].health())
	_, err := c.stream().CreateConsumer(t.Context(), jetstream.ConsumerConfig{Durable: "reader"})
	require.NoError(t, err)
	for range 2 {
		_, err = c.stream().CreateConsumer(t.Context(), jetstream.ConsumerConfig{Description: "Subscription shop/billing", InactiveThreshold: patience})
		require.NoError(t, err)
	}
	require.NoError(t, c.client().Publish(t.Context(), event))
	require.EventuallyWithT(t, func(t *assert.CollectT) {
		_, metrics := c.pods[0].get("/metrics")
		assert.Contains(t, string(metrics), `millrace_bus_stream_messages{stream="default"} 1`)
		assert.Contains(t, string(metrics), `millrace_bus_used_ratio{reader=""}`)
		assert.Contains(t, string(metrics), `millrace_bus_consumer_pending_messages{consumer="reader",stream="default"} 1`)
		assert.Contains(t, string(metrics), `millrace_bus_consumer_pending_messages{consumer="Subscription shop/billing",stream="default"} 1`)
	}, patience, tick)
	_, metrics := c.pods[0].get("/metrics")
	metricdocs.AssertExported(t, "millrace-bus", string(metrics))

	require.NoError(t, c.pods[0].stop())
	store := os.DirFS(c.pods[0].StoreDir)
	blocks, err := fs.Glob(store, "jetstream/js/streams/default/msgs/*.blk")
	require.NoError(t, err)
	require.Len(t, blocks, 1)
	block, err := fs.ReadFile(store, blocks[0])
	require.NoError(t, err)
	assert.NotContains(t, string(block), string(event.Body))
	assert.Equal(t, []bus.Message{event}, c.start().messages())
}

func TestTheServerBringsBackALostStream(t *testing.T) {
	t.Parallel()
	js := newCluster(t, 1).start().jetStream()
	require.NoError(t, js.DeleteStream(t.Context(), jsbus.StreamName))
	require.Eventually(t, func() bool {
		_, err := js.Stream(t.Context(), jsbus.StreamName)
		return err == nil
	}, patience, tick)
}

func TestAStreamConfigIsAppliedOrRefused(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1).start()
	c.server.StreamConfig = "maxMsgs: 5"
	assert.Empty(t, c.apply().Refusal)
	c.server.StreamConfig = "maxMsgs: 6\nretention: 2"
	assert.Contains(t, c.apply().Refusal, "retention policy")
	assert.EqualValues(t, 5, c.stream().CachedInfo().Config.MaxMsgs)
}

// It is not parallel, since it takes over the log.
func TestANewCertificateAndPasswordAreServedWithoutARestartAndNeverLogged(t *testing.T) {
	var log bytes.Buffer
	defer klog.CaptureState().Restore()
	klog.LogToStderr(false)
	klog.SetOutput(&log)

	c := newCluster(t, 1)
	c.server.Debug, c.server.Trace = true, true
	client := c.start().client()
	before := c.pods[0].node.serving.Load()
	old, err := c.dial()
	require.NoError(t, err)

	c.setPassword("second-password")
	c.renewCertificate("")
	c.mount()
	require.Eventually(t, old.IsClosed, patience, tick)
	require.Eventually(t, func() bool { return client.Publish(t.Context(), event) == nil }, patience, tick)
	assert.Equal(t, []bus.Message{event}, c.awaitReady().messages())
	assert.Same(t, before, c.pods[0].node.serving.Load())

	require.NoError(t, c.pods[0].stop())
	klog.SetOutput(os.Stderr)
	assert.Contains(t, log.String(), "CONNECT")
	for _, secret := range []string{"first-password", "second-password", c.files[busspec.EncryptionKey]} {
		assert.NotContains(t, log.String(), secret)
	}
}

func TestConnectedClientsLearnOfANewPayloadLimit(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1).start()
	client, large := c.client(), bus.Message{ID: "2", Source: "hooks", Subject: "push", Body: make([]byte, 2<<20)}
	require.ErrorIs(t, client.Publish(t.Context(), large), bus.ErrTooLarge)
	c.server.MaxPayload = 4 << 20
	c.apply()
	require.Eventually(t, func() bool { return client.Publish(t.Context(), large) == nil }, patience, tick)
	c.server.MaxPayload = 1 << 20
	c.apply()
	require.Eventually(t, func() bool { return errors.Is(client.Publish(t.Context(), large), bus.ErrTooLarge) }, patience, tick)
}

func TestASettingThatCannotBeReloadedRestartsTheServerWithExactlyTheAcknowledgedEvents(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1).start()
	assert.EqualValues(t, 1<<40, c.pods[0].node.serving.Load().JetStreamConfig().MaxStore)
	load := bustest.StartLoad(t, c.client())
	c.server.Settings = "max_file_store: 1GB"
	assert.Empty(t, c.apply().Refusal)
	load.AwaitProgress()
	assert.Zero(t, load.Stop(c.messages))
	assert.EqualValues(t, 1<<30, c.pods[0].node.serving.Load().JetStreamConfig().MaxStore)
}

func TestAConfigurationThatIsRefusedLeavesTheOldOneServing(t *testing.T) {
	t.Parallel()
	for refusal, edit := range map[string]func(*cluster){
		"max_fil":                func(c *cluster) { c.server.Settings = "max_fil: 1GB" },
		"cert and private-key":   func(c *cluster) { c.files[busspec.CertKey] = "" },
		"encryption has changed": func(c *cluster) { c.files[busspec.EncryptionKey] = "another" },
		"set replicas back to 1": func(c *cluster) { c.server.Cluster, c.server.Routes = "bus", []string{c.url()} },
	} {
		t.Run(refusal, func(t *testing.T) {
			t.Parallel()
			c := newCluster(t, 1)
			require.NoError(t, c.start().client().Publish(t.Context(), event))
			c.server.MaxPayload++
			edit(c)
			assert.Contains(t, c.apply().Refusal, refusal)
			assert.Equal(t, []bus.Message{event}, c.messages())
		})
	}
}

func TestAServerWhosePortIsTakenSaysSo(t *testing.T) {
	t.Parallel()
	c := newCluster(t, 1)
	c.mount()
	c.pods[0].ClientPort = c.pods[0].AdminPort
	assert.ErrorContains(t, Run(t.Context(), c.pods[0].Options), "address already in use")
}

func TestAServerWithoutItsFilesSaysWhichIsMissing(t *testing.T) {
	t.Parallel()
	assert.ErrorContains(t, Run(t.Context(), Options{ConfigDir: filepath.Join(t.TempDir(), "absent")}), busspec.ServerKey)
}
