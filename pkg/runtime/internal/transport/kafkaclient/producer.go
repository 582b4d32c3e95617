package kafkaclient

import (
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"sync"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
)

const (
	// maxRecordBytes bounds a record whatever its topic allows.
	maxRecordBytes = 64 << 20
	// These bound the records that wait for a broker.
	maxBufferedBytes, maxBufferedRecords = 64 << 20, 10_000
)

// ErrTooLarge is a record that its topic will not take.
var ErrTooLarge = errors.New("the record is larger than the topic's max.message.bytes, or than 64 MiB")

// Producer stores records, and tells of each whether it was stored. It is safe for concurrent use.
//
// A broker refuses a batch as a whole, and a client refuses a record that would not fit one of its batches, which
// have Kafka's default limit. Neither is a verdict on the record, so it then goes alone through a second client.
// No limit is remembered: only the topic's of the moment makes a record too large.
type Producer struct {
	batching, single *client
	// alone admits one record to single.
	alone    chan struct{}
	compress bool
	cancel   context.CancelFunc
}

// NewProducer returns a producer, and contacts nothing. Its records name their topics.
func NewProducer(options []kgo.Opt, compress bool) (*Producer, error) {
	codec := kgo.NoCompression()
	if compress {
		codec = kgo.SnappyCompression()
	}
	options = slices.Concat(options, []kgo.Opt{
		kgo.ProducerBatchCompression(codec), kgo.ProducerLinger(0),
		kgo.MaxBufferedBytes(maxBufferedBytes), kgo.MaxBufferedRecords(maxBufferedRecords),
	})
	open, cancel := context.WithCancel(context.Background())
	p := &Producer{
		batching: &client{open: open, options: options},
		single:   &client{open: open, options: append(slices.Clip(options), kgo.ProducerBatchMaxBytes(maxRecordBytes))},
		alone:    make(chan struct{}, 1), compress: compress, cancel: cancel,
	}
	if err := kgo.ValidateOpts(options...); err != nil {
		cancel()
		return nil, err
	}
	return p, nil
}

// Close fails the records that are under way. It may be called again.
func (p *Producer) Close() { p.cancel() }

// Produce returns nil once the record is stored. ctx bounds only the wait for its turn: a record that the client
// has taken may reach the broker, so Produce then waits for the outcome, however long, or for Close.
// When the record's own Context ends, it is withdrawn unless an answer for it is outstanding.
func (p *Producer) Produce(ctx context.Context, record kgo.Record) error {
	return p.produce(ctx, &record)
}

// produce is Produce, and sets the record's partition and offset.
func (p *Producer) produce(ctx context.Context, record *kgo.Record) error {
	err := p.batching.produce(record)
	if isTooLarge(err) || IsInvalid(err) {
		err = p.produceAlone(ctx, record)
	}
	if isTooLarge(err) {
		return ErrTooLarge
	}
	return err
}

func (p *Producer) produceAlone(ctx context.Context, record *kgo.Record) error {
	// Asking spares sending it, and a broker hangs up on a request that is far too large in place of refusing it.
	if !p.compress && len(record.Value) > p.limit(ctx, record.Topic) {
		return kerr.MessageTooLarge
	}
	select {
	case p.alone <- struct{}{}:
		defer func() { <-p.alone }()
		return p.single.produce(record)
	case <-ctx.Done():
		return ctx.Err()
	}
}

// limit returns the topic's max.message.bytes, or maxRecordBytes if the brokers do not tell it.
func (p *Producer) limit(ctx context.Context, topic string) int {
	limit, err := strconv.Atoi(TopicSetting(ctx, p.Client(), topic, "max.message.bytes"))
	if err != nil {
		return maxRecordBytes
	}
	return limit
}

// Renew makes later records go through new clients, since a client asks for the metadata of each topic that it has ever written.
func (p *Producer) Renew() {
	for _, c := range []*client{p.batching, p.single} {
		c.mu.Lock()
		used := c.current
		c.mu.Unlock()
		if used != nil {
			c.retire(used)
		}
	}
}

// Client returns the current client. Do not keep it, since it is replaced when a topic is.
func (p *Producer) Client() *kgo.Client { return p.batching.get() }

func isTooLarge(err error) bool {
	return errors.Is(err, kerr.MessageTooLarge) || errors.Is(err, kerr.RecordListTooLarge)
}

// IsInvalid reports whether err is a topic's refusal of a record for its content, such as a compacted one's for lack of a key.
func IsInvalid(err error) bool { return errors.Is(err, kerr.InvalidRecord) }

// client is a Kafka client that is made on first use, and again when a topic has been replaced.
type client struct {
	open    context.Context //nolint:containedctx // It is the producer's lifetime.
	options []kgo.Opt

	mu      sync.Mutex
	current *kgo.Client
	// keep cancels the closing of current with the producer.
	keep func() bool
}

func (c *client) get() *kgo.Client {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.getLocked()
}

func (c *client) getLocked() *kgo.Client {
	if c.current == nil {
		var err error
		if c.current, err = kgo.NewClient(c.options...); err != nil {
			panic(fmt.Sprintf("options that were validated are refused: %v", err))
		}
		c.keep = context.AfterFunc(c.open, c.current.Close)
	}
	return c.current
}

func (c *client) produce(record *kgo.Record) error {
	used, err := c.try(record)
	if errors.Is(err, kerr.UnknownTopicID) {
		// A client goes on addressing a topic that has been deleted and made again by its old id.
		c.retire(used)
		_, err = c.try(record)
	}
	return err
}

func (c *client) try(record *kgo.Record) (used *kgo.Client, err error) {
	outcome, attempt := make(chan error, 1), *record // The client changes it.
	c.mu.Lock()
	used = c.getLocked()
	used.TryProduce(context.Background(), &attempt, func(_ *kgo.Record, err error) { outcome <- err })
	c.mu.Unlock()
	err = <-outcome
	if err == nil {
		record.Partition, record.Offset = attempt.Partition, attempt.Offset
	}
	return used, err
}

// retire closes a client once the records for its other topics have their outcome.
func (c *client) retire(used *kgo.Client) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.current != used || !c.keep() {
		return
	}
	c.current = nil
	go func() {
		_ = used.Flush(c.open) // It fails only when the producer is closed.
		used.Close()
	}()
}

// KeyPartitioner leaves each key in the partition that Argo Events gives it, which uses Sarama's hash.
func KeyPartitioner() kgo.Partitioner {
	return kgo.StickyKeyPartitioner(kgo.SaramaCompatHasher(func(key []byte) uint32 {
		hash := fnv.New32a()
		_, _ = hash.Write(key) // A hash takes everything.
		return hash.Sum32()
	}))
}

// JavaPartitioner gives each key the partition that Kafka's Java client does.
func JavaPartitioner() kgo.Partitioner { return kgo.StickyKeyPartitioner(nil) }
