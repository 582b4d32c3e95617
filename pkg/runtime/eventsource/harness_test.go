package eventsource

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/test/brokers"
)

const (
	patience = time.Minute
	tick     = 10 * time.Millisecond
)

type testBus interface {
	Config() eventsv1alpha1.BusConfig
	Messages() []bus.Message
}

// testPod is a pod on loopback. In its spec, PORT stands for a free port.
type testPod struct {
	*pod

	t      testing.TB
	bus    testBus
	port   int
	client *http.Client
	stop   func()
}

// newPod takes the keys of a Secret named "s".
func newPod(t testing.TB, on testBus, spec string, secret map[string]string) *testPod {
	p := &testPod{t: t, bus: on, port: brokers.FreePort(t, "127.0.0.1"), client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 100}}}
	t.Cleanup(p.client.CloseIdleConnections)
	options := buspod.Options{
		Namespace: "team", Name: "orders", SpecFile: filepath.Join(t.TempDir(), "spec.yaml"),
		AdminListen: fmt.Sprint("127.0.0.1:", brokers.FreePort(t, "127.0.0.1")),
	}
	require.NoError(t, os.WriteFile(options.SpecFile, []byte(strings.ReplaceAll(spec, "PORT", fmt.Sprintf(`"%d"`, p.port))), 0o600))
	if on != nil {
		config, err := json.Marshal(on.Config())
		require.NoError(t, err)
		options.Bus = string(config)
	}
	values := map[string]string{}
	for key, value := range secret {
		values["s/"+key] = value
	}
	p.pod = &pod{Pod: buspod.New(options), host: "127.0.0.1", timing: timing{quiet: tick, handover: tick, rebind: tick, hookCheck: 10 * tick}}
	p.Keys = keys.Secrets(values)
	return p
}

// inBackground returns a function that ends run and waits for it. The end of the test calls that too.
func inBackground(t testing.TB, run func(context.Context) error) func() {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { assert.NoError(t, run(ctx)) })
	stop := func() {
		cancel()
		running.Wait()
	}
	t.Cleanup(stop)
	return stop
}

func (p *testPod) launch(cleanUp bool) *testPod {
	p.options.CleanUp = cleanUp
	p.stop = inBackground(p.t, p.run)
	return p
}

func (p *testPod) start() *testPod {
	p.t.Helper()
	require.Eventually(p.t, p.launch(false).isReady, patience, tick)
	return p
}

type answer struct {
	status int
	text   string
	header http.Header
}

// do takes headers as pairs of name and value. A request that fails has status 0.
func (p *testPod) do(method, url string, body io.Reader, headers ...string) answer {
	request, err := http.NewRequestWithContext(context.Background(), method, url, body)
	if err != nil {
		return answer{text: err.Error()}
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	response, err := p.client.Do(request)
	if err != nil {
		return answer{text: err.Error()}
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return answer{response.StatusCode, string(text), response.Header}
}

func (p *testPod) url(path string) string { return fmt.Sprintf("http://127.0.0.1:%d%s", p.port, path) }

func (p *testPod) post(path, body string, headers ...string) answer {
	return p.do(http.MethodPost, p.url(path), strings.NewReader(body), headers...)
}

func (p *testPod) admin(path string) answer {
	return p.do(http.MethodGet, "http://"+p.AdminListen+path, nil)
}

func (p *testPod) isReady() bool { return p.admin("/readyz").status == http.StatusOK }

func (p *testPod) health() podstatus.Health {
	recorder := httptest.NewRecorder()
	p.Board.ServeHTTP(recorder, httptest.NewRequestWithContext(context.Background(), http.MethodGet, podstatus.Path, nil))
	var report podstatus.Report
	assert.NoError(p.t, json.Unmarshal(recorder.Body.Bytes(), &report))
	return *report.Health
}

func (p *testPod) awaitFault(name, cause string) {
	p.t.Helper()
	eventually(p.t, func(c *assert.CollectT) { assert.Contains(c, p.health().Faults[name], cause) })
}

func (p *testPod) awaitHealth(want podstatus.Health) {
	p.t.Helper()
	eventually(p.t, func(c *assert.CollectT) { assert.Equal(c, want, p.health()) })
}

func (p *testPod) assertMetric(name, event string, value int) {
	p.t.Helper()
	assert.Contains(p.t, p.admin("/metrics").text, fmt.Sprintf("%s{event_name=%q,eventsource_name=\"orders\",namespace=\"team\"} %d\n", name, event, value))
}

func (p *testPod) events() (events []envelope.Event) {
	for _, message := range p.bus.Messages() {
		event, err := envelope.Decode(message.Body)
		require.NoError(p.t, err)
		events = append(events, event)
	}
	return events
}

type payload struct {
	Header, Headers http.Header
	Body            json.RawMessage
	Metadata        map[string]string
}

func (p *testPod) payloads() (payloads []payload) {
	for _, event := range p.events() {
		var decoded payload
		require.NoError(p.t, json.Unmarshal(event.Data, &decoded), "%s", event.Data)
		payloads = append(payloads, decoded)
	}
	return payloads
}

func (p *testPod) bodies() (bodies []string) {
	for _, payload := range p.payloads() {
		bodies = append(bodies, string(payload.Body))
	}
	return bodies
}

func eventually(t testing.TB, check func(*assert.CollectT)) {
	t.Helper()
	require.EventuallyWithT(t, check, patience, tick)
}

func assertAnswer(t *testing.T, got answer, status int, text string) {
	t.Helper()
	assert.Equal(t, status, got.status, got.text)
	assert.Contains(t, got.text, text)
}
