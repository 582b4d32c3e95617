package amqp

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"net"
	"time"

	amqp "github.com/rabbitmq/amqp091-go"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
)

const (
	heartbeat    = 10 * time.Second
	dialTimeout  = 10 * time.Second
	setUpTimeout = 30 * time.Second
	closeTimeout = 2 * time.Second
	readBuffer   = 64 << 10
)

type broker struct {
	url string
	// address is the host and the virtual host, without the password that url may have.
	address string
	config  amqp.Config
}

func newBroker(spec eventsv1alpha1.AMQPSource, keys keys.Reader) (broker, error) {
	secretURL, err := keys.Document(spec.URLSecret)
	if err != nil {
		return broker{}, fmt.Errorf("urlSecret: %w", err)
	}
	url, err := sourcespec.AMQPURL(cmp.Or(spec.URL, secretURL), spec.TLS)
	if err != nil {
		return broker{}, fmt.Errorf("url or urlSecret: %w", err)
	}
	config := amqp.Config{Heartbeat: heartbeat}
	if config.TLSClientConfig, err = keys.TLS(spec.TLS); err != nil {
		return broker{}, fmt.Errorf("tls: %w", err)
	}
	if spec.Auth != nil {
		username, password, err := keys.BasicAuth(spec.Auth)
		if err != nil {
			return broker{}, fmt.Errorf("auth: %w", err)
		}
		config.SASL = []amqp.Authentication{&amqp.PlainAuth{Username: username, Password: password}}
	}
	return broker{url.String(), url.Hostname() + url.Path, config}, nil
}

// session is a connection with its one channel.
type session struct {
	socket  net.Conn
	conn    *amqp.Connection
	channel *amqp.Channel
	failure chan *amqp.Error
	closed  chan struct{}
	window  *window
}

func (b broker) open(ctx context.Context) (*session, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, dialTimeout, fmt.Errorf("no answer within %s", dialTimeout))
	defer cancel()
	s, keep := &session{closed: make(chan struct{}), window: newWindow()}, func() bool { return true }
	config := b.config
	// The client wipes the password that it has used.
	for _, login := range config.SASL {
		config.SASL = []amqp.Authentication{new(*login.(*amqp.PlainAuth))}
	}
	config.Dial = func(network, address string) (_ net.Conn, err error) {
		if s.socket, err = new(net.Dialer).DialContext(ctx, network, address); err != nil {
			return nil, err
		}
		keep = context.AfterFunc(ctx, s.abort)
		return pausingSocket{s.socket, s.window, bufio.NewReaderSize(s.socket, readBuffer)}, nil
	}
	var err error
	if s.conn, err = amqp.DialConfig(b.url, config); err == nil {
		s.channel, err = s.conn.Channel()
	}
	if err != nil || !keep() {
		return nil, cmp.Or(context.Cause(ctx), err)
	}
	s.failure = s.channel.NotifyClose(make(chan *amqp.Error, 1))
	return s, nil
}

// buffer takes deliveries from the client at once, since it discards them when the connection ends. The caller releases each from the window.
func (s *session) buffer(deliveries <-chan amqp.Delivery) <-chan amqp.Delivery {
	held := make(chan amqp.Delivery, prefetch)
	go func() {
		defer close(held)
		for delivery := range deliveries {
			if !s.window.take(len(delivery.Body)) {
				continue
			}
			select {
			case held <- delivery:
			case <-s.closed:
			}
		}
	}()
	return held
}

// cause returns why the channel has closed, or else err.
func (s *session) cause(err error) error {
	if s.channel.IsClosed() {
		if failure := <-s.failure; failure != nil {
			return failure
		}
	}
	return err
}

// cancel ends the deliveries after those that are on their way.
func (s *session) cancel(tag string) {
	s.window.end()
	s.withTimeout(closeTimeout, func() { _ = s.channel.Cancel(tag, false) })
}

func (s *session) close() {
	close(s.closed)
	s.window.end()
	s.withTimeout(closeTimeout, func() {
		// Closing the channel first makes the broker take its acknowledgements.
		_ = s.channel.Close()
		_ = s.conn.Close()
	})
}

// withTimeout closes the socket if call takes too long, since the client's calls take no deadline.
func (s *session) withTimeout(timeout time.Duration, call func()) {
	defer time.AfterFunc(timeout, s.abort).Stop()
	call()
}

func (s *session) abort() { _ = s.socket.Close() }
