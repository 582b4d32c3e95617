package bus_test

import (
	"bytes"
	"context"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

func TestEachPartitionerSpreadsAnEventNameAsItSays(t *testing.T) {
	t.Parallel()
	for partitioner, partitions := range map[string]int{"": 1, "hash": 1, "manual": 1, "roundrobin": 3, "random": 3} {
		t.Run(partitioner, func(t *testing.T) {
			t.Parallel()
			broker := bustest.KafkaTopic(t)
			config := broker.Config()
			config.Kafka.Partitioner = partitioner
			client := watch(t, config, nil).AwaitHealthy()
			var sent []bus.Message
			for i := range 60 {
				sent = append(sent, event(strconv.Itoa(i)))
				require.NoError(t, client.Publish(t.Context(), sent[i]))
			}
			used := map[int32]bool{}
			for _, record := range broker.Records() {
				used[record.Partition] = true
				assert.Equal(t, "hooks.push", string(record.Key))
				assert.Empty(t, record.Headers)
			}
			if assert.Len(t, used, partitions); partitions == 1 {
				assert.Equal(t, sent, broker.Messages())
			}
		})
	}
}

func TestAMissingTopicIsCreatedAndAgainWhenItIsLost(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaBus{Topic: kafkatest.MissingTopic(t)}
	client := watch(t, topic.Config(), nil)
	for range 3 {
		publishEventually(t, client, event("a"))
		assert.Equal(t, []bus.Message{event("a")}, topic.Messages())
		topic.Delete()
	}
}

// publishEventually publishes as a source does.
func publishEventually(t *testing.T, client bus.Client, message bus.Message) {
	t.Helper()
	for began := time.Now(); ; time.Sleep(tick) {
		err := client.Publish(t.Context(), message)
		if err == nil {
			return
		}
		require.Less(t, time.Since(began), 3*patience, err)
	}
}

func TestANewTopicHasAsManyReplicasAsFitUpToThree(t *testing.T) {
	t.Parallel()
	for brokers, want := range map[int]struct {
		replicas int
		inSync   string
	}{1: {1, "1"}, 2: {2, "1"}, 4: {3, "2"}} {
		config := bustest.Kafka(t, kfake.NumBrokers(brokers)).Config()
		config.Kafka.Topic = "new"
		assert.Empty(t, watch(t, config, nil).AwaitHealthy().Health().Warning)
		topic := kafkatest.Open(t, config.Kafka.URL, "new")
		assert.Len(t, topic.Describe().Partitions[0].Replicas, want.replicas)
		assert.Equal(t, want.inSync, topic.Setting("min.insync.replicas"))
	}
}

func TestATopicWithOneReplicaOnALargerClusterIsAWarning(t *testing.T) {
	t.Parallel()
	config := bustest.Kafka(t, kfake.NumBrokers(3)).Config()
	config.Kafka.Topic = "thin"
	kafkatest.Open(t, config.Kafka.URL, "thin").Create(2, nil)
	assert.Contains(t, watch(t, config, nil).AwaitHealthy().Health().Warning, `the topic "thin" has only one replica`)
}

func TestATopicThatMayNotBeCreatedIsLeftToTheBrokersOrToAPerson(t *testing.T) {
	t.Parallel()
	connect := func(options ...kfake.Opt) (*bustest.Broker, *bustest.Client) {
		broker := bustest.Kafka(t, options...)
		require.NoError(t, broker.DeleteTopic(bustest.Topic))
		broker.Fault(kfake.Fault{Keys: []kmsg.Key{kmsg.CreateTopics}, Err: kerr.TopicAuthorizationFailed, Count: -1})
		return broker, watch(t, broker.Config(), nil)
	}
	_, client := connect(kfake.AllowAutoTopicCreation())
	require.NoError(t, client.AwaitHealthy().Publish(t.Context(), event("a")))

	broker, client := connect()
	client.AwaitFault(`the topic "events" does not exist and cannot be created; create it, or grant the user Create on it`)
	require.ErrorContains(t, client.Publish(t.Context(), event("a")), "does not exist")
	require.NoError(t, broker.CreateTopic(bustest.Topic, 1, nil))
	require.NoError(t, client.AwaitHealthy().Publish(t.Context(), event("a")))
}

func TestTheTopicsLimitOfTheMomentDecidesWhatIsTooLarge(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaTopic(t)
	client := watch(t, topic.Config(), nil).AwaitHealthy()
	for _, limit := range []int{2_000_000, 5000, 3_000_000} {
		topic.Configure("max.message.bytes", strconv.Itoa(limit))
		// A broker may tell of a setting a moment before it applies it.
		require.EventuallyWithT(t, func(c *assert.CollectT) {
			assert.NoError(c, client.Publish(t.Context(), sized(limit-200)))
			assert.ErrorIs(c, client.Publish(t.Context(), sized(limit-10)), bus.ErrTooLarge)
			assert.ErrorIs(c, client.Publish(t.Context(), sized(limit+1)), bus.ErrTooLarge)
		}, patience, 100*time.Millisecond)
	}
}

func TestABrokerThatDoesNotTellItsLimitStillDecides(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaTopic(t)
	topic.Configure("max.message.bytes", "2000000")
	config, proxy := topic.Proxied()
	proxy.Apply(kafkatest.Refuse, kmsg.DescribeConfigs)
	client := watch(t, config, nil).AwaitHealthy()
	require.NoError(t, client.Publish(t.Context(), sized(1_900_000)))
	require.ErrorIs(t, client.Publish(t.Context(), sized(2_100_000)), bus.ErrTooLarge)
}

func TestARecordIsNotTooLargeBecauseItsBatchWas(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaBus{Topic: kafkatest.MissingTopic(t)}
	topic.Create(1, map[string]string{"max.message.bytes": "1000"})
	client := watch(t, topic.Config(), nil).AwaitHealthy()
	var publishers sync.WaitGroup
	var sent []bus.Message
	for size := 600; size < 630; size++ {
		message := sized(size)
		publishers.Go(func() { assert.NoError(t, client.Publish(t.Context(), message)) })
		sent = append(sent, bus.Message{Source: message.Source, Subject: message.Subject, Body: message.Body})
	}
	publishers.Wait()
	assert.ElementsMatch(t, sent, topic.Messages())
}

func TestAPublishThatTimedOutAndIsTriedAgainIsStoredOnce(t *testing.T) {
	t.Parallel()
	for name, pause := range map[string]time.Duration{"while it is under way": 0, "after it has arrived": time.Second} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			topic := bustest.KafkaTopic(t)
			config, proxy := topic.Proxied()
			client := watch(t, config, nil).AwaitHealthy()
			publishEventually(t, client, event("a"))
			proxy.Apply(kafkatest.LoseAnswer, kmsg.Produce)
			for range 2 {
				brief, cancel := context.WithTimeout(t.Context(), 500*time.Millisecond)
				require.Error(t, client.Publish(brief, event("b")))
				cancel()
			}
			proxy.Cut(false)
			time.Sleep(pause)
			publishEventually(t, client, event("b"))
			publishEventually(t, client, event("c"))
			assert.Equal(t, []bus.Message{event("a"), event("b"), event("c")}, topic.Messages())
		})
	}
}

func TestAFinalMessageThatNeverLeftIsNotStoredAfterItFailed(t *testing.T) {
	t.Parallel()
	topic := bustest.KafkaTopic(t)
	config, proxy := topic.Proxied()
	proxy.Apply(kafkatest.Refuse, kmsg.InitProducerID)
	client, refused := watch(t, config, nil).AwaitHealthy(), event("a")
	refused.Final = true
	require.Error(t, client.Publish(t.Context(), refused))
	proxy.Cut(false)
	publishEventually(t, client, event("b"))
	assert.Equal(t, []bus.Message{event("b")}, topic.Messages())
}

func TestWhatIsSetAsideAfterAFailureIsNotTakenForARepeat(t *testing.T) {
	t.Parallel()
	aside := watch(t, bustest.KafkaTopic(t).Config(), nil).AwaitHealthy().Aside(bus.Owner{Kind: "sensor", Namespace: "ns", Name: "a"})
	put := func(name string) {
		require.Eventually(t, func() bool { return aside.Put(t.Context(), &bus.Item{Group: "g", Name: name}, []byte(name)) == nil }, patience, tick)
	}
	put("a")
	// This one fails before it is sent, as one does while its broker is down.
	require.Error(t, aside.Put(t.Context(), &bus.Item{Group: "g", Name: "huge", Summary: bytes.Repeat([]byte("1"), 2<<20)}, nil))
	put("b")
	assert.Equal(t, map[string]string{"a": "a", "b": "b"}, valuesIn(t, aside, "g"))
}

func TestNothingAcknowledgedIsLostWhenKafkaRestarts(t *testing.T) {
	t.Parallel()
	same := []kfake.Opt{kfake.Ports(brokers.FreePort(t, "127.0.0.1")), kfake.DataDir(t.TempDir())}
	broker := bustest.Kafka(t, same...)
	client := watch(t, broker.Config(), nil).AwaitHealthy()
	load := bustest.StartLoad(t, client)
	broker.Close()
	client.AwaitFault("connection refused")
	broker = bustest.Kafka(t, same...)
	load.AwaitProgress()
	load.Stop(broker.Messages)
}
