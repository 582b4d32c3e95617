package dispatcher

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

// withKafkaChannel returns the routes of the channel c on a Kafka bus, and the topic that it is to have.
func withKafkaChannel(t *testing.T, subscriptions ...routes.Subscription) (routes.Bus, *kafkatest.Topic) {
	b := bustest.KafkaTopic(t)
	channel := routes.Channel{Name: "c", Phase: routes.Open, Retention: routes.Retention{MaxAge: time.Hour, MaxBytes: 1 << 30}, Subscriptions: subscriptions}
	return routes.Bus{Name: "default", Config: b.Config(), Channels: []routes.Channel{channel}},
		kafkatest.Open(t, b.URL, routes.ChannelTopic(b.Name, "ns", "default", "", "c"))
}

// startOnKafka returns once the channel takes events too.
func startOnKafka(t *testing.T, route routes.Bus) *routed {
	r := startActive(t, route)
	r.awaitBus("the open store", func(b podstatus.Bus) bool { return b.Stores["c"].Open })
	return r
}

func binaryRecord(key, id string) *kgo.Record {
	record := &kgo.Record{Key: []byte(key), Value: []byte(`{"n":1}`)}
	for name, value := range map[string]string{"ce_specversion": "1.0", "ce_id": id, "ce_source": "/java", "ce_type": "test", "content-type": "application/json"} {
		record.Headers = append(record.Headers, kgo.RecordHeader{Key: name, Value: []byte(value)})
	}
	return record
}

func headersOf(record *kgo.Record) map[string]string {
	headers := map[string]string{}
	for _, header := range record.Headers {
		headers[header.Key] = string(header.Value)
	}
	return headers
}

// countIn returns how many offsets a topic holds.
func countIn(t *testing.T, topic *kafkatest.Topic) (count int64) {
	starts, err := topic.Admin.ListStartOffsets(t.Context(), topic.Name)
	require.NoError(t, err)
	ends, err := topic.Admin.ListEndOffsets(t.Context(), topic.Name)
	require.NoError(t, err)
	ends.Each(func(end kadm.ListedOffset) { count += end.Offset - starts[topic.Name][end.Partition].Offset })
	return count
}

func (r *routed) awaitBacklog(subscription string, events int) {
	r.t.Helper()
	line := fmt.Sprintf("millrace_subscription_backlog_events{namespace=\"ns\",subscription=%q} %d\n", subscription, events)
	eventually(r.t, line, func() bool { return strings.Contains(r.get("/metrics"), line) })
}

func TestAKafkaChannelStoresTheBindingsRecordsAndDeliversTheEventAsItCame(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	route, topic := withKafkaChannel(t, subscription("s", to(s)))
	r := startOnKafka(t, route)

	r.store(1, 1, "ce-partitionkey", "ada", "ce-subject", "a%20b", "X-Request-Id", "r", "Authorization", "secret")
	s.awaitCount(t, 1)
	got := s.only(t)
	assert.Equal(t, []string{"a%20b", "ada", "r"}, []string{got.header.Get("Ce-Subject"), got.header.Get("Ce-Partitionkey"), got.header.Get("X-Request-Id")})
	assert.JSONEq(t, `{"n":1}`, string(got.Data()))

	records := topic.Records()
	require.Len(t, records, 1)
	assert.Equal(t, "ada", string(records[0].Key))
	assert.JSONEq(t, `{"n":1}`, string(records[0].Value))
	assert.Equal(t, map[string]string{
		"ce_specversion": "1.0", "ce_id": "1", "ce_source": "/test", "ce_type": "test", "ce_partitionkey": "ada", "ce_subject": "a b",
		"content-type": "application/json", "x-request-id": "r", "millrace-form-subject": "ambiguous a%2520b",
	}, headersOf(records[0]))
	assert.Len(t, topic.Describe().Partitions, 6)
	assert.Equal(t, "-1", topic.Setting("retention.ms"))
}

func TestABatchToAKafkaChannelKeepsEachKeysOrderInFewRequests(t *testing.T) {
	t.Parallel()
	const events = 1200
	s := newSink(t, answering(200))
	route, topic := withKafkaChannel(t, subscription("s", to(s)))
	proxy := topic.Proxy()
	route.Config.Kafka.URL = proxy.URL
	var requests atomic.Int64
	proxy.Decide(func(key kmsg.Key) kafkatest.Fate {
		if key == kmsg.Produce && requests.Add(1) == 2 {
			return kafkatest.LoseAnswer
		}
		return kafkatest.Pass
	})
	r := startOnKafka(t, route)

	var batch []string
	want, got := map[string][]string{}, map[string][]string{}
	for id := range events {
		key := fmt.Sprint("key-", id%20)
		batch = append(batch, fmt.Sprintf(`{"specversion":"1.0","id":"%d","source":"/test","type":"test","partitionkey":%q}`, id, key))
		want[key] = append(want[key], fmt.Sprint(id))
	}
	answer := r.do(r.document("c", "application/cloudevents-batch+json", "["+strings.Join(batch, ",")+"]"))
	require.Equal(t, 202, answer.status, answer.body)
	s.awaitCount(t, events)
	for _, e := range s.all() {
		key := e.header.Get("Ce-Partitionkey")
		got[key] = append(got[key], e.ID())
	}
	assert.Equal(t, want, got)
	assert.EqualValues(t, events, countIn(t, topic), "the lost answer stores nothing twice")
	assert.Less(t, requests.Load(), int64(events/2))
}

func TestAKeyFromTheDataKeepsItsOrderOnAKafkaChannel(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	route, _ := withKafkaChannel(t, routes.Subscription{ID: "s", Name: "s"})
	r := startOnKafka(t, route)
	for _, id := range numbers(1, 60) {
		require.Equal(t, 202, r.sendData(id, order).status)
	}
	r.channel().Subscriptions[0] = byCustomer(s)
	r.update()
	s.awaitCount(t, 60)
	assert.Equal(t, numbers(1, 60), s.ids())
}

func TestAnotherWritersKeyOrdersItsEventsAndIsNotAddedToThem(t *testing.T) {
	t.Parallel()
	var status atomic.Int64
	status.Store(http.StatusServiceUnavailable)
	s := newSink(t, refusing(&status, "1"))
	route, topic := withKafkaChannel(t, subscription("s", to(s)))
	startOnKafka(t, route)

	topic.Begin(binaryRecord("a", "aborted"))(kgo.TryAbort)
	topic.Begin(binaryRecord("\xff\x00", "1"), binaryRecord("\xff\x00", "2"), binaryRecord("b", "other"))(kgo.TryCommit)
	eventually(t, "the other key", func() bool { return slices.Contains(s.ids(), "other") && len(s.all()) > 2 })
	assert.NotContains(t, s.ids(), "2")

	status.Store(0)
	eventually(t, "the second event", func() bool { return slices.Contains(s.ids(), "2") })
	assert.NotContains(t, s.ids(), "aborted")
	for _, got := range s.all() {
		assert.Empty(t, got.Extensions())
		assert.Empty(t, got.header.Get("Millrace-Record-Key"))
	}
}

func TestFailedEventsOfAKafkaChannelAreRetriedOrSkippedAlsoAfterARestart(t *testing.T) {
	t.Parallel()
	var status atomic.Int64
	status.Store(http.StatusUnprocessableEntity)
	s := newSink(t, refusing(&status, "1", "2"))
	route, topic := withKafkaChannel(t, subscription("s", to(s)))
	r := startOnKafka(t, route)
	r.store(1, 3, "ce-partitionkey", "k", "ce-colour", "red")
	r.awaitReader("the failures", func(s podstatus.Reader) bool { return s.Failed.Count == 2 })
	s.awaitCount(t, 3)
	topic.Grow(7)
	topic.Produce(&kgo.Record{Partition: 6, Value: []byte("plain text")})
	r.awaitReader("the record that is no event", func(s podstatus.Reader) bool { return s.Failed.Count == 3 })
	r.stop()

	status.Store(0)
	r = startOnKafka(t, r.bus)
	failed := r.ask(tapapi.List).Events
	require.Len(t, failed, 3)
	unreadable := failed[slices.IndexFunc(failed, func(e tapapi.Event) bool { return e.ID == "6-0" })]
	assert.Contains(t, unreadable.Answer, "the Kafka record is no CloudEvent: write the headers ce_specversion")

	assert.Equal(t, 2, r.ask(tapapi.Skip, "1", "6-0").Count)
	assert.Equal(t, 1, r.ask(tapapi.Retry).Count)
	s.awaitCount(t, 4)
	assert.Equal(t, []string{"1", "2", "3", "2"}, s.ids())
	assert.Equal(t, "red", s.all()[3].Extensions()["colour"])
	r.awaitReader("the end of it", func(s podstatus.Reader) bool { return s.Failed.Count == 0 })
}

func TestAKafkaChannelIsReadFromASubscriptionsCreationAndReplayedOnce(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	route, _ := withKafkaChannel(t)
	route.Config.Kafka.ConsumerGroup = &eventsv1alpha1.KafkaConsumerGroup{Oldest: true} // That is about the bus's own topic.
	r := startOnKafka(t, route)
	pause := func() time.Time {
		time.Sleep(5 * time.Millisecond) // Kafka's times are in milliseconds.
		return time.Now()
	}
	r.store(1, 2)
	since := pause()
	r.store(3, 4)
	created := byCustomer(s)
	created.Start = pause()
	r.store(5, 5)

	r.channel().Subscriptions = []routes.Subscription{created}
	r.update()
	s.awaitCount(t, 1)
	r.channel().Subscriptions[0].Replay = routes.Replay{Since: since, Requested: time.Now()}
	r.update()
	s.awaitCount(t, 4)
	r.stop()
	require.Equal(t, 202, startOnKafka(t, r.bus).sendData("6", order).status)
	eventually(t, "the last event", func() bool { return slices.Contains(s.ids(), "6") })
	assert.ElementsMatch(t, []string{"5", "3", "4", "5", "6"}, s.ids())
}

func TestAFullKafkaChannelRefusesOnEveryReplicaAndMakesRoomOnlyFromFinishedEvents(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	route, topic := withKafkaChannel(t, routes.Subscription{ID: "s", Name: "s"})
	route.Channels[0].Retention.MaxBytes = 64 << 10
	first := startOnKafka(t, route)

	stored := 0
	for first.sendData(fmt.Sprint(stored+1), kibibytes(4)).status == 202 {
		stored++
		require.Less(t, stored, 16)
	}
	first.awaitBus("the full store", func(b podstatus.Bus) bool { return b.Stores["c"].Full })
	second := startRouted(t, route)
	assert.Equal(t, 429, second.sendData("refused", kibibytes(4)).status)
	second.stop()
	first.awaitBacklog("s", stored)
	assert.EqualValues(t, stored, countIn(t, topic))

	first.channel().Subscriptions[0] = subscription("s", to(s))
	first.update()
	for id := stored + 1; id <= 30; id++ {
		eventually(t, "room", func() bool { return first.sendData(fmt.Sprint(id), kibibytes(4)).status == 202 })
	}
	s.awaitCount(t, 30)
	assert.ElementsMatch(t, numbers(1, 30), s.ids())
	assert.Less(t, countIn(t, topic), int64(16))
	first.awaitBacklog("s", 0)
}

func TestOldEventsOfAKafkaChannelArePurgedOnlyOnceEverySubscriptionHasThem(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	route, topic := withKafkaChannel(t, subscription("early", to(s)))
	r := startOnKafka(t, route)
	r.store(1, 5)
	r.channel().Subscriptions = append(r.channel().Subscriptions, routes.Subscription{ID: "waiting", Name: "waiting"})
	r.update()
	r.store(6, 8)
	s.awaitCount(t, 8)
	assert.EqualValues(t, 8, countIn(t, topic))

	r.channel().Retention.MaxAge = time.Millisecond
	r.update()
	eventually(t, "the purge", func() bool { return countIn(t, topic) < 4 })
	r.channel().Retention.MaxBytes--
	r.update()
	assert.EqualValues(t, 3, countIn(t, topic))

	r.channel().Subscriptions = r.channel().Subscriptions[:1]
	r.update()
	eventually(t, "the purge of the rest", func() bool { return countIn(t, topic) == 0 })
	r.store(9, 9)
	s.awaitCount(t, 9)
	assert.Zero(t, r.awaitBus("a report", func(podstatus.Bus) bool { return true }).Subscriptions["early"].Gap)
}

func TestAnEventPastTheTopicsLimitGets413(t *testing.T) {
	t.Parallel()
	route, topic := withKafkaChannel(t)
	r := startOnKafka(t, route)
	assert.Equal(t, 413, r.sendData("large", kibibytes(1100)).status)
	assert.Equal(t, 202, r.sendData("smaller", kibibytes(1000)).status)
	topic.Configure("max.message.bytes", "3000000")
	eventually(t, "the new limit", func() bool { return r.sendData("large", kibibytes(1100)).status == 202 })
	assert.EqualValues(t, 2, countIn(t, topic))
}

func TestADrainingKafkaChannelGoesOnlyWhenItIsDelivered(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	s := newSink(t, hanging(release))
	route, topic := withKafkaChannel(t, subscription("s", to(s)))
	r := startOnKafka(t, route)
	r.store(1, 10, "ce-partitionkey", "k")

	r.channel().Phase = routes.Draining
	r.update()
	assert.Equal(t, 503, r.send("c", "refused"))
	assert.EqualValues(t, 10, countIn(t, topic))
	close(release)
	r.awaitBus("the store to go", func(b podstatus.Bus) bool { return len(b.Stores) == 0 })
	assert.Equal(t, numbers(1, 10), firstOfEach(s.ids()))
	eventually(t, "the topic to go", func() bool { return topic.Describe().Err != nil })
}

func TestALostTopicOfAChannelIsMadeAgainAndReportedAsAGap(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	route, topic := withKafkaChannel(t, subscription("s", to(s)))
	r := startOnKafka(t, route)
	r.store(1, 3)
	s.awaitCount(t, 3)

	topic.Delete()
	eventually(t, "the new topic", func() bool { return r.send("c", "4") == 202 })
	eventually(t, "its event", func() bool { return slices.Contains(s.ids(), "4") })
	r.awaitBus("the gap", func(b podstatus.Bus) bool { return !b.Subscriptions["s"].Gap.Noticed.IsZero() })
}

func TestThePartitionsOfASubscriptionToAKafkaChannelKeepEachKeysOrderAndHoldBackThePurge(t *testing.T) {
	t.Parallel()
	s := newSink(t, answering(200))
	divided := byCustomer(s)
	divided.Partitions = 3
	route, topic := withKafkaChannel(t, divided)
	route.Channels[0].Retention.MaxAge = time.Millisecond
	r := startOnKafka(t, route)
	want, got := map[string][]string{}, map[string][]string{}
	send := func(first, last int) {
		for id := first; id <= last; id++ {
			key := fmt.Sprint("customer-", id%7)
			require.Equal(t, 202, r.sendData(fmt.Sprint(id), fmt.Sprintf(`{"body":{"customer":%q}}`, key)).status)
			want[key] = append(want[key], fmt.Sprint(id))
		}
	}
	send(1, 30)
	eventually(t, "the purge", func() bool { return countIn(t, topic) == 0 })

	r.channel().Subscriptions[0].Entry = nil
	r.update()
	send(31, 60)
	divided.Partitions = 2
	r.channel().Subscriptions[0] = divided
	r.update()
	eventually(t, "the next purge", func() bool { return countIn(t, topic) == 0 })
	for _, e := range s.all() {
		key := e.header.Get("Ce-Partitionkey")
		got[key] = firstOfEach(append(got[key], e.ID()))
	}
	assert.Equal(t, want, got)
}

func TestABrokerThatIsMadeAgainInAnotherClassIsServedWhicheverNewsComesFirst(t *testing.T) {
	t.Parallel()
	r, s, topic := startActive(t, withChannel(bustest.JetStream(t))), newSink(t, answering(200)), bustest.KafkaTopic(t)
	onKafka := []routes.Kafka{{
		Key: routes.Key{Kind: routes.BrokerKind, Namespace: "ns", Name: "b"}, ID: "uid",
		Connection: routes.KafkaConnection{Servers: topic.URL}, Topic: &routes.KafkaTopic{Name: "b", Partitions: 1, Replicas: 1},
	}}
	setKafka := func(to []routes.Kafka) { r.kafka = to; r.update() }
	inMemory := r.brokerOn("ns", triggerFor("t", "", to(s)))

	setKafka(onKafka)
	r.applyRoute(inMemory)
	setKafka(nil)
	require.Equal(t, 202, r.publish("1", "t"))

	setKafka(onKafka)
	r.brokers.Delete(inMemory)
	eventually(t, "Kafka to take an event", func() bool {
		before := len(s.all())
		return r.publish("2", "t") == 202 && len(s.all()) == before
	})
}
