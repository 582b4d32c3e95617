package bus_test

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func TestTheFirstRecordsOfANewPartitionAreRead(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaTopic(t)
	s := kafkaShop(t, topic)
	r := s.open(triggerOf("a"))
	topic.Grow(4)
	topic.Produce(shopRecord(3, "a1"), shopRecord(3, "a2"))
	r.expect("a1", "a2").finish().stop()

	topic.Grow(5)
	topic.Produce(shopRecord(4, "a3"))
	assert.Empty(t, append(r.reported(), s.open(triggerOf("a")).expect("a3").reported()...))
}

func TestRecordsOfAnAbortedTransactionAreNeverRead(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaTopic(t)
	s := kafkaShop(t, topic)
	r := s.open(wholeShop())
	topic.Begin(shopRecord(0, "a1"), shopRecord(1, "a2"))(kgo.TryAbort)
	end := topic.Begin(shopRecord(0, "a3"))
	topic.Produce(shopRecord(0, "a4"))
	r.poll()
	end(kgo.TryAbort)
	topic.Begin(shopRecord(0, "a5"))(kgo.TryCommit)
	r.expect("a4", "a5").finish().stop()

	topic.Produce(shopRecord(1, "a6"))
	assert.Empty(t, append(r.reported(), s.open(wholeShop()).expect("a6").reported()...))
}

func TestOldestAsksForRecordsFromBeforeTheStart(t *testing.T) {
	t.Parallel()
	s, subscription := kafkaShop(t, bustest.KafkaTopic(t)), triggerOf("a")
	s.config.Kafka.ConsumerGroup = &eventsv1alpha1.KafkaConsumerGroup{Oldest: true}
	s.send("a1")
	subscription.Starts = map[bus.EventName]time.Time{named("a"): moment()}
	s.open(subscription).expect("a1")
}

func deleteRecords(t *testing.T, topic bustest.KafkaBus, before int64) {
	deleted, err := topic.Admin.DeleteRecords(t.Context(), kadm.OffsetsList{{Topic: topic.Name, At: before}}.Offsets())
	require.NoError(t, err)
	require.NoError(t, deleted.Error())
}

func produceTo(topic bustest.KafkaBus, ids ...string) {
	var records []*kgo.Record
	for _, id := range ids {
		records = append(records, shopRecord(0, id))
	}
	topic.Produce(records...)
}

func TestRecordsThatRetentionRemovedUnreadAreCountedOnce(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaTopic(t)
	s := kafkaShop(t, topic)
	s.open(triggerOf("a")).stop()
	produceTo(topic, series("a", 1, 5)...)
	deleteRecords(t, topic, 3)
	r := s.open(triggerOf("a")).expect("a4", "a5")
	assert.Equal(t, []int64{3}, r.reported())
	r.stop()
	assert.Empty(t, s.open(triggerOf("a")).expect("a4").reported())
}

func TestAStuckReaderReportsWhatRetentionRemoves(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaTopic(t)
	s := kafkaShop(t, topic)
	r := s.open(triggerOf("a"))
	// The client holds one answer, and asks for no more until that is taken.
	produceTo(topic, "a1")
	awaitValue(t, 1, r.Backlog)
	produceTo(topic, series("a", 2, 10)...)
	deleteRecords(t, topic, 9)
	require.Eventually(t, func() bool { return r.missed() > 0 }, patience, tick)
	read := int64(1)
	for idOf(r.take()) != "a10" {
		read++
	}
	assert.Equal(t, int64(10), r.missed()+read)
}

func TestATopicThatIsMadeAgainIsReportedAndReadWhole(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaTopic(t)
	r := kafkaShop(t, topic).open(triggerOf("a"))
	produceTo(topic, "a1")
	r.expect("a1").finish()
	topic.Replace(2)
	produceTo(topic, "a2", "a3")
	assert.Equal(t, []int64{0}, r.expect("a2", "a3").reported())
}

func TestTimesThatDoNotRiseAreNotTakenForALostTail(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaTopic(t)
	s := kafkaShop(t, topic)
	r, early := s.open(triggerOf("a")), shopRecord(0, "a2")
	early.Timestamp = time.Now().Add(-time.Minute)
	topic.Produce(shopRecord(0, "a1"), early)
	r.expect("a1", "a2").finish().stop()
	produceTo(topic, "a3")
	assert.Empty(t, s.open(triggerOf("a")).expect("a3").reported())
}

func groupOfTrigger(topic bustest.KafkaBus) string {
	return fmt.Sprintf("team-orders-%.4x-%s", sha256.Sum256([]byte(topic.Name)), triggerID)
}

func TestOffsetsOfTheFirstReleaseGoOnWithTheirHeldEvents(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaTopic(t)
	held := shopRecord(0, "a1")
	topic.Produce(held, shopRecord(0, "a2"), shopRecord(0, "b1"))
	require.NoError(t, topic.Admin.CommitAllOffsets(t.Context(), groupOfTrigger(topic), kadm.OffsetsList{
		{Topic: topic.Name, At: 2, LeaderEpoch: -1, Metadata: fmt.Sprintf(`{"held":{"offset":0,"stored":%d000000}}`, held.Timestamp.UnixMilli())},
		{Topic: topic.Name, Partition: 1, LeaderEpoch: -1, Metadata: "{}"},
		{Topic: topic.Name, Partition: 2, LeaderEpoch: -1, Metadata: "{}"},
	}.Offsets()))

	subscription := triggerOf("a", "b")
	subscription.Starts = map[bus.EventName]time.Time{named("a"): time.Unix(1, 0), named("b"): moment()}
	r := kafkaShop(t, topic).open(subscription).expect("b1")
	require.Contains(t, r.kept, "held")
	assert.Equal(t, "a1", idOf(r.kept["held"]))
}

func TestSixtyHeldEventsOfOnePartitionFitInItsMetadata(t *testing.T) {
	t.Parallel()
	topic, subscription := bustest.KafkaTopic(t), triggerOf("a")
	for number := range 60 {
		subscription.Events = append(subscription.Events, named(fmt.Sprint("other", number)))
		subscription.Labels = append(subscription.Labels, fmt.Sprintf("%012x", number))
	}
	s := kafkaShop(t, topic)
	r := s.open(subscription)
	produceTo(topic, "a1")
	held := r.take()
	r.kept = bus.Kept{}
	for _, label := range subscription.Labels {
		r.kept[label] = held
	}
	r.finish().stop()
	assert.Len(t, s.open(subscription).kept, len(subscription.Labels))
	stored, err := topic.Admin.FetchOffsets(t.Context(), groupOfTrigger(topic))
	require.NoError(t, err)
	require.NotEmpty(t, stored[topic.Name])
	for _, partition := range stored[topic.Name] {
		assert.LessOrEqual(t, len(partition.Metadata), 4096)
	}
}
