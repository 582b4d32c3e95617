package kafka

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tap"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

const patience, tick = 90 * time.Second, 10 * time.Millisecond

// pod is a dispatcher's Set.
type pod struct {
	*Set

	t       *testing.T
	isStale atomic.Bool
	// confirmations counts the calls of IsCurrent.
	confirmations atomic.Int64
}

func startPod(t *testing.T, all ...routes.Kafka) *pod {
	p, buffer := &pod{t: t}, limits.NewBuffer(64<<20)
	open, end := context.WithCancel(context.Background())
	p.Set = NewSet(open, Options{
		Deliverer: &delivery.Deliverer{
			Client: wire.NewClient(open, wire.ClientOptions{MaxIdle: 256, MaxIdlePerHost: 256, CheckAddress: Options{}.Guard.Check}), DefaultTimeout: patience, MaxReplySize: 1 << 20,
		},
		Buffer: buffer, Metrics: metrics.NewSet(buffer.Used), Tap: new(tap.Tap), OnChange: func() {},
		IsCurrent: func(context.Context, string) bool { p.confirmations.Add(1); return !p.isStale.Load() },
		timing:    timing{probe: 400 * time.Millisecond, retry: 20 * time.Millisecond, commit: 100 * time.Millisecond, heartbeat: 100 * time.Millisecond},
	})
	t.Cleanup(func() {
		p.Close()
		end()
		assert.Zero(t, buffer.Used(), "memory that is still charged")
	})
	p.Apply("", all)
	return p
}

// serve applies routes, and waits until all of them work.
func (p *pod) serve(all ...routes.Kafka) *pod {
	p.t.Helper()
	p.Apply("", all)
	for _, route := range all {
		if route.Topic != nil {
			p.await(route.ID, func(r podstatus.Kafka) bool { return r.Loaded == podstatus.TopicDigest(route) && r.Fault == "" })
		}
		for _, reader := range route.Readers {
			p.await(reader.ID, func(r podstatus.Kafka) bool {
				return r.Loaded == podstatus.ReaderDigest(route.Connection, reader) && r.Fault == ""
			})
		}
	}
	return p
}

func (p *pod) await(id string, done func(podstatus.Kafka) bool) podstatus.Kafka {
	p.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(tick) {
		if report := p.Report()[id]; done(report) {
			return report
		} else if time.Now().After(deadline) {
			require.FailNow(p.t, "the report does not come", "%s: %+v", id, report)
		}
	}
}

func (p *pod) awaitFault(id, text string) {
	p.t.Helper()
	assert.Contains(p.t, p.await(id, func(r podstatus.Kafka) bool { return r.Fault != "" }).Fault, text)
}

func (p *pod) partitions() (count int) {
	for _, c := range p.consumers() {
		count += len(c.assigned())
	}
	return count
}

// send publishes an event, with further attributes as pairs.
func (p *pod) send(id string, attributes ...string) {
	p.t.Helper()
	require.NoError(p.t, p.Publish(p.t.Context(), "object", []event.Event{eventOf(p.t, id, attributes...)}, nil))
}

func (p *pod) ask(verb tapapi.Verb, kind string, ids ...string) tapapi.Response {
	return p.Handle(p.t.Context(), tapapi.Request{Verb: verb, Kind: kind, Namespace: "ns", Name: "reader", IDs: ids, Limit: 10})
}

func eventOf(t *testing.T, id string, attributes ...string) event.Event {
	events, err := event.Read(wire.Headers{
		{Name: "ce-specversion", Value: "1.0"}, {Name: "ce-id", Value: id}, {Name: "ce-source", Value: "test"}, {Name: "ce-type", Value: "order"},
		{Name: "content-type", Value: "text/plain"},
	}, []byte("data of "+id))
	require.NoError(t, err)
	for pair := range slices.Chunk(attributes, 2) {
		events[0] = events[0].With(pair[0], pair[1])
	}
	return events[0]
}

// recordOf returns a CloudEvent as another producer writes it.
func recordOf(partition int32, id string) *kgo.Record {
	return &kgo.Record{Partition: partition, Value: []byte("data of " + id), Headers: []kgo.RecordHeader{
		{Key: "ce_specversion", Value: []byte("1.0")}, {Key: "ce_id", Value: []byte(id)}, {Key: "ce_source", Value: []byte("test")}, {Key: "ce_type", Value: []byte("order")},
	}}
}

// recordsOf returns count records for each partition, with ids such as "2-0017".
func recordsOf(partitions int32, count int) (records []*kgo.Record, ids []string) {
	for partition := range partitions {
		for i := range count {
			ids = append(ids, fmt.Sprintf("%d-%04d", partition, i))
			records = append(records, recordOf(partition, ids[len(ids)-1]))
		}
	}
	return records, ids
}

func groupOf(topic *kafkatest.Topic) string { return "knative-trigger-ns-" + topic.Name }

// brokerOn returns a Broker with a Trigger for a subscriber, if there is one.
func brokerOn(topic *kafkatest.Topic, to *subscriber, edits ...func(*routes.KafkaReader)) routes.Kafka {
	route := routes.Kafka{
		Key: routes.Key{Kind: routes.BrokerKind, Namespace: "ns", Name: "b"}, ID: "object", Connection: routes.KafkaConnection{Servers: topic.URL},
		Topic: &routes.KafkaTopic{Name: topic.Name, Partitions: 3, Replicas: 1, Owned: true},
	}
	if to != nil {
		route.Readers = []routes.KafkaReader{{
			Subscription: routes.Subscription{ID: "reader", Name: "reader", Entry: &duckv1.SubscriberSpec{SubscriberURI: to.URL}},
			Group:        groupOf(topic), Topics: []string{topic.Name}, Aside: routes.AsideTopic(topic.Name), Owned: true,
		}}
		for _, edit := range edits {
			edit(&route.Readers[0])
		}
	}
	return route
}

func sourceOn(topic *kafkatest.Topic, to *subscriber, edits ...func(*routes.KafkaReader)) routes.Kafka {
	route := brokerOn(topic, to, edits...)
	route.Kind, route.Name, route.Topic = routes.KafkaSourceKind, "reader", nil
	return route
}

func ordered(r *routes.KafkaReader)  { r.Ordered = true }
func earliest(r *routes.KafkaReader) { r.Earliest = true }

func committed(t *testing.T, topic *kafkatest.Topic) map[int32]int64 {
	fetched, _ := topic.Admin.FetchOffsets(t.Context(), groupOf(topic)) // A group that does not exist has none.
	offsets := map[int32]int64{}
	for partition, offset := range fetched[topic.Name] {
		offsets[partition] = offset.At
	}
	return offsets
}

// subscriber records the events that it accepts.
type subscriber struct {
	*httptest.Server

	mu       sync.Mutex
	accepted []*http.Request
	bodies   map[string]string
	attempts atomic.Int64
}

// newSubscriber answers with what decide returns, or with 202 for 0.
func newSubscriber(t *testing.T, decide func(id string, w http.ResponseWriter) int) *subscriber {
	s := &subscriber{bodies: map[string]string{}}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		s.attempts.Add(1)
		status := http.StatusAccepted
		if decide != nil {
			status = cmp.Or(decide(r.Header.Get("Ce-Id"), w), status)
		}
		if status < http.StatusMultipleChoices {
			s.mu.Lock()
			s.accepted, s.bodies[r.Header.Get("Ce-Id")] = append(s.accepted, r), string(body)
			s.mu.Unlock()
		}
		w.WriteHeader(status)
	}))
	t.Cleanup(s.Close)
	return s
}

func (s *subscriber) ids() (ids []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, r := range s.accepted {
		ids = append(ids, r.Header.Get("Ce-Id"))
	}
	return ids
}

// await returns the ids, once there are at least count.
func (s *subscriber) await(t *testing.T, count int) []string {
	t.Helper()
	require.EventuallyWithT(t, func(c *assert.CollectT) { assert.GreaterOrEqual(c, len(s.ids()), count) }, patience, tick)
	return s.ids()
}

func (s *subscriber) header(index int) http.Header {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.accepted[index].Header
}

// byPartition keeps the order within each partition.
func byPartition(ids []string) []string {
	return slices.SortedStableFunc(slices.Values(ids), func(a, b string) int { return cmp.Compare(a[0], b[0]) })
}
