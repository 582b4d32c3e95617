package eventbus

import (
	"context"
	"errors"
	"io"
	"net"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

const (
	// relayBuffer is the most that one sync releases to one client.
	relayBuffer = 256 << 10
	// relayWriteTimeout ends the connection of a client that does not read.
	relayWriteTimeout = 30 * time.Second
)

// relay passes clients' connections on to the server, and holds back all that the server sends until release returns.
// So no client, whatever its program, sees an acknowledgement or an event that a power cut could undo. TLS passes through.
type relay struct {
	listener net.Listener
	server   string
	release  func() error

	cancel  context.CancelFunc
	running sync.WaitGroup
}

func startRelay(options Options, server string, release func() error) (*relay, error) {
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
	server, err := new(net.Dialer).DialContext(ctx, "tcp", r.server)
	if err != nil {
		return
	}
	defer server.Close()
	r.running.Go(func() {
		// The server then closes its end, after its last answers.
		_, _ = io.Copy(server, client)
		_ = server.(*net.TCPConn).CloseWrite()
	})
	for buffer := make([]byte, relayBuffer); ; {
		size, err := server.Read(buffer)
		if err != nil || r.release() != nil || client.SetWriteDeadline(time.Now().Add(relayWriteTimeout)) != nil {
			return
		}
		if _, err := client.Write(buffer[:size]); err != nil {
			return
		}
	}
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
