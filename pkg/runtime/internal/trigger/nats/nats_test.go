package nats

import (
	"net"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/messagetest"
	"github.com/millrace-dev/millrace/test/certificates"
)

type spec = eventsv1alpha1.NATSTrigger

func attempt(s spec) *trigger.Attempt {
	s.Payload = []eventsv1alpha1.Parameter{{}}
	return messagetest.Attempt(eventsv1alpha1.TriggerTemplate{NATS: &s})
}

func serve(t *testing.T, options *server.Options) *server.Server {
	options.Host, options.NoSigs, options.AuthTimeout, options.TLSTimeout = "127.0.0.1", true, 60, 60
	if options.Port == 0 {
		options.Port = server.RANDOM_PORT
	}
	s, err := server.NewServer(options)
	require.NoError(t, err)
	s.Start()
	t.Cleanup(s.Shutdown)
	require.True(t, s.ReadyForConnections(time.Minute))
	return s
}

func TestEachFiringGoesToItsOwnSubjectOverOneConnection(t *testing.T) {
	t.Parallel()
	s := serve(t, &server.Options{})
	reader, err := nats.Connect(s.ClientURL())
	require.NoError(t, err)
	defer reader.Close()
	messages, err := reader.SubscribeSync(">")
	require.NoError(t, err)
	require.NoError(t, reader.Flush())
	a := messagetest.New[*action](t, New)
	for _, subject := range []string{"orders.a", "orders.b"} {
		require.NoError(t, a.Run(t.Context(), attempt(spec{URL: s.Addr().String(), Subject: subject})))
		message, err := messages.NextMsg(time.Minute)
		require.NoError(t, err)
		assert.Equal(t, []string{subject, messagetest.Payload}, []string{message.Subject, string(message.Data)})
		assert.Equal(t, attempt(spec{}).Key, message.Header.Get(nats.MsgIdHdr))
	}
	assert.Equal(t, 2, s.NumClients())
	require.ErrorContains(t, a.Run(t.Context(), attempt(spec{URL: s.ClientURL(), Subject: "a 0\r\n"})), "nats.subject")
	a.Close()
	require.Eventually(t, func() bool { return s.NumClients() == 1 }, time.Minute, 10*time.Millisecond)
}

func TestARefusalFailsExactlyTheAttemptsThatEarnedIt(t *testing.T) {
	t.Parallel()
	rights := &server.Permissions{Publish: &server.SubjectPermission{Allow: []string{"open"}}}
	s := serve(t, &server.Options{MaxPayload: 1024, Users: []*server.User{{Username: "ada", Password: "right", Permissions: rights}}})
	a := messagetest.New[*action](t, New)
	to := func(subject, password string) *trigger.Attempt {
		return attempt(spec{URL: s.ClientURL(), Subject: subject, Auth: &eventsv1alpha1.NATSAuth{Basic: keystest.Login("ada", password)}})
	}
	var callers sync.WaitGroup
	for range 50 {
		callers.Go(func() { assert.NoError(t, a.Run(t.Context(), to("open", "right"))) })
		callers.Go(func() { assert.ErrorContains(t, a.Run(t.Context(), to("closed", "right")), "permissions violation") })
	}
	callers.Wait()
	require.ErrorContains(t, a.Run(t.Context(), to("open", "wrong")), "Authorization Violation")
	large := to("open", "right")
	large.Payload = []byte(strings.Repeat("x", 1025))
	err := a.Run(t.Context(), large)
	require.ErrorContains(t, err, "larger than the 1024 bytes")
	assert.True(t, trigger.IsRejected(err))
	assert.False(t, trigger.IsRejected(a.Run(t.Context(), to("closed", "right"))))
	large.Payload = large.Payload[1:]
	require.NoError(t, a.Run(t.Context(), large), "the header gives way")
}

func TestFiringsFailWhileTheServerIsDownAndWorkOnceItIsBack(t *testing.T) {
	t.Parallel()
	s, a := serve(t, &server.Options{}), messagetest.New[*action](t, New)
	address := s.Addr().(*net.TCPAddr)
	try := attempt(spec{URL: "ada:private@" + address.String(), Subject: "orders"})
	require.NoError(t, a.Run(t.Context(), try))
	s.Shutdown()
	require.Error(t, a.Run(t.Context(), try))
	require.EqualError(t, a.Run(t.Context(), try), "connect to NATS: connect: connection refused")
	serve(t, &server.Options{Port: address.Port})
	require.NoError(t, a.Run(t.Context(), try))
}

func TestAnUntrustedCertificateFails(t *testing.T) {
	t.Parallel()
	set := certificates.New(t, "127.0.0.1")
	s, a := serve(t, &server.Options{TLSConfig: set.Config(t)}), messagetest.New[*action](t, New)
	require.NoError(t, a.Run(t.Context(), attempt(spec{URL: s.ClientURL(), Subject: "orders", TLS: keystest.TLS(set)})))
	require.ErrorContains(t, a.Run(t.Context(), attempt(spec{URL: s.ClientURL(), Subject: "orders"})), "unknown authority")
}
