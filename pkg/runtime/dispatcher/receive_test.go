package dispatcher

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

const (
	structured = "application/cloudevents+json"
	batch      = "application/cloudevents-batch+json"
)

func (h *harness) sendTo(host, path string) int {
	request := h.event("", "1")
	request.Host, request.URL.Path = host, path
	return h.do(request).status
}

func TestRequestsFindTheirChannelByHostOrPath(t *testing.T) {
	h := start(t)
	long := strings.Repeat("a", 53)
	for _, name := range []string{"c", long, "a.b"} {
		h.apply(imc(name))
	}
	for _, tc := range []struct {
		host, path string
		want       int
	}{
		{"c-kn-channel.ns.svc.cluster.local", "/", 202},
		{"c-kn-channel.ns.svc.cluster.local:80", "/", 202},
		{"c-kn-channel.ns.svc.cluster.local.", "/", 202},
		{"C-KN-Channel.NS.svc.Cluster.Local", "/", 202},
		{"c-kn-channel.ns.svc", "/", 202},
		{"c-kn-channel.ns", "/", 202},
		{channelapi.ServiceName(long) + ".ns.svc", "/", 202},
		{channelapi.ServiceName("a.b") + ".ns.svc", "/", 202},
		{"anything", "/ns/c", 202},
		{"anything", "/ns/c/", 202},
		{"anything", "/ns/a.b", 202},
		{"c-kn-channel.other.svc", "/", 404},
		{"c-kn-channel.ns.example.com", "/", 404},
		{"c-kn-channel.ns.svc", "/ns/unknown", 404},
		{"c-kn-channel.ns.svc", "/ns", 400},
		{"c-kn-channel.ns.svc", "/ns/c/more", 400},
	} {
		assert.Equal(t, tc.want, h.sendTo(tc.host, tc.path), "%s%s", tc.host, tc.path)
	}
}

func TestOnlyPostAndOptionsAreAllowed(t *testing.T) {
	h := start(t)
	options := h.do(h.request(http.MethodOptions, h.url, nil))
	assert.Equal(t, 200, options.status)
	assert.Equal(t, "POST, OPTIONS", options.header.Get("Allow"))
	assert.Equal(t, "*", options.header.Get("WebHook-Allowed-Origin"))
	assert.Equal(t, "*", options.header.Get("WebHook-Allowed-Rate"))

	get := h.do(h.request(http.MethodGet, h.url, nil))
	assert.Equal(t, 405, get.status)
	assert.Equal(t, "POST, OPTIONS", get.header.Get("Allow"))
}

func TestDeletingAChannelAcknowledgesNoEventThatIsUnderWay(t *testing.T) {
	h, s := start(t), newSink(t, answering(500))
	channel := imc("c", with(to(s), duckv1.DeliverySpec{Retry: new(int32(100)), BackoffDelay: "PT1H"}))
	h.apply(channel)
	waiting := make(chan int)
	go func() { waiting <- h.send("c", "1") }()
	s.awaitCount(t, 1)

	h.delete(channel)
	assert.Equal(t, 500, <-waiting)
}

func TestADeletedChannelAnswers404ByBothRoutes(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	channel := imc("c", to(s))
	h.apply(channel)
	h.delete(channel)

	assert.Equal(t, 404, h.sendTo("c-kn-channel.ns.svc", "/"))
	assert.Equal(t, 404, h.sendTo("any", "/ns/c"))
	assert.Empty(t, s.all())
}

func TestAChannelIsServedOnlyByTheDispatcherOfItsScope(t *testing.T) {
	cluster, local := start(t), start(t, func(d *dispatcher) { d.options.Namespace = "ns" })
	local.source.Add(imc("wide"))
	local.apply(annotated(imc("scoped"), messagingv1.ScopeAnnotation, "namespace"))
	cluster.source.Add(annotated(imc("scoped"), messagingv1.ScopeAnnotation, "namespace"))
	cluster.apply(imc("wide"))

	assert.Equal(t, []int{202, 404, 404, 202},
		[]int{cluster.send("wide", "1"), cluster.send("scoped", "1"), local.send("wide", "1"), local.send("scoped", "1")})
}

func TestAChannelThatChangesScopeFinishesItsAcknowledgedEvents(t *testing.T) {
	release := make(chan struct{})
	h, s := start(t), newSink(t, func(w http.ResponseWriter, r *http.Request, before int) {
		hanging(release)(w, r, before)
		answering(503, 200)(w, r, before)
	})
	channel := async(imc("c", with(to(s), retries(1))))
	h.apply(channel)
	require.Equal(t, 202, h.send("c", "1"))

	h.source.Modify(annotated(channel, messagingv1.ScopeAnnotation, "namespace"))
	h.await("c", func(c podstatus.Channel) bool { return c.UID == "" })
	moved := h.do(h.event("c", "2"))
	assert.Equal(t, 404, moved.status)
	assert.True(t, moved.closed, "a kept-alive connection would never find the new dispatcher")
	close(release)
	s.awaitCount(t, 2)
}

func TestAMalformedEventGets400WithTheReason(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", to(s)))
	const valid = `"specversion":"1.0","id":"1","source":"/s","type":"t"`
	for reason, request := range map[string]*http.Request{
		"not a CloudEvent":                  h.event("c", "1", "ce-specversion", ""),
		"attribute id is missing":           h.event("c", ""),
		"attribute source is missing":       h.event("c", "1", "ce-source", ""),
		"attribute type is missing":         h.event("c", "1", "ce-type", ""),
		"1.0 or 0.3":                        h.event("c", "1", "ce-specversion", "2.0"),
		"RFC 3339":                          h.event("c", "1", "ce-time", "yesterday"),
		"URI reference":                     h.event("c", "1", "ce-source", "http://[bad"),
		`"my-ext" may hold only`:            h.event("c", "1", "ce-my-ext", "x"),
		"must be a JSON object":             h.document("c", structured, `[]`),
		"not valid JSON":                    h.document("c", structured, `{`+valid),
		"one complete object":               h.document("c", structured, `{`+valid+`} {}`),
		"id must be a string":               h.document("c", structured, `{"specversion":"1.0","id":1,"source":"/s","type":"t"}`),
		"id is given twice":                 h.document("c", structured, `{`+valid+`,"id":"2"}`),
		"a string, a number or a boolean":   h.document("c", structured, `{`+valid+`,"ext":{}}`),
		"cannot both be set":                h.document("c", structured, `{`+valid+`,"data":1,"data_base64":"AA=="}`),
		"data_base64 must be":               h.document("c", structured, `{`+valid+`,"data_base64":"!"}`),
		"datacontenttype must be one":       h.document("c", structured, `{`+valid+`,"datacontenttype":"a/b\r\nX-Evil: 1"}`),
		"move large values into data":       h.document("c", structured, `{`+valid+`,"ext":"`+strings.Repeat("x", 40_000)+`"}`),
		"JSON is the only structured":       h.document("c", "application/cloudevents+avro", "x"),
		"must be a valid JSON array":        h.document("c", batch, `{}`),
		"index 1 of the batch: required at": h.document("c", batch, `[{`+valid+`},{}]`),
	} {
		got := h.do(request)
		assert.Equal(t, 400, got.status, reason)
		assert.Contains(t, got.body, reason)
	}
	assert.Empty(t, s.all())
}

func TestOversizedHeadersGet431(t *testing.T) {
	h := start(t)
	h.apply(imc("c"))
	assert.Equal(t, 202, h.send("c", "1", "ce-subject", strings.Repeat("x", 30_000)))
	refused := h.do(h.event("c", "1", "ce-subject", strings.Repeat("x", 40_000)))
	assert.Equal(t, 431, refused.status)
	assert.Contains(t, refused.body, "larger than 32768 bytes")
}

type zeros struct{}

func (zeros) Read(p []byte) (int, error) { return len(p), nil }

func TestABodyPastTheLimitGets413(t *testing.T) {
	h, s := start(t, smallBuffer), newSink(t, answering(200))
	h.apply(imc("c", to(s)))
	for _, chunked := range []bool{false, true} {
		for size, want := range map[int64]int{64 << 10: 202, 64<<10 + 1: 413} {
			request := h.event("c", "1", "content-type", "application/octet-stream")
			request.Body, request.GetBody, request.ContentLength = io.NopCloser(io.LimitReader(zeros{}, size)), nil, size
			if chunked {
				request.ContentLength = -1
			}
			got := h.do(request)
			assert.Equal(t, want, got.status, "%d bytes, chunked %v", size, chunked)
			assert.Equal(t, want == 413, strings.Contains(got.body, "MaxEventSize, 65536 bytes"), got.body)
		}
	}
	assert.Len(t, s.all(), 2)
	assert.Contains(t, h.get("/metrics"), "millrace_buffered_bytes 0\n")
}

func TestASenderThatWritesAHugeBodyBeforeReadingSees413AndItIsNotHeld(t *testing.T) {
	const size = 200_000_000
	h := start(t)
	h.apply(imc("c"))
	conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(h.url, "http://"))
	require.NoError(t, err)
	defer conn.Close()

	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	fmt.Fprintf(conn, "POST /ns/c HTTP/1.1\r\nHost: x\r\nContent-Length: %d\r\n\r\n", size)
	_, err = io.CopyN(conn, zeros{}, size)
	require.NoError(t, err)
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	require.NoError(t, err)
	defer response.Body.Close()
	runtime.ReadMemStats(&after)

	assert.Equal(t, 413, response.StatusCode)
	assert.Less(t, after.TotalAlloc-before.TotalAlloc, uint64(size/10))
}

func TestATruncatedBodyIsNotDelivered(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", to(s)))
	for _, framing := range []string{"Content-Length: 20000\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n4e20\r\n"} {
		conn, err := new(net.Dialer).DialContext(t.Context(), "tcp", strings.TrimPrefix(h.url, "http://"))
		require.NoError(t, err)
		fmt.Fprint(conn, "POST /ns/c HTTP/1.1\r\nHost: x\r\nce-specversion: 1.0\r\nce-id: 1\r\nce-source: s\r\nce-type: t\r\n",
			framing, strings.Repeat("x", 10_000))
		require.NoError(t, conn.(*net.TCPConn).CloseWrite())
		answer, _ := io.ReadAll(conn)
		assert.Contains(t, string(answer), "400 Bad Request")
		require.NoError(t, conn.Close())
	}
	assert.Empty(t, s.all())
}

func TestABatchIsDeliveredInOrderOneEventAtATime(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", to(s)))
	assert.Equal(t, 202, h.do(h.document("c", batch, batchOf("a", "b", "c"))).status)
	assert.Equal(t, 202, h.do(h.document("c", batch, "[]")).status)
	assert.Equal(t, []string{"a", "b", "c"}, s.ids())
}

func batchOf(ids ...string) string {
	for i, id := range ids {
		ids[i] = fmt.Sprintf(`{"specversion":"1.0","id":%q,"source":"/s","type":"t"}`, id)
	}
	return "[" + strings.Join(ids, ",") + "]"
}

func TestAStructuredEventAsAnEditorSavesItIsAccepted(t *testing.T) {
	h, s := start(t), newSink(t, answering(200))
	h.apply(imc("c", to(s)))
	body := "\ufeff{\r\n\t\"specversion\": \"1.0\",\r\n\t\"id\": \"1\", \"source\": \"/s\", \"type\": \"t\", \"subject\": null, \"data\": {\"a\": 1}\r\n}\r\n"
	require.Equal(t, 202, h.do(h.document("c", "Application/CloudEvents+JSON; charset=UTF-8", body)).status)
	assert.JSONEq(t, `{"a":1}`, string(s.only(t).Data()))
	assert.Equal(t, "application/json", s.only(t).DataContentType())
}
