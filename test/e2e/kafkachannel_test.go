//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

func TestADurableChannelOnKafkaSharesItsTopicAndLeavesNoneBehind(t *testing.T) {
	t.Parallel()
	s, subscriber, broker := newSpace(t), newSink(t, unhurried), brokers.Kafka(t, nodeAddress)
	s.account()
	s.object("EventBus", "default", `kafka: {url: %q, %s}`, broker.SASLAddress, scramLogin)
	traffic := startLoad(t, s.storedChannel("c", subscriber.URL))
	traffic.finishStored(t, subscriber)

	topic := kafkatest.Open(t, broker.Address, s.field("imc/c", `.status.annotations.millrace\.dev/topic`))
	assert.Regexp(t, `^`+s.name+`-default\.c\.[0-9a-f]{16}$`, topic.Name)
	require.GreaterOrEqual(t, len(topic.Records()), len(traffic.acknowledged))
	topic.Produce(&kgo.Record{
		Headers: []kgo.RecordHeader{{Key: "content-type", Value: []byte("application/cloudevents+json")}},
		Value:   []byte(`{"specversion":"1.0","id":"from-kafka","source":"/test","type":"test"}`),
	})
	eventually(t, "the other writer's event", func() bool { return subscriber.count("from-kafka") > 0 })

	s.kubectl("delete", "imc/c")
	s.awaitGone("deployment/imc-dispatcher")
	assert.Error(t, topic.Describe().Err)
}
