package kafka

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/certificates"
)

type specOf = func(cluster) eventsv1alpha1.KafkaSource

func TestItStartsAtTheNewestRecordAndNamesEachByItsOffset(t *testing.T) {
	inBothModes(t, func(t *testing.T, specOf specOf) {
		c := serve(t)
		c.produceNumbers(1, 0, 3)
		spec := specOf(c)
		spec.JSONBody, spec.URL = false, spec.URL+","+spec.URL
		sink := listen(t, spec)
		c.produce(&kgo.Record{
			Partition: 1, Key: []byte("k"), Value: []byte("hello"), Headers: []kgo.RecordHeader{{Key: "trace", Value: []byte("a")}},
			Timestamp: time.Date(2026, 1, 2, 15, 4, 5, 5e8, time.UTC),
		})
		event := sink.Next()
		assert.Equal(t, "orders:created:"+c.ListenAddrs()[0]+":orders:1:3", event.ID)
		assert.JSONEq(t, `{"topic": "orders", "key": "k", "partition": 1, "body": "aGVsbG8=", "headers": {"trace": "a"},
			"timestamp": "2026-01-02 15:04:05.5 +0000 UTC", "metadata": {"team": "blue"}}`, string(event.Payload))
	})
}

func TestAMalformedRecordIsSkippedAndATombstoneIsNull(t *testing.T) {
	inBothModes(t, func(t *testing.T, specOf specOf) {
		c := serve(t)
		sink := listen(t, specOf(c))
		c.produce(&kgo.Record{Partition: 1, Value: []byte{0, 1}}, &kgo.Record{Partition: 1, Key: []byte("gone")})
		assert.Equal(t, "null", sink.NextBody())
		require.Len(t, sink.Skipped(), 1)
		assert.ErrorIs(t, sink.Skipped()[0], source.ErrNotJSON)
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
		c := serve(t, data, port)
		sink := listen(t, specOf(c))
		c.Close()
		_ = sink.AwaitFailure("connection refused")
		require.False(t, sink.IsConnected())

		elsewhere := serve(t, data)
		elsewhere.produceNumbers(1, 0, 10)
		elsewhere.Close()
		serve(t, data, port)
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
		c := serve(t)
		spec := specOf(c)
		spec.Topic = "invoices"
		sink := start(t, spec)
		_ = sink.AwaitFailure("topic invoices: UNKNOWN_TOPIC_OR_PARTITION")
		require.NoError(t, c.CreateTopic("invoices", 2, nil))
		sink.AwaitConnected()
		require.NoError(t, c.DeleteTopic("invoices"))
		_ = sink.AwaitFailure("topic invoices: UNKNOWN_TOPIC_OR_PARTITION")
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
			spec := serve(t, kfake.TLS(set.Config(t)), kfake.EnableSASL(), kfake.Superuser(mechanism, "ada", "right")).groupSpec()
			login := func(password string) *eventsv1alpha1.SASL {
				return &eventsv1alpha1.SASL{Mechanism: mechanism, UserSecret: sourcetest.Secret("ada"), PasswordSecret: sourcetest.Secret(password)}
			}
			spec.TLS, spec.SASL = sourcetest.TLS(set), login("right")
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
	l, err := New(sourcetest.Env(), c.partitionSpec())
	require.NoError(t, err)
	l.(*listener).Resume("50")
	assert.Contains(t, sourcetest.Start(t, l).Next().ID, ":orders:1:0")
}
