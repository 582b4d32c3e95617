package eventbus

import (
	"context"
	"errors"
	"net"
	"sync"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// relay takes clients' connections for the server, and holds back all that the server sends until release returns.
// So no client, whatever its program, sees an acknowledgement or an event that a power cut could undo. TLS lies above it.
type relay struct {
	listener net.Listener
	server   *server.Server
	release  func() error

	cancel  context.CancelFunc
	running sync.WaitGroup
}

func startRelay(options Options, server *server.Server, release func() error) (*relay, error) {
	listener, err := options.listen(context.Background(), max(options.ClientPort, 0))
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	r := &relay{listener: listener, server: server, release: release, cancel: cancel}
	r.running.Go(func() {
		accept(ctx, listener, func(client net.Conn) { r.running.Go(func() { r.serve(ctx, client) }) })
	})
	return r, nil
}

// accept calls handle for each connection, until the listener is closed.
func accept(ctx context.Context, listener net.Listener, handle func(net.Conn)) {
	for {
		switch conn, err := listener.Accept(); {
		case err == nil:
			handle(conn)
		case errors.Is(err, net.ErrClosed):
			return
		default:
			sleep.For(ctx, retryInterval)
		}
	}
}

func (r *relay) serve(ctx context.Context, client net.Conn) {
	defer client.Close()
	defer context.AfterFunc(ctx, func() { _ = client.Close() })()
	held := newHeldConn(client)
	r.running.Go(func() { addClient(r.server, held) })
	held.forward(r.release)
}

// refuseNew closes the listener, and leaves the open connections.
func (r *relay) refuseNew() { _ = r.listener.Close() }

// stop ends the relay after the server has stopped. It gives the server's last answers time for their sync.
func (r *relay) stop() {
	r.refuseNew()
	defer time.AfterFunc(lameDuckGrace, r.cancel).Stop()
	r.running.Wait()
	r.cancel()
}
