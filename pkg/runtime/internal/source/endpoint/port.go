package endpoint

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// These count from SIGTERM, and fit the pod's grace period of 60 s.
const (
	longestListening = 20 * time.Second
	longestAnswering = 45 * time.Second
)

// Port serves the routes of one port.
type Port struct {
	// Routes is by path.
	Routes map[string]*Route
	// Certificate is nil for plain HTTP.
	Certificate *tls.Certificate
	Buffer      *limits.Buffer
}

// NewBuffer returns the bound on all bodies in flight, with room for one of the largest size.
func NewBuffer(largest int) *limits.Buffer { return limits.NewBuffer(max(32<<20, 4*largest)) }

// Serve answers until signal ends, then until no request has come for quiet, and then finishes those that it has taken.
func (p *Port) Serve(signal context.Context, listener net.Listener, quiet time.Duration) error {
	ctx := context.WithoutCancel(signal)
	server := wire.NewServer(func(request wire.Request) wire.Response { return p.Handle(ctx, request) })
	failed := make(chan error, 1)
	go func() {
		if p.Certificate != nil {
			failed <- server.ServeTLS(listener, *p.Certificate)
		} else {
			failed <- server.Serve(listener)
		}
	}()
	klog.InfoS("Serving events", "address", listener.Addr())
	select {
	case err := <-failed:
		return fmt.Errorf("serve %s: %w", listener.Addr(), err)
	case <-signal.Done():
	}

	listening, cancel := context.WithTimeout(ctx, longestListening)
	defer cancel()
	answering, cancel := context.WithTimeout(ctx, longestAnswering)
	defer cancel()
	server.Drain(listening, quiet)
	if err := server.Shutdown(answering); err != nil {
		klog.ErrorS(err, "Some senders got no answer")
	}
	return nil
}

// Handle answers one request.
func (p *Port) Handle(ctx context.Context, request wire.Request) wire.Response {
	route := p.Routes[request.Path]
	switch {
	case request.Path == "/health" && (route == nil || route.format.Method != request.Method):
		return wire.Response{Status: http.StatusOK, Text: "OK"}
	case route == nil:
		return wire.Response{Status: http.StatusNotFound, Text: "no event has that endpoint on this port"}
	}
	response := route.handle(ctx, p.Buffer, request)
	if response.Status != http.StatusOK {
		route.publisher.Refused()
	}
	return response
}
