package wire

import (
	"crypto/tls"
	"io"
	"net"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"
)

const lingerTime = 10 * time.Second

type lingerListener struct {
	net.Listener

	// isPlain means that no TLS lies on top, whose Close sets a deadline from any goroutine.
	isPlain bool
}

func (l lingerListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	tcp, ok := conn.(*net.TCPConn)
	if !ok {
		return conn, err
	}
	if conn = NewSocket(tcp); l.isPlain {
		conn = &lazyConn{Conn: conn}
	}
	return &lingerConn{Conn: conn, tcp: tcp}, nil
}

// lingerConn can discard the rest of a refused request before it closes. Closing with unread
// data resets the connection, and the sender would see that in place of the answer.
type lingerConn struct {
	net.Conn

	tcp    *net.TCPConn
	linger atomic.Bool
}

func lingerOnClose(ctx *fasthttp.RequestCtx) {
	conn := ctx.Conn()
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	if conn, ok := conn.(*lingerConn); ok {
		conn.linger.Store(true)
	}
}

func (c *lingerConn) Close() error {
	lingers := c.linger.Swap(false)
	if !lingers {
		return c.tcp.Close()
	}
	go func() {
		defer c.tcp.Close()
		if c.tcp.CloseWrite() == nil && c.tcp.SetReadDeadline(time.Now().Add(lingerTime)) == nil {
			_, _ = io.Copy(io.Discard, c.tcp)
		}
	}()
	return nil
}
