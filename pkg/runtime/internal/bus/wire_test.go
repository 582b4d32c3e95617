package bus_test

import (
	"io"
	"net"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// wire stands between one client and its server.
type wire struct {
	mu    sync.Mutex
	isCut bool
	conns []net.Conn
}

func newWire(t *testing.T, s *bustest.Server) (*wire, eventsv1alpha1.BusConfig) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	w, config := &wire{}, s.Config()
	target := strings.TrimPrefix(config.JetStream.URL, "nats://")
	config.JetStream.URL = "nats://" + listener.Addr().String()
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			if server, err := new(net.Dialer).DialContext(t.Context(), "tcp", target); err == nil {
				w.carry(client, server)
				w.carry(server, client)
			} else {
				_ = client.Close()
			}
		}
	}()
	return w, config
}

func (w *wire) carry(from, to net.Conn) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.conns = append(w.conns, from); w.isCut {
		_ = from.Close()
	}
	go func() {
		_, _ = io.Copy(to, from)
		_ = to.Close()
	}()
}

func (w *wire) breakConnections() { w.cut(false) }

// cut ends the connections that there are, and with lasting those to come.
func (w *wire) cut(lasting bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, conn := range w.conns {
		_ = conn.Close()
	}
	w.isCut, w.conns = lasting, nil
}
