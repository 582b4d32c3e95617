package http

import (
	"context"
	"net/http"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

var jsonType = wire.Headers{{Name: "Content-Type", Value: "application/json"}}

// prepared is a plain request of which only the payload, the key and the dynamic headers differ between firings. It is sent without
// net/http's client, whose copies and timers cost half as much as the exchange itself.
type prepared struct {
	endpoint *wire.Endpoint
	headers  wire.Headers
}

// prepare returns nil for a target that needs more.
func (t *transport) prepare(to *target) *prepared {
	spec := to.template.HTTP
	if spec.BasicAuth != nil || len(spec.SecureHeaders) > 0 || !t.isPlain(&http.Request{Method: to.method, URL: to.url, Host: to.host(to.header)}) {
		return nil
	}
	return &prepared{wire.NewEndpoint(to.url, nil), wireHeaders(to.header)}
}

// post returns nil if there is no prepared request, or if a dynamic header is invalid or would replace another.
func (p *prepared) post(to *target, attempt *trigger.Attempt) *wire.Post {
	if p == nil {
		return nil
	}
	own := make(wire.Headers, 0, len(attempt.Headers)+1)
	for _, header := range attempt.Headers {
		name := http.CanonicalHeaderKey(header.Name)
		replaces := name == "Host" || name == "Content-Type" || name == idempotencyKey || to.header[name] != nil ||
			slices.ContainsFunc(own, func(earlier wire.Header) bool { return earlier.Name == name })
		if replaces || triggerspec.HTTPHeader(header.Name, header.Value) != nil {
			return nil
		}
		own = append(own, wire.Header{Name: name, Value: header.Value})
	}
	if to.header[idempotencyKey] == nil {
		own = append(own, wire.Header{Name: idempotencyKey, Value: attempt.Key})
	}
	post := &wire.Post{To: p.endpoint, Headers: [3]wire.Headers{p.headers, own}, Body: wire.Pieces{attempt.Payload}, Timeout: to.timeout}
	if to.header["Content-Type"] == nil && isJSON(attempt) {
		post.Headers[2] = jsonType
	}
	return post
}

// send makes one exchange. location is set for a redirect.
func (t *transport) send(ctx context.Context, post *wire.Post) (status int, location string, err error) {
	err = t.plain.Do(ctx, post, func(answer *wire.Answer) {
		if status = answer.Status; status/100 == 3 {
			location = answer.Headers().Get("location")
		}
	})
	return status, location, err
}

// redirected lets net/http's client follow a redirect that a prepared request got, without sending that again.
type redirected struct {
	next     http.RoundTripper
	status   int
	location string
}

func (r *redirected) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Response != nil {
		return r.next.RoundTrip(request)
	}
	return responseOf(request, r.status, r.location), nil
}
