package bus_test

import (
	"context"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/test/certificates"
)

const patience, tick = time.Minute, 5 * time.Millisecond

func watch(t testing.TB, config eventsv1alpha1.BusConfig, secrets keys.Reader) *bustest.Client {
	return bustest.Watch(t, bustest.ConnectQuick(patience), bus.Options{Config: config, Keys: secrets, Identity: "pod"})
}

func withStream(s *bustest.Server, streamConfig string) eventsv1alpha1.BusConfig {
	config := s.Config()
	config.JetStream.StreamConfig = streamConfig
	return config
}

func event(id string) bus.Message {
	return bus.Message{ID: id, Source: "hooks", Subject: "push", Body: []byte(`{"id":"` + id + `"}`)}
}

func sized(size int) bus.Message {
	return bus.Message{ID: strconv.Itoa(size), Source: "hooks", Subject: "push", Body: make([]byte, size)}
}

func streamConfig(t *testing.T, s *bustest.Server) (config jetstream.StreamConfig) {
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		stream, err := js.Stream(ctx, "default")
		require.NoError(t, err)
		config = stream.CachedInfo().Config
	})
	return config
}

func TestAnEventIsStoredOnceUnderItsIDAndSubject(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	client := watch(t, s.Config(), nil).AwaitHealthy()
	other := bus.Message{ID: "b", Source: "clock", Subject: "noon", Body: []byte("{}")}
	for _, message := range []bus.Message{event("a"), event("a"), other} {
		require.NoError(t, client.Publish(t.Context(), message))
	}
	assert.Equal(t, []bus.Message{event("a"), other}, s.Messages())
	config := streamConfig(t, s)
	assert.Equal(t, []string{"default.*.*"}, config.Subjects)
	assert.Equal(t, jetstream.FileStorage, config.Storage)
}

func TestAClientStartedBeforeItsBusSaysWhyItWaits(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	s.Stop()
	client := watch(t, s.Config(), nil)
	client.AwaitFault("connection refused")
	require.ErrorContains(t, client.Publish(t.Context(), event("early")), "connection refused")
	s.Start()
	require.NoError(t, client.AwaitHealthy().Publish(t.Context(), event("late")))
	assert.Equal(t, []bus.Message{event("late")}, s.Messages())
}

func TestTheStreamHoldsExactlyWhatWasAcknowledgedAcrossGracefulStops(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	client := watch(t, s.Config(), nil).AwaitHealthy()
	load := bustest.StartLoad(t, client)
	for range 5 {
		s.Stop()
		client.AwaitFault("cannot be reached")
		s.Start()
		load.AwaitProgress()
	}
	assert.Zero(t, load.Stop(s.Messages))
	assert.Positive(t, load.Failures.Load())
}

func TestBrokenConnectionsFailNoCallAndStoreNothingTwice(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	wire, config := newWire(t, s)
	load := bustest.StartLoad(t, watch(t, config, nil).AwaitHealthy())
	for range 5 {
		wire.breakConnections()
		load.AwaitProgress()
	}
	assert.Zero(t, load.Stop(s.Messages))
	assert.Zero(t, load.Failures.Load())
}

func TestALostStreamComesBackWithinAPublish(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	client := watch(t, withStream(s, "maxMsgs: 7"), nil).AwaitHealthy()
	s.Admin(func(ctx context.Context, js jetstream.JetStream) { require.NoError(t, js.DeleteStream(ctx, "default")) })
	require.NoError(t, client.Publish(t.Context(), event("a")))
	assert.Len(t, s.Messages(), 1)
	assert.EqualValues(t, 7, streamConfig(t, s).MaxMsgs)
}

func TestOnlyTheKeysThatAreSetChangeAnExistingStream(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	older := watch(t, withStream(s, "maxMsgs: 7\nmaxBytes: 1MB"), nil).AwaitHealthy()
	newer := watch(t, withStream(s, "MAXMSGS: 9\nmaxAge: 1m"), nil).AwaitHealthy()
	assert.Empty(t, newer.Health().Warning)
	newer.Close()

	s.Stop()
	older.AwaitFault("cannot be reached")
	s.Start()
	older.AwaitHealthy()
	config := streamConfig(t, s)
	assert.EqualValues(t, 9, config.MaxMsgs, "the older client must not put its value back")
	assert.EqualValues(t, 1<<20, config.MaxBytes)
	assert.Equal(t, time.Minute, config.MaxAge)
}

func TestARefusedStreamConfigIsAFaultWithoutAStreamAndAWarningWithOne(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	client := watch(t, withStream(s, "replicas: 3"), nil)
	client.AwaitFault("the stream cannot be created: replicas > 1")
	watch(t, s.Config(), nil)
	assert.Contains(t, client.AwaitHealthy().Health().Warning, "streamConfig is not applied: replicas > 1")
	assert.NoError(t, client.Publish(t.Context(), event("a")))
}

func TestAFullStreamThatKeepsOldEventsRefusesAndSaysSo(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	client := watch(t, withStream(s, "maxMsgs: 1\ndiscard: 1"), nil).AwaitHealthy()
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		_, err := js.CreateConsumer(ctx, jsbus.StreamName, jetstream.ConsumerConfig{Durable: "reader"})
		require.NoError(t, err)
	})
	require.NoError(t, client.Publish(t.Context(), event("a")))
	require.ErrorIs(t, client.Publish(t.Context(), event("b")), bus.ErrFull)
	client.AwaitFault("the stream is full")
}

func TestAnEventPastTheServersOrTheStreamsLimitIsTooLarge(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t, func(o *server.Options) { o.MaxPayload = 4096 })
	client := watch(t, s.Config(), nil).AwaitHealthy()
	require.ErrorIs(t, client.Publish(t.Context(), sized(4090)), bus.ErrTooLarge, "the header counts")
	require.NoError(t, client.Publish(t.Context(), sized(4000)))

	config := streamConfig(t, s)
	config.MaxMsgSize = 1000
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		_, err := js.UpdateStream(ctx, config)
		require.NoError(t, err)
	})
	require.ErrorIs(t, client.Publish(t.Context(), sized(2000)), bus.ErrTooLarge)
}

func TestTheLoginIsReadAnewAndNeverQuoted(t *testing.T) {
	t.Parallel()
	config := bustest.JetStream(t, func(o *server.Options) { o.Username, o.Password = "user", "12345" }).Config()
	config.JetStream.AccessSecret = bustest.Key("auth")
	var secrets atomic.Pointer[map[string]string]
	secrets.Store(&map[string]string{})
	client := watch(t, config, func(ref keys.Ref) ([]byte, error) { return keys.Secrets(*secrets.Load())(ref) })
	client.AwaitFault(`accessSecret: read key "auth" of secret/bus`)
	for _, step := range [][2]string{{"hunter2", "must hold a YAML map"}, {"username: user\npassword: hunter2", "Authorization Violation"}} {
		secrets.Store(&map[string]string{"bus/auth": step[0]})
		client.AwaitFault(step[1])
		assert.NotContains(t, client.Health().Fault, "hunter2")
	}
	secrets.Store(&map[string]string{"bus/auth": "username: user\npassword: 12345\n"})
	client.AwaitHealthy()
}

func TestAURLThatDoesNotParseKeepsItsPassword(t *testing.T) {
	t.Parallel()
	client := watch(t, eventsv1alpha1.BusConfig{JetStream: &eventsv1alpha1.JetStreamConfig{URL: "nats://user:hunter2%zz@127.0.0.1:x"}}, nil)
	client.AwaitFault("url does not parse")
	assert.NotContains(t, client.Health().Fault, "hunter2")
}

func TestTheServerIsVerifiedAndTheClientCertificateIsAlwaysSent(t *testing.T) {
	t.Parallel()
	set := certificates.New(t, "127.0.0.1")
	s := bustest.JetStream(t, func(o *server.Options) { o.TLSConfig, o.TLSTimeout = set.Config(t), 30 })
	secrets := keys.Secrets(map[string]string{"bus/ca": set.CA, "bus/cert": set.Certificate, "bus/key": set.Key})
	with := func(tls *eventsv1alpha1.TLS) *bustest.Client {
		config := s.Config()
		config.JetStream.TLS = tls
		return watch(t, config, secrets)
	}
	cert, key := bustest.Key("cert"), bustest.Key("key")
	with(&eventsv1alpha1.TLS{CACertSecret: bustest.Key("ca"), ClientCertSecret: cert, ClientKeySecret: key}).AwaitHealthy()
	with(&eventsv1alpha1.TLS{InsecureSkipVerify: true, ClientCertSecret: cert, ClientKeySecret: key}).AwaitHealthy()
	with(nil).AwaitFault("unknown authority")
}

func BenchmarkPublishFrom64Callers(b *testing.B) {
	client := bustest.Watch(b, busclient.Connect, bus.Options{Config: withStream(bustest.JetStream(b), "maxMsgs: 50000")}).AwaitHealthy()
	var sequence atomic.Int64
	b.ReportAllocs()
	b.SetParallelism(32)
	b.ResetTimer()
	b.RunParallel(func(pb *testing.PB) {
		for message := sized(1024); pb.Next(); {
			message.ID = strconv.FormatInt(sequence.Add(1), 10)
			if err := client.Publish(b.Context(), message); err != nil {
				b.Error(err)
			}
		}
	})
}

func TestAnEventThatNoPurgeMakesRoomForIsTooLarge(t *testing.T) {
	t.Parallel()
	client := watch(t, withStream(bustest.JetStream(t), "maxBytes: 2000\ndiscard: 1"), nil).AwaitHealthy()
	const largest = 2000 - 34 - len("default.hooks.push") - len("NATS/1.0\r\nNats-Msg-Id: 1234\r\n\r\n")
	require.ErrorIs(t, client.Publish(t.Context(), sized(largest+1)), bus.ErrTooLarge)
	require.NoError(t, client.Publish(t.Context(), sized(largest)))
}

func TestAnExternalStreamWithItsOwnRetentionIsLeftAlone(t *testing.T) {
	t.Parallel()
	s := bustest.JetStream(t)
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		_, err := js.CreateStream(ctx, jetstream.StreamConfig{Name: "default", Subjects: []string{"default.*.*"}, MaxMsgs: 1, Discard: jetstream.DiscardNew})
		require.NoError(t, err)
	})
	client := watch(t, s.Config(), nil).AwaitHealthy()
	require.NoError(t, client.Publish(t.Context(), event("a")))
	assert.Never(t, func() bool { return client.Publish(t.Context(), event("b")) == nil }, 500*time.Millisecond, 50*time.Millisecond)
	assert.Empty(t, streamConfig(t, s).Metadata[jsbus.PurgesKey])
}
