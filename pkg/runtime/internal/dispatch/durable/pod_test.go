package durable

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// patience bounds a wait for something that must happen.
const patience = time.Minute

var brokerKey = routes.Key{Kind: routes.BrokerKind, Namespace: "ns", Name: "b"}

// pod is a Set with one bus.
type pod struct {
	*Set

	t       testing.TB
	route   routes.Bus
	version int
	stop    func()
}

func onEachBus(t *testing.T, test func(*testing.T, eventsv1alpha1.BusConfig)) {
	t.Parallel()
	t.Run("JetStream", func(t *testing.T) { t.Parallel(); test(t, bustest.JetStream(t).Config()) })
	t.Run("Kafka", func(t *testing.T) { t.Parallel(); test(t, bustest.KafkaTopic(t).Config()) })
}

func withBroker(config eventsv1alpha1.BusConfig, maxBytes int64, triggers ...routes.Subscription) routes.Bus {
	return routes.Bus{Name: "default", Config: config, Brokers: []routes.Channel{{
		Name: brokerKey.Name, Phase: routes.Open, Retention: routes.Retention{MaxAge: time.Hour, MaxBytes: maxBytes}, Subscriptions: triggers,
	}}}
}

// trigger takes the events of one type.
func trigger(name, eventType, url string) routes.Subscription {
	return routes.Subscription{ID: name, Name: name, Entry: &duckv1.SubscriberSpec{SubscriberURI: url}, Filter: routes.Filter{Attributes: map[string]string{"type": eventType}}}
}

// idleTriggers returns some that no event is for.
func idleTriggers(count int, url string) (triggers []routes.Subscription) {
	for i := range count {
		triggers = append(triggers, trigger(fmt.Sprint("idle-", i), fmt.Sprint("unsent.", i), url))
	}
	return triggers
}

// startPod returns once the routes are served.
func startPod(t testing.TB, route routes.Bus) *pod {
	p := newPod(t, "pod", route)
	p.update()
	return p
}

// newPod returns one that has not been given its routes yet.
func newPod(t testing.TB, name string, route routes.Bus) *pod {
	ctx, cancel := context.WithCancel(t.Context())
	buffer := limits.NewBuffer(256 << 20)
	client := wire.NewClient(t.Context(), wire.ClientOptions{MaxIdle: 1000, MaxIdlePerHost: 1000, CheckAddress: addresses.Guard{}.Check})
	p := &pod{t: t, route: route, Set: NewSet(ctx, Options{
		Namespace: "ns", Identity: name, Buffer: buffer, Metrics: metrics.NewSet(buffer.Used),
		Deliverer: &delivery.Deliverer{Client: client, DefaultTimeout: patience, MaxReplySize: 1 << 20},
		IsCurrent: func(context.Context, string) bool { return true }, OnChange: func() {},
	})}
	p.stop = func() { cancel(); p.Close() }
	t.Cleanup(p.stop)
	return p
}

func (p *pod) broker() *routes.Channel { return &p.route.Brokers[0] }

func (p *pod) consumers() []*consumer { return p.currentLinks()[p.route.Name].consumers.all() }

// partitionsOpen counts those that the pod reads.
func (p *pod) partitionsOpen() int {
	return len(slices.DeleteFunc(p.consumers(), func(c *consumer) bool { return c.state.reader() == nil }))
}

// apply gives the pod the routes as the test has changed them.
func (p *pod) apply() {
	p.version++
	applied := p.route
	applied.Brokers = slices.Clone(applied.Brokers)
	for i := range applied.Brokers {
		applied.Brokers[i].Subscriptions = slices.Clone(applied.Brokers[i].Subscriptions)
	}
	p.Apply(strconv.Itoa(p.version), []routes.Bus{applied})
}

// update is apply that waits until the pod serves the routes' open stores.
func (p *pod) update() {
	p.t.Helper()
	p.apply()
	p.await("the routes to be served", func(b podstatus.Bus) bool {
		for name, store := range p.route.Stores() {
			isBehind := func(s routes.Subscription) bool { return b.Subscriptions[s.ID].Loaded != podstatus.RouteDigest(s) }
			if store.Phase == routes.Open && (!b.Stores[name].Open || slices.ContainsFunc(store.Subscriptions, isBehind)) {
				return false
			}
		}
		return b.Tidied == strconv.Itoa(p.version)
	})
}

func (p *pod) await(what string, done func(podstatus.Bus) bool) {
	p.t.Helper()
	eventually(p.t, what, func() bool { return done(p.Report()[p.route.Name]) })
}

func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func newEvent(id int, eventType string, data []byte) event.Event {
	return event.Event{Data: data, Headers: append(make(wire.Headers, 0, 8), wire.Headers{
		{Name: "ce-specversion", Value: "1.0"}, {Name: "ce-id", Value: strconv.Itoa(id)}, {Name: "ce-source", Value: "/s"},
		{Name: "ce-type", Value: eventType}, {Name: "content-type", Value: "text/plain"},
	}...)}
}

// offer does with the events of one request what a dispatcher's table does.
func (p *pod) offer(key routes.Key, events ...event.Event) error {
	if key.Kind == routes.BrokerKind {
		if err := delivery.Arrive(events, time.Now()); err != nil {
			return err
		}
	}
	return p.Store(p.t.Context(), p.route.Name, key, events, nil)
}

// send stores the events with the ids from first to last in one request. Their types take turns, by id.
func (p *pod) send(first, last int, types ...string) {
	p.t.Helper()
	var events []event.Event
	for id := first; id <= last; id++ {
		events = append(events, newEvent(id, types[id%len(types)], nil).With(event.PartitionKey, "k"))
	}
	require.NoError(p.t, p.offer(brokerKey, events...))
}

// sink records the headers of what it gets.
type sink struct {
	*httptest.Server

	t        testing.TB
	mu       sync.Mutex
	received []http.Header
}

func newSink(t testing.TB, respond http.HandlerFunc) *sink {
	s := &sink{t: t}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.received = append(s.received, r.Header)
		s.mu.Unlock()
		if respond != nil {
			respond(w, r)
		}
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *sink) values(header string) (values []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, received := range s.received {
		values = append(values, received.Get(header))
	}
	return values
}

// await returns the ids so far, once there are that many.
func (s *sink) await(count int) []string {
	s.t.Helper()
	eventually(s.t, fmt.Sprint(count, " deliveries"), func() bool { return len(s.values("Ce-Id")) >= count })
	return s.values("Ce-Id")
}

// replying answers each event with one of the same id.
func replying(eventType string, data []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for _, header := range newEvent(0, eventType, nil).Headers {
			w.Header().Set(header.Name, header.Value)
		}
		w.Header().Set("Ce-Id", r.Header.Get("Ce-Id"))
		_, _ = w.Write(data)
	}
}

func numbers(first, last, step int) (ids []string) {
	for id := first; id <= last; id += step {
		ids = append(ids, strconv.Itoa(id))
	}
	return ids
}

func deadLettersTo(s *sink) *duckv1.DeliverySpec {
	return &duckv1.DeliverySpec{DeadLetterSink: &duckv1.Destination{URI: s.URL}}
}
