package nats

import (
	"context"
	"fmt"

	"github.com/nats-io/nats.go"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

const maxConnections = 8

// pool lends each connection to one attempt at a time, because a server's refusal does not say which message it is for.
type pool struct {
	busy chan struct{}
	idle chan *nats.Conn
}

func newPool() (*pool, error) {
	return &pool{make(chan struct{}, maxConnections), make(chan *nats.Conn, maxConnections)}, nil
}

func (p *pool) use(ctx context.Context, connect func() (*nats.Conn, error), work func(*nats.Conn) error) (err error) {
	select {
	case p.busy <- struct{}{}:
		defer func() { <-p.busy }()
	case <-ctx.Done():
		return fmt.Errorf("publish on NATS: %w", remote.Cause(ctx.Err()))
	}
	conn := p.take()
	if conn == nil {
		if conn, err = connect(); err != nil {
			return err
		}
	}
	if err := work(conn); err != nil {
		// It would remember the error.
		conn.Close()
		return err
	}
	p.idle <- conn
	return nil
}

// take returns an idle connection that is still open, or nil.
func (p *pool) take() *nats.Conn {
	for {
		select {
		case conn := <-p.idle:
			if !conn.IsClosed() {
				return conn
			}
		default:
			return nil
		}
	}
}

func (p *pool) close() {
	for conn := p.take(); conn != nil; conn = p.take() {
		conn.Close()
	}
}
