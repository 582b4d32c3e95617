package tracing

import (
	"context"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"go.opentelemetry.io/otel/attribute"
	"go.opentelemetry.io/otel/codes"
	"go.opentelemetry.io/otel/propagation"
	semconv "go.opentelemetry.io/otel/semconv/v1.26.0"
	"go.opentelemetry.io/otel/trace"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// maxText bounds what a span keeps of a text that comes from outside.
const maxText = 256

// Span is one step of an event. It is nil when the step is not recorded.
type Span struct {
	span    trace.Span
	tracer  *Tracer
	retries int
}

// Receive starts the span of a request to a channel. It returns the headers of what follows from that.
func (t *Tracer) Receive(namespace, channel string, headers wire.Headers) (*Span, wire.Headers) {
	return t.start("receive", "channel:"+channel+"."+namespace, trace.SpanKindServer, headers)
}

// Send starts the span of a hop, and returns the headers to send. operation is deliver, reply or dead-letter, and
// destination names the Subscription as the metrics do.
func (t *Tracer) Send(operation, destination string, to *wire.Endpoint, e event.Event, headers wire.Headers) (*Span, wire.Headers) {
	s, headers := t.start(operation, destination, trace.SpanKindClient, headers)
	if s != nil {
		host, port, _ := net.SplitHostPort(to.Address())
		number, _ := strconv.Atoi(port)
		s.span.SetAttributes(
			semconv.ServerAddress(host), semconv.ServerPort(number),
			semconv.CloudeventsEventID(clip(e.Attribute("id"))),
			semconv.CloudeventsEventSource(clip(e.Attribute("source"))),
			semconv.CloudeventsEventType(clip(e.Attribute("type"))),
		)
	}
	return s, headers
}

func (t *Tracer) start(operation, destination string, kind trace.SpanKind, headers wire.Headers) (*Span, wire.Headers) {
	var w3c propagation.TraceContext
	parent := w3c.Extract(context.Background(), &carrier{headers})
	ctx, span := t.tracer.Start(parent, operation+" "+destination, trace.WithSpanKind(kind))

	// Every subscriber has the same slice, so it is copied.
	next := &carrier{slices.DeleteFunc(slices.Clone(headers), func(h wire.Header) bool { return slices.Contains(w3c.Fields(), h.Name) })}
	w3c.Inject(ctx, next)
	if !span.IsRecording() {
		return nil, next.headers
	}
	span.SetAttributes(semconv.MessagingSystemKey.String("knative"), semconv.MessagingOperationName(operation), semconv.MessagingDestinationName(destination))
	return &Span{span: span, tracer: t}, next.headers
}

// Retry notes an attempt that failed and is made again. status is zero when there was no answer.
func (s *Span) Retry(status int, err error) {
	if s != nil {
		s.retries++
		s.span.AddEvent("retry", trace.WithAttributes(attribute.String("reason", reason(status, err))))
	}
}

// End takes the last answer, or why there was none.
func (s *Span) End(status int, err error) {
	if s == nil {
		return
	}
	if status != 0 {
		s.span.SetAttributes(semconv.HTTPResponseStatusCode(status))
	}
	if s.retries > 0 {
		s.span.SetAttributes(semconv.HTTPRequestResendCount(s.retries))
	}
	if err != nil || status/100 != 2 {
		s.span.SetStatus(codes.Error, reason(status, err))
	}
	s.tracer.counts.Recorded.Inc()
	s.span.End()
}

func reason(status int, err error) string {
	if err != nil {
		return clip(err.Error())
	}
	return http.StatusText(status)
}

// clip returns a short UTF-8 copy of a text. A header shares its memory with all the others, and invalid UTF-8 would spoil its whole batch.
func clip(text string) string {
	return strings.Clone(strings.ToValidUTF8(text[:min(len(text), maxText)], "\uFFFD"))
}

// carrier shows headers to a propagator.
type carrier struct{ headers wire.Headers }

// Get joins a header's lines, as tracestate may have several.
func (c *carrier) Get(name string) string {
	var values []string
	for _, header := range c.headers {
		if header.Name == name {
			values = append(values, strings.Clone(header.Value))
		}
	}
	return strings.Join(values, ",")
}

func (c *carrier) Set(name, value string) {
	c.headers = append(c.headers, wire.Header{Name: name, Value: value})
}

func (c *carrier) Keys() []string {
	keys := make([]string, len(c.headers))
	for i, header := range c.headers {
		keys[i] = header.Name
	}
	return keys
}
