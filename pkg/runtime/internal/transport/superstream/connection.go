package superstream

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net"
	"time"
)

const (
	// maxPublishers is the protocol's limit for one connection. Each partition needs one.
	maxPublishers     = 256
	heartbeatInterval = 10 * time.Second
)

var (
	errNoAnswer    = errors.New("it does not answer in time; check the port, the network, and its memory and disk alarms")
	errUnconfirmed = errors.New("it does not confirm events in time; check its memory and disk alarms, and the partitions' replicas")
)

// connection is the publishing half of the stream protocol. Only its session makes requests, one at a time.
type connection struct {
	socket    net.Conn
	timeout   time.Duration
	frameSize int
	alive     context.Context //nolint:containedctx // It is the connection's own lifetime.
	close     context.CancelCauseFunc
	// writing is a lock that can be waited for with a deadline.
	writing chan struct{}

	correlation uint32
	answers     chan *frame
	// dropped names the streams whose publishers the broker has removed.
	dropped  chan string
	confirms confirms
}

func newConnection(ctx context.Context, socket net.Conn, timeout time.Duration) *connection {
	c := &connection{
		socket: socket, timeout: timeout,
		writing: make(chan struct{}, 1), answers: make(chan *frame, 2), dropped: make(chan string, maxPublishers),
	}
	c.alive, c.close = context.WithCancelCause(ctx)
	context.AfterFunc(c.alive, func() { _ = socket.Close() })
	go func() { c.close(c.read()) }()
	return c
}

func (c *connection) write(ctx context.Context, frames []byte) error {
	select {
	case c.writing <- struct{}{}:
	case <-ctx.Done():
		return context.Cause(ctx)
	}
	defer func() { <-c.writing }()
	_ = c.socket.SetWriteDeadline(time.Now().Add(c.timeout)) // It fails only where the write will.
	if _, err := c.socket.Write(frames); err != nil {
		c.close(err)
		return context.Cause(c.alive)
	}
	return nil
}

// request sends a command and waits for its answer. Its error is a refusal, or why the connection has ended.
func (c *connection) request(key command, content fields) error {
	c.correlation++
	if err := c.write(c.alive, frameOf(key, append(fields{}.uint32(c.correlation), content...))); err != nil {
		return err
	}
	answer, err := c.expect(key | answerBit)
	if err != nil {
		return err
	}
	correlation, code := answer.uint32(), answer.uint16()
	switch {
	case answer.isShort || correlation != c.correlation:
		c.close(errNotStreams)
		return errNotStreams
	case code != success:
		return refusal(code)
	}
	return nil
}

func (c *connection) expect(key command) (*frame, error) {
	timer := time.AfterFunc(c.timeout, func() { c.close(errNoAnswer) })
	defer timer.Stop()
	var next *frame
	select {
	case next = <-c.answers:
	case <-c.alive.Done():
		if len(c.answers) == 0 {
			return nil, context.Cause(c.alive)
		}
		next = <-c.answers // A refusal comes just before the end.
	}
	if next.key != key {
		c.close(errNotStreams)
		return nil, errNotStreams
	}
	return next, nil
}

func (c *connection) read() error {
	reader := bufio.NewReader(c.socket)
	for {
		_ = c.socket.SetReadDeadline(time.Now().Add(3 * heartbeatInterval)) // It fails only where the read will.
		next, err := readFrame(reader)
		if err != nil {
			return err
		}
		switch next.key {
		case heartbeat:
		case publishConfirm, publishError:
			err = c.confirms.settle(next)
		case metadataUpdate:
			next.uint16()
			err = offer(c.dropped, next.string())
		case closing:
			err = io.EOF
		default:
			err = offer(c.answers, next)
		}
		if err != nil {
			return err
		}
	}
}

// offer sends without blocking. Each channel has room for all that a broker may send, so a full one is a protocol error.
func offer[T any](to chan<- T, value T) error {
	select {
	case to <- value:
		return nil
	default:
		return errNotStreams
	}
}

// sendHeartbeats sends heartbeats, and ends a connection that has stopped confirming, so that the fault is reported.
func (c *connection) sendHeartbeats() {
	for tick := time.Tick(min(c.timeout, heartbeatInterval) / 4); ; {
		select {
		case <-c.alive.Done():
			return
		case now := <-tick:
			if c.confirms.hasOlderThan(now.Add(-c.timeout)) {
				c.close(errUnconfirmed)
			}
			_ = c.write(c.alive, frameOf(heartbeat, nil)) // A failure ends the connection.
		}
	}
}
