package local

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	startTimeout = time.Minute
	examples     = "../../../../examples/"
)

type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// run is one run of the command. Runs share the process's log, so no test is parallel.
type run struct {
	t                *testing.T
	events, messages transcript
	cancel           context.CancelFunc
	ended            chan struct{}
	err              error
}

// launch reads manifests, if there are any, from standard input. It returns once the run is ready or has ended.
func launch(t *testing.T, manifests string, args ...string) *run {
	ctx, cancel := context.WithCancel(context.Background())
	r, cmd := &run{t: t, cancel: cancel, ended: make(chan struct{})}, NewCommand()
	if manifests != "" {
		args = append(args, "-f", "-")
	}
	cmd.SetArgs(append([]string{"--port=0"}, args...))
	cmd.SetIn(strings.NewReader(manifests))
	cmd.SetOut(&r.events)
	cmd.SetErr(&r.messages)
	cmd.SilenceUsage = true
	go func() {
		defer close(r.ended)
		r.err = cmd.ExecuteContext(ctx)
	}()
	t.Cleanup(func() {
		if _ = r.stop(); t.Failed() {
			t.Logf("standard error:\n%s\nstandard output:\n%s", &r.messages, &r.events)
		}
	})
	require.Eventually(t, func() bool { return r.hasEnded() || strings.Contains(r.messages.String(), "Ready in") }, 2*startTimeout, 5*time.Millisecond)
	return r
}

func start(t *testing.T, manifests string, args ...string) *run {
	r := launch(t, manifests, args...)
	require.False(t, r.hasEnded(), "it did not start")
	return r
}

func (r *run) hasEnded() bool {
	select {
	case <-r.ended:
		return true
	default:
		return false
	}
}

func (r *run) stop() error {
	r.cancel()
	<-r.ended
	return r.err
}

// address returns the one that is printed for an object.
func (r *run) address(object string) string {
	r.t.Helper()
	found := regexp.MustCompile(`(?m)^  ` + regexp.QuoteMeta(object) + ` +POST (http://127\.0\.0\.1:\S+)`).FindStringSubmatch(r.messages.String())
	require.NotNil(r.t, found, "no address of %s", object)
	return found[1]
}

func (r *run) await(in *transcript, pattern string) {
	r.t.Helper()
	wanted := regexp.MustCompile(pattern)
	require.Eventually(r.t, func() bool { return wanted.MatchString(in.String()) }, startTimeout, 5*time.Millisecond, "no line matches %s", pattern)
}

// post takes headers as names and values in turn.
func (r *run) post(object, body string, headers ...string) int {
	r.t.Helper()
	request, err := http.NewRequestWithContext(r.t.Context(), http.MethodPost, r.address(object), strings.NewReader(body))
	require.NoError(r.t, err)
	request.Close = true
	request.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(r.t, err)
	defer response.Body.Close()
	return response.StatusCode
}

func (r *run) send(channel, id string) int {
	r.t.Helper()
	return r.post(channel, `{"n": "`+id+`"}`, "Ce-Specversion", "1.0", "Ce-Id", id, "Ce-Source", "/test", "Ce-Type", "order")
}

// newSubscriber notes the URI and the body of each request to which answer gives 200.
func newSubscriber(t *testing.T, answer func(*http.Request) int) (url string, got *transcript) {
	got = &transcript{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		body, _ := io.ReadAll(request.Body)
		status := answer(request)
		if status == http.StatusOK {
			_, _ = io.WriteString(got, request.RequestURI+" "+string(body)+"\n")
		}
		w.WriteHeader(status)
	}))
	t.Cleanup(server.Close)
	return server.URL, got
}

func accept(*http.Request) int { return http.StatusOK }

func argo(kind, name, spec string) string {
	return "---\n{apiVersion: argoproj.io/v1alpha1, kind: " + kind + ", metadata: {name: " + name + "}, spec: {" + spec + "}}\n"
}

func webhook(name, port, more string) string {
	return argo("EventSource", name, `webhook: {in: {port: "`+port+`", endpoint: /in, method: POST, `+more+`}}`)
}

func sensor(name, source, triggers string) string {
	return argo("Sensor", name, "dependencies: [{name: d, eventSourceName: "+source+", eventName: in}], triggers: ["+triggers+"]")
}

func channel(metadata string) string {
	return "---\n{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {" + metadata + "}}\n"
}

func subscription(name, channel, spec string) string {
	return "---\n{apiVersion: messaging.knative.dev/v1, kind: Subscription, metadata: {name: " + name + "}, spec: {" +
		"channel: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: " + channel + "}, " + spec + "}}\n"
}
