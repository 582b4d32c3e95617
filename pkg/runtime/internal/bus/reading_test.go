package bus_test

import (
	"context"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

// shop is a bus with the events of one source. The first letter of an event's id is its name.
type shop struct {
	t *testing.T
	// config is how readers reach the bus, and cut cuts them off.
	config eventsv1alpha1.BusConfig
	cut    func(bool)
	source *bustest.Client
}

func jetStreamShop(t *testing.T, s *bustest.Server, streamConfig string) *shop {
	wire, config := newWire(t, s)
	config.JetStream.StreamConfig = streamConfig
	return &shop{t, config, wire.cut, watch(t, withStream(s, streamConfig), nil).AwaitHealthy()}
}

func kafkaShop(t *testing.T, topic bustest.KafkaBus) *shop {
	config, proxy := topic.Proxied()
	return &shop{t, config, proxy.Cut, watch(t, topic.Config(), nil).AwaitHealthy()}
}

func inEachShop(t *testing.T, test func(*testing.T, *shop)) {
	t.Parallel()
	t.Run("jetstream", func(t *testing.T) { t.Parallel(); test(t, jetStreamShop(t, bustest.JetStream(t), "")) })
	t.Run("kafka", func(t *testing.T) { t.Parallel(); test(t, kafkaShop(t, bustest.KafkaTopic(t))) })
}

func shopEvent(id string) bus.Message {
	body := envelope.NewEncoder("webhook", "shop", id[:1]).Append(nil, id, time.Now(), []byte("{}"))
	return bus.Message{ID: id, Source: "shop", Subject: id[:1], Body: body}
}

func shopRecord(partition int32, id string) *kgo.Record {
	return &kgo.Record{Partition: partition, Value: shopEvent(id).Body}
}

func (s *shop) send(ids ...string) {
	s.t.Helper()
	for _, id := range ids {
		for began := time.Now(); s.source.Publish(s.t.Context(), shopEvent(id)) != nil; time.Sleep(tick) {
			require.Less(s.t, time.Since(began), patience, "the bus takes no events")
		}
	}
}

// moment returns a time after all that was sent, and before all that will be. Kafka's times are in milliseconds.
func moment() time.Time {
	time.Sleep(2 * time.Millisecond)
	defer time.Sleep(2 * time.Millisecond)
	return time.Now()
}

func named(name string) bus.EventName { return bus.EventName{Source: "shop", Subject: name} }

// triggerOf reads the events of these names, and may keep a record under the label held.
func triggerOf(names ...string) bus.Subscription {
	subscription := bus.Subscription{Owner: bus.Owner{Kind: "sensor", Namespace: "team", Name: "orders", UID: "1"}, Name: "ship", Labels: []string{"held"}}
	for _, name := range names {
		subscription.Events = append(subscription.Events, named(name))
	}
	return subscription
}

func wholeShop() bus.Subscription {
	return bus.Subscription{Owner: bus.Owner{Kind: "dispatcher", Namespace: "team", Name: "default"}, Name: "billing", Window: &bus.Window{Source: "shop"}}
}

// soleTerm is never lost.
type soleTerm struct{ bus.Term }

func (soleTerm) Confirm(context.Context) error { return nil }

// reading is an open reader.
type reading struct {
	*bus.Reader
	t    *testing.T
	kept bus.Kept
	// ahead is the records that Next has returned and expect has not, and taken those that expect has and finish has not.
	ahead, taken []*bus.Record
	stop         func()

	mu   sync.Mutex
	gaps []int64
}

// open gives the reader a client of its own, as in a new pod.
func (s *shop) open(subscription bus.Subscription) *reading {
	s.t.Helper()
	return s.openWith(watch(s.t, s.config, nil), subscription)
}

func (s *shop) openWith(client bus.Client, subscription bus.Subscription) *reading {
	s.t.Helper()
	r := &reading{t: s.t}
	subscription.OnGap = func(messages int64) {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.gaps = append(r.gaps, messages)
	}
	r.Reader = client.Read(soleTerm{}, subscription)
	r.stop = sync.OnceFunc(func() { r.Close(s.t.Context()) })
	s.t.Cleanup(r.stop)
	for began := time.Now(); ; time.Sleep(tick) {
		var err error
		if r.kept, err = r.Open(s.t.Context()); err == nil {
			return r
		}
		require.Less(s.t, time.Since(began), patience, "the reader does not open: %v", err)
	}
}

func idOf(record *bus.Record) string { return record.Event.Attributes().ID }

// poll calls Next once.
func (r *reading) poll() {
	records, err := r.Next(r.t.Context())
	if r.ahead = append(r.ahead, records...); err != nil {
		time.Sleep(tick)
	}
}

// take returns the next event, and does not acknowledge it.
func (r *reading) take() *bus.Record {
	r.t.Helper()
	for began := time.Now(); ; r.poll() {
		for len(r.ahead) > 0 {
			record := r.ahead[0]
			if r.ahead, r.taken = r.ahead[1:], append(r.taken, record); !record.Foreign {
				return record
			}
		}
		require.Less(r.t, time.Since(began), patience, "no event arrives")
	}
}

func (r *reading) expect(ids ...string) *reading {
	r.t.Helper()
	for _, id := range ids {
		require.Equal(r.t, id, idOf(r.take()))
	}
	return r
}

// finish acknowledges what has been taken.
func (r *reading) finish() *reading {
	for _, record := range r.taken {
		r.Ack(record, r.kept)
	}
	r.taken = nil
	return r
}

func (r *reading) reported() []int64 {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.gaps)
}

// missed is the sum of the gaps.
func (r *reading) missed() (sum int64) {
	for _, messages := range r.reported() {
		sum += messages
	}
	return sum
}

func awaitValue[T any](t *testing.T, want T, get func() T) {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) { assert.Equal(c, want, get()) }, patience, 4*tick)
}

func onStream(t *testing.T, s *bustest.Server, use func(context.Context, jetstream.Stream)) {
	s.Admin(func(ctx context.Context, js jetstream.JetStream) {
		stream, err := js.Stream(ctx, jsbus.StreamName)
		require.NoError(t, err)
		use(ctx, stream)
	})
}
