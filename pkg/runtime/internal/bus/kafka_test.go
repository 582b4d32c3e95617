package bus_test

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kmsg"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bustest"
)

func TestEachPartitionerSpreadsAnEventNameAsItSays(t *testing.T) {
	t.Parallel()
	for partitioner, partitions := range map[string]int{"": 1, "hash": 1, "manual": 1, "roundrobin": 3, "random": 3} {
		t.Run(partitioner, func(t *testing.T) {
			t.Parallel()
			broker := bustest.Kafka(t)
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

func TestAMissingTopicIsAFaultUntilItIsMadeAndAgainWhenItIsLost(t *testing.T) {
	t.Parallel()
	broker := bustest.Kafka(t)
	require.NoError(t, broker.DeleteTopic(bustest.Topic))
	client := watch(t, broker.Config(), nil)
	for range 2 {
		client.AwaitFault(`the topic "events" does not exist`)
		require.ErrorContains(t, client.Publish(t.Context(), event("a")), "does not exist")
		require.NoError(t, broker.CreateTopic(bustest.Topic, 1, nil))
		require.NoError(t, client.AwaitHealthy().Publish(t.Context(), event("b")))
		assert.Equal(t, []bus.Message{event("b")}, broker.Messages())
		require.NoError(t, broker.DeleteTopic(bustest.Topic))
	}
}

func TestABrokerThatCreatesTopicsIsAskedTo(t *testing.T) {
	t.Parallel()
	config := bustest.Kafka(t, kfake.AllowAutoTopicCreation()).Config()
	config.Kafka.Topic = "new"
	assert.NoError(t, watch(t, config, nil).AwaitHealthy().Publish(t.Context(), event("a")))
}

func TestTheTopicsOwnLimitDecidesWhatIsTooLarge(t *testing.T) {
	t.Parallel()
	broker := bustest.Kafka(t)
	require.NoError(t, broker.CreateTopic("large", 1, map[string]string{"max.message.bytes": "2000000"}))
	config := broker.Config()
	config.Kafka.Topic = "large"
	client := watch(t, config, nil).AwaitHealthy()
	require.ErrorIs(t, client.Publish(t.Context(), sized(2_000_000)), bus.ErrTooLarge)
	assert.NoError(t, client.Publish(t.Context(), sized(1_900_000)))
}

func TestARecordIsNotTooLargeBecauseItsBatchWas(t *testing.T) {
	t.Parallel()
	broker := bustest.Kafka(t)
	client := watch(t, broker.Config(), nil).AwaitHealthy()
	broker.ControlKey(kmsg.Produce.Int16(), func(request kmsg.Request) (kmsg.Response, error, bool) {
		produce, _ := request.(*kmsg.ProduceRequest)
		response, _ := produce.ResponseKind().(*kmsg.ProduceResponse)
		topic := produce.Topics[0]
		response.Topics = []kmsg.ProduceResponseTopic{{Topic: topic.Topic, TopicID: topic.TopicID, Partitions: []kmsg.ProduceResponseTopicPartition{
			{Partition: topic.Partitions[0].Partition, ErrorCode: kerr.MessageTooLarge.Code},
		}}}
		return response, nil, true
	})
	require.NoError(t, client.Publish(t.Context(), sized(100)))
	assert.Len(t, broker.Messages(), 1)
}

func TestNothingAcknowledgedIsLostWhenKafkaRestarts(t *testing.T) {
	t.Parallel()
	same := []kfake.Opt{kfake.Ports(bustest.FreePort(t)), kfake.DataDir(t.TempDir())}
	broker := bustest.Kafka(t, same...)
	client := watch(t, broker.Config(), nil).AwaitHealthy()
	load := bustest.StartLoad(t, client)
	broker.Close()
	client.AwaitFault("connection refused")
	broker = bustest.Kafka(t, same...)
	load.AwaitProgress()
	load.Stop(broker.Messages)
}
