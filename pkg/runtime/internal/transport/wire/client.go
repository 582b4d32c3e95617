package wire

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
)

const (
	dialTimeout      = 30 * time.Second
	longestRoundTrip = 250 * time.Millisecond
)

// ClientOptions configures a Client.
type ClientOptions struct {
	MaxIdle        int
	MaxIdlePerHost int
	// Roots are trusted besides the system's.
	Roots []*x509.Certificate
	// CheckAddress vets each address after its name is resolved and before it is dialled.
	CheckAddress func(netip.Addr) error
}

// Client posts over kept-alive connections and follows no redirect. It has its own pool because
// fasthttp's can neither cancel a request nor limit idle connections apart from busy ones.
type Client struct {
	dialer net.Dialer
	roots  func() *x509.CertPool
	idle   *pool
}

// NewClient returns a client that keeps idle connections until ctx ends.
func NewClient(ctx context.Context, options ClientOptions) *Client {
	c := &Client{idle: newPool(options.MaxIdle, options.MaxIdlePerHost)}
	c.dialer.Control = addresses.Control(options.CheckAddress)
	// The system's roots take megabytes, and most dispatchers never need them.
	c.roots = sync.OnceValue(func() *x509.CertPool {
		system, err := x509.SystemCertPool()
		if err != nil {
			system = x509.NewCertPool()
		}
		return withRoots(system, options.Roots)
	})
	go c.idle.reapUntil(ctx)
	return c
}

// Post is one request. Its headers come in groups so that callers need not join them.
type Post struct {
	To      *Endpoint
	Headers [3]Headers
	Body    Pieces
	Timeout time.Duration
	// IsGet makes it a GET.
	IsGet bool
}

// Pieces is a body in parts, so that requests can share its bulk.
type Pieces [3][]byte

// Do sends a request and calls read with the answer, which is valid only during that call.
func (c *Client) Do(ctx context.Context, post *Post, read func(*Answer)) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	err := c.do(ctx, post, time.Now().Add(post.Timeout), read)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case isTimeout(err):
		return fmt.Errorf("no answer within %s: %w", post.Timeout, err)
	}
	return err
}

func (c *Client) do(ctx context.Context, post *Post, deadline time.Time, read func(*Answer)) error {
	if conn := c.takeIdle(post.To.server); conn != nil {
		start := time.Now()
		err := c.exchange(ctx, conn, post, deadline, read)
		// Redial if the server closed the idle connection just as the request left, so that this costs no attempt.
		if !errors.Is(err, errNoAnswer) || isTimeout(err) || time.Since(start) > longestRoundTrip {
			return err
		}
	}
	conn, err := c.dial(ctx, post.To, deadline)
	if err != nil {
		return err
	}
	return c.exchange(ctx, conn, post, deadline, read)
}

// takeIdle returns an idle connection, or nil. It drops those that the server has closed or written to meanwhile.
func (c *Client) takeIdle(to server) *connection {
	for {
		conn := c.idle.take(to)
		if conn == nil || conn.isQuiet() {
			return conn
		}
		conn.abort()
	}
}

func (c *Client) exchange(ctx context.Context, conn *connection, post *Post, deadline time.Time, read func(*Answer)) error {
	stop := context.AfterFunc(ctx, conn.abort)
	reusable, err := conn.exchange(post, deadline, read)
	if notAborted := stop(); notAborted && reusable {
		c.idle.put(post.To.server, conn)
	} else {
		conn.abort()
	}
	return err
}

func (c *Client) dial(ctx context.Context, to *Endpoint, deadline time.Time) (*connection, error) {
	ctx, cancel := context.WithTimeout(ctx, min(time.Until(deadline), dialTimeout))
	defer cancel()

	tcp, err := c.dialer.DialContext(ctx, "tcp", to.server.address)
	if err != nil {
		return nil, err
	}
	if plain, ok := tcp.(*net.TCPConn); ok && !to.server.secure {
		return newConnection(&lazyConn{Conn: NewSocket(plain)}, tcp), nil
	}
	secure := tls.Client(tcp, &tls.Config{
		ServerName: to.hostname,
		RootCAs:    withRoots(c.roots(), to.roots),
		MinVersion: tls.VersionTLS12,
	})
	if err := secure.HandshakeContext(ctx); err != nil {
		_ = tcp.Close()
		return nil, err
	}
	return newConnection(secure, tcp), nil
}

func withRoots(pool *x509.CertPool, roots []*x509.Certificate) *x509.CertPool {
	if len(roots) == 0 {
		return pool
	}
	pool = pool.Clone()
	for _, root := range roots {
		pool.AddCert(root)
	}
	return pool
}

func isTimeout(err error) bool { return errors.Is(err, os.ErrDeadlineExceeded) }
