package dispatcher

import (
	"encoding/hex"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	collectorpb "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	tracepb "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
	cachetesting "k8s.io/client-go/tools/cache/testing"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

const (
	sendersTrace, sendersSpan = "0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331"
	sampledParent             = "00-" + sendersTrace + "-" + sendersSpan + "-01"
	unsampledParent           = "00-" + sendersTrace + "-" + sendersSpan + "-00"
)

// collector decodes what it gets with OpenTelemetry's own types.
type collector struct {
	*httptest.Server

	mu    sync.Mutex
	spans []*tracepb.Span
}

func newCollector(t *testing.T) *collector {
	t.Helper()
	c := &collector{}
	c.Server = httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "POST /v1/traces application/x-protobuf", r.Method+" "+r.URL.Path+" "+r.Header.Get("Content-Type"))
		body, _ := io.ReadAll(r.Body)
		var request collectorpb.ExportTraceServiceRequest
		assert.NoError(t, proto.Unmarshal(body, &request))
		c.mu.Lock()
		defer c.mu.Unlock()
		for _, batch := range request.GetResourceSpans() {
			assert.Contains(t, batch.GetResource().String(), "millrace-dispatcher")
			for _, scope := range batch.GetScopeSpans() {
				c.spans = append(c.spans, scope.GetSpans()...)
			}
		}
	}))
	t.Cleanup(c.Close)
	return c
}

func tracingTo(t *testing.T, endpoint, rate string) func(*dispatcher) {
	t.Helper()
	parsed, err := settings.ParseDispatcher(map[string][]byte{"TracingEndpoint": []byte(endpoint), "TracingSampleRate": []byte(rate)})
	require.NoError(t, err)
	return func(d *dispatcher) { d.settings = parsed }
}

func (c *collector) all() []*tracepb.Span {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.spans)
}

// named waits for the span with a name.
func (c *collector) named(t *testing.T, name string) (found *tracepb.Span) {
	t.Helper()
	eventually(t, "the span "+name, func() bool {
		for _, span := range c.all() {
			if span.GetName() == name {
				found = span
			}
		}
		return found != nil
	})
	return found
}

func attributesOf(span *tracepb.Span) map[string]string {
	all := map[string]string{}
	for _, a := range span.GetAttributes() {
		if all[a.GetKey()] = a.GetValue().GetStringValue(); all[a.GetKey()] == "" {
			all[a.GetKey()] = strconv.FormatInt(a.GetValue().GetIntValue(), 10)
		}
	}
	return all
}

// stopGently has a dispatcher finish its deliveries and send its last spans.
func (h *harness) stopGently() {
	h.client.CloseIdleConnections()
	h.terminate()
	<-h.stopped
}

func TestASendersTraceGoesOnThroughDeliveriesRepliesAndDeadLetters(t *testing.T) {
	t.Parallel()
	for _, mode := range []string{"sync", "async", "durable"} {
		t.Run(mode, func(t *testing.T) {
			t.Parallel()
			c := newCollector(t)
			replier, replies, refuser, dead := newSink(t, replying(200)), newSink(t, answering(200)), newSink(t, answering(503)), newSink(t, answering(200))
			first := duckv1.SubscriberSpec{UID: "replying", SubscriberURI: replier.URL + "/token", ReplyURI: replies.URL}
			second := with(duckv1.SubscriberSpec{UID: "refusing", SubscriberURI: refuser.URL}, duckv1.DeliverySpec{Retry: new(int32(2)), DeadLetterSink: deadLetter(dead)})
			// No new trace is sampled, so the spans are there because the sender's is.
			traced := tracingTo(t, c.URL, "0")
			var h *harness
			switch mode {
			case "sync":
				h = start(t, traced)
				h.apply(imc("c", first, second))
			case "async":
				h = start(t, traced)
				h.apply(async(imc("c", first, second)))
			case "durable":
				r := &routed{secrets: cachetesting.NewFakeControllerSource(), bus: withChannel(bustest.JetStream(t), subscription("replying", first), subscription("refusing", second))}
				r.write()
				r.harness = start(t, traced, func(d *dispatcher) { d.options.Namespace, d.routes = "ns", r.secrets })
				r.apply(annotated(imc("c"), names.BusAnnotation, r.bus.Name))
				r.awaitServed()
				h = r.harness
			}

			require.Equal(t, 202, h.send("c", "1", "traceparent", sampledParent, "tracestate", "a=b", "baggage", "k=v"))

			receive := c.named(t, "receive channel:c.ns")
			assert.Equal(t, sendersSpan, hex.EncodeToString(receive.GetParentSpanId()))
			assert.Equal(t, "202", attributesOf(receive)["http.response.status_code"])
			follows := func(parent *tracepb.Span, name string, s *sink) *tracepb.Span {
				span := c.named(t, name)
				assert.Equal(t, sendersTrace, hex.EncodeToString(span.GetTraceId()), name)
				assert.Equal(t, parent.GetSpanId(), span.GetParentSpanId(), name)
				for _, got := range s.all() {
					assert.Equal(t, []string{"00-" + sendersTrace + "-" + hex.EncodeToString(span.GetSpanId()) + "-01"}, got.header.Values("Traceparent"), name)
					assert.Equal(t, "a=b k=v", got.header.Get("Tracestate")+" "+got.header.Get("Baggage"), name)
				}
				return span
			}
			delivered := follows(receive, "deliver subscription:replying.ns", replier)
			reply := follows(delivered, "reply subscription:replying.ns", replies)
			refused := follows(receive, "deliver subscription:refusing.ns", refuser)
			follows(refused, "dead-letter subscription:refusing.ns", dead)

			assert.Equal(t, map[string]string{
				"messaging.system": "knative", "messaging.operation.name": "deliver", "messaging.destination.name": "subscription:replying.ns",
				"cloudevents.event_id": "1", "cloudevents.event_source": "/test", "cloudevents.event_type": "test",
				"server.address": "127.0.0.1", "server.port": replier.URL[strings.LastIndex(replier.URL, ":")+1:], "http.response.status_code": "200",
			}, attributesOf(delivered))
			assert.Equal(t, tracepb.Status_STATUS_CODE_UNSET, delivered.GetStatus().GetCode())
			assert.Equal(t, "reply", attributesOf(reply)["cloudevents.event_id"])
			assert.Equal(t, tracepb.Status_STATUS_CODE_ERROR, refused.GetStatus().GetCode())
			assert.Subset(t, attributesOf(refused), map[string]string{"http.request.resend_count": "2", "http.response.status_code": "503"})
			assert.Len(t, refused.GetEvents(), 2)
			eventually(t, "the count of spans", func() bool { return strings.Contains(h.get("/metrics"), "millrace_spans_exported_total 5\n") })
		})
	}
}

func TestWhatIsSampledFollowsTheSenderAndElseTheRate(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		rate, parent string
		spans        int
	}{{"1", "", 2}, {"1", "not a traceparent", 2}, {"0", "", 0}, {"1", unsampledParent, 0}} {
		c, s := newCollector(t), newSink(t, answering(200))
		h := start(t, tracingTo(t, c.URL, tc.rate))
		h.apply(imc("c", to(s)))
		require.Equal(t, 202, h.send("c", "1", "traceparent", tc.parent))
		h.stopGently()

		assert.Len(t, c.all(), tc.spans, "%+v", tc)
		assert.Regexp(t, `^00-[0-9a-f]{32}-[0-9a-f]{16}-0`+strconv.Itoa(tc.spans/2)+`$`, s.only(t).header.Get("Traceparent"), "%+v", tc)
	}
}

func TestWithoutAnEndpointTraceHeadersPassUntouched(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	h := start(t, tracingTo(t, "", "1"))
	h.apply(imc("c", to(s)))
	require.Equal(t, 202, h.send("c", "1", "traceparent", sampledParent))
	require.Equal(t, 202, h.send("c", "2"))
	assert.Equal(t, sampledParent, s.all()[0].header.Get("Traceparent"))
	assert.Empty(t, s.all()[1].header.Values("Traceparent"))
}

func TestAnAttributeThatIsLongOrNoTextCostsNoSpan(t *testing.T) {
	t.Parallel()
	c, s := newCollector(t), newSink(t, answering(200))
	h := start(t, tracingTo(t, c.URL, "1"))
	h.apply(imc("c", to(s)))
	require.Equal(t, 202, h.send("c", "x"+strings.Repeat("é", 4000)))
	h.stopGently()
	assert.Equal(t, "x"+strings.Repeat("é", 127)+"\uFFFD", attributesOf(c.named(t, "deliver subscription:c-0.ns"))["cloudevents.event_id"])
}

func TestAHungCollectorHoldsUpNoEvent(t *testing.T) {
	t.Parallel()
	release, asked := make(chan struct{}), make(chan struct{}, 100)
	hung := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		asked <- struct{}{}
		<-release
		w.WriteHeader(http.StatusServiceUnavailable)
	}))
	t.Cleanup(hung.Close)
	h := start(t, tracingTo(t, hung.URL, "1"))
	defer close(release)
	h.apply(imc("c"))

	// More than the queue holds.
	const events = 6000
	for id := range events {
		require.Equal(t, 202, h.send("c", strconv.Itoa(id)))
	}
	<-asked
	assert.Contains(t, h.get("/metrics"), "millrace_spans_recorded_total 6000\n")
	assert.Contains(t, h.get("/metrics"), "millrace_spans_exported_total 0\n")
}
