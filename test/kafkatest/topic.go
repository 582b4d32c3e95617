// Package kafkatest gives a test a Kafka topic of its own: on franz-go's kfake, and with the build tag e2e on
// Apache Kafka, which hack/brokers installs. There the tests of a package share one broker, so a test must give its
// consumer groups names of their own. hack/test-kafka finds such tests and runs them there.
package kafkatest

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
)

const (
	patience      = time.Minute
	tick          = 20 * time.Millisecond
	timeoutMillis = 30_000
)

var names atomic.Int64

// Topic is a topic, which need not exist, and a way to its brokers.
type Topic struct {
	// URL lists the brokers, with commas.
	URL, Name string
	// Client and Admin are for requests that Topic has no method for.
	Client *kgo.Client
	Admin  *kadm.Client

	t testing.TB
}

// NewTopic creates a topic with a name of its own.
func NewTopic(t testing.TB, partitions int32) *Topic {
	topic := MissingTopic(t)
	topic.Create(partitions, nil)
	return topic
}

// MissingTopic is NewTopic without Create.
func MissingTopic(t testing.TB) *Topic {
	return Open(t, broker(t), fmt.Sprint("topic-", names.Add(1)))
}

// Open returns a topic of the brokers that url lists.
func Open(t testing.TB, url, name string) *Topic {
	topic := &Topic{URL: url, Name: name, t: t}
	topic.Client = topic.connect()
	t.Cleanup(topic.Client.Close)
	topic.Admin = kadm.NewClient(topic.Client)
	topic.Admin.SetTimeoutMillis(timeoutMillis)
	return topic
}

func (o *Topic) connect(options ...kgo.Opt) *kgo.Client {
	client, err := kgo.NewClient(append(options, kgo.SeedBrokers(strings.Split(o.URL, ",")...), kgo.DisableClientMetrics(),
		kgo.MetadataMinAge(tick), kgo.DefaultProduceTopic(o.Name), kgo.RecordPartitioner(kgo.ManualPartitioner()), kgo.ProducerLinger(0))...)
	require.NoError(o.t, err)
	return client
}

// Create makes the topic with one replica.
func (o *Topic) Create(partitions int32, configs map[string]string) {
	o.t.Helper()
	require.NoError(o.t, o.create(partitions, configs))
	o.awaitPartitions(partitions)
}

// Replace deletes the topic and makes it again, unless a client that makes its topics is quicker.
func (o *Topic) Replace(partitions int32) {
	o.t.Helper()
	o.Delete()
	if err := o.create(partitions, nil); !errors.Is(err, kerr.TopicAlreadyExists) {
		require.NoError(o.t, err)
	}
	require.Eventually(o.t, func() bool { return o.Describe().Err == nil }, patience, tick)
	if len(o.Describe().Partitions) < int(partitions) {
		o.Grow(partitions)
	}
	o.awaitPartitions(partitions)
}

func (o *Topic) create(partitions int32, configs map[string]string) error {
	values := map[string]*string{}
	for name, value := range configs {
		values[name] = &value
	}
	_, err := o.Admin.CreateTopic(o.t.Context(), partitions, 1, values, o.Name)
	return err
}

// Delete removes the topic. A client that makes its topics may have made it again by the time that Delete returns.
func (o *Topic) Delete() {
	o.t.Helper()
	id := o.Describe().ID
	_, err := o.Admin.DeleteTopic(o.t.Context(), o.Name)
	require.NoError(o.t, err)
	require.Eventually(o.t, func() bool { return o.Describe().ID != id }, patience, tick)
}

// Grow adds partitions until there are that many.
func (o *Topic) Grow(partitions int32) {
	o.t.Helper()
	grown, err := o.Admin.UpdatePartitions(o.t.Context(), int(partitions), o.Name)
	require.NoError(o.t, err)
	require.NoError(o.t, grown.Error())
	o.awaitPartitions(partitions)
}

func (o *Topic) awaitPartitions(partitions int32) {
	o.t.Helper()
	require.EventuallyWithT(o.t, func(c *assert.CollectT) {
		ends, err := o.offsets(o.Admin.ListEndOffsets)
		assert.NoError(c, err)
		assert.GreaterOrEqual(c, len(ends), int(partitions))
	}, patience, tick)
}

// uncached has kadm ask the brokers for metadata, and not the client's cache.
func uncached() context.Context { return kadm.WithAuthorizedOps(context.Background()) }

// Describe returns the topic's metadata, with Err set if it is missing.
func (o *Topic) Describe() kadm.TopicDetail {
	topics, err := o.Admin.ListTopics(uncached(), o.Name)
	if err != nil {
		return kadm.TopicDetail{Err: err}
	}
	return topics[o.Name]
}

// Setting returns a value of the topic's configuration.
func (o *Topic) Setting(name string) string {
	described, err := o.Admin.DescribeTopicConfigs(o.t.Context(), o.Name)
	require.NoError(o.t, err)
	for _, config := range described[0].Configs {
		if config.Key == name {
			return config.MaybeValue()
		}
	}
	return ""
}

// Configure sets a value of the topic's configuration.
func (o *Topic) Configure(name, value string) {
	o.t.Helper()
	altered, err := o.Admin.AlterTopicConfigs(o.t.Context(), []kadm.AlterConfig{{Name: name, Value: &value}}, o.Name)
	require.NoError(o.t, err)
	require.NoError(o.t, altered[0].Err)
	require.Eventually(o.t, func() bool { return o.Setting(name) == value }, patience, tick)
}
