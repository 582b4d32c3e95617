package bustest

import (
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// Topic is the topic of a Broker. It has three partitions.
const Topic = "events"

// Broker stands in for Kafka.
type Broker struct {
	*kfake.Cluster
	t testing.TB
}

// Kafka starts a broker, which ends with the test.
func Kafka(t testing.TB, options ...kfake.Opt) *Broker {
	defaults := []kfake.Opt{kfake.NumBrokers(1), kfake.SeedTopics(3, Topic), kfake.GroupMinSessionTimeout(time.Millisecond)}
	cluster, err := kfake.NewCluster(append(defaults, options...)...)
	require.NoError(t, err)
	t.Cleanup(cluster.Close)
	return &Broker{cluster, t}
}

// Config reaches the broker.
func (b *Broker) Config() eventsv1alpha1.BusConfig {
	return eventsv1alpha1.BusConfig{Kafka: &eventsv1alpha1.KafkaBus{URL: strings.Join(b.ListenAddrs(), ","), Topic: Topic}}
}

// Records returns what the topic holds, in order within each partition.
func (b *Broker) Records() []*kgo.Record {
	var count int64
	for _, partition := range b.PartitionInfos(Topic) {
		count += partition.HighWatermark
	}
	client, err := kgo.NewClient(kgo.SeedBrokers(b.ListenAddrs()...), kgo.ConsumeTopics(Topic))
	require.NoError(b.t, err)
	defer client.Close()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var records []*kgo.Record
	for int64(len(records)) < count {
		fetches := client.PollFetches(ctx)
		require.NoError(b.t, fetches.Err())
		records = append(records, fetches.Records()...)
	}
	return records
}

// Messages is Records as they were published. A record has no id of its own, so ID is that of the event in its body.
func (b *Broker) Messages() []bus.Message {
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
