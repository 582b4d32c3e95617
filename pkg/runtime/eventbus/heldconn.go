package eventbus

import (
	"net"
	"sync"
	"time"
)

const (
	// heldBytes is what may wait for one client before the server's writes block.
	heldBytes = 256 << 10
	// relayWriteTimeout ends the connection of a client that does not read.
	relayWriteTimeout = 30 * time.Second
)

// heldConn is a client's connection as the server sees it. Its writes gather, and leave together after each sync.
type heldConn struct {
	net.Conn

	mu      sync.Mutex
	changed *sync.Cond
	held    []byte
	// isClosed means that no more is taken. What is held still leaves.
	isClosed bool
}

func newHeldConn(conn net.Conn) *heldConn {
	c := &heldConn{Conn: conn}
	c.changed = sync.NewCond(&c.mu)
	return c
}

func (c *heldConn) Write(p []byte) (written int, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for written < len(p) {
		for len(c.held) >= heldBytes && !c.isClosed {
			c.changed.Wait()
		}
		if c.isClosed {
			return written, net.ErrClosed
		}
		part := p[written:min(len(p), written+heldBytes)]
		c.held, written = append(c.held, part...), written+len(part)
		c.changed.Broadcast()
	}
	return written, nil
}

// Close leaves the socket to forward's caller, so that the server's last answers get their sync.
func (c *heldConn) Close() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.isClosed = true
	c.changed.Broadcast()
	return nil
}

// SetDeadline applies to reads only, since forward has its own for writes.
func (c *heldConn) SetDeadline(at time.Time) error { return c.SetReadDeadline(at) }

// SetWriteDeadline does nothing, for the same reason.
func (*heldConn) SetWriteDeadline(time.Time) error { return nil }

// forward sends what the server has written, each time after release, until either side has closed or something fails.
func (c *heldConn) forward(release func() error) {
	defer c.Close()
	for sending := c.take(nil); len(sending) > 0; sending = c.take(sending) {
		if release() != nil || c.Conn.SetWriteDeadline(time.Now().Add(relayWriteTimeout)) != nil {
			return
		}
		if _, err := c.Conn.Write(sending); err != nil {
			return
		}
	}
}

// take waits for bytes, and swaps them for a spare buffer. It returns none once the server has closed.
func (c *heldConn) take(spare []byte) (held []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for len(c.held) == 0 && !c.isClosed {
		c.changed.Wait()
	}
	held, c.held = c.held, spare[:0]
	c.changed.Broadcast()
	return held
}
