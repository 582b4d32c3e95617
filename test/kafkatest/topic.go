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
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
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
	// Client is for requests that Topic has no method for.
	Client *kgo.Client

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
	require.Eventually(o.t, func() bool { return o.Describe().ErrorCode == 0 }, patience, tick)
	if len(o.Describe().Partitions) < int(partitions) {
		o.Grow(partitions)
	}
	o.awaitPartitions(partitions)
}

func (o *Topic) create(partitions int32, configs map[string]string) error {
	topic := kmsg.CreateTopicsRequestTopic{Topic: o.Name, NumPartitions: partitions, ReplicationFactor: 1}
	for name, value := range configs {
		topic.Configs = append(topic.Configs, kmsg.CreateTopicsRequestTopicConfig{Name: name, Value: &value})
	}
	request := kmsg.CreateTopicsRequest{Topics: []kmsg.CreateTopicsRequestTopic{topic}, TimeoutMillis: timeoutMillis}
	response, err := request.RequestWith(o.t.Context(), o.Client)
	require.NoError(o.t, err)
	return kerr.ErrorForCode(response.Topics[0].ErrorCode)
}

// Delete removes the topic. A client that makes its topics may have made it again by the time that Delete returns.
func (o *Topic) Delete() {
	o.t.Helper()
	id := o.Describe().TopicID
	request := kmsg.DeleteTopicsRequest{TopicNames: []string{o.Name}, Topics: []kmsg.DeleteTopicsRequestTopic{{Topic: &o.Name}}, TimeoutMillis: timeoutMillis}
	response, err := request.RequestWith(o.t.Context(), o.Client)
	require.NoError(o.t, err)
	require.NoError(o.t, kerr.ErrorForCode(response.Topics[0].ErrorCode))
	require.Eventually(o.t, func() bool { return o.Describe().TopicID != id }, patience, tick)
}

// Grow adds partitions until there are that many.
func (o *Topic) Grow(partitions int32) {
	o.t.Helper()
	request := kmsg.CreatePartitionsRequest{Topics: []kmsg.CreatePartitionsRequestTopic{{Topic: o.Name, Count: partitions}}, TimeoutMillis: timeoutMillis}
	response, err := request.RequestWith(o.t.Context(), o.Client)
	require.NoError(o.t, err)
	require.NoError(o.t, kerr.ErrorForCode(response.Topics[0].ErrorCode))
	o.awaitPartitions(partitions)
}

func (o *Topic) awaitPartitions(partitions int32) {
	o.t.Helper()
	require.EventuallyWithT(o.t, func(c *assert.CollectT) {
		ends, err := o.offsets(latest)
		assert.NoError(c, err)
		assert.GreaterOrEqual(c, len(ends), int(partitions))
	}, patience, tick)
}

// Describe returns the topic's metadata, with an error code if it is missing.
func (o *Topic) Describe() kmsg.MetadataResponseTopic {
	request := kmsg.MetadataRequest{Topics: []kmsg.MetadataRequestTopic{{Topic: &o.Name}}}
	response, err := request.RequestWith(context.Background(), o.Client)
	if err != nil || len(response.Topics) != 1 {
		return kmsg.MetadataResponseTopic{ErrorCode: kerr.BrokerNotAvailable.Code}
	}
	return response.Topics[0]
}

// Setting returns a value of the topic's configuration.
func (o *Topic) Setting(name string) string {
	request := kmsg.DescribeConfigsRequest{Resources: []kmsg.DescribeConfigsRequestResource{
		{ResourceType: kmsg.ConfigResourceTypeTopic, ResourceName: o.Name, ConfigNames: []string{name}},
	}}
	response, err := request.RequestWith(o.t.Context(), o.Client)
	require.NoError(o.t, err)
	for _, config := range response.Resources[0].Configs {
		if config.Name == name && config.Value != nil {
			return *config.Value
		}
	}
	return ""
}

// Configure sets a value of the topic's configuration.
func (o *Topic) Configure(name, value string) {
	o.t.Helper()
	request := kmsg.IncrementalAlterConfigsRequest{Resources: []kmsg.IncrementalAlterConfigsRequestResource{{
		ResourceType: kmsg.ConfigResourceTypeTopic, ResourceName: o.Name,
		Configs: []kmsg.IncrementalAlterConfigsRequestResourceConfig{{Name: name, Value: &value}},
	}}}
	response, err := request.RequestWith(o.t.Context(), o.Client)
	require.NoError(o.t, err)
	require.NoError(o.t, kerr.ErrorForCode(response.Resources[0].ErrorCode))
	require.Eventually(o.t, func() bool { return o.Setting(name) == value }, patience, tick)
}
