package mqtt

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"sync"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

const (
	keepAliveSeconds = 10
	answerTimeout    = 10 * time.Second
	// silenceTimeout is how long a read may wait, with pings going out.
	silenceTimeout  = 20 * time.Second
	readBufferBytes = 64 << 10
)

var errNoAnswer = errors.New("the broker does not answer")

// client is one connection. It takes only the packets from the Paho libraries, because their clients cannot stop
// reading: one queues messages without regard to size, and both hang up when the answer to a ping waits behind them.
type client struct {
	socket         net.Conn
	reader         *bufio.Reader
	protocol       protocol
	sessionPresent bool
	pingInterval   time.Duration

	// open ends with the connection, and has the cause.
	open    context.Context //nolint:containedctx // It is the lifetime of the connection, not of a call.
	end     context.CancelCauseFunc
	running sync.WaitGroup
	writing sync.Mutex

	// Requests are made one at a time. awaited is the latest.
	lastID  uint16
	awaited atomic.Pointer[request]
	// progress goes up before and after each message is passed on, so it is odd while the reading waits.
	progress atomic.Uint64
}

type request struct {
	id      uint16
	refusal chan error
}

func newClient(socket net.Conn, protocol protocol) *client {
	c := &client{socket: socket, reader: bufio.NewReaderSize(timedReader{socket}, readBufferBytes), protocol: protocol}
	c.open, c.end = context.WithCancelCause(context.Background())
	return c
}

// timedReader fails when the broker is silent. The time between reads does not count.
type timedReader struct{ socket net.Conn }

func (r timedReader) Read(buffer []byte) (int, error) {
	_ = r.socket.SetReadDeadline(time.Now().Add(silenceTimeout))
	count, err := r.socket.Read(buffer)
	if os.IsTimeout(err) {
		err = errNoAnswer
	}
	return count, err
}

func (c *client) logIn(ctx context.Context, login login) error {
	ctx, cancel := context.WithTimeoutCause(ctx, answerTimeout, errNoAnswer)
	defer cancel()
	keep := context.AfterFunc(ctx, func() { _ = c.socket.Close() })
	var packet any
	err := c.send(func(w io.Writer) error { return c.protocol.connect(w, login) })
	if err == nil {
		packet, err = c.protocol.read(c.reader)
	}
	if !keep() || err != nil {
		return cmp.Or(context.Cause(ctx), err)
	}
	reply, isAnswer := packet.(answer)
	if !isAnswer {
		return errors.New("the broker's first packet is no answer to the connection")
	}
	c.sessionPresent = reply.sessionPresent
	c.pingInterval = time.Duration(min(cmp.Or(reply.keepAliveSeconds, keepAliveSeconds), keepAliveSeconds)) * time.Second / 2
	return reply.refusal
}

// start passes each message to receive, and reads on when that returns. Pings go out however long it takes.
func (c *client) start(receive func(*publication)) {
	c.running.Go(func() { c.fail(c.read(receive)) })
	c.running.Go(c.ping)
}

func (c *client) read(receive func(*publication)) error {
	for {
		packet, err := c.protocol.read(c.reader)
		if err != nil {
			return err
		}
		switch packet := packet.(type) {
		case *publication:
			c.progress.Add(1)
			receive(packet)
			c.progress.Add(1)
		case answer:
			if r := c.awaited.Load(); r != nil && r.id == packet.id && c.awaited.CompareAndSwap(r, nil) {
				r.refusal <- packet.refusal
			}
		}
	}
}

func (c *client) ping() {
	for sleep.For(c.open, c.pingInterval) {
		_ = c.write(pingPacket)
	}
}

func (c *client) subscribe(ctx context.Context, filter string) error {
	return c.request(ctx, c.protocol.subscribe, filter)
}

func (c *client) unsubscribe(ctx context.Context, filter string) error {
	return c.request(ctx, c.protocol.unsubscribe, filter)
}

// request sends a packet and waits for its answer. It does not time out while messages arrive, since the answer is behind them.
func (c *client) request(ctx context.Context, encode func(io.Writer, uint16, string) error, filter string) error {
	c.lastID++
	r := &request{id: c.lastID, refusal: make(chan error, 1)}
	c.awaited.Store(r)
	if err := c.send(func(w io.Writer) error { return encode(w, r.id, filter) }); err != nil {
		return err
	}
	for {
		before := c.progress.Load()
		select {
		case refusal := <-r.refusal:
			return refusal
		case <-ctx.Done():
			return context.Cause(ctx)
		case <-c.open.Done():
			return context.Cause(c.open)
		case <-time.After(answerTimeout):
			if before%2 == 0 && c.progress.Load() == before {
				return errNoAnswer
			}
		}
	}
}

func (c *client) acknowledge(id uint16) error {
	return c.send(func(w io.Writer) error { return c.protocol.acknowledge(w, id) })
}

// send writes a packet in one piece.
func (c *client) send(encode func(io.Writer) error) error {
	var packet bytes.Buffer
	if err := encode(&packet); err != nil {
		return err
	}
	return c.write(packet.Bytes())
}

// write sends a packet, and ends the connection if that fails.
func (c *client) write(packet []byte) error {
	c.writing.Lock()
	defer c.writing.Unlock()
	_ = c.socket.SetWriteDeadline(time.Now().Add(answerTimeout))
	_, err := c.socket.Write(packet)
	if err != nil {
		c.fail(err)
	}
	return err
}

func (c *client) fail(cause error) {
	c.end(fmt.Errorf("connection lost: %w", cause))
	_ = c.socket.Close()
}

// close disconnects, and waits for a running call of receive.
func (c *client) close() {
	_ = c.write(disconnectPacket)
	c.fail(net.ErrClosed)
	c.running.Wait()
}
