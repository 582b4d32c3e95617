package wire

import (
	"net"
	"time"
)

// lazyConn sets a deadline only when a read or write needs it, and lets it run over by a hundredth, or a second at most.
// So a busy connection keeps its timers from one request to the next; moving them took a twentieth of the CPU time.
// A deadline does not reach a call that is waiting already, so one goroutine at a time may use it.
type lazyConn struct {
	net.Conn

	reading, writing lazyDeadline
}

// lazyDeadline is the deadline that was asked for, and the one that the connection has.
type lazyDeadline struct {
	wanted, armed time.Time
	slack         time.Duration
}

// renew reports whether the connection must be given armed.
func (d *lazyDeadline) renew() bool {
	if late := d.armed.Sub(d.wanted); late >= 0 && late <= d.slack {
		return false
	}
	d.slack = max(min(time.Until(d.wanted)/100, time.Second), 0)
	d.armed = d.wanted.Add(d.slack)
	return true
}

func (c *lazyConn) SetReadDeadline(t time.Time) error {
	c.reading.wanted = t
	return nil
}

func (c *lazyConn) SetWriteDeadline(t time.Time) error {
	c.writing.wanted = t
	return nil
}

func (c *lazyConn) SetDeadline(t time.Time) error {
	c.reading.wanted, c.writing.wanted = t, t
	return nil
}

func (c *lazyConn) Read(p []byte) (int, error) {
	if c.reading.renew() {
		_ = c.Conn.SetReadDeadline(c.reading.armed) // It fails only where the read does too.
	}
	return c.Conn.Read(p)
}

func (c *lazyConn) Write(p []byte) (int, error) {
	if c.writing.renew() {
		_ = c.Conn.SetWriteDeadline(c.writing.armed) // As in Read.
	}
	return c.Conn.Write(p)
}
