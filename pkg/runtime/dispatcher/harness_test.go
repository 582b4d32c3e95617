package dispatcher

import (
	"context"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/cloudevents/sdk-go/v2/binding"
	ce "github.com/cloudevents/sdk-go/v2/event"
	cehttp "github.com/cloudevents/sdk-go/v2/protocol/http"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	cachetesting "k8s.io/client-go/tools/cache/testing"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
)

// patience bounds a wait for something that must happen. No test passes or fails by its speed.
const patience = 30 * time.Second

// harness is a whole dispatcher on loopback, fed by a fake watch.
type harness struct {
	t               *testing.T
	url, admin      string
	client          *http.Client
	source, brokers *cachetesting.FakeControllerSource
	generations     map[string]int64
	terminate       context.CancelFunc
	stopped         chan struct{}
}

func start(t *testing.T, configure ...func(*dispatcher)) *harness {
	t.Helper()
	source, brokers := cachetesting.NewFakeControllerSource(), cachetesting.NewFakeControllerSource()
	d := &dispatcher{
		options:   Options{Namespace: "system", SystemNamespace: "system"},
		settings:  settings.DefaultDispatcher(),
		channels:  cache.ListerWatcher(source),
		brokers:   brokers,
		serviceOf: Options{}.serviceOf,
		shutdown:  shutdownTimes{quiet: time.Millisecond, listening: time.Millisecond, delivering: time.Millisecond},
	}
	for _, c := range configure {
		c(d)
	}
	events, admin := listen(t), listen(t)
	ctx, terminate := context.WithCancel(t.Context())
	h := &harness{
		t: t, url: "http://" + events.Addr().String(), admin: "http://" + admin.Addr().String(),
		client: &http.Client{Transport: &http.Transport{}, Timeout: patience},
		source: source, brokers: brokers, generations: map[string]int64{}, terminate: terminate, stopped: make(chan struct{}),
	}
	go func() {
		defer close(h.stopped)
		if err := d.run(ctx, events, admin); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() {
		h.client.CloseIdleConnections()
		<-h.stopped
	})
	return h
}

func listen(t *testing.T) net.Listener {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	return listener
}

func trusting(roots ...*x509.Certificate) func(*dispatcher) {
	return func(d *dispatcher) { d.roots = roots }
}

func smallBuffer(d *dispatcher) { d.settings.MaxBufferSize, d.settings.MaxEventSize = 1<<20, 64<<10 }

func imc(name string, subscribers ...duckv1.SubscriberSpec) *messagingv1.InMemoryChannel {
	for i := range subscribers {
		if subscribers[i].UID == "" {
			subscribers[i].UID = types.UID(fmt.Sprint(name, "-", i))
		}
		subscribers[i].Name = string(subscribers[i].UID)
	}
	return &messagingv1.InMemoryChannel{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: name, UID: types.UID(name)},
		Spec:       duckv1.ChannelableSpec{Subscribers: subscribers},
	}
}

func annotated(channel *messagingv1.InMemoryChannel, key, value string) *messagingv1.InMemoryChannel {
	metav1.SetMetaDataAnnotation(&channel.ObjectMeta, key, value)
	return channel
}

func async(channel *messagingv1.InMemoryChannel) *messagingv1.InMemoryChannel {
	return annotated(channel, messagingv1.AsyncAnnotation, "true")
}

func to(s *sink) duckv1.SubscriberSpec { return duckv1.SubscriberSpec{SubscriberURI: s.URL} }

func with(entry duckv1.SubscriberSpec, delivery duckv1.DeliverySpec) duckv1.SubscriberSpec {
	entry.Delivery = &delivery
	return entry
}

func deadLetter(s *sink) *duckv1.Destination { return &duckv1.Destination{URI: s.URL} }

// apply stores a channel, waits until the dispatcher reports it, and returns that report.
func (h *harness) apply(channel *messagingv1.InMemoryChannel) podstatus.Channel {
	h.t.Helper()
	h.generations[channel.Name]++
	channel.Generation = h.generations[channel.Name]
	h.source.Modify(channel.DeepCopy())
	return h.await(channel.Name, func(c podstatus.Channel) bool { return c.Generation == channel.Generation })
}

func (h *harness) delete(channel *messagingv1.InMemoryChannel) {
	h.t.Helper()
	h.source.Delete(channel.DeepCopy())
	h.await(channel.Name, func(c podstatus.Channel) bool { return c.UID == "" })
}

func (h *harness) await(name string, done func(podstatus.Channel) bool) podstatus.Channel {
	h.t.Helper()
	var found podstatus.Channel
	eventually(h.t, "the channel's status", func() bool {
		var report podstatus.Report
		require.NoError(h.t, json.Unmarshal([]byte(h.get(podstatus.Path)), &report))
		found = podstatus.Channel{}
		if i := slices.IndexFunc(report.Channels, func(c podstatus.Channel) bool { return c.Name == name }); i >= 0 {
			found = report.Channels[i]
		}
		return done(found)
	})
	return found
}

func (h *harness) get(path string) string {
	h.t.Helper()
	return h.do(h.request(http.MethodGet, h.admin+path, nil)).body
}

func (h *harness) request(method, url string, body io.Reader) *http.Request {
	request, err := http.NewRequestWithContext(context.WithoutCancel(h.t.Context()), method, url, body)
	if err != nil {
		panic(err)
	}
	return request
}

// event returns a request with a binary-mode event. Headers come in pairs, and an empty value removes one.
func (h *harness) event(channel, id string, headers ...string) *http.Request {
	request := h.request(http.MethodPost, h.url+"/ns/"+channel, strings.NewReader(`{"n":1}`))
	headers = append([]string{"ce-specversion", "1.0", "ce-id", id, "ce-source", "/test", "ce-type", "test", "content-type", "application/json"}, headers...)
	for i := 0; i < len(headers); i += 2 {
		if request.Header.Set(headers[i], headers[i+1]); headers[i+1] == "" {
			request.Header.Del(headers[i])
		}
	}
	return request
}

func (h *harness) document(channel, contentType, body string) *http.Request {
	request := h.request(http.MethodPost, h.url+"/ns/"+channel, strings.NewReader(body))
	request.Header.Set("Content-Type", contentType)
	return request
}

type answer struct {
	status int // zero when the request failed, and body then says why
	header http.Header
	body   string
	closed bool
}

func (h *harness) do(request *http.Request) answer {
	response, err := h.client.Do(request)
	if err != nil {
		return answer{body: err.Error()}
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, string(body), response.Close}
}

func (h *harness) send(channel, id string, headers ...string) int {
	return h.do(h.event(channel, id, headers...)).status
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// sink records what it gets, as the CloudEvents SDK reads it.
type sink struct {
	*httptest.Server

	mu       sync.Mutex
	received []receipt
}

type receipt struct {
	ce.Event

	header http.Header
	uri    string
	at     time.Time
}

// responder answers a sink's request, given how many came before it.
type responder func(w http.ResponseWriter, r *http.Request, before int)

func newSink(t *testing.T, respond responder) *sink {
	t.Helper()
	s := unstartedSink(t, respond)
	s.Start()
	return s
}

func unstartedSink(t *testing.T, respond responder) *sink {
	t.Helper()
	s := &sink{}
	s.Server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		got := receipt{header: r.Header.Clone(), uri: r.RequestURI, at: time.Now()}
		if event, err := binding.ToEvent(r.Context(), cehttp.NewMessageFromHttpRequest(r)); err == nil {
			got.Event = *event
		} else if r.Context().Err() == nil && r.Header.Get("Ce-Id") == "" {
			t.Errorf("the SDK cannot read what was delivered: %v", err)
		}
		s.mu.Lock()
		before := len(s.received)
		s.received = append(s.received, got)
		s.mu.Unlock()
		respond(w, r, before)
	}))
	t.Cleanup(func() {
		s.CloseClientConnections()
		s.Close()
	})
	return s
}

// answering gives the statuses in turn, and then the last for ever.
func answering(statuses ...int) responder {
	return func(w http.ResponseWriter, _ *http.Request, before int) {
		w.WriteHeader(statuses[min(before, len(statuses)-1)])
	}
}

// hanging answers 200 once release is closed.
func hanging(release <-chan struct{}) responder {
	return func(_ http.ResponseWriter, r *http.Request, _ int) {
		select {
		case <-release:
		case <-r.Context().Done():
		}
	}
}

func replying(status int, headers ...string) responder {
	return func(w http.ResponseWriter, _ *http.Request, _ int) {
		headers := append([]string{"ce-specversion", "1.0", "ce-id", "reply", "ce-source", "/sink", "ce-type", "re", "content-type", "text/plain"}, headers...)
		for i := 0; i < len(headers); i += 2 {
			w.Header().Set(headers[i], headers[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, "pong")
	}
}

func (s *sink) all() []receipt {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.received)
}

func (s *sink) ids() []string {
	var ids []string
	for _, r := range s.all() {
		ids = append(ids, r.ID())
	}
	return ids
}

func (s *sink) awaitCount(t *testing.T, count int) {
	t.Helper()
	eventually(t, fmt.Sprint(count, " deliveries"), func() bool { return len(s.all()) >= count })
}

func (s *sink) only(t *testing.T) receipt {
	t.Helper()
	require.Len(t, s.all(), 1)
	return s.all()[0]
}
