package http

import (
	"context"
	"io"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// transport sends the usual request, a direct POST without TLS, as a dispatcher does, which takes a third less CPU.
// net/http sends all others, and follows the redirects of both.
type transport struct {
	general *http.Transport
	plain   *wire.Client
	stop    context.CancelFunc
	last    atomic.Pointer[endpoint]
}

type endpoint struct {
	url *url.URL
	*wire.Endpoint
}

func (n network) newTransport(general *http.Transport) *transport {
	ctx, stop := context.WithCancel(context.Background())
	options := wire.ClientOptions{MaxIdle: maxIdle, MaxIdlePerHost: maxIdle, CheckAddress: n.check}
	return &transport{general: general, plain: wire.NewClient(ctx, options), stop: stop}
}

func (t *transport) close() {
	t.stop()
	t.general.CloseIdleConnections()
}

func (t *transport) isPlain(request *http.Request) bool {
	if request.Method != http.MethodPost || request.URL.Scheme != "http" || request.Host != "" || request.URL.User != nil {
		return false
	}
	proxy, err := t.general.Proxy(request)
	return proxy == nil && err == nil
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	deadline, bounded := request.Context().Deadline()
	if !bounded || !t.isPlain(request) {
		return t.general.RoundTrip(request)
	}
	to := t.last.Load()
	if to == nil || to.url != request.URL {
		to = &endpoint{request.URL, wire.NewEndpoint(request.URL, nil)}
		t.last.Store(to)
	}
	// The context ends first, and says why.
	post := wire.Post{To: to.Endpoint, Headers: [3]wire.Headers{wireHeaders(request.Header)}, Timeout: time.Until(deadline) + time.Second}
	if request.Body != nil {
		defer request.Body.Close()
		post.Body[0] = make([]byte, request.ContentLength)
		if _, err := io.ReadFull(request.Body, post.Body[0]); err != nil {
			return nil, err
		}
	}

	status, location, err := t.send(request.Context(), &post)
	if err != nil {
		return nil, err
	}
	return responseOf(request, status, location), nil
}

func wireHeaders(header http.Header) (headers wire.Headers) {
	for name, values := range header {
		for _, value := range values {
			headers = append(headers, wire.Header{Name: name, Value: value})
		}
	}
	return headers
}

func responseOf(request *http.Request, status int, location string) *http.Response {
	response := &http.Response{Request: request, StatusCode: status, Body: http.NoBody}
	if location != "" {
		response.Header = http.Header{"Location": {location}}
	}
	return response
}
