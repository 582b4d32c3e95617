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
	"github.com/millrace-dev/millrace/test/kafkatest"
)

// cluster has the topic that a test reads.
type cluster struct{ *kafkatest.Topic }

func serve(t *testing.T) cluster { return cluster{kafkatest.NewTopic(t, 2)} }

// serveFake is for the tests that need kfake's options, or stop it.
func serveFake(t *testing.T, options ...kfake.Opt) (cluster, *kfake.Cluster) {
	fake, err := kfake.NewCluster(append([]kfake.Opt{kfake.NumBrokers(1), kfake.SeedTopics(2, "orders")}, options...)...)
	require.NoError(t, err)
	t.Cleanup(fake.Close)
	return cluster{kafkatest.Open(t, fake.ListenAddrs()[0], "orders")}, fake
}

func (c cluster) produceNumbers(partition int32, first, end int) {
	var records []*kgo.Record
	for number := first; number < end; number++ {
		records = append(records, &kgo.Record{Partition: partition, Value: []byte(strconv.Itoa(number))})
	}
	c.Produce(records...)
}

func (c cluster) partitionSpec() eventsv1alpha1.KafkaSource {
	return eventsv1alpha1.KafkaSource{URL: c.URL, Topic: c.Name, Partition: "1", BrokerOptions: eventsv1alpha1.BrokerOptions{JSONBody: true}}
}

func (c cluster) groupSpec() eventsv1alpha1.KafkaSource {
	spec := c.partitionSpec()
	spec.Partition, spec.ConsumerGroup = "", &eventsv1alpha1.KafkaConsumerGroup{GroupName: c.Name + "-readers"}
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
	return resume(t, spec, "")
}

// resume starts a listener as a pod that follows one which has reached position.
func resume(t *testing.T, spec eventsv1alpha1.KafkaSource, position string) *sourcetest.Sink {
	l, err := New(sourcetest.Env(), spec)
	require.NoError(t, err)
	if position != "" {
		l.(*listener).Resume(position)
	}
	l.(*listener).probeInterval = 200 * time.Millisecond
	l.(*listener).options = append(l.(*listener).options, kgo.HeartbeatInterval(200*time.Millisecond), kgo.SessionTimeout(6*time.Second))
	return sourcetest.Start(t, l)
}

func listen(t *testing.T, spec eventsv1alpha1.KafkaSource) *sourcetest.Sink {
	sink := start(t, spec)
	sink.AwaitConnected()
	return sink
}
