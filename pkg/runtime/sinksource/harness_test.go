package sinksource

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	apiwatch "k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/test/standin/kubeapi"
	"github.com/millrace-dev/millrace/test/standin/kubeobjects"
)

const recordKey = "secrets/ns/w-progress"

var quick = timing{
	firstRetry: 2 * time.Millisecond, longestRetry: 20 * time.Millisecond, patience: 20 * time.Millisecond, giveUp: time.Hour,
	overtake: time.Minute, grace: time.Minute, save: 10 * time.Millisecond, poll: 10 * time.Millisecond, seize: time.Hour,
}

// received is a request to the sink.
type received struct {
	http.Header

	body string
}

// world is an API server and a sink.
type world struct {
	t       *testing.T
	timing  timing
	objects *kubeobjects.Server
	widgets *kubeapi.Server
	pings   *fake.Clientset
	apiURL  string
	// refusal, unless 0, answers the requests for widgets.
	refusal atomic.Int32

	sinkURL string
	// answer gives the status for a request. The default is 202.
	answer atomic.Pointer[func(*http.Request) int]
	mu     sync.Mutex
	taken  []received
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	w := &world{t: t, timing: quick, objects: kubeobjects.Start(t), widgets: kubeapi.New(), pings: fake.NewSimpleClientset()}
	config, _ := w.objects.Config()
	objectsURL, err := url.Parse(config.Host)
	require.NoError(t, err)
	objects := httputil.NewSingleHostReverseProxy(objectsURL)
	objects.ErrorHandler = func(answer http.ResponseWriter, _ *http.Request, _ error) { answer.WriteHeader(http.StatusBadGateway) }
	api := httptest.NewServer(http.HandlerFunc(func(answer http.ResponseWriter, r *http.Request) {
		switch status := int(w.refusal.Load()); {
		case !strings.HasSuffix(r.URL.Path, "/widgets"):
			objects.ServeHTTP(answer, r)
		case status != 0:
			answer.WriteHeader(status)
		default:
			w.widgets.ServeHTTP(answer, r)
		}
	}))
	t.Cleanup(api.Close)
	sink := httptest.NewServer(http.HandlerFunc(w.receive))
	t.Cleanup(sink.Close)
	w.apiURL, w.sinkURL = api.URL, sink.URL
	w.objects.Merge(recordKey, `{"apiVersion":"v1","kind":"Secret","metadata":{"name":"w-progress"}}`)
	w.configure(nil)
	return w
}

func (w *world) receive(answer http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	status := http.StatusAccepted
	if decide := w.answer.Load(); decide != nil {
		status = (*decide)(r)
	}
	if status == http.StatusAccepted {
		w.mu.Lock()
		w.taken = append(w.taken, received{r.Header, string(body)})
		w.mu.Unlock()
	}
	answer.WriteHeader(status)
}

func (w *world) answerWith(decide func(*http.Request) int) { w.answer.Store(&decide) }

func (w *world) answerAll(status int) { w.answerWith(func(*http.Request) int { return status }) }

func (w *world) configure(source *sourcepod.APIServer) {
	config, err := json.Marshal(sourcepod.Config{Timeout: time.Minute, APIServer: source})
	require.NoError(w.t, err)
	data, err := json.Marshal(map[string][]byte{sourcepod.ConfigKey: config})
	require.NoError(w.t, err)
	w.objects.Merge("secrets/ns/w-config", `{"apiVersion":"v1","kind":"Secret","metadata":{"name":"w-config"},"data":`+string(data)+`}`)
}

// annotate sets an annotation of the record, or with nil removes it.
func (w *world) annotate(name string, value any) {
	patch, err := json.Marshal(map[string]any{"metadata": map[string]any{"annotations": map[string]any{name: value}}})
	require.NoError(w.t, err)
	w.objects.Merge(recordKey, string(patch))
}

func (w *world) handOver(handover sourcepod.Handover) {
	text, err := json.Marshal(handover)
	require.NoError(w.t, err)
	w.annotate(sourcepod.HandoverAnnotation, string(text))
	w.annotate(sourcepod.HolderAnnotation, nil)
}

func (w *world) until(what string, holds func() bool) {
	w.t.Helper()
	require.Eventually(w.t, holds, time.Minute, 5*time.Millisecond, what)
}

// events waits for the sink to have taken at least count, and returns all.
func (w *world) events(count int) (all []received) {
	w.t.Helper()
	w.until("the sink gets its events", func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		all = slices.Clone(w.taken)
		return len(all) >= count
	})
	return all
}

type runningPod struct {
	*pod

	w    *world
	stop func()
}

func (w *world) start(identity string) runningPod {
	api, err := newAPI(&rest.Config{Host: w.apiURL, Transport: &http.Transport{}}, "ns")
	require.NoError(w.t, err)
	sources := w.pings.SourcesV1().PingSources("")
	api.pingSources = cache.ToListWatcherWithWatchListSemantics(&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, o metav1.ListOptions) (runtime.Object, error) { return sources.List(ctx, o) },
		WatchFuncWithContext: func(ctx context.Context, o metav1.ListOptions) (apiwatch.Interface, error) {
			return sources.Watch(ctx, o)
		},
	}, w.pings)
	p, done := newPod(w.timing), make(chan error, 1)
	ctx, cancel := context.WithCancel(w.t.Context())
	go func() { done <- p.run(ctx, api, "w", identity) }()
	stop := sync.OnceFunc(func() {
		cancel()
		require.NoError(w.t, <-done)
	})
	w.t.Cleanup(stop)
	w.until("the pod is ready", func() bool { return p.notReady() == nil })
	return runningPod{p, w, stop}
}

func (p runningPod) status() (report podstatus.Report) {
	answer := httptest.NewRecorder()
	p.board.ServeHTTP(answer, httptest.NewRequestWithContext(p.w.t.Context(), http.MethodGet, podstatus.Path, nil))
	require.NoError(p.w.t, json.Unmarshal(answer.Body.Bytes(), &report))
	return report
}

// reports waits until the pod says something of the source with a name, and returns that.
func (p runningPod) reports(holds func(podstatus.Source) bool) (found podstatus.Source) {
	p.w.t.Helper()
	p.w.until("the pod reports on the source a", func() bool {
		return slices.ContainsFunc(p.status().Channels, func(c podstatus.Channel) bool {
			found = *c.Source
			return c.Name == "a" && holds(found)
		})
	})
	return found
}

func isWell(s podstatus.Source) bool     { return s == podstatus.Source{} }
func sinkFails(s podstatus.Source) bool  { return s.SinkFault != "" }
func hasDropped(s podstatus.Source) bool { return s.Dropped > 0 }
