package consume

import (
	"cmp"
	"crypto/tls"
	"errors"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/stream"
)

// The broker hands a frozen consumer's partition on after two or three heartbeats.
const heartbeat = 5 * time.Second

func brokerOptions(options Options) (*stream.EnvironmentOptions, error) {
	// The parser's error is left out, since it would quote a password.
	uri, err := url.Parse(options.URI)
	if err != nil || (uri.Scheme != "rabbitmq-stream" && uri.Scheme != "rabbitmq-stream+tls") || uri.Hostname() == "" {
		return nil, errors.New("set STREAM_URI to rabbitmq-stream://host:port[/vhost] or rabbitmq-stream+tls://host:port[/vhost]")
	}
	port, err := strconv.Atoi(uri.Port())
	if err != nil {
		return nil, errors.New("STREAM_URI needs a port: usually 5552, or 5551 with TLS")
	}
	if uri.User != nil || options.Username == "" || options.Password == "" {
		return nil, errors.New("give the credentials in STREAM_USERNAME and STREAM_PASSWORD, and none in STREAM_URI")
	}
	vhost := cmp.Or(strings.TrimPrefix(uri.Path, "/"), "/")
	// The client pastes these into a URL as they are, and unescapes the vhost twice.
	return stream.NewEnvironmentOptions().
		SetHost(uri.Hostname()).SetPort(port).SetVHost(escape(escape(vhost))).
		SetUser(escape(options.Username)).SetPassword(escape(options.Password)).
		IsTLS(uri.Scheme == "rabbitmq-stream+tls").
		SetTLSConfig(&tls.Config{ServerName: uri.Hostname(), MinVersion: tls.VersionTLS12}).
		SetRequestedHeartbeat(heartbeat), nil
}

func escape(text string) string { return strings.ReplaceAll(url.QueryEscape(text), "+", "%20") }
