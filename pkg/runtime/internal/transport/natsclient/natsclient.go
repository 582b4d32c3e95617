// Package natsclient connects to a NATS server that a spec describes.
package natsclient

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nkeys"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	connectTimeout = 5 * time.Second
	pingInterval   = 5 * time.Second
)

// Options reads the keys that a spec names. It contacts nothing.
func Options(url string, tls *eventsv1alpha1.TLS, auth *eventsv1alpha1.NATSAuth, keys keys.Reader) (nats.Options, error) {
	options := nats.GetDefaultOptions()
	options.Name, options.Servers = "millrace", connspec.Servers(url)
	options.Timeout, options.PingInterval, options.SkipHostLookup = connectTimeout, pingInterval, true
	if len(options.Servers) == 0 {
		return options, errors.New("url names no server")
	}
	var err error
	if options.TLSConfig, err = keys.TLS(tls); err != nil {
		return options, fmt.Errorf("tls: %w", err)
	}
	options.Secure = tls != nil
	if err := logIn(&options, auth, keys); err != nil {
		return options, fmt.Errorf("auth: %w", err)
	}
	return options, nil
}

func logIn(options *nats.Options, auth *eventsv1alpha1.NATSAuth, keys keys.Reader) (err error) {
	switch {
	case auth == nil:
	case auth.Basic != nil:
		options.User, options.Password, err = keys.BasicAuth(auth.Basic)
	case auth.Token != nil:
		options.Token, err = keys.Secret(auth.Token)
	case auth.NKey != nil:
		seed, err := keys.Document(auth.NKey)
		if err != nil {
			return err
		}
		pair, err := nkeys.ParseDecoratedUserNKey([]byte(seed))
		if err != nil {
			return fmt.Errorf("nkey holds no user's seed: %w", err)
		}
		options.SignatureCB = pair.Sign
		options.Nkey, err = pair.PublicKey()
		return err
	case auth.Credential != nil:
		file, err := keys.Document(auth.Credential)
		if err != nil {
			return err
		}
		pair, err := nkeys.ParseDecoratedUserNKey([]byte(file))
		if err != nil {
			return fmt.Errorf("credential holds no user's seed: %w", err)
		}
		options.SignatureCB = pair.Sign
		options.UserJWT = func() (string, error) { return nkeys.ParseDecoratedJWT([]byte(file)) }
	}
	return err
}

// Connect is options.Connect, but says why no server could be reached. Once ctx ends, it dials no more, also to reconnect.
func Connect(ctx context.Context, options nats.Options, dialTimeout time.Duration) (*nats.Conn, error) {
	var failure atomic.Pointer[error]
	options.CustomDialer = dialer(func(network, address string) (net.Conn, error) {
		socket, err := (&net.Dialer{Timeout: dialTimeout}).DialContext(ctx, network, address)
		if err != nil {
			failure.Store(&err)
		}
		if tcp, ok := socket.(*net.TCPConn); ok {
			return wire.NewSocket(tcp), nil
		}
		return socket, err
	})
	conn, err := options.Connect()
	if cause := failure.Load(); cause != nil && errors.Is(err, nats.ErrNoServers) {
		return nil, *cause
	}
	return conn, err
}

type dialer func(network, address string) (net.Conn, error)

func (d dialer) Dial(network, address string) (net.Conn, error) { return d(network, address) }
