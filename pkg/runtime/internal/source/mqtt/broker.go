package mqtt

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strings"
	"time"

	paho "github.com/eclipse/paho.mqtt.golang"
	"golang.org/x/net/proxy"
)

// broker is where and as whom to connect.
type broker struct {
	// url has no user.
	url   *url.URL
	tls   *tls.Config
	login login
}

// connect returns a client of the newest version that the broker takes.
func (b broker) connect(ctx context.Context) (*client, error) {
	first, err := b.tryVersions(ctx)
	if err != nil || first.protocol == (version5{}) {
		return first, err
	}
	// A broker that was only just starting has failed in the same way as an old one. It is up now, so ask again.
	first.close()
	second, err := b.tryVersions(ctx)
	if err != nil {
		return nil, err
	}
	second.sessionPresent = second.sessionPresent && first.sessionPresent
	return second, nil
}

// takeOver replaces a client. It connects before it closes the earlier one, since a broker keeps far less for a session without a client.
func (b broker) takeOver(ctx context.Context, earlier *client) (*client, error) {
	defer earlier.close()
	next, err := b.connect(ctx)
	if err != nil {
		return nil, err
	}
	// The broker ends the earlier connection, after the messages at QoS 0 that are on their way.
	select {
	case <-earlier.open.Done():
	case <-time.After(drainTimeout):
	}
	return next, nil
}

// tryVersions tries each version, newest first. It goes on after most failures, since brokers refuse a version in many ways.
func (b broker) tryVersions(ctx context.Context) (*client, error) {
	var failures []string
	for _, protocol := range []protocol{version5{}, version311, version31} {
		socket, err := b.dial(ctx)
		if err != nil {
			return nil, err
		}
		c := newClient(socket, protocol)
		if err = c.logIn(ctx, b.login); err == nil {
			return c, nil
		}
		_ = socket.Close()
		if errors.Is(err, errLogin) || ctx.Err() != nil {
			return nil, err
		}
		failures = append(failures, fmt.Sprintf("%s: %v", protocol.name(), err))
	}
	return nil, errors.New(strings.Join(failures, "; "))
}

func (b broker) dial(ctx context.Context) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	if strings.HasPrefix(b.url.Scheme, "ws") {
		return b.dialWebSocket(ctx)
	}
	socket, err := proxy.Dial(ctx, "tcp", b.url.Host)
	if err != nil || b.url.Scheme == "tcp" || b.url.Scheme == "mqtt" {
		return socket, err
	}
	config := cmp.Or(b.tls, &tls.Config{}).Clone()
	config.ServerName = cmp.Or(config.ServerName, b.url.Hostname())
	secured := tls.Client(socket, config)
	if err := secured.HandshakeContext(ctx); err != nil {
		_ = socket.Close()
		return nil, err
	}
	return secured, nil
}

// dialWebSocket dials until ctx ends. The library's dialer takes no context.
func (b broker) dialWebSocket(ctx context.Context) (net.Conn, error) {
	type result struct {
		socket net.Conn
		err    error
	}
	dialed := make(chan result)
	go func() {
		socket, err := paho.NewWebsocket(b.url.String(), b.tls, answerTimeout, nil, nil)
		select {
		case dialed <- result{socket, err}:
		case <-ctx.Done():
			if err == nil {
				_ = socket.Close()
			}
		}
	}()
	select {
	case r := <-dialed:
		return r.socket, r.err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}
