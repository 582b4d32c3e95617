//go:build e2e

package redis

import (
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/certificates"
)

const loopback = "127.0.0.1"

func serve(t *testing.T, options ...brokers.Option) (*brokers.RedisServer, *redis.Client, eventsv1alpha1.RedisSource) {
	t.Parallel()
	server := brokers.Redis(t, loopback, options...)
	client := redis.NewClient(&redis.Options{Addr: server.Address, Password: brokers.Password})
	t.Cleanup(func() { _ = client.Close() })
	return server, client, eventsv1alpha1.RedisSource{
		RedisServer: eventsv1alpha1.RedisServer{HostAddress: server.Address, Password: keystest.Secret(brokers.Password)},
		Channels:    []string{"orders", "invoices"}, JSONBody: true,
	}
}

func listen(t *testing.T, spec eventsv1alpha1.RedisSource) *sourcetest.Sink {
	sink := sourcetest.StartNew(t, New, spec)
	sink.AwaitConnected()
	return sink
}

func TestThePayloadHasTheChannelAndTheBodyAsText(t *testing.T) {
	_, client, spec := serve(t)
	asJSON := listen(t, spec)
	spec.JSONBody = false
	asText := listen(t, spec)
	require.NoError(t, client.Publish(t.Context(), "orders", "hello").Err())
	require.NoError(t, client.Publish(t.Context(), "invoices", `{"n": 1}`).Err())

	assert.JSONEq(t, `{"channel": "orders", "pattern": "", "body": "hello", "metadata": {"team": "blue"}}`, string(asText.Next().Payload))
	assert.JSONEq(t, `{"n": 1}`, asJSON.NextBody())
	assert.Equal(t, []source.Message{{Origin: "Redis channel orders", Body: []byte("hello"), Err: source.ErrNotJSON}}, asJSON.Failed())
}

func TestMessagesSentAfterARestartOfTheServerArrive(t *testing.T) {
	server, client, spec := serve(t)
	sink := listen(t, spec)
	for restart := range 3 {
		server.Stop()
		_ = sink.AwaitFailure("connection refused")
		server.Start()
		sink.AwaitConnected()
		require.NoError(t, client.Publish(t.Context(), "orders", restart).Err())
		sink.ExpectNumbers(restart, restart+1)
	}
}

func TestWhatIsOnItsWayAtAStopArrivesInOrder(t *testing.T) {
	_, client, spec := serve(t)
	sink := listen(t, spec)
	for number := range 500 {
		require.NoError(t, client.Publish(t.Context(), "orders", number).Err())
	}
	sink.Cancel()
	sink.ExpectNumbers(0, 500)
}

func TestASilentServerIsFoundByPings(t *testing.T) {
	server, _, spec := serve(t)
	sink := listen(t, spec)
	server.Freeze()
	_ = sink.AwaitFailure("connection lost: read tcp")
	server.Thaw()
	sink.AwaitConnected()
}

func TestItLogsInOverTLS(t *testing.T) {
	set := certificates.New(t, loopback)
	server, client, spec := serve(t, brokers.WithTLS(set))
	spec.HostAddress, spec.TLS, spec.Username = server.TLSAddress, keystest.TLS(set), brokers.Username
	listen(t, spec).Stop()

	spec.TLS.CACertSecret = nil
	_ = sourcetest.StartNew(t, New, spec).AwaitFailure("unknown authority")
	spec.TLS.InsecureSkipVerify = true
	require.NoError(t, client.ACLSetUser(t.Context(), brokers.Username, "resetchannels").Err())
	_ = sourcetest.StartNew(t, New, spec).AwaitFailure("NOPERM")
	spec.Password = keystest.Secret("wrong")
	_ = sourcetest.StartNew(t, New, spec).AwaitFailure("WRONGPASS")
}
