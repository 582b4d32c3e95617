package bustest

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

// KafkaBus is a bus on a Kafka topic.
type KafkaBus struct{ *kafkatest.Topic }

// KafkaTopic returns a bus with three partitions: on kfake, or with the build tag e2e on Apache Kafka.
func KafkaTopic(t testing.TB) KafkaBus { return KafkaBus{kafkatest.NewTopic(t, 3)} }

// Config reaches the topic.
func (b KafkaBus) Config() eventsv1alpha1.BusConfig {
	return eventsv1alpha1.BusConfig{Kafka: &eventsv1alpha1.KafkaBus{URL: b.URL, Topic: b.Name}}
}

// Proxied returns a Config that reaches the topic through a proxy of its own.
func (b KafkaBus) Proxied() (eventsv1alpha1.BusConfig, *kafkatest.Proxy) {
	config, proxy := b.Config(), b.Proxy()
	config.Kafka.URL = proxy.URL
	return config, proxy
}

// Messages is Records as they were published. A record has no id of its own, so ID is that of the event in its body.
func (b KafkaBus) Messages() []bus.Message {
	var messages []bus.Message
	for _, record := range b.Records() {
		var event struct {
			ID string `json:"id"`
		}
		_ = json.Unmarshal(record.Value, &event) // A body that is no event has no id.
		source, subject, _ := strings.Cut(string(record.Key), ".")
		messages = append(messages, bus.Message{ID: event.ID, Source: source, Subject: subject, Body: record.Value})
	}
	return messages
}

// Topic is the topic of a Broker. It has three partitions.
const Topic = "events"

// Broker is always kfake, for a test that needs its options or makes up its answers. Other tests use KafkaTopic.
type Broker struct {
	*kfake.Cluster
	KafkaBus
}

// Kafka starts a Broker, which ends with the test.
func Kafka(t testing.TB, options ...kfake.Opt) *Broker {
	defaults := []kfake.Opt{kfake.NumBrokers(1), kfake.SeedTopics(3, Topic), kfake.GroupMinSessionTimeout(time.Millisecond)}
	cluster, err := kfake.NewCluster(append(defaults, options...)...)
	require.NoError(t, err)
	t.Cleanup(cluster.Close)
	return &Broker{cluster, KafkaBus{kafkatest.Open(t, strings.Join(cluster.ListenAddrs(), ","), Topic)}}
}
