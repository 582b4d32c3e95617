package wire

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

const (
	maxConnections = 10_000
	readTimeout    = time.Minute
	// idleTimeout outlasts common clients' own, so that they close first and never write to a closed connection.
	idleTimeout = 10 * time.Minute
)

// Request is a request whose body is still on the wire.
type Request struct {
	Method string
	Path   string
	// RawPath is Path as it was sent. It is empty for a POST.
	RawPath string
	// Query is as it was sent, without the question mark.
	Query   string
	Headers Headers
	Body    Body
}

// Response is an answer with a plain-text body, or none.
type Response struct {
	Status  int
	Headers Headers
	Text    string
}

// Server is a listener that can stop without refusing a request.
type Server struct {
	handle   func(Request) Response
	server   fasthttp.Server
	scratch  sync.Pool
	draining atomic.Bool
	// arrivals counts the requests that come while draining.
	arrivals atomic.Int64
}

// NewServer returns a server that is not listening yet.
func NewServer(handle func(Request) Response) *Server {
	s := &Server{handle: handle, scratch: sync.Pool{New: func() any { return new(headerScratch) }}}
	s.server = fasthttp.Server{
		Handler:        s.serve,
		ErrorHandler:   refuseUnreadable,
		Logger:         debugLogger{},
		Concurrency:    maxConnections,
		ReadBufferSize: MaxHeaderSize,
		// Answers are a few lines long.
		WriteBufferSize: 512,
		ReadTimeout:     readTimeout,
		WriteTimeout:    readTimeout,
		IdleTimeout:     idleTimeout,
		// The handler decides whether a body may be read at all.
		StreamRequestBody:             true,
		DisablePreParseMultipartForm:  true,
		DisableHeaderNamesNormalizing: true,
		NoDefaultServerHeader:         true,
		NoDefaultContentType:          true,
		NoDefaultDate:                 true,
		SecureErrorLogMessage:         true,
		CloseOnShutdown:               true,
	}
	return s
}

// Serve answers on listener until Shutdown.
func (s *Server) Serve(listener net.Listener) error {
	return s.server.Serve(lingerListener{Listener: listener, isPlain: true})
}

// ServeTLS is Serve with a certificate.
func (s *Server) ServeTLS(listener net.Listener, certificate tls.Certificate) error {
	config := &tls.Config{Certificates: []tls.Certificate{certificate}, MinVersion: tls.VersionTLS12}
	return s.server.Serve(tls.NewListener(lingerListener{Listener: listener}, config))
}

func (s *Server) serve(ctx *fasthttp.RequestCtx) {
	scratch, _ := s.scratch.Get().(*headerScratch)
	request := Request{
		Method:  fasthttp.MethodPost,
		Path:    string(ctx.Path()),
		Query:   string(ctx.URI().QueryString()),
		Headers: copyHeaders(ctx.Request.Header.All(), scratch),
		Body:    Body{reader: ctx.RequestBodyStream(), length: ctx.Request.Header.ContentLength()},
	}
	s.scratch.Put(scratch)
	if !ctx.IsPost() {
		request.Method, request.RawPath = string(ctx.Method()), string(ctx.URI().PathOriginal())
	}
	if s.draining.Load() {
		s.arrivals.Add(1)
	}

	response := s.handle(request)

	ctx.SetStatusCode(response.Status)
	for _, header := range response.Headers {
		ctx.Response.Header.Set(header.Name, header.Value)
	}
	if response.Text != "" {
		setText(ctx, response.Text)
	}
	if response.Status >= fasthttp.StatusBadRequest {
		lingerOnClose(ctx)
	}
	// Near the limit no connection is kept idle, so that a sender that leaks them cannot lock the others out.
	if s.draining.Load() || int(s.server.GetOpenConnectionsCount()) > s.server.Concurrency*8/10 {
		ctx.SetConnectionClose()
	}
}

func refuseUnreadable(ctx *fasthttp.RequestCtx, err error) {
	lingerOnClose(ctx)
	if _, tooLarge := errors.AsType[*fasthttp.ErrSmallBuffer](err); tooLarge {
		ctx.SetStatusCode(fasthttp.StatusRequestHeaderFieldsTooLarge)
		setText(ctx, fmt.Sprintf("the headers are larger than %d bytes", MaxHeaderSize))
		return
	}
	refusal := Unread(err)
	if refusal.Status == fasthttp.StatusBadRequest {
		refusal.Text = "not a complete HTTP/1.1 request" // The error may quote a header.
	}
	ctx.SetStatusCode(refusal.Status)
	setText(ctx, refusal.Text)
}

// Unread answers a request that could not be read. One that was only slow gets a status that senders retry.
func Unread(err error) Response {
	if timeout, ok := errors.AsType[net.Error](err); ok && timeout.Timeout() {
		return Response{Status: fasthttp.StatusRequestTimeout, Text: "not sent within the timeout of " + readTimeout.String() + "; send it again"}
	}
	if errors.Is(err, ErrUnsupported) {
		return Response{Status: fasthttp.StatusUnsupportedMediaType, Text: err.Error()}
	}
	return Response{Status: fasthttp.StatusBadRequest, Text: err.Error()}
}

func setText(ctx *fasthttp.RequestCtx, text string) {
	ctx.SetContentType("text/plain; charset=utf-8")
	ctx.Response.Header.Set("X-Content-Type-Options", "nosniff")
	ctx.SetBodyString(text)
	// A refusal is a line for a person to read. Other answers are compared by programs.
	if ctx.Response.StatusCode() >= fasthttp.StatusBadRequest {
		ctx.Response.AppendBodyString("\n")
	}
}

// Drain keeps serving but closes each connection after its next answer, so that clients move to
// other replicas. It returns once no request has come for quiet, or when ctx ends.
func (s *Server) Drain(ctx context.Context, quiet time.Duration) {
	s.draining.Store(true)
	for sleep.For(ctx, quiet) {
		if s.arrivals.Swap(0) == 0 {
			return
		}
	}
}

// Shutdown stops listening and waits for the requests being served, or until ctx ends.
func (s *Server) Shutdown(ctx context.Context) error {
	return s.server.ShutdownWithContext(ctx)
}

type debugLogger struct{}

func (debugLogger) Printf(format string, args ...any) { klog.V(4).Infof(format, args...) }
