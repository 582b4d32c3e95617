package kafka

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
)

const topic = "orders"

type cluster struct {
	*kfake.Cluster
	t *testing.T
}

func serve(t *testing.T, options ...kfake.Opt) cluster {
	fake, err := kfake.NewCluster(append([]kfake.Opt{kfake.NumBrokers(1), kfake.SeedTopics(2, topic)}, options...)...)
	require.NoError(t, err)
	t.Cleanup(fake.Close)
	return cluster{fake, t}
}

func (c cluster) produce(records ...*kgo.Record) {
	client, err := kgo.NewClient(kgo.SeedBrokers(c.ListenAddrs()...), kgo.DefaultProduceTopic(topic), kgo.RecordPartitioner(kgo.ManualPartitioner()))
	require.NoError(c.t, err)
	defer client.Close()
	require.NoError(c.t, client.ProduceSync(c.t.Context(), records...).FirstErr())
}

func (c cluster) produceNumbers(partition int32, first, end int) {
	var records []*kgo.Record
	for number := first; number < end; number++ {
		records = append(records, &kgo.Record{Partition: partition, Value: []byte(strconv.Itoa(number))})
	}
	c.produce(records...)
}

func (c cluster) partitionSpec() eventsv1alpha1.KafkaSource {
	return eventsv1alpha1.KafkaSource{URL: c.ListenAddrs()[0], Topic: topic, Partition: "1", BrokerOptions: eventsv1alpha1.BrokerOptions{JSONBody: true}}
}

func (c cluster) groupSpec() eventsv1alpha1.KafkaSource {
	spec := c.partitionSpec()
	spec.Partition, spec.ConsumerGroup = "", &eventsv1alpha1.KafkaConsumerGroup{GroupName: "readers"}
	return spec
}

func inBothModes(t *testing.T, test func(*testing.T, func(cluster) eventsv1alpha1.KafkaSource)) {
	t.Parallel()
	for name, specOf := range map[string]func(cluster) eventsv1alpha1.KafkaSource{"partition": cluster.partitionSpec, "group": cluster.groupSpec} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, specOf)
		})
	}
}

func start(t *testing.T, spec eventsv1alpha1.KafkaSource) *sourcetest.Sink {
	l, err := New(sourcetest.Env(), spec)
	require.NoError(t, err)
	l.(*listener).probeInterval = 200 * time.Millisecond
	l.(*listener).options = append(l.(*listener).options, kgo.HeartbeatInterval(200*time.Millisecond), kgo.SessionTimeout(6*time.Second))
	return sourcetest.Start(t, l)
}

func listen(t *testing.T, spec eventsv1alpha1.KafkaSource) *sourcetest.Sink {
	sink := start(t, spec)
	sink.AwaitConnected()
	return sink
}
