package eventsource

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/util/cert"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
)

const plainWebhook = `webhook: {in: {port: PORT, endpoint: /in, method: POST}}`

func TestARequestBecomesOneEventOnEitherBus(t *testing.T) {
	t.Parallel()
	for _, on := range []testBus{bustest.JetStream(t), bustest.KafkaTopic(t)} {
		p := newPod(t, on, `{"stray": 1, "webhook": {"in": {"port": PORT, "endpoint": "/in", "Endpoint": "/wrong", "metadata": {"zone": "a"}}}}`, nil).start()

		got := p.post("/in", `{"id": 4}`, "x-team", "a", "X-Other", `"é"`, "X-TEAM", "b", "User-Agent", "test", "Authorization", "Basic c2VjcmV0",
			"Cookie", "session=1", "COOKIE", "other=2")

		assert.Equal(t, answer{http.StatusOK, "success", got.header}, got)
		messages, events := on.Messages(), p.events()
		require.Len(t, events, 1)
		assert.Regexp(t, "^[0-9a-f]{32}$", events[0].ID)
		assert.Equal(t, []string{events[0].ID, "orders", "in"}, []string{messages[0].ID, messages[0].Source, messages[0].Subject})
		assert.Equal(t, []string{"webhook", "orders", "in"}, []string{events[0].Type, events[0].Source, events[0].Subject})
		assert.JSONEq(t, `{"body": {"id": 4}, "metadata": {"zone": "a"}, "header": {
			"Accept-Encoding": ["gzip"], "Authorization": ["*** Masked Auth Secret ***"], "Content-Length": ["9"],
			"User-Agent": ["test"], "X-Other": ["\"é\""], "X-Team": ["a", "b"]}}`, string(events[0].Data))
		p.assertMetric("argo_events_events_sent_total", "in", 1)
		p.assertMetric("argo_events_event_processing_duration_milliseconds_count", "in", 1)
		assert.Contains(t, p.admin("/metrics").text, `argo_events_event_service_running_total{eventsource_name="orders",namespace="team"} 1`)
	}
}

func TestBodiesAreTakenAsPeopleSendThem(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t), `webhook: {in: {port: PORT, endpoint: in}, query: {port: PORT, endpoint: /query, method: GET}}`, nil).start()

	for _, got := range []answer{
		p.post("/in", "\ufeff \r\n{\n\t\"a b\": [1.50, 12345678901234567890]\n}\r\n", "Content-Type", "text/plain"),
		p.post("/in?passed=over", `"text"`),
		p.do(http.MethodPost, p.url("/in"), io.MultiReader(strings.NewReader(`["chunked"]`))),
		p.post("/in", "a=1&a=2&b=x+y", "Content-Type", endpoint.FormType),
		p.post("/in", "a=1", "Content-Type", endpoint.FormType+"; charset=UTF-8"),
		p.post("/in", `{"a":1}`, "Content-Type", endpoint.FormType+"; charset=UTF-8"),
		p.do(http.MethodGet, p.url("/query?q=%22&q=2"), nil),
		p.do(http.MethodGet, p.url("/query"), nil),
	} {
		assertAnswer(t, got, http.StatusOK, "success")
	}

	assert.Equal(t, []string{
		`{"a b":[1.50,12345678901234567890]}`, `"text"`, `["chunked"]`,
		`{"a":["1","2"],"b":["x y"]}`, `{"a":["1"]}`, `{"a":1}`, `{"q":["\"","2"]}`, `{}`,
	}, p.bodies())
	assert.NotContains(t, string(p.events()[0].Data), "metadata")
	assertAnswer(t, p.do(http.MethodGet, p.url("/health"), nil), http.StatusOK, "OK")
}

func TestBadRequestsGetTheReasonAndPublishNothing(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t), `webhook:
  in: {port: PORT, endpoint: /in}
  small: {port: PORT, endpoint: /small, maxPayloadSize: 10}
  query: {port: PORT, endpoint: /query, method: GET, maxPayloadSize: 10}`, nil).start()
	text := func(size int) string { return `"` + strings.Repeat("x", size-2) + `"` }

	assertAnswer(t, p.post("/in", `{"a":1},"metadata":{}`), http.StatusBadRequest, "not JSON: invalid character ','")
	assertAnswer(t, p.post("/in", strings.Repeat("[", 500_000)), http.StatusBadRequest, "depth")
	assertAnswer(t, p.post("/in", "a=%zz", "Content-Type", endpoint.FormType), http.StatusBadRequest, "malformed")
	assertAnswer(t, p.do(http.MethodPut, p.url("/in"), strings.NewReader("{}")), http.StatusBadRequest, "must be POST")
	assertAnswer(t, p.post("/other", text(100_000)), http.StatusNotFound, "endpoint")

	const tooLarge = http.StatusRequestEntityTooLarge
	assertAnswer(t, p.post("/small", text(11)), tooLarge, "maxPayloadSize, 10 bytes")
	assertAnswer(t, p.post("/small", "a=123456789", "Content-Type", endpoint.FormType), tooLarge, "maxPayloadSize")
	assertAnswer(t, p.do(http.MethodPost, p.url("/small"), io.MultiReader(strings.NewReader(text(11)))), tooLarge, "maxPayloadSize")
	assertAnswer(t, p.do(http.MethodGet, p.url("/query?a=123456789"), nil), tooLarge, "maxPayloadSize")
	assertAnswer(t, p.post("/in", text(3<<20)), tooLarge, "maxPayloadSize, 1048576 bytes")
	assertAnswer(t, p.post("/in", text(900<<10)), tooLarge, "larger than the bus allows")
	assertAnswer(t, p.post("/in", "1", "X-Long", text(33<<10)), http.StatusRequestHeaderFieldsTooLarge, "")

	assertAnswer(t, p.post("/small", text(10)), http.StatusOK, "success")
	assert.Equal(t, []string{text(10)}, p.bodies())
	p.assertMetric("argo_events_events_processing_failed_total", "small", 3)
}

func TestARouteWithATokenRefusesRequestsWithoutIt(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t), `webhook: {in: {port: PORT, endpoint: /in, authSecret: {name: s, key: token}}}`,
		map[string]string{"token": "sesame\n"}).start()

	for _, wrong := range []string{"", "Bearer", "Bearer sesam", "Bearer sesame1", "sesame", "Basic sesame"} {
		assertAnswer(t, p.post("/in", "1", "Authorization", wrong), http.StatusUnauthorized, "Bearer")
	}
	assertAnswer(t, p.post("/in", "2", "Authorization", "bearer sesame"), http.StatusOK, "success")

	assert.Equal(t, []string{"2"}, p.bodies())
	assert.NotContains(t, string(p.events()[0].Data), "sesame")
}

func TestAPortWithACertificateServesTLS(t *testing.T) {
	t.Parallel()
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	require.NoError(t, err)
	p := newPod(t, bustest.JetStream(t),
		`webhook: {in: {port: PORT, endpoint: /in, serverCertSecret: {name: s, key: crt}, serverKeySecret: {name: s, key: key}}}`,
		map[string]string{"crt": string(certificate), "key": string(key)}).start()
	roots := x509.NewCertPool()
	roots.AppendCertsFromPEM(certificate)
	p.client = &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}}
	url := fmt.Sprintf("https://127.0.0.1:%d/in", p.port)

	assertAnswer(t, p.do(http.MethodPost, url, strings.NewReader("1")), http.StatusOK, "success")
	assertAnswer(t, p.do(http.MethodPost, url, strings.NewReader(strings.Repeat("1", 4<<20))), http.StatusRequestEntityTooLarge, "maxPayloadSize")
	assert.NotEqual(t, http.StatusOK, p.post("/in", "2").status)
	assert.Equal(t, []string{"1"}, p.bodies())
}

func TestOnlyEventsForWhichTheFilterIsTrueArePublished(t *testing.T) {
	t.Parallel()
	p := newPod(t, bustest.JetStream(t), `webhook: {in: {port: PORT, endpoint: /in, filter: {expression: 'body.size > 3 && header["X-Team"][0] == "a"'}}}`, nil).start()

	for _, body := range []string{`{"size":4}`, `{"size":3}`, `{"size":2}`, `{"size":"large"}`} {
		assertAnswer(t, p.post("/in", body, "X-Team", "a"), http.StatusOK, "success")
	}

	assert.Equal(t, []string{`{"size":4}`}, p.bodies())
	p.assertMetric("millrace_source_events_filtered_total", "in", 2)
	p.assertMetric("millrace_source_filter_errors_total", "in", 1)
}
