// Package tracing records OpenTelemetry spans. The trace context travels in an event's headers, so it needs no care
// on the way through a queue or a bus.
package tracing

import (
	"context"
	"net/url"
	"time"

	"go.opentelemetry.io/otel/exporters/otlp/otlptrace"
	"go.opentelemetry.io/otel/sdk/resource"
	sdktrace "go.opentelemetry.io/otel/sdk/trace"
	semconv "go.opentelemetry.io/otel/semconv/v1.26.0"
	"go.opentelemetry.io/otel/trace"
	"golang.org/x/time/rate"

	"github.com/millrace-dev/millrace/pkg/internal/base/version"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	// queuedSpans bounds what waits for the collector. Further spans are lost, and no event waits.
	queuedSpans = 4096
	// retriesShown is how many of a hop's retries its span lists.
	retriesShown = 8
)

// Options configures a Tracer.
type Options struct {
	// Endpoint takes OTLP over HTTP.
	Endpoint *url.URL
	// SampleRate is the share of new traces to record. One that a sender began is recorded if the sender did.
	SampleRate float64
	// Namespace and Pod say who records.
	Namespace, Pod string
	Client         *wire.Client
	Metrics        *metrics.Set
}

// Tracer starts spans.
type Tracer struct {
	provider *sdktrace.TracerProvider
	tracer   trace.Tracer
	counts   metrics.Spans
}

// New returns a Tracer, or nil without an endpoint.
func New(options Options) *Tracer {
	if options.Endpoint == nil {
		return nil
	}
	counts := options.Metrics.Spans()
	exporter := &collector{client: options.Client, to: wire.NewEndpoint(options.Endpoint, nil), counts: counts, logs: rate.Sometimes{Interval: time.Minute}}
	limits := sdktrace.NewSpanLimits()
	limits.EventCountLimit = retriesShown
	provider := sdktrace.NewTracerProvider(
		sdktrace.WithBatcher(otlptrace.NewUnstarted(exporter), sdktrace.WithMaxQueueSize(queuedSpans)),
		sdktrace.WithSampler(sdktrace.ParentBased(sdktrace.TraceIDRatioBased(options.SampleRate))),
		sdktrace.WithRawSpanLimits(limits),
		sdktrace.WithResource(resource.NewSchemaless(
			semconv.ServiceName("millrace-dispatcher"), semconv.ServiceVersion(version.Get().GitVersion),
			semconv.K8SNamespaceName(options.Namespace), semconv.K8SPodName(options.Pod),
		)),
	)
	return &Tracer{provider: provider, tracer: provider.Tracer("github.com/millrace-dev/millrace"), counts: counts}
}

// Close sends the spans that are left, until ctx ends. The tracer may be nil.
func (t *Tracer) Close(ctx context.Context) {
	if t != nil {
		_ = t.provider.Shutdown(ctx) // The collector logs what fails.
	}
}
