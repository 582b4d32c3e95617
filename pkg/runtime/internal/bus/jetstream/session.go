package jetstream

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"k8s.io/klog/v2"
	"sigs.k8s.io/yaml"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// dialTimeout is short because an attempt on the address of a pod that has gone delays the next.
	dialTimeout      = time.Second
	handshakeTimeout = 5 * time.Second
	// A server that leaves missedPings unanswered is given up.
	pingInterval = time.Second
	missedPings  = 3
)

// session is one connection to JetStream.
type session struct {
	conn  *nats.Conn
	js    jetstream.JetStream
	acks  *acks
	large *large
	// ended is set, and done closed, when the connection is lost or the server says that it is leaving.
	ended atomic.Bool
	done  chan struct{}
}

func (s *session) end() {
	if !s.ended.Swap(true) {
		close(s.done)
	}
}

// drain closes the connection once the events in flight are answered, so that none is stored without its sender knowing.
func (s *session) drain(timeout time.Duration) {
	s.end()
	for deadline := time.Now().Add(timeout); s.acks.hasPending() && time.Now().Before(deadline); {
		time.Sleep(time.Millisecond)
	}
	s.conn.Close()
}

// ParseLogin reads the value that a bus's accessSecret names. Its error quotes nothing of it.
func ParseLogin(text string) (username, password string, err error) {
	var login struct {
		Username string `json:"username"`
		Password string `json:"password"`
	}
	if yaml.Unmarshal([]byte(text), &login) != nil || login.Username == "" || login.Password == "" {
		return "", "", errors.New("must hold a YAML map with username and password")
	}
	return login.Username, login.Password, nil
}

func credentials(options bus.Options) ([]nats.Option, error) {
	var result []nats.Option
	config := options.Config.JetStream
	if config.AccessSecret != nil {
		text, err := options.Keys.Document(config.AccessSecret)
		if err != nil {
			return nil, fmt.Errorf("accessSecret: %w", err)
		}
		username, password, err := ParseLogin(text)
		if err != nil {
			return nil, fmt.Errorf("accessSecret %w", err)
		}
		result = append(result, nats.UserInfo(username, password))
	}
	if config.TLS != nil {
		tls, err := options.Keys.TLS(config.TLS)
		if err != nil {
			return nil, fmt.Errorf("tls: %w", err)
		}
		result = append(result, nats.Secure(tls))
	}
	return result, nil
}

// dialer keeps the error that the library replaces with "no servers available".
type dialer struct {
	dial func(network, address string) (net.Conn, error)
	err  error
}

func (d *dialer) Dial(network, address string) (net.Conn, error) {
	conn, err := d.dial(network, address)
	if err != nil {
		d.err = err
	}
	return conn, err
}

func dial(ctx context.Context, options bus.Options, servers []string, overrides ...nats.Option) (*session, error) {
	settings, err := credentials(options)
	if err != nil {
		return nil, err
	}
	s := &session{acks: newAcks(), large: newLarge(options, servers), done: make(chan struct{})}
	dialer := &dialer{dial: func(network, address string) (net.Conn, error) {
		return (&net.Dialer{Timeout: dialTimeout}).DialContext(ctx, network, address)
	}}
	settings = append(settings,
		nats.Name(options.Identity), nats.NoReconnect(), nats.SetCustomDialer(dialer), nats.Timeout(handshakeTimeout),
		nats.PingInterval(pingInterval), nats.MaxPingsOutstanding(missedPings),
		nats.FlusherTimeout(missedPings*pingInterval), nats.ReconnectOnFlusherError(),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) {
			klog.V(2).InfoS("The bus reported an error", "cause", bus.Cause(err))
		}),
		nats.LameDuckModeHandler(func(*nats.Conn) { s.end() }),
		nats.ClosedHandler(func(*nats.Conn) {
			s.end()
			s.acks.failAll()
		}))
	s.conn, err = nats.Connect(strings.Join(servers, ","), append(settings, overrides...)...)
	if errors.Is(err, nats.ErrNoServers) && dialer.err != nil {
		err = dialer.err
	}
	if err != nil {
		return nil, err
	}
	if s.js, err = jetstream.New(s.conn); err == nil {
		_, err = s.conn.Subscribe(s.acks.inbox+"*", s.acks.deliver)
	}
	if err != nil {
		s.conn.Close()
		return nil, err
	}
	return s, nil
}
