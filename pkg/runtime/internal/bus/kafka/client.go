// Package kafka implements bus.Client on a Kafka topic.
//
// An election is a consumer group that reads nothing. A reader's position is the committed offsets of a group that
// nobody joins. What is set aside is in a second, compacted topic.
//
// A store is a topic of its own, in the CloudEvents Kafka binding. The active pod's storeKeeper measures and purges it, and
// writes its ledger. Each pod's gate reads that to admit events.
package kafka

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

type client struct {
	bus.Monitor
	identity, topic string
	timing          bus.Timing
	// groupPrefix begins the name of each group, and oldest has a new subscription start at the oldest records.
	groupPrefix string
	oldest      bool
	// topicTag keeps apart the groups of buses that share brokers and names, as in two clusters.
	topicTag string
	// connection is what any further client of these brokers is made with.
	connection []kgo.Opt
	// publisher stores events. All else goes through requests, which admin wraps.
	requests  *kgo.Client
	admin     *kadm.Client
	publisher *kafkaclient.Producer
	once      *kafkaclient.Once

	// appender stores the events of stores. gates is by the name of a store's stream.
	appender *kafkaclient.Producer
	gatesMu  sync.Mutex
	gates    map[string]*gate
	// keeping is held by KeepStores, and guards stores.
	keeping sync.Mutex
	stores  map[bus.Owner]*ownerStores

	// feeds shares the reads of each topic. connections counts those that they have made to brokers.
	feeds       bus.Feeds
	connections atomic.Uint64

	// fault is nil while the last check found that the topic takes records.
	fault atomic.Pointer[error]
}

// Connect returns a client that connects in the background.
func Connect(options bus.Options, timing bus.Timing) (bus.Client, error) {
	config := options.Config.Kafka
	if config.Topic == "" {
		return nil, errors.New("kafka.topic is not set")
	}
	connection, err := kafkaclient.Options(config.URL, config.TLS, config.SASL, options.Keys)
	if err != nil {
		return nil, fmt.Errorf("kafka: %w", err)
	}
	c := &client{identity: options.Identity, topic: config.Topic, timing: timing, gates: map[string]*gate{}, stores: map[bus.Owner]*ownerStores{}}
	c.feeds.Configure(options, timing)
	c.topicTag = fmt.Sprintf("%.4x", sha256.Sum256([]byte(config.Topic)))
	if group := config.ConsumerGroup; group != nil {
		c.oldest = group.Oldest
		if group.GroupName != "" {
			c.groupPrefix = group.GroupName + "-"
		}
	}
	c.connection = slices.Clip(append(connection,
		kgo.MetadataMinAge(timing.Retry), kgo.RetryBackoffFn(func(int) time.Duration { return timing.Retry / 2 })))
	c.once = kafkaclient.NewOnce()
	if c.publisher, err = kafkaclient.NewProducer(append(c.connection, kgo.RecordPartitioner(partitioner(config.Partitioner))), false); err != nil {
		return nil, fmt.Errorf("kafka: %w", err)
	}
	if c.appender, err = kafkaclient.NewProducer(append(c.connection, kgo.RecordPartitioner(storePartitioner())), false); err != nil {
		return nil, fmt.Errorf("kafka: %w", err)
	}
	if c.requests, err = NewRequests(c.connection); err != nil {
		return nil, fmt.Errorf("kafka: %w", err)
	}
	c.admin = kadm.NewClient(c.requests)
	c.fault.Store(&bus.ErrConnecting)
	c.Start(options.OnHealth, c.watch)
	return c, nil
}

func (c *client) Close() {
	c.Stop()
	c.fault.Store(&bus.ErrClosed)
	c.publisher.Close()
	c.appender.Close()
	c.requests.Close()
}

func (c *client) Publish(ctx context.Context, message bus.Message) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// The record may outlast this call.
	record := kgo.Record{Topic: c.topic, Key: recordKey(message), Value: bytes.Clone(message.Body)}
	final := message.Final
	return c.awaitAck(ctx, func(waiting context.Context) error {
		return c.once.Do(waiting, message.ID, func() error { return c.produce(record, final) })
	})
}

// awaitAck gives store the time that a sender waits.
func (c *client) awaitAck(ctx context.Context, store func(context.Context) error) error {
	waiting, cancel := context.WithTimeout(ctx, c.timing.Publish)
	defer cancel()
	err := store(waiting)
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	case errors.Is(err, context.DeadlineExceeded):
		return bus.ErrNoAck
	}
	return err
}

// produce stores a record, and returns when its outcome is known.
func (c *client) produce(record kgo.Record, final bool) error {
	if fault := c.fault.Load(); fault != nil {
		return *fault
	}
	ctx, cancel := c.recordContext()
	defer cancel()
	if final {
		// Stored after its sender was refused, the event would fire again when that sends it anew. Any other record is
		// never withdrawn: the client may give up one that a former leader has stored, and the next try would repeat it.
		record.Context = ctx
	}
	return c.produceFailure(c.publisher.Produce(ctx, record))
}

// recordContext returns a context for records. Its end fails all that wait with them, so only the clock may end it, and not a caller.
func (c *client) recordContext() (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.Background(), c.timing.Publish*3/4)
}

func (c *client) produceFailure(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, kafkaclient.ErrTooLarge):
		return bus.ErrTooLarge
	default:
		c.CheckNow()
		return errors.New("the bus did not take the event: " + bus.Cause(err))
	}
}
