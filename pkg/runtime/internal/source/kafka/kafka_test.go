package kafka

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/certificates"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

type specOf = func(cluster) eventsv1alpha1.KafkaSource

func TestItStartsAtTheNewestRecordAndNamesEachByItsOffset(t *testing.T) {
	inBothModes(t, func(t *testing.T, specOf specOf) {
		c := serve(t)
		c.produceNumbers(1, 0, 3)
		spec := specOf(c)
		spec.JSONBody, spec.URL = false, spec.URL+","+spec.URL
		sink := listen(t, spec)
		c.Produce(&kgo.Record{
			Partition: 1, Key: []byte("k"), Value: []byte("hello"), Headers: []kgo.RecordHeader{{Key: "trace", Value: []byte("a")}},
			Timestamp: time.Date(2026, 1, 2, 15, 4, 5, 5e8, time.UTC),
		})
		event := sink.Next()
		assert.Equal(t, "orders:created:"+c.URL+":"+c.Name+":1:3", event.ID)
		assert.Equal(t, "offset 3 of partition 1 of the Kafka topic "+c.Name, event.Origin())
		assert.JSONEq(t, `{"topic": "`+c.Name+`", "key": "k", "partition": 1, "body": "aGVsbG8=", "headers": {"trace": "a"},
			"timestamp": "2026-01-02 15:04:05.5 +0000 UTC", "metadata": {"team": "blue"}}`, string(event.Payload))
	})
}

func TestAMalformedRecordFailsBeforeItsOffsetMovesAndATombstoneIsNull(t *testing.T) {
	inBothModes(t, func(t *testing.T, specOf specOf) {
		c := serve(t)
		first := listen(t, specOf(c))
		first.Refuse()
		c.Produce(&kgo.Record{Partition: 1, Value: []byte{0, 1}}, &kgo.Record{Partition: 1, Key: []byte("gone")})
		_ = first.AwaitFailure(sourcetest.ErrRefused.Error())
		first.Stop()

		second := resume(t, specOf(c), first.Position())
		assert.Equal(t, "null", second.NextBody())
		require.Len(t, second.Failed(), 1)
		failure := second.Failed()[0]
		require.ErrorIs(t, failure.Err, source.ErrNotJSON)
		assert.Equal(t, []byte{0, 1}, failure.Body)
		assert.Equal(t, "offset 0 of partition 1 of the Kafka topic "+c.Name, failure.Origin)
		assert.Empty(t, second.Skipped())
	})
}

func TestAfterAnOutageOfTheBusEveryRecordArrivesOnceAndInOrder(t *testing.T) {
	inBothModes(t, func(t *testing.T, specOf specOf) {
		c := serve(t)
		sink := listen(t, specOf(c))
		for first := 0; first < 200; first += 100 {
			sink.Block()
			c.produceNumbers(1, first, first+100)
			sink.AwaitBlocked()
			sink.Refuse()
			_ = sink.AwaitFailure(sourcetest.ErrRefused.Error())
			sink.Unblock()
			sink.ExpectNumbers(first, first+100)
		}
	})
}

func TestWhatWasProducedBeforeItWasBackFromAnOutageOfTheBrokerArrives(t *testing.T) {
	inBothModes(t, func(t *testing.T, specOf specOf) {
		data, port := kfake.DataDir(t.TempDir()), kfake.Ports(brokers.FreePort(t, "127.0.0.1"))
		c, fake := serveFake(t, data, port)
		sink := listen(t, specOf(c))
		fake.Close()
		_ = sink.AwaitFailure("connection refused")
		require.False(t, sink.IsConnected())

		elsewhere, fake := serveFake(t, data)
		elsewhere.produceNumbers(1, 0, 10)
		fake.Close()
		serveFake(t, data, port)
		sink.ExpectNumbers(0, 10)
	})
}

func TestTheRateIsLimited(t *testing.T) {
	inBothModes(t, func(t *testing.T, specOf specOf) {
		c := serve(t)
		spec := specOf(c)
		spec.LimitEventsPerSecond = 10
		sink := listen(t, spec)
		began := time.Now()
		c.produceNumbers(1, 0, 12)
		sink.ExpectNumbers(0, 12)
		assert.GreaterOrEqual(t, time.Since(began), time.Second)
	})
}

func TestATopicThatIsMissingOrDeletedIsReported(t *testing.T) {
	inBothModes(t, func(t *testing.T, specOf specOf) {
		c := cluster{kafkatest.MissingTopic(t)}
		sink := start(t, specOf(c))
		_ = sink.AwaitFailure("topic " + c.Name + ": UNKNOWN_TOPIC_OR_PARTITION")
		c.Create(2, nil)
		sink.AwaitConnected()
		c.Delete()
		_ = sink.AwaitFailure("topic " + c.Name + ": UNKNOWN_TOPIC_OR_PARTITION")
	})
}

func TestAMissingPartitionIsReported(t *testing.T) {
	t.Parallel()
	spec := serve(t).partitionSpec()
	spec.Partition = "2"
	_ = start(t, spec).AwaitFailure("has no partition 2; it has 2")
}

func TestAGroupResumesAfterTheLastRecordThatTheBusHas(t *testing.T) {
	t.Parallel()
	c := serve(t)
	c.produceNumbers(0, 0, 5)
	spec := c.groupSpec()
	spec.ConsumerGroup.Oldest = true
	first := listen(t, spec)
	first.ExpectNumbers(0, 5)
	first.Block()
	c.produceNumbers(0, 5, 10)
	first.AwaitBlocked()
	first.Stop()

	listen(t, spec).ExpectNumbers(5, 10)
}

func TestARebalanceNeitherLosesNorRepeats(t *testing.T) {
	t.Parallel()
	for _, strategy := range []string{"range", "sticky", "roundrobin"} {
		t.Run(strategy, func(t *testing.T) {
			t.Parallel()
			c := serve(t)
			spec := c.groupSpec()
			spec.ConsumerGroup.RebalanceStrategy, spec.LimitEventsPerSecond = strategy, 100
			first := listen(t, spec)
			c.produceNumbers(0, 0, 150)
			c.produceNumbers(1, 0, 150)
			first.Next()
			second := listen(t, spec)
			c.produceNumbers(0, 150, 151)
			c.produceNumbers(1, 150, 151)
			second.Next()

			var events []source.Event
			require.Eventually(t, func() bool {
				events = append(first.Events(), second.Events()...)
				return len(events) >= 302
			}, time.Minute, 10*time.Millisecond)
			ids := map[string]bool{}
			for _, event := range events {
				ids[event.ID] = true
			}
			assert.Len(t, ids, len(events))
		})
	}
}

func TestItLogsInOverTLS(t *testing.T) {
	t.Parallel()
	for _, mechanism := range []string{"PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512"} {
		t.Run(mechanism, func(t *testing.T) {
			t.Parallel()
			set := certificates.New(t, "127.0.0.1")
			c, _ := serveFake(t, kfake.TLS(set.Config(t)), kfake.EnableSASL(), kfake.Superuser(mechanism, "ada", "right"))
			spec := c.groupSpec()
			login := func(password string) *eventsv1alpha1.SASL {
				return &eventsv1alpha1.SASL{Mechanism: mechanism, UserSecret: keystest.Secret("ada"), PasswordSecret: keystest.Secret(password)}
			}
			spec.TLS, spec.SASL = keystest.TLS(set), login("right")
			listen(t, spec).Stop()

			spec.SASL = login("wrong")
			_ = start(t, spec).AwaitFailure("sasl is wrong")
			spec.TLS = &eventsv1alpha1.TLS{Enabled: true}
			_ = start(t, spec).AwaitFailure("unknown authority")
		})
	}
}

func TestAPartitionThatEndsBeforeThePositionIsReadFromItsStart(t *testing.T) {
	t.Parallel()
	c := serve(t)
	c.produceNumbers(1, 0, 2)
	assert.Contains(t, resume(t, c.partitionSpec(), "50").Next().ID, ":1:0")
}

func TestAPositionThatIsOnlyAnOffsetIsStillRead(t *testing.T) {
	t.Parallel()
	c := serve(t)
	c.produceNumbers(1, 0, 5)
	assert.Equal(t, "orders:created:"+c.URL+":"+c.Name+":1:3", resume(t, c.partitionSpec(), "3").Next().ID)
}

func TestANewPartitionIsReadFromItsFirstRecord(t *testing.T) {
	t.Parallel()
	c := serve(t)
	first := listen(t, c.groupSpec())
	first.Stop()
	c.Grow(3)
	c.produceNumbers(2, 0, 3)
	second := resume(t, c.groupSpec(), first.Position())
	second.ExpectNumbers(0, 3)

	c.Grow(4)
	c.produceNumbers(3, 3, 6)
	second.ExpectNumbers(3, 6)
}

func TestCommitsLeftOverFromAReplacedTopicAreNotFollowed(t *testing.T) {
	t.Parallel()
	c := serve(t)
	first := listen(t, c.groupSpec())
	first.Stop()
	c.Replace(2)
	c.produceNumbers(1, 0, 3)
	// This one commits the ends, as a late commit for the last topic might.
	listen(t, c.groupSpec()).Stop()
	resume(t, c.groupSpec(), first.Position()).ExpectNumbers(0, 3)
}

func TestATopicIsReplacedOnlyIfItsIDsSaySo(t *testing.T) {
	first, second, abroad := tag("a", [16]byte{1}), tag("a", [16]byte{2}), tag("b", [16]byte{2})
	at := position{next: 7, epoch: 3, topic: first}
	assert.Equal(t, at, at.inTopic(first))
	assert.Equal(t, position{epoch: unknown, topic: second, replaced: true}, at.inTopic(second))
	assert.Equal(t, at, at.inTopic(tag("a", [16]byte{})).inTopic(first), "brokers that give no ids")
	assert.True(t, isReplacedWithin(first, second))
	assert.False(t, isReplacedWithin(first, abroad))
	assert.False(t, isReplacedWithin(noTag, first))
}

func TestAGroupRepeatsNothingAfterItsCommitsFailed(t *testing.T) {
	t.Parallel()
	c := serve(t)
	spec, proxy := c.groupSpec(), c.Proxy()
	spec.URL = proxy.URL
	sink := listen(t, spec)
	proxy.Apply(kafkatest.Refuse, kmsg.OffsetCommit)
	c.produceNumbers(1, 0, 3)
	sink.ExpectNumbers(0, 3)
	proxy.Cut(true)
	_ = sink.AwaitFailure("")
	proxy.Cut(false)
	c.produceNumbers(1, 3, 5)
	sink.ExpectNumbers(3, 5)
}

func TestOnlyCommittedTransactionsFire(t *testing.T) {
	inBothModes(t, func(t *testing.T, specOf specOf) {
		c := serve(t)
		record := func(value string) *kgo.Record { return &kgo.Record{Partition: 1, Value: []byte(value)} }
		endEarly := c.Begin(record("0"))
		sink := listen(t, specOf(c))
		c.Begin(record("99"))(kgo.TryAbort)
		endEarly(kgo.TryCommit)
		c.Begin(record("1"))(kgo.TryCommit)
		c.produceNumbers(1, 2, 3)
		sink.ExpectNumbers(0, 3)
	})
}

func TestAReplacedTopicIsReadFromItsStartUnderNewIDs(t *testing.T) {
	inBothModes(t, func(t *testing.T, specOf specOf) {
		c := serve(t)
		first := listen(t, specOf(c))
		c.produceNumbers(1, 0, 2)
		first.ExpectNumbers(0, 2)
		c.Replace(2)
		c.produceNumbers(1, 2, 5)
		first.ExpectNumbers(2, 5)
		first.Stop()

		c.Replace(2)
		c.produceNumbers(1, 5, 10)
		second := resume(t, specOf(c), first.Position())
		second.ExpectNumbers(5, 10)
		second.Stop()
		c.produceNumbers(1, 10, 11)
		third := resume(t, specOf(c), second.Position())
		third.ExpectNumbers(10, 11)
		assert.Equal(t, strings.TrimSuffix(second.Events()[0].ID, "0")+"5", third.Events()[0].ID)

		ids := map[string]bool{}
		for _, event := range slices.Concat(first.Events(), second.Events(), third.Events()) {
			ids[event.ID] = true
		}
		assert.Len(t, ids, 11)
	})
}
