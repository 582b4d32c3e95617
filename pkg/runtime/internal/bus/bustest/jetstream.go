// Package bustest runs buses on loopback, in the process of a test.
package bustest

import (
	"context"
	"errors"
	"net"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/test/brokers"
)

const patience = 30 * time.Second

// Server is a real NATS server with JetStream.
type Server struct {
	t       testing.TB
	options *server.Options
	running *server.Server
}

// JetStream starts a server, which ends with the test. Its first elections are decided at once.
func JetStream(t testing.TB, edits ...func(*server.Options)) *Server {
	s := &Server{t: t, options: &server.Options{
		Host: "127.0.0.1", Port: brokers.FreePort(t, "127.0.0.1"), JetStream: true, StoreDir: t.TempDir(), NoSigs: true, NoLog: true,
		LameDuckGracePeriod: 3 * time.Second, LameDuckDuration: 4 * time.Second,
	}}
	for _, edit := range edits {
		edit(s.options)
	}
	s.Start()
	t.Cleanup(s.Kill)
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		bucket, err := js.CreateKeyValue(ctx, jetstream.KeyValueConfig{Bucket: jsbus.ElectionBucket})
		require.NoError(t, err)
		_, err = bucket.Put(ctx, jsbus.SettledKey, nil)
		require.NoError(t, err)
	})
	return s
}

// Config reaches the server.
func (s *Server) Config() eventsv1alpha1.BusConfig {
	address := net.TCPAddr{IP: net.ParseIP(s.options.Host), Port: s.options.Port}
	return eventsv1alpha1.BusConfig{JetStream: &eventsv1alpha1.JetStreamConfig{URL: "nats://" + address.String()}}
}

// Start brings a stopped server back, on the same port and store.
func (s *Server) Start() {
	running, err := server.NewServer(s.options.Clone())
	require.NoError(s.t, err)
	running.Start()
	require.True(s.t, running.ReadyForConnections(patience), "the NATS server did not start")
	s.running = running
}

// Stop warns the clients and lets them finish, as a managed bus does.
func (s *Server) Stop() {
	go s.running.LameDuckShutdown()
	for s.running.Running() && s.running.NumClients() > 0 {
		time.Sleep(time.Millisecond)
	}
	s.Kill()
}

// Kill ends the server without warning, so an event in flight may be stored and not acknowledged.
func (s *Server) Kill() {
	s.running.Shutdown()
	s.running.WaitForShutdown()
}

// Admin calls use with a connection of its own.
func (s *Server) Admin(use func(context.Context, jetstream.JetStream)) {
	conn, err := nats.Connect("", nats.InProcessServer(s.running), nats.UserInfo(s.options.Username, s.options.Password), nats.Timeout(patience))
	require.NoError(s.t, err)
	defer conn.Close()
	js, err := jetstream.New(conn)
	require.NoError(s.t, err)
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	use(ctx, js)
}

// Messages returns what the stream of a running server holds, in order.
func (s *Server) Messages() (messages []bus.Message) {
	s.Admin(func(ctx context.Context, js jetstream.JetStream) { messages = ReadStream(ctx, s.t, js) })
	return messages
}

// ReadStream returns what the stream holds, which is nothing if it is missing.
func ReadStream(ctx context.Context, t testing.TB, js jetstream.JetStream) []bus.Message {
	stream, err := js.Stream(ctx, jsbus.StreamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil
	}
	require.NoError(t, err)
	consumer, err := stream.CreateConsumer(ctx, jetstream.ConsumerConfig{AckPolicy: jetstream.AckNonePolicy, MemoryStorage: true})
	require.NoError(t, err)
	var messages []bus.Message
	for count := int(consumer.CachedInfo().NumPending); len(messages) < count; { //nolint:gosec // A test's stream is small.
		require.NoError(t, ctx.Err())
		batch, err := consumer.Fetch(min(count-len(messages), 1000))
		require.NoError(t, err)
		for stored := range batch.Messages() {
			source, subject, _ := strings.Cut(strings.TrimPrefix(stored.Subject(), jsbus.StreamName+"."), ".")
			messages = append(messages, bus.Message{ID: stored.Headers().Get(nats.MsgIdHdr), Source: source, Subject: subject, Body: stored.Data()})
		}
	}
	require.NoError(t, stream.DeleteConsumer(ctx, consumer.CachedInfo().Name))
	return messages
}
