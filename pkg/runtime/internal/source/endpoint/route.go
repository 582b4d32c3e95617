// Package endpoint turns HTTP requests into events. It is what the HTTP types of source have in common.
package endpoint

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// Format is what is particular to one type of source. Its errors are answered with 400, or 415 for a charset.
type Format struct {
	Method string
	// HeadersKey is the payload's key for the headers.
	HeadersKey string
	// IsProbe, if set, tells a request that only tests the route. It gets 200, and is no event.
	IsProbe func(wire.Headers) bool
	// Admit, if set, checks a request's token before its body is read. It and Verify refuse a credential with an *AuthError.
	Admit func(wire.Headers) error
	// Verify, if set, checks the signature of a body.
	Verify func(headers wire.Headers, body []byte) error
	// Read takes a decompressed body, which it may overwrite. It returns the payload's body as JSON, and the event's key if it has one.
	Read func(request wire.Request, body []byte) (content []byte, key string, err error)
}

// Publisher takes the events of one route.
type Publisher interface {
	// Send returns nil once the bus has the event or the filter has dropped it. It does not keep the payload.
	Send(ctx context.Context, event source.Event) error
	// Refused counts a request that got an error.
	Refused()
}

// Route serves one path.
type Route struct {
	// Auth is unused for a route without credentials.
	Auth AuthTally

	format    Format
	layout    layout
	bearer    Token
	limit     int
	publisher Publisher
}

// New returns the route of an event. It fails if authSecret cannot be read or is empty.
func New(env source.Env, event sourcespec.Event, format Format, publisher Publisher) (*Route, error) {
	bearer, err := ReadToken(env.Keys, "authSecret", event.Endpoint.AuthSecret)
	if err != nil {
		return nil, err
	}
	return &Route{format: format, layout: newLayout(format.HeadersKey, env.Metadata), bearer: bearer, limit: event.PayloadLimit(), publisher: publisher}, nil
}

var (
	retrySoon = wire.Headers{{Name: "Retry-After", Value: "1"}}
	challenge = wire.Headers{{Name: "WWW-Authenticate", Value: "Bearer"}}
)

func (r *Route) handle(ctx context.Context, buffer *limits.Buffer, request wire.Request) wire.Response {
	if !r.isAuthorized(request.Headers) {
		r.Auth.note(&AuthError{Field: "authSecret", Sent: request.Headers.Get("authorization") != ""})
		return wire.Response{Status: http.StatusUnauthorized, Headers: challenge, Text: `send the route's token as "Authorization: Bearer <token>"`}
	}
	if request.Method != r.format.Method {
		return wire.Response{Status: http.StatusBadRequest, Text: "the method must be " + r.format.Method}
	}
	if r.format.IsProbe != nil && r.format.IsProbe(request.Headers) {
		return wire.Response{Status: http.StatusOK, Text: "this was a probe, and is no event"}
	}
	if r.format.Admit != nil {
		if err := r.format.Admit(request.Headers); err != nil {
			r.Auth.note(err)
			return malformed(err)
		}
	}

	// With a share for each request, small ones still pass when large ones have filled the buffer.
	claim := limits.Claim{Buffer: buffer, Share: new(limits.Share)}
	defer claim.Release()
	sent, err := request.Body.Read(r.limit, claim.Grow)
	var body []byte
	if err == nil {
		body, err = wire.Decompress(request.Headers, sent, r.limit, claim.Grow)
	}
	switch {
	case errors.Is(err, wire.ErrTooLarge) || len(request.Query) > r.limit && request.Method == http.MethodGet:
		return wire.Response{Status: http.StatusRequestEntityTooLarge, Text: fmt.Sprintf("the request is larger than maxPayloadSize, %d bytes", r.limit)}
	case errors.Is(err, wire.ErrNoRoom):
		return unavailable("too many bytes are in flight")
	case err != nil:
		return wire.Unread(err)
	}
	err = r.verify(request.Headers, sent, body)
	r.Auth.note(err)
	if err != nil {
		return malformed(err)
	}
	content, key, err := r.format.Read(request, body)
	if err != nil {
		return wire.Unread(err)
	}

	payload := envelope.NewBuffer()
	defer payload.Release()
	payload.Bytes = r.layout.appendPayload(payload.Bytes, request.Headers, content)
	switch err := r.publisher.Send(ctx, source.Event{Key: key, Payload: payload.Bytes}); {
	case errors.Is(err, bus.ErrTooLarge):
		return wire.Response{Status: http.StatusRequestEntityTooLarge, Text: bus.ErrTooLarge.Error() + "; encoding adds a third to its size"}
	case err != nil:
		// The cause names hosts inside the cluster. It is in status and in the log.
		return unavailable("the event bus has not confirmed the event")
	}
	return wire.Response{Status: http.StatusOK, Text: "success"}
}

// verify checks the signature. It accepts one over either form of a compressed body, since a sender may sign before or after compressing.
func (r *Route) verify(headers wire.Headers, sent, decompressed []byte) error {
	if r.format.Verify == nil {
		return nil
	}
	err := r.format.Verify(headers, sent)
	if err != nil && !bytes.Equal(sent, decompressed) {
		return r.format.Verify(headers, decompressed)
	}
	return err
}

func (r *Route) isAuthorized(headers wire.Headers) bool {
	if r.bearer == "" {
		return true
	}
	scheme, token, _ := strings.Cut(headers.Get("authorization"), " ")
	return strings.EqualFold(scheme, "Bearer") && r.bearer.Matches(token)
}

func malformed(err error) wire.Response {
	return wire.Response{Status: http.StatusBadRequest, Text: err.Error()}
}

func unavailable(why string) wire.Response {
	return wire.Response{Status: http.StatusServiceUnavailable, Headers: retrySoon, Text: why + "; send it again"}
}
