package superstream

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/neterror"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// maxFrame applies where the broker allows more, or sets no limit.
const maxFrame = 128 << 20

var errBadCA = errors.New("the key ca.crt holds no PEM certificate")

// connect dials a broker and logs in. The connection ends with ctx.
func connect(ctx context.Context, broker routes.StreamBroker, options Options) (*connection, error) {
	socket, err := dial(ctx, broker, options)
	if err != nil {
		return nil, err
	}
	c := newConnection(ctx, socket, options.Timeout)
	if err := c.handshake(broker); err != nil {
		c.close(err)
		return nil, err
	}
	go c.sendHeartbeats()
	return c, nil
}

func newDialer(options Options) *net.Dialer {
	return &net.Dialer{Timeout: options.Timeout, Control: addresses.Control(options.Guard.Check)}
}

func dial(ctx context.Context, broker routes.StreamBroker, options Options) (net.Conn, error) {
	dialer := newDialer(options)
	if !broker.TLS {
		return dialer.DialContext(ctx, "tcp", broker.Address)
	}
	config := &tls.Config{MinVersion: tls.VersionTLS12}
	if broker.CA != "" {
		var err error
		if config.RootCAs, err = x509.SystemCertPool(); err != nil {
			config.RootCAs = x509.NewCertPool()
		}
		if !config.RootCAs.AppendCertsFromPEM([]byte(broker.CA)) {
			return nil, errBadCA
		}
	}
	return (&tls.Dialer{NetDialer: dialer, Config: config}).DialContext(ctx, "tcp", broker.Address)
}

func (c *connection) handshake(broker routes.StreamBroker) error {
	for _, step := range []struct {
		key     command
		content fields
	}{
		{peerProperties, fields{}.uint32(2).string("product").string("Millrace").string("connection_name").string("millrace-dispatcher")},
		{saslHandshake, nil},
		{saslAuthenticate, fields{}.string("PLAIN").bytes([]byte("\x00" + broker.Username + "\x00" + broker.Password))},
	} {
		if err := c.request(step.key, step.content); err != nil {
			return err
		}
	}
	proposal, err := c.expect(tune)
	if err != nil {
		return err
	}
	size := proposal.uint32()
	if size == 0 || size > maxFrame {
		size = maxFrame
	}
	c.frameSize = int(size)
	if err := c.write(c.alive, frameOf(tune|answerBit, fields{}.uint32(size).uint32(uint32(heartbeatInterval/time.Second)))); err != nil {
		return err
	}
	return c.request(open, fields{}.string(broker.Vhost))
}

// causeOf words a failure without a stranger's bytes, and without local ports, which would change the status at each try.
func causeOf(err error) string {
	if why := neterror.Untrusted(err, "ca.crt"); why != "" {
		return why
	}
	if code, ok := errors.AsType[refusal](err); ok {
		return code.Error()
	}
	for _, ours := range []error{addresses.ErrRestricted, errBadCA, errNotStreams, errUnconfirmed, errNoAnswer} {
		if errors.Is(err, ours) {
			return ours.Error()
		}
	}
	switch cause := neterror.Cause(err); {
	case errors.Is(cause, neterror.ErrTimeout):
		return errNoAnswer.Error()
	case cause != nil && !errors.Is(cause, neterror.ErrClosed):
		return cause.Error()
	}
	return "the connection was closed; if that goes on, check the scheme, and that the port is the stream plugin's"
}
