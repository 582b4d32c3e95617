package bus

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/kafkaclient"
)

// Bounds of a batch of records. The default is for a broker that does not tell its topic's.
const (
	defaultBatchBytes = 1_000_012
	maxBatchBytes     = 64 << 20
)

type kafkaClient struct {
	monitor
	identity, topic string
	timing          timing
	// groupPrefix begins the name of each group, and oldest has a new subscription start at the oldest records.
	groupPrefix string
	oldest      bool
	// topicTag keeps apart the groups of buses that share brokers and names, as in two clusters.
	topicTag string
	// connection is what any further client of these brokers is made with.
	connection []kgo.Opt
	producer   *kgo.Client

	asideProducer asideProducer

	batchBytes atomic.Int32
	staleLimit atomic.Bool
	// alone is locked for a record that must have a batch to itself.
	alone sync.RWMutex
	// fault is nil while the last check found that the topic takes records.
	fault atomic.Pointer[error]
}

func connectKafka(options Options, timing timing) (Client, error) {
	config := options.Config.Kafka
	if config.Topic == "" {
		return nil, errors.New("kafka.topic is not set")
	}
	connection, err := kafkaclient.Options(config.URL, config.TLS, config.SASL, options.Keys)
	if err != nil {
		return nil, fmt.Errorf("kafka: %w", err)
	}
	c := &kafkaClient{identity: options.Identity, topic: config.Topic, timing: timing}
	c.topicTag = fmt.Sprintf("%.4x", sha256.Sum256([]byte(config.Topic)))
	if group := config.ConsumerGroup; group != nil {
		if c.oldest = group.Oldest; group.GroupName != "" {
			c.groupPrefix = group.GroupName + "-"
		}
	}
	c.connection = slices.Clip(append(connection,
		kgo.MetadataMinAge(timing.retry), kgo.RetryBackoffFn(func(int) time.Duration { return timing.retry / 2 })))
	c.producer, err = kgo.NewClient(append(c.connection,
		kgo.DefaultProduceTopic(config.Topic), kgo.RecordPartitioner(partitioner(config.Partitioner)),
		kgo.RequiredAcks(kgo.AllISRAcks()), kgo.ProducerLinger(0), kgo.ProducerBatchCompression(kgo.NoCompression()),
		kgo.ProducerBatchMaxBytesFn(func(string) int32 { return cmp.Or(c.batchBytes.Load(), defaultBatchBytes) }),
		kgo.RecordDeliveryTimeout(max(time.Second, timing.publish*3/4)), kgo.AllowIdempotentProduceCancellation(),
		kgo.RequestRetries(3))...)
	if err != nil {
		return nil, fmt.Errorf("kafka: %w", err)
	}
	c.fault.Store(&errConnecting)
	c.start(options.OnHealth, c.watch)
	return c, nil
}

func partitioner(name string) kgo.Partitioner {
	switch name {
	case "random":
		return kgo.BasicConsistentPartitioner(func(string) func(*kgo.Record, int) int {
			return func(_ *kgo.Record, partitions int) int { return rand.IntN(partitions) } //nolint:gosec // It spreads load.
		})
	case "roundrobin":
		return kgo.RoundRobinPartitioner()
	case "manual":
		return kgo.ManualPartitioner()
	default:
		// This hash leaves each key in the partition that it had on a bus taken over from Argo Events.
		return kgo.StickyKeyPartitioner(kgo.SaramaCompatHasher(func(key []byte) uint32 {
			hash := fnv.New32a()
			_, _ = hash.Write(key) // A hash takes everything.
			return hash.Sum32()
		}))
	}
}

func (c *kafkaClient) Close() {
	c.stop()
	c.fault.Store(&errClosed)
	c.producer.Close()
	c.asideProducer.close()
}

func (c *kafkaClient) Publish(ctx context.Context, message Message) error {
	c.alone.RLock()
	err := c.produce(ctx, message)
	c.alone.RUnlock()
	if !errors.Is(err, ErrTooLarge) || len(message.Body) > int(cmp.Or(c.batchBytes.Load(), defaultBatchBytes)) {
		return err
	}
	// The broker refuses a batch as a whole, so its limit is lower than we took it to be, and this record may fit.
	c.staleLimit.Store(true)
	c.suspect()
	c.alone.Lock()
	defer c.alone.Unlock()
	return c.produce(ctx, message)
}

func (c *kafkaClient) produce(ctx context.Context, message Message) error {
	if fault := c.fault.Load(); fault != nil {
		return *fault
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	// The producer may hold the record after this call has given up. It is not given ctx, whose end would fail the whole batch.
	record := &kgo.Record{Key: []byte(message.Source + "." + message.Subject), Value: bytes.Clone(message.Body)}
	outcome := make(chan error, 1)
	c.producer.TryProduce(context.Background(), record, func(_ *kgo.Record, err error) { outcome <- err })
	timeout := time.NewTimer(c.timing.publish)
	defer timeout.Stop()
	select {
	case err := <-outcome:
		if err == nil {
			return nil
		}
		if errors.Is(err, kerr.MessageTooLarge) {
			return ErrTooLarge
		}
		c.suspect()
		return errors.New("the bus did not take the event: " + cause(err))
	case <-timeout.C:
		return errNoAck
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (c *kafkaClient) watch(ctx context.Context) {
	var topicID [16]byte
	for ctx.Err() == nil {
		if id, err := c.check(ctx); err != nil {
			c.fault.Store(&err)
			c.report(ctx, Health{Fault: err.Error()})
		} else {
			if id != topicID {
				// The producer would go on addressing a topic that has been deleted and made again by its old id.
				c.producer.PurgeTopicsFromProducing(c.topic)
				topicID = id
			}
			c.fault.Store(nil)
			c.report(ctx, Health{})
		}
		c.rest(ctx, c.timing)
	}
}

func (c *kafkaClient) check(ctx context.Context) (topicID [16]byte, err error) {
	// A fault stops all publishing, so a broker that hangs must leave time to ask another.
	ctx, cancel := context.WithTimeout(ctx, c.timing.publish)
	defer cancel()
	request := kmsg.NewPtrMetadataRequest()
	request.Topics, request.AllowAutoTopicCreation = []kmsg.MetadataRequestTopic{{Topic: &c.topic}}, true
	response, err := request.RequestWith(ctx, c.producer)
	if err != nil {
		return topicID, errors.New("the bus cannot be reached: " + cause(err))
	}
	if len(response.Topics) != 1 || response.Topics[0].ErrorCode == kerr.UnknownTopicOrPartition.Code {
		return topicID, fmt.Errorf("the topic %q does not exist; create it, or let the brokers create topics", c.topic)
	}
	topic := response.Topics[0]
	if err := kerr.ErrorForCode(topic.ErrorCode); err != nil {
		return topicID, fmt.Errorf("the topic %q cannot be used: %w", c.topic, err)
	}
	if !slices.ContainsFunc(topic.Partitions, func(p kmsg.MetadataResponseTopicPartition) bool { return p.Leader >= 0 }) {
		return topicID, fmt.Errorf("no partition of the topic %q has a leader", c.topic)
	}
	if c.staleLimit.Swap(false) || c.batchBytes.Load() == 0 {
		c.batchBytes.Store(c.topicLimit(ctx))
	}
	return topic.TopicID, nil
}

// topicLimit keeps batches within what the broker takes, since it refuses all the records of one that is not.
func (c *kafkaClient) topicLimit(ctx context.Context) int32 {
	request := kmsg.NewPtrDescribeConfigsRequest()
	request.Resources = []kmsg.DescribeConfigsRequestResource{
		{ResourceType: kmsg.ConfigResourceTypeTopic, ResourceName: c.topic, ConfigNames: []string{"max.message.bytes"}},
	}
	response, err := request.RequestWith(ctx, c.producer)
	if err != nil || len(response.Resources) == 0 {
		return defaultBatchBytes
	}
	for _, config := range response.Resources[0].Configs {
		if config.Name == "max.message.bytes" && config.Value != nil {
			if limit, err := strconv.ParseInt(*config.Value, 10, 32); err == nil {
				return min(int32(limit), maxBatchBytes)
			}
		}
	}
	return defaultBatchBytes
}
