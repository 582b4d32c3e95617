package email

import (
	"context"
	"crypto/tls"
	"net"
	"net/mail"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/messagetest"
	"github.com/millrace-dev/millrace/test/certificates"
	"github.com/millrace-dev/millrace/test/standin/smtp"
)

func attempt(to ...string) *trigger.Attempt {
	return messagetest.Attempt(eventsv1alpha1.TriggerTemplate{Email: &eventsv1alpha1.EmailTrigger{
		Host: "127.0.0.1", Username: "ada", SMTPPassword: keystest.Secret("right"),
		From: "Shop <shop@example.com>", To: to, Subject: "Order", Body: "It is here.",
	}})
}

// listen returns an action that reaches the listener, whatever host and port a spec has.
func listen(t *testing.T) (*action, net.Listener) {
	listener, err := (&net.ListenConfig{}).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	a := messagetest.New[*action](t, New)
	a.dialer.dial = func(ctx context.Context, network, _ string) (net.Conn, error) {
		return (&net.Dialer{}).DialContext(ctx, network, listener.Addr().String())
	}
	return a, listener
}

func start(t *testing.T) (*action, *smtp.Server) {
	a, listener := listen(t)
	return a, smtp.Serve(t, listener, smtp.Options{Username: "ada", Password: "right"})
}

func header(t *testing.T, message smtp.Message) mail.Header {
	parsed, err := mail.ReadMessage(strings.NewReader(message.Data))
	require.NoError(t, err)
	return parsed.Header
}

func TestEventTextAddsNoHeaderOrRecipient(t *testing.T) {
	t.Parallel()
	a, server := start(t)
	try := attempt("b@example.com\r\nBcc: c@example.com", "a+b@example.museum")
	try.Template.Email.Subject, try.Template.Email.Body = "Order\r\nBcc: c@example.com", "one\r\n.\r\ntwo"
	require.ErrorContains(t, a.Run(t.Context(), try), "email.to[0]: must be one address")
	messages := server.Messages()
	require.Len(t, messages, 1)
	assert.Equal(t, "shop@example.com", messages[0].From)
	assert.Equal(t, []string{"a+b@example.museum"}, messages[0].To)
	assert.Equal(t, "Order Bcc: c@example.com", header(t, messages[0]).Get("Subject"))
	assert.NotContains(t, header(t, messages[0]), "Bcc")
	assert.Contains(t, messages[0].Data, "\r\n\r\none\r\n.\r\ntwo")
}

func TestARetryMailsOnlyThoseWhoFailed(t *testing.T) {
	t.Parallel()
	a, server := start(t)
	try := attempt("a@example.com", "b@example.com", "c@example.com", "Again <a@example.com>")
	server.Refuse(map[string]smtp.Code{"b@example.com": {4, 2, 1}})
	for range 2 {
		require.EqualError(t, a.Run(t.Context(), try), "email.to[1]: sending SMTP RCPT TO command: refused with 450 4.2.1")
	}
	server.Refuse(nil)
	require.NoError(t, a.Run(t.Context(), try))
	var mailed []string
	for _, message := range server.Messages() {
		mailed = append(mailed, message.To...)
	}
	assert.Equal(t, []string{"a@example.com", "c@example.com", "b@example.com"}, mailed)
}

func TestTheMessageIDFollowsFromTheFiringAndTheRecipient(t *testing.T) {
	t.Parallel()
	a, server := start(t)
	other := attempt("a@example.com")
	other.Key = strings.Repeat("f", 32)
	for _, try := range []*trigger.Attempt{attempt("a@example.com"), attempt("a@example.com", "b@example.com"), other} {
		require.NoError(t, a.Run(t.Context(), try))
	}
	id := func(i int) string { return header(t, server.Messages()[i]).Get("Message-ID") }
	assert.Equal(t, id(0), id(1))
	assert.NotContains(t, []string{id(2), id(3)}, id(0))
}

func TestTLSIsUsedAndVerified(t *testing.T) {
	t.Parallel()
	config := certificates.New(t, "127.0.0.1").Config(t)
	config.ClientAuth = tls.NoClientCert
	for _, port := range []int32{587, 465} {
		a, listener := listen(t)
		options := smtp.Options{Username: "ada", Password: "right", StartTLS: config}
		if port == 465 {
			listener, options.StartTLS = tls.NewListener(listener, config), nil
		}
		server, try := smtp.Serve(t, listener, options), attempt("a@example.com")
		try.Template.Email.Port = port
		require.ErrorContains(t, a.Run(t.Context(), try), "unknown authority")
		assert.Zero(t, server.Logins())
		a.dialer.roots = config.RootCAs
		require.NoError(t, a.Run(t.Context(), try))
		assert.True(t, server.Messages()[0].Encrypted)
	}
}

func TestAPasswordGoesInClearOnlyToLoopback(t *testing.T) {
	t.Parallel()
	a, server := start(t)
	try := attempt("a@example.com")
	try.Template.Email.Host = "mail.invalid"
	require.ErrorContains(t, a.Run(t.Context(), try), "offers no STARTTLS")
	assert.Zero(t, server.Logins())
}

func TestAWrongPasswordIsReported(t *testing.T) {
	t.Parallel()
	a, _ := start(t)
	try := attempt("a@example.com")
	try.Template.Email.SMTPPassword = keystest.Secret("wrong")
	require.EqualError(t, a.Run(t.Context(), try), "connect to 127.0.0.1: the login was refused with 535; check username and smtpPassword")
}

func TestASilentServerTimesOut(t *testing.T) {
	t.Parallel()
	a, _ := listen(t)
	a.timeout = 100 * time.Millisecond
	require.EqualError(t, a.Run(t.Context(), attempt("a@example.com")), "connect to 127.0.0.1: no answer in time")
}

func TestAFiringIsRejectedOnlyWhenEveryRecipientLeftIsRefusedForGood(t *testing.T) {
	t.Parallel()
	a, server := start(t)
	server.Refuse(map[string]smtp.Code{"busy@example.com": {4, 2, 1}, "gone@example.com": {5, 1, 1}, "relay@example.com": {5, 7, 1}})
	for recipients, rejected := range map[string]bool{
		"gone@example.com a@example.com": true, "nonsense": true,
		"busy@example.com": false, "relay@example.com": false, "gone@example.com busy@example.com": false,
	} {
		err := a.Run(t.Context(), attempt(strings.Fields(recipients)...))
		require.Error(t, err)
		assert.Equal(t, rejected, trigger.IsRejected(err), recipients)
	}
	anonymous := attempt("a@example.com")
	anonymous.Template.Email.Username, anonymous.Template.Email.SMTPPassword = "", nil
	err := a.Run(t.Context(), anonymous)
	require.ErrorContains(t, err, "5.7.0")
	assert.False(t, trigger.IsRejected(err))
}
