package dispatcher

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	cachetesting "k8s.io/client-go/tools/cache/testing"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/busclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/test/brokers"
)

// routed is a namespace dispatcher whose routes name one bus, on which the channel c is durable.
type routed struct {
	*harness

	secrets *cachetesting.FakeControllerSource
	bus     routes.Bus
	kafka   []routes.Kafka
	digest  string
	tapPort int
}

// startRouted returns once the pod has read the routes, as one does that joins a running namespace.
func startRouted(t *testing.T, route routes.Bus) *routed {
	t.Helper()
	r := &routed{secrets: cachetesting.NewFakeControllerSource(), bus: route, tapPort: brokers.FreePort(t, "127.0.0.1")}
	r.write()
	r.harness = start(t, func(d *dispatcher) { d.options.Namespace, d.routes, d.options.TapPort = "ns", r.secrets, r.tapPort })
	r.apply(annotated(imc("c"), names.BusAnnotation, route.Name))
	r.awaitBus("the connection", func(b podstatus.Bus) bool { return b.Fault == "" })
	return r
}

// startActive returns once all of the routes are served.
func startActive(t *testing.T, route routes.Bus) *routed {
	t.Helper()
	r := startRouted(t, route)
	r.awaitServed()
	return r
}

func withChannel(server *bustest.Server, subscriptions ...routes.Subscription) routes.Bus {
	return routes.Bus{Name: "default", Config: server.Config(), Channels: []routes.Channel{{
		Name: "c", Phase: routes.Open, Retention: routes.Retention{MaxAge: time.Hour, MaxBytes: 1 << 30}, Subscriptions: subscriptions,
	}}}
}

func withSource(config eventsv1alpha1.BusConfig, subscriptions ...routes.Subscription) routes.Bus {
	return routes.Bus{Name: "default", Config: config, Sources: []routes.Source{{Name: "hook", Subscriptions: subscriptions}}}
}

func subscription(name string, entry duckv1.SubscriberSpec) routes.Subscription {
	return routes.Subscription{ID: name, Name: name, Entry: &entry}
}

func (r *routed) channel() *routes.Channel { return &r.bus.Channels[0] }

func (r *routed) write() {
	text, err := json.Marshal(routes.Document{Buses: []routes.Bus{r.bus}, Kafka: r.kafka})
	if err != nil {
		panic(err)
	}
	r.digest = podstatus.Digest(text)
	r.secrets.Modify(&corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: names.DispatcherRoutes}, Data: map[string][]byte{routes.SecretKey: text}})
}

// update hands over the routes as the test has changed them.
func (r *routed) update() {
	r.t.Helper()
	r.write()
	r.awaitServed()
}

func (r *routed) awaitServed() {
	r.t.Helper()
	var wanted []routes.Subscription
	for _, channel := range r.bus.Channels {
		if channel.Phase == routes.Open {
			wanted = append(wanted, channel.Subscriptions...)
		}
	}
	for _, source := range r.bus.Sources {
		wanted = append(wanted, source.Subscriptions...)
	}
	r.awaitBus("the routes to be served", func(b podstatus.Bus) bool {
		for _, s := range wanted {
			if b.Subscriptions[s.ID].Loaded != podstatus.RouteDigest(s) {
				return false
			}
		}
		return b.Tidied == r.digest
	})
}

func (r *routed) awaitBus(what string, done func(podstatus.Bus) bool) (found podstatus.Bus) {
	r.t.Helper()
	defer func() {
		if r.t.Failed() {
			r.t.Logf("The last report was %+v", found)
		}
	}()
	eventually(r.t, what, func() (listed bool) {
		var report podstatus.Report
		require.NoError(r.t, json.Unmarshal([]byte(r.get(podstatus.Path)), &report))
		if report.Routes != nil {
			found, listed = report.Routes.Buses[r.bus.Name]
		}
		time.Sleep(10 * time.Millisecond)
		return listed && done(found)
	})
	return found
}

func (r *routed) stop() {
	r.client.CloseIdleConnections()
	r.terminate()
	<-r.stopped
}

// store sends events with the ids from first to last, each of which must be accepted.
func (r *routed) store(first, last int, headers ...string) {
	r.t.Helper()
	for id := first; id <= last; id++ {
		got := r.do(r.event("c", fmt.Sprint(id), headers...))
		require.Equal(r.t, http.StatusAccepted, got.status, got.body)
	}
}

func (r *routed) sendData(id, data string) answer {
	request := r.request(http.MethodPost, r.url+"/ns/c", strings.NewReader(data))
	request.Header = r.event("c", id).Header
	return r.do(request)
}

func numbers(first, last int) (ids []string) {
	for id := first; id <= last; id++ {
		ids = append(ids, fmt.Sprint(id))
	}
	return ids
}

// storesOn returns the state of each channel's stream.
func storesOn(t *testing.T, server *bustest.Server) (states []jetstream.StreamState) {
	server.Admin(func(ctx context.Context, js jetstream.JetStream) {
		listed := js.ListStreams(ctx, jetstream.WithStreamListSubject("millrace.>"))
		for info := range listed.Info() {
			states = append(states, info.State)
		}
		require.NoError(t, listed.Err())
	})
	return states
}

// sourceOn returns what publishes as a webhook EventSource does.
func sourceOn(t *testing.T, config eventsv1alpha1.BusConfig) (publish func(source, id, payload string)) {
	client := bustest.Watch(t, busclient.Connect, bus.Options{Config: config}).AwaitHealthy()
	return func(source, id, payload string) {
		body := envelope.NewEncoder("webhook", source, "example").Append(nil, id, time.Now(), []byte(payload))
		require.NoError(t, client.Publish(t.Context(), bus.Message{ID: id, Source: source, Subject: "example", Body: body}))
	}
}
