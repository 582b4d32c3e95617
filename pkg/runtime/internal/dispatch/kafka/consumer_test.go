package kafka

import (
	"context"
	"crypto/rand"
	"net/http"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

func TestANewTriggerHasItsOffsetsOnceItIsLoadedAndGetsWhatMatches(t *testing.T) {
	t.Parallel()
	topic, to := kafkatest.NewTopic(t, 2), newSubscriber(t, nil)
	topic.Produce(recordOf(0, "old"))
	route := brokerOn(topic, to, func(r *routes.KafkaReader) { r.Filter.Attributes = map[string]string{"type": "order"} })
	first := startPod(t).serve(route)
	assert.Equal(t, map[int32]int64{0: 1, 1: 0}, committed(t, topic))
	first.Close()

	topic.Produce(recordOf(1, "between"))
	p := startPod(t).serve(route)
	to.await(t, 1)
	p.send("other", "type", "refund")
	require.Eventually(t, func() bool { offsets := committed(t, topic); return offsets[0]+offsets[1] == 3 }, patience, tick)
	assert.Equal(t, []string{"between"}, to.ids())
	assert.Equal(t, "1", to.header(0).Get("Ce-Knativekafkapartition"))
	assert.Equal(t, "0", to.header(0).Get("Ce-Knativekafkaoffset"))
}

// member joins a Trigger's group as another program would.
func member(t *testing.T, topic *kafkatest.Topic, balancer kgo.GroupBalancer) *kgo.Client {
	client, err := kgo.NewClient(kgo.SeedBrokers(topic.URL), kgo.ConsumerGroup(groupOf(topic)), kgo.ConsumeTopics(topic.Name), kgo.Balancers(balancer),
		kgo.DisableAutoCommit(), kgo.HeartbeatInterval(100*time.Millisecond), kgo.FetchMaxWait(100*time.Millisecond), kgo.DisableClientMetrics())
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return client
}

// consume has a member finish count records, and returns their ids.
func consume(t *testing.T, client *kgo.Client, count int) (ids []string) {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	for len(ids) < count {
		fetches := client.PollRecords(ctx, count-len(ids))
		require.NoError(t, fetches.Err())
		require.NoError(t, client.CommitRecords(ctx, fetches.Records()...))
		fetches.EachRecord(func(record *kgo.Record) { ids = append(ids, string(record.Headers[1].Value)) })
	}
	return ids
}

func TestATakeoverSharesTheGroupAndThenDeliversTheRestOfItsBacklog(t *testing.T) {
	t.Parallel()
	topic, to := kafkatest.NewTopic(t, 4), newSubscriber(t, nil)
	records, ids := recordsOf(4, 25)
	topic.Produce(records...)
	former := member(t, topic, kgo.StickyBalancer())
	done := consume(t, former, 30)

	p := startPod(t).serve(brokerOn(topic, to))
	assert.Equal(t, 2, p.partitions())
	former.Close()
	to.await(t, 70)
	p.Close()
	assert.ElementsMatch(t, ids, append(done, to.ids()...))
	assert.Equal(t, map[int32]int64{0: 25, 1: 25, 2: 25, 3: 25}, committed(t, topic))
}

func TestAGroupThatCannotBeJoinedIsWaitedForAndReported(t *testing.T) {
	t.Parallel()
	topic, to := kafkatest.NewTopic(t, 1), newSubscriber(t, nil)
	topic.Produce(recordOf(0, "theirs"), recordOf(0, "ours"))
	former := member(t, topic, kgo.RoundRobinBalancer())
	consume(t, former, 1)
	route := brokerOn(topic, to)
	p := startPod(t, route)
	p.awaitFault("reader", "waiting until they leave")

	former.Close()
	p.serve(route)
	assert.Equal(t, []string{"ours"}, to.await(t, 1))
}

func TestAReaderStartsInAGroupWhoseMembersReadAnotherTopic(t *testing.T) {
	t.Parallel()
	theirs, to := kafkatest.NewTopic(t, 1), newSubscriber(t, nil)
	startPod(t).serve(sourceOn(theirs, newSubscriber(t, nil)))
	topic := kafkatest.Open(t, theirs.URL, theirs.Name+"-other")
	topic.Create(2, nil)
	topic.Produce(recordOf(0, "old"))
	route := sourceOn(topic, to, func(r *routes.KafkaReader) { r.Group = groupOf(theirs) })
	first, second := startPod(t, route), startPod(t, route)
	first.serve(route)
	second.serve(route)
	topic.Produce(recordOf(0, "0-new"), recordOf(1, "1-new"))
	assert.Equal(t, []string{"0-new", "1-new"}, byPartition(to.await(t, 2)))
}

func TestARolloutUnderABacklogLosesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	for name, isOrdered := range map[string]bool{"ordered": true, "unordered": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var isSlow atomic.Bool
			isSlow.Store(true)
			pause := map[bool]time.Duration{true: 30 * time.Millisecond, false: 800 * time.Millisecond}[isOrdered]
			topic, to := kafkatest.NewTopic(t, 4), newSubscriber(t, func(string, http.ResponseWriter) int {
				if isSlow.Load() {
					time.Sleep(pause)
				}
				return 0
			})
			records, ids := recordsOf(4, 500)
			topic.Produce(records...)
			route := sourceOn(topic, to, earliest, func(r *routes.KafkaReader) { r.Ordered = isOrdered })
			old := startPod(t).serve(route)
			to.await(t, 10)
			next := startPod(t).serve(route)
			old.Close()
			isSlow.Store(false)
			to.await(t, len(ids))
			next.Close()
			if isOrdered {
				assert.Equal(t, ids, byPartition(to.ids()))
			} else {
				assert.Equal(t, ids, slices.Sorted(slices.Values(to.ids())))
			}
		})
	}
}

func TestASourceOutlastsAnOutageOfItsSinkAndKeepsTheOrder(t *testing.T) {
	t.Parallel()
	var isUp atomic.Bool
	topic, to := kafkatest.NewTopic(t, 2), newSubscriber(t, func(string, http.ResponseWriter) int {
		if !isUp.Load() {
			return http.StatusInternalServerError
		}
		return 0
	})
	records, ids := recordsOf(2, 50)
	topic.Produce(records...)
	p := startPod(t).serve(sourceOn(topic, to, ordered, earliest))
	held := p.await("reader", func(r podstatus.Kafka) bool { return r.Held.Count > 0 && r.Backlog > 0 })
	assert.Contains(t, held.Held.Cause, "500")
	assert.Equal(t, map[int32]int64{0: 0, 1: 0}, committed(t, topic))

	isUp.Store(true)
	assert.Equal(t, ids, byPartition(to.await(t, len(ids))))
}

func TestAStuckPartitionHoldsUpNoOther(t *testing.T) {
	t.Parallel()
	release := make(chan struct{})
	topic, to := kafkatest.NewTopic(t, 2), newSubscriber(t, func(id string, _ http.ResponseWriter) int {
		if id == "0-0000" {
			<-release
		}
		return 0
	})
	records, ids := recordsOf(2, 100)
	for _, record := range records {
		record.Value = make([]byte, 64<<10)
		_, _ = rand.Read(record.Value) // It must not compress.
	}
	topic.Produce(records...)
	p := startPod(t).serve(sourceOn(topic, to, ordered, earliest))
	assert.Equal(t, ids[100:], to.await(t, 100))
	assert.Less(t, p.options.Buffer.Used(), 4<<20, "of the 6 MiB that wait")
	close(release)
	assert.Equal(t, ids, byPartition(to.await(t, 200)))
}

func TestARefusedEventIsKeptAsFailedUntilItIsRetriedOrSkipped(t *testing.T) {
	t.Parallel()
	var isMended atomic.Bool
	topic, to := kafkatest.NewTopic(t, 2), newSubscriber(t, func(id string, _ http.ResponseWriter) int {
		if id == "bad" && !isMended.Load() {
			return http.StatusBadRequest
		}
		return 0
	})
	topic.Produce(recordOf(1, "bad"), &kgo.Record{Partition: 1, Value: []byte("no event")}, recordOf(1, "good"))
	route := brokerOn(topic, to, ordered, earliest)
	first := startPod(t).serve(route)
	assert.Equal(t, []string{"good"}, to.await(t, 1))
	first.Close()
	assert.EqualValues(t, 3, committed(t, topic)[1])

	p := startPod(t).serve(route)
	p.await("reader", func(r podstatus.Kafka) bool { return r.Failed.Count == 2 })
	require.Eventually(t, func() bool { return len(p.ask(tapapi.List, "trigger").Unserved()) == 0 }, patience, tick)
	listed := p.ask(tapapi.List, "trigger")
	require.Len(t, listed.Events, 2)
	assert.Contains(t, listed.Events[0].Answer, "400")
	assert.Contains(t, listed.Events[1].Answer, "is no CloudEvent")
	assert.False(t, p.ask(tapapi.List, "kafkasource").Serves)

	isMended.Store(true)
	assert.Equal(t, 1, p.ask(tapapi.Retry, "trigger", "bad").Count)
	assert.Equal(t, 1, p.ask(tapapi.Skip, "trigger", listed.Events[1].ID).Count)
	assert.Equal(t, []string{"good", "bad"}, to.await(t, 2))
	p.await("reader", func(r podstatus.Kafka) bool { return r.Failed.Count == 0 })
}

func TestARefusedEventGoesToTheDeadLetterSink(t *testing.T) {
	t.Parallel()
	topic, letters := kafkatest.NewTopic(t, 1), newSubscriber(t, nil)
	to := newSubscriber(t, func(string, http.ResponseWriter) int { return http.StatusBadRequest })
	startPod(t).serve(brokerOn(topic, to, func(r *routes.KafkaReader) {
		r.Entry.Delivery = &duckv1.DeliverySpec{DeadLetterSink: &duckv1.Destination{URI: letters.URL}}
	})).send("1")
	assert.Equal(t, []string{"1"}, letters.await(t, 1))
	assert.Equal(t, "400", letters.header(0).Get("Ce-Knativeerrorcode"))
}

func TestAReplyGoesToTheTopicAndMeetsTheTriggers(t *testing.T) {
	t.Parallel()
	topic, to := kafkatest.NewTopic(t, 1), newSubscriber(t, func(id string, w http.ResponseWriter) int {
		if id == "question" {
			for name, value := range map[string]string{"Specversion": "1.0", "Id": "answer", "Source": "subscriber", "Type": "reply"} {
				w.Header().Set("Ce-"+name, value)
			}
		}
		return http.StatusOK
	})
	startPod(t).serve(brokerOn(topic, to)).send("question")
	assert.Equal(t, []string{"question", "answer"}, to.await(t, 2))
	assert.Empty(t, to.header(1).Get("Ce-Knativebrokerttl"))
	assert.Contains(t, topic.Records()[1].Headers, kgo.RecordHeader{Key: "ce_knativebrokerttl", Value: []byte("254")})
}

func TestEventsWaitForASubscriberThatDoesNotResolveAndForAPausedSource(t *testing.T) {
	t.Parallel()
	topic, to := kafkatest.NewTopic(t, 1), newSubscriber(t, nil)
	p := startPod(t).serve(sourceOn(topic, to, func(r *routes.KafkaReader) { r.Paused = true }))
	topic.Produce(&kgo.Record{Key: []byte{0, 0, 1, 0}, Value: []byte("plain")})
	assert.Zero(t, p.partitions())

	edit := func(r *routes.KafkaReader) {
		r.KeyType, r.Overrides = routes.KafkaKeyInt, map[string]string{"team": "a"}
	}
	p.serve(sourceOn(topic, to, edit, func(r *routes.KafkaReader) { r.Entry = nil }))
	p.await("reader", func(r podstatus.Kafka) bool { return r.Backlog == 1 })
	assert.Zero(t, to.attempts.Load())

	p.serve(sourceOn(topic, to, edit))
	assert.Equal(t, []string{"partition:0/offset:0"}, to.await(t, 1))
	assert.Equal(t, "/apis/v1/namespaces/ns/kafkasources/reader#"+topic.Name, to.header(0).Get("Ce-Source"))
	assert.Equal(t, "256 a", to.header(0).Get("Ce-Key")+" "+to.header(0).Get("Ce-Team"))
}

func TestNewPartitionsAndAReplacedTopicAreReadFromTheirStart(t *testing.T) {
	t.Parallel()
	topic, to := kafkatest.NewTopic(t, 1), newSubscriber(t, nil)
	startPod(t).serve(sourceOn(topic, to))
	topic.Grow(2)
	topic.Produce(recordOf(1, "grown"))
	to.await(t, 1)
	require.Eventually(t, func() bool { return committed(t, topic)[1] == 1 }, patience, tick)
	topic.Replace(2)
	topic.Produce(recordOf(1, "replaced"))
	assert.Equal(t, []string{"grown", "replaced"}, to.await(t, 2))
}

func TestAbortedRecordsAreLeftOutAndRemovedOnesReported(t *testing.T) {
	t.Parallel()
	topic, to := kafkatest.NewTopic(t, 1), newSubscriber(t, nil)
	route := sourceOn(topic, to, ordered)
	startPod(t).serve(route).Close()
	topic.Produce(recordOf(0, "expired-1"), recordOf(0, "expired-2"), recordOf(0, "kept"))
	_, err := topic.Admin.DeleteRecords(t.Context(), kadm.Offsets{topic.Name: {0: {Topic: topic.Name, At: 2}}})
	require.NoError(t, err)
	topic.Begin(recordOf(0, "aborted"))(kgo.TryAbort)
	topic.Begin(recordOf(0, "committed"))(kgo.TryCommit)

	p := startPod(t).serve(route)
	assert.Equal(t, []string{"kept", "committed"}, to.await(t, 2))
	assert.EqualValues(t, 2, p.Report()["reader"].Gap.Messages)
	require.Eventually(t, func() bool { return committed(t, topic)[0] == 7 }, patience, tick)
}

func TestADiscardedTriggerLeavesNeitherOffsetsNorFailedEvents(t *testing.T) {
	t.Parallel()
	topic, to := kafkatest.NewTopic(t, 1), newSubscriber(t, func(string, http.ResponseWriter) int { return http.StatusBadRequest })
	p := startPod(t).serve(brokerOn(topic, to))
	p.send("bad")
	p.await("reader", func(r podstatus.Kafka) bool { return r.Failed.Count == 1 })
	p.Apply("", []routes.Kafka{brokerOn(topic, to, func(r *routes.KafkaReader) { r.Entry, r.Discarded = nil, true })})
	p.await("reader", func(r podstatus.Kafka) bool { return r.Removed })
	assert.Empty(t, committed(t, topic))

	p.serve(brokerOn(topic, to))
	require.Eventually(t, func() bool { return p.ask(tapapi.List, "trigger").Serves }, patience, tick)
	assert.Zero(t, p.ask(tapapi.List, "trigger").Count)
}
