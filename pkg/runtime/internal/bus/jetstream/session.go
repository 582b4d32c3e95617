package jetstream

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/semaphore"
	"k8s.io/klog/v2"
	"sigs.k8s.io/yaml"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/natsclient"
)

const (
	// dialTimeout is short because an attempt on the address of a pod that has gone delays the next.
	dialTimeout      = time.Second
	handshakeTimeout = 5 * time.Second
	// A server that leaves missedPings unanswered is given up.
	pingInterval = time.Second
	missedPings  = 3
	// maxCatchingUp bounds the full batches that are on their way to a pod.
	maxCatchingUp = 16
)

// session is one connection to JetStream.
type session struct {
	conn  *nats.Conn
	js    jetstream.JetStream
	acks  *acks
	large *large
	// publishers gathers those of the bus's own stream, whose messages cannot be packed.
	publishers gatherer[[]*slot]
	// pulls counts those that are open. One that is catching up holds catchingUp until its messages begin to arrive.
	pulls      atomic.Int64
	catchingUp *semaphore.Weighted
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

// connectOptions reads the bus's credentials. The library is not to reconnect.
func connectOptions(options bus.Options) (nats.Options, error) {
	settings, config := nats.GetDefaultOptions(), options.Config.JetStream
	settings.Name, settings.Timeout = options.Identity, handshakeTimeout
	settings.AllowReconnect, settings.ReconnectOnFlusherError = false, true
	settings.PingInterval, settings.MaxPingsOut, settings.FlusherTimeout = pingInterval, missedPings, missedPings*pingInterval
	settings.AsyncErrorCB = func(_ *nats.Conn, _ *nats.Subscription, err error) {
		klog.V(2).InfoS("The bus reported an error", "cause", bus.Cause(err))
	}
	if config.AccessSecret != nil {
		text, err := options.Keys.Document(config.AccessSecret)
		if err != nil {
			return settings, fmt.Errorf("accessSecret: %w", err)
		}
		if settings.User, settings.Password, err = ParseLogin(text); err != nil {
			return settings, fmt.Errorf("accessSecret %w", err)
		}
	}
	if config.TLS != nil {
		tls, err := options.Keys.TLS(config.TLS)
		if err != nil {
			return settings, fmt.Errorf("tls: %w", err)
		}
		settings.Secure, settings.TLSConfig = true, tls
	}
	return settings, nil
}

// dial opens a session. One that is forLarge waits longer for its pings and writes.
func dial(ctx context.Context, options bus.Options, servers []string, forLarge bool) (*session, error) {
	settings, err := connectOptions(options)
	if err != nil {
		return nil, err
	}
	if forLarge {
		settings.PingInterval, settings.FlusherTimeout = largeTimeout, largeTimeout
	}
	s := &session{acks: newAcks(), large: newLarge(options, servers), catchingUp: semaphore.NewWeighted(maxCatchingUp), done: make(chan struct{})}
	settings.LameDuckModeHandler = func(*nats.Conn) { s.end() }
	settings.ClosedCB = func(*nats.Conn) {
		s.end()
		s.acks.failAll()
	}
	for _, server := range servers {
		settings.Servers = append(settings.Servers, strings.TrimSpace(server))
	}
	s.conn, err = natsclient.Connect(ctx, settings, dialTimeout)
	if err != nil {
		return nil, err
	}
	if s.js, err = jetstream.New(s.conn); err == nil {
		_, err = s.conn.Subscribe(s.acks.inbox+">", s.acks.deliver)
	}
	if err != nil {
		s.conn.Close()
		return nil, err
	}
	return s, nil
}
