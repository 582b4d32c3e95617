package tracing

import (
	"context"
	"fmt"
	"time"

	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"golang.org/x/time/rate"
	"google.golang.org/protobuf/proto"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const exportTimeout = 10 * time.Second

var protobufHeaders = wire.Headers{{Name: "content-type", Value: "application/x-protobuf"}}

// collector is the exporter's transport. OpenTelemetry's own for HTTP links gRPC, which every pod would pay for in
// memory, and this one also shares the deliveries' trust bundles and address guard.
type collector struct {
	client *wire.Client
	to     *wire.Endpoint
	counts metrics.Spans
	logs   rate.Sometimes
}

func (*collector) Start(context.Context) error { return nil }

func (*collector) Stop(context.Context) error { return nil }

// UploadTraces posts a batch. It logs a failure and returns nil, since the SDK would log every one.
func (c *collector) UploadTraces(ctx context.Context, batch []*tracepb.ResourceSpans) error {
	if err := c.post(ctx, batch); err != nil {
		c.logs.Do(func() { klog.ErrorS(err, "Spans were lost (logged at most every minute)", "collector", c.to.Host()) })
		return nil
	}
	for _, spans := range batch {
		for _, scope := range spans.GetScopeSpans() {
			c.counts.Exported.Add(float64(len(scope.GetSpans())))
		}
	}
	return nil
}

func (c *collector) post(ctx context.Context, batch []*tracepb.ResourceSpans) error {
	// TracesData has the encoding of ExportTraceServiceRequest, whose package holds the gRPC service too.
	body, err := proto.Marshal(&tracepb.TracesData{ResourceSpans: batch})
	if err != nil {
		return err
	}
	status := 0
	post := &wire.Post{To: c.to, Headers: [3]wire.Headers{protobufHeaders}, Body: wire.Pieces{body}, Timeout: exportTimeout}
	if err := c.client.Do(ctx, post, func(answer *wire.Answer) { status = answer.Status }); err != nil {
		return err
	}
	if status/100 != 2 {
		return fmt.Errorf("it answered %d; TracingEndpoint must take OTLP over HTTP, usually on port 4318", status)
	}
	return nil
}
