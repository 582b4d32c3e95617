package email

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/textproto"
	"strconv"
	"strings"
	"time"

	"github.com/wneessen/go-mail"
	"github.com/wneessen/go-mail/smtp"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

// stepTimeout is for the login, and for each message.
const stepTimeout = 30 * time.Second

type dialer struct {
	keys keys.Reader
	dial mail.DialContextFunc
	// roots is nil for the system's.
	roots *x509.CertPool
}

type session struct {
	client *mail.Client
	conn   *smtp.Client
}

// open logs in. The connection lasts no longer than ctx.
func (d dialer) open(ctx context.Context, spec *eventsv1alpha1.EmailTrigger) (*session, error) {
	port := int(cmp.Or(spec.Port, mail.DefaultPortTLS))
	config := &tls.Config{ServerName: spec.Host, RootCAs: d.roots, MinVersion: tls.VersionTLS12}
	options := []mail.Option{
		mail.WithTimeout(stepTimeout), mail.WithTLSConfig(config), mail.WithTLSPolicy(mail.TLSOpportunistic), mail.WithoutNoop(),
		mail.WithDialContextFunc(func(dialing context.Context, _, _ string) (net.Conn, error) {
			socket, err := d.dial(dialing, "tcp", net.JoinHostPort(spec.Host, strconv.Itoa(port)))
			if err != nil {
				return nil, err
			}
			// The library watches no context past the dial, and leaves the socket open when a login fails.
			context.AfterFunc(ctx, func() { _ = socket.Close() })
			if port == mail.DefaultPortSSL {
				return tls.Client(socket, config), nil
			}
			return socket, nil
		}),
	}
	if port == mail.DefaultPortSSL {
		options = append(options, mail.WithSSL())
	}
	if spec.Username != "" && spec.SMTPPassword != nil {
		password, err := d.keys.Secret(spec.SMTPPassword)
		if err != nil {
			return nil, fmt.Errorf("smtpPassword: %w", err)
		}
		// The library refuses these two without TLS, except on loopback. Those it falls back on do not send the password.
		options = append(options, mail.WithUsername(spec.Username), mail.WithPassword(password),
			mail.WithOpportunisticSMTPAuth(mail.SMTPAuthPlain, mail.SMTPAuthLogin))
	}
	client, err := mail.NewClient(spec.Host, options...)
	if err != nil {
		return nil, err
	}
	conn, err := client.DialToSMTPClientWithContext(ctx)
	if err != nil {
		return nil, cause(ctx, err)
	}
	return &session{client, conn}, nil
}

func (s *session) send(ctx context.Context, message *mail.Msg) error {
	// A server may hang up right after it has taken a message.
	if err := s.client.SendWithSMTPClient(s.conn, message); err != nil && !message.IsDelivered() {
		return cause(ctx, err)
	}
	return nil
}

func (s *session) close() { _ = s.client.CloseWithSMTPClient(s.conn) }

// cause gives a reply's codes without its text, which quotes addresses and has a new ID each time.
func cause(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return remote.Cause(ctx.Err())
	}
	if failed, is := errors.AsType[*mail.SendError](err); is {
		if failed.ErrorCode() == 0 {
			return errors.New("the connection failed before the server confirmed the message")
		}
		refusal := fmt.Errorf("%s: refused with %s", failed.Reason, strings.TrimSpace(fmt.Sprint(failed.ErrorCode(), " ", failed.EnhancedStatusCode())))
		if isAboutMessage(failed) {
			return trigger.Rejected(refusal)
		}
		return refusal
	}
	if reply, is := errors.AsType[*textproto.Error](err); is {
		if reply.Code/10 == 53 {
			return fmt.Errorf("the login was refused with %d; check username and smtpPassword", reply.Code)
		}
		return fmt.Errorf("refused with %d", reply.Code)
	}
	if errors.Is(err, smtp.ErrUnencrypted) {
		return errors.New("the server offers no STARTTLS, and the password is not sent in clear; use port 465 or a server with TLS")
	}
	return remote.Cause(err)
}

// isAboutMessage reports whether a refusal is permanent (5xx), and not for want of a login (53x) or of the right to send.
// The enhanced codes 5.7.x mean that right until the server has seen the content.
func isAboutMessage(failed *mail.SendError) bool {
	lacksRight := failed.Reason != mail.ErrSMTPDataClose && strings.HasPrefix(failed.EnhancedStatusCode(), "5.7.")
	return failed.ErrorCode()/100 == 5 && failed.ErrorCode()/10 != 53 && !lacksRight
}
