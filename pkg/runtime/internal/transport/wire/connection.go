package wire

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	// A body up to this size is copied behind its headers, to leave in one write.
	maxJoinedBody = 16 << 10
	// An unwanted body is read up to this size and time to keep the connection; past that, closing is cheaper.
	maxDiscarded   = 64 << 10
	discardTimeout = time.Second
)

var errNoAnswer = errors.New("the connection ended without an answer")

// Answer is a response whose body is still on the wire.
type Answer struct {
	Status int
	Body   Body

	response fasthttp.Response
	reader   *bufio.Reader
	scratch  headerScratch
}

// Headers returns a copy of the headers.
func (a *Answer) Headers() Headers { return copyHeaders(a.response.Header.All(), &a.scratch) }

var answers = sync.Pool{New: func() any { return &Answer{reader: bufio.NewReaderSize(nil, MaxHeaderSize)} }}

type requestBuffer struct {
	header fasthttp.RequestHeader
	// plain has the lines of the headers that are not in header.
	plain, bytes []byte
}

const endOfLine = "\r\n"

// add writes an event's attributes itself, since they are most of the headers and fasthttp would copy each three times.
func (b *requestBuffer) add(h Header) {
	if strings.HasPrefix(h.Name, "ce-") && isOneLine(h.Name) && isOneLine(h.Value) {
		b.plain = append(append(append(append(b.plain, h.Name...), ": "...), h.Value...), endOfLine...)
	} else {
		b.header.Add(h.Name, h.Value)
	}
}

func isOneLine(text string) bool {
	return strings.IndexByte(text, '\n') < 0 && strings.IndexByte(text, '\r') < 0
}

var requestBuffers = sync.Pool{New: func() any { return new(requestBuffer) }}

// connection is one client connection. It holds only a small buffer while it waits, so a hung server costs little memory.
type connection struct {
	conn      net.Conn
	abort     func()
	isQuiet   func() bool
	first     [512]byte
	unread    []byte
	idleSince time.Time
}

// newConnection wraps conn. It aborts by closing the socket beneath, since closing TLS properly can block.
func newConnection(conn, socket net.Conn) *connection {
	return &connection{conn: conn, abort: func() { _ = socket.Close() }, isQuiet: quietCheck(socket)}
}

func (c *connection) exchange(post *Post, deadline time.Time, read func(*Answer)) (reusable bool, err error) {
	if err := c.conn.SetDeadline(deadline); err != nil {
		return false, fmt.Errorf("%w: %w", errNoAnswer, err)
	}
	// A server may answer and close before it has read everything, so look for an answer anyway.
	writeErr := c.write(post)
	n, err := c.conn.Read(c.first[:])
	if n == 0 {
		return false, fmt.Errorf("%w: %w", errNoAnswer, err)
	}
	c.unread = c.first[:n]

	answer, _ := answers.Get().(*Answer)
	defer answers.Put(answer)
	defer answer.response.Reset()
	if err := answer.readFrom(c); err != nil {
		return false, fmt.Errorf("read the answer: %w", err)
	}
	read(answer)
	return writeErr == nil && !answer.response.ConnectionClose() && c.discardRest(answer), nil
}

func (c *connection) write(post *Post) error {
	size := len(post.Body[0]) + len(post.Body[1]) + len(post.Body[2])
	buffer, _ := requestBuffers.Get().(*requestBuffer)
	header := &buffer.header
	header.Reset()
	header.DisableNormalizing()
	header.SetNoDefaultContentType(true)
	if !post.IsGet {
		header.SetMethod(fasthttp.MethodPost)
	}
	header.SetRequestURI(post.To.requestURI)
	header.SetHost(post.To.host)
	header.SetUserAgent("millrace")
	header.SetContentLength(size)
	if post.To.authorization != "" {
		header.Add(fasthttp.HeaderAuthorization, post.To.authorization)
	}
	buffer.plain = buffer.plain[:0]
	for _, group := range post.Headers {
		for _, h := range group {
			buffer.add(h)
		}
	}

	rest := post.Body[:]
	lines := bytes.TrimSuffix(header.AppendBytes(buffer.bytes[:0]), []byte(endOfLine))
	buffer.bytes = append(append(lines, buffer.plain...), endOfLine...)
	for ; size <= maxJoinedBody && len(rest) > 0; rest = rest[1:] {
		buffer.bytes = append(buffer.bytes, rest[0]...)
	}
	_, err := c.conn.Write(buffer.bytes)
	requestBuffers.Put(buffer)
	for _, piece := range rest {
		if err == nil && len(piece) > 0 {
			_, err = c.conn.Write(piece)
		}
	}
	return err
}

// Read returns the bytes that ended the wait, and then the connection's.
func (c *connection) Read(p []byte) (int, error) {
	if len(c.unread) == 0 {
		return c.conn.Read(p)
	}
	n := copy(p, c.unread)
	c.unread = c.unread[n:]
	return n, nil
}

func (a *Answer) readFrom(c *connection) error {
	a.reader.Reset(c)
	a.response.StreamBody = true
	a.response.Header.DisableNormalizing()
	a.response.Header.SetNoDefaultContentType(true)
	if err := a.response.Read(a.reader); err != nil {
		// fasthttp's own text quotes the headers, which may hold credentials.
		if cause, failed := errors.AsType[*net.OpError](err); failed {
			return cause
		}
		return fmt.Errorf("not an HTTP/1.1 response with at most %d bytes of headers", MaxHeaderSize)
	}
	a.Status = a.response.StatusCode()
	a.Body = Body{reader: a.response.BodyStream(), length: a.response.Header.ContentLength()}
	return nil
}

// discardRest skips the rest of a body, and reports whether the connection can be reused.
func (c *connection) discardRest(answer *Answer) bool {
	if body := answer.Body; body.reader != nil && body.length != 0 {
		if c.conn.SetDeadline(time.Now().Add(discardTimeout)) != nil {
			return false
		}
		if _, err := io.CopyN(io.Discard, body.reader, maxDiscarded); !errors.Is(err, io.EOF) {
			return false
		}
	}
	return answer.Status >= fasthttp.StatusOK && answer.reader.Buffered() == 0 && len(c.unread) == 0
}
