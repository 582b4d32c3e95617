package kafka

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

// asideMessageBytes fits a broker's default limit.
const asideMessageBytes = 900 << 10

// asideTopic is a bus.KeyedLog in the first partition of a compacted topic.
type asideTopic struct {
	client *kgo.Client
	// prefix begins the keys of the owner's records.
	topic, prefix string

	// mu guards what Scan has read so far: the entries before the offset next, in the topic of that id.
	mu      sync.Mutex
	id      [16]byte
	next    int64
	entries map[string]bus.LogEntry
}

// asideState is the topic as the brokers describe it.
type asideState struct {
	id     [16]byte
	leader *kgo.Broker
}

func (c *client) Aside(owner bus.Owner) *bus.Aside {
	return NewAside(c.requests, c.topic+routes.AsideSuffix, strings.TrimSuffix(owner.ID(), "-"), c.timing)
}

// NewAside returns what an owner keeps aside in a topic. The client must come from NewRequests.
func NewAside(client *kgo.Client, topic, owner string, timing bus.Timing) *bus.Aside {
	return bus.NewAside(&asideTopic{client: client, topic: topic, prefix: owner + "."}, timing, bus.Cause)
}

// NewRequests returns a client for admin requests, and for what is set aside.
//
// That goes to the first partition. Those writes are not idempotent: a repeat does no harm to a key, while after a
// purge the client would number its records anew, and the broker would drop them as repeats.
func NewRequests(connection []kgo.Opt) (*kgo.Client, error) {
	return kgo.NewClient(append(slices.Clip(connection), kgo.RequestRetries(3),
		kgo.RecordPartitioner(kgo.ManualPartitioner()), kgo.ProducerLinger(0), kgo.DisableIdempotentWrite())...)
}

func (t *asideTopic) MaxMessage(context.Context) (int, error) { return asideMessageBytes, nil }

func (t *asideTopic) describe(ctx context.Context) (asideState, error) {
	topic, err := kafkaclient.Describe(ctx, t.client, t.topic)
	if first, exists := topic.Partitions[0]; err == nil && exists && first.Leader >= 0 {
		return asideState{topic.ID, t.client.Broker(int(first.Leader))}, nil
	}
	return asideState{}, cmp.Or[error](err, kerr.LeaderNotAvailable)
}

func (t *asideTopic) Put(ctx context.Context, key string, head, value []byte) (int64, error) {
	_, err := t.describe(ctx)
	if isUnused(err) {
		if err = kafkaclient.CreateTopic(ctx, t.client, t.topic, 1, map[string]*string{"cleanup.policy": new("compact")}); err != nil {
			err = fmt.Errorf("create the topic %q with cleanup.policy=compact, and let the Kafka user read and write it: %s", t.topic, bus.Cause(err))
		}
	}
	if err != nil {
		return 0, err
	}
	// A value that is nil would remove the key.
	record := &kgo.Record{Value: append([]byte{}, value...)}
	if head != nil {
		record.Headers = []kgo.RecordHeader{{Key: bus.HeadHeader, Value: head}}
	}
	return t.produce(ctx, key, record)
}

func (t *asideTopic) Remove(ctx context.Context, key string) error {
	_, err := t.describe(ctx)
	if err == nil {
		_, err = t.produce(ctx, key, &kgo.Record{})
	}
	if errors.Is(err, kerr.UnknownTopicOrPartition) {
		return nil
	}
	return err
}

func (t *asideTopic) produce(ctx context.Context, key string, record *kgo.Record) (int64, error) {
	record.Topic, record.Key = t.topic, []byte(t.prefix+key)
	if err := t.client.ProduceSync(ctx, record).FirstErr(); err != nil {
		// The client would go on addressing a topic that has been made again by its old id.
		t.client.PurgeTopicsFromProducing(t.topic)
		return 0, err
	}
	return record.Offset, nil
}

// fetch returns records from an offset on, and the offset after them.
func (t *asideTopic) fetch(ctx context.Context, state asideState, offset int64, maxBytes int32) (records []*kgo.Record, next int64, err error) {
	batches, err := fetchBatches(ctx, state.leader, t.topic, state.id, 0, offset, maxBytes)
	if err != nil {
		return nil, 0, err
	}
	options := kgo.ProcessFetchPartitionOpts{Offset: offset, Topic: t.topic}
	fetched, next := kgo.ProcessFetchPartition(options, batches, kgo.DefaultDecompressor(), nil)
	return fetched.Records, next, fetched.Err
}

// bound returns the partition's earliest or latest offset.
func (t *asideTopic) bound(ctx context.Context, which int64) (int64, error) {
	offsets, err := kafkaclient.ListOffsets(ctx, t.client, t.topic, kafkaclient.ReadUncommitted, map[int32]int64{0: which})
	if err == nil && len(offsets) == 0 {
		err = kerr.LeaderNotAvailable
	}
	return offsets[0], err
}

// Get reads the record at the entry's offset, or else looks the key up, since a Put that failed may still have replaced it.
// A topic that the brokers do not know is no proof that the record is gone: one that has just started may not know it yet.
func (t *asideTopic) Get(ctx context.Context, entry bus.LogEntry) (head, value []byte, err error) {
	state, err := t.describe(ctx)
	if err != nil {
		return nil, nil, err
	}
	record, err := t.getAt(ctx, state, entry)
	if errors.Is(err, bus.ErrGone) {
		if entry, err = t.find(ctx, entry.Key); err == nil {
			record, err = t.getAt(ctx, state, entry)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	return headOf(record), record.Value, nil
}

func (t *asideTopic) find(ctx context.Context, key string) (bus.LogEntry, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	err := t.catchUp(ctx)
	entry, exists := t.entries[key]
	if err == nil && !exists {
		err = bus.ErrGone
	}
	return entry, err
}

func (t *asideTopic) getAt(ctx context.Context, state asideState, entry bus.LogEntry) (*kgo.Record, error) {
	if entry.Offset == bus.UnknownOffset {
		return nil, bus.ErrGone
	}
	// A broker answers with a whole batch, however little is asked for.
	records, _, err := t.fetch(ctx, state, entry.Offset, 1)
	switch {
	case err != nil && !errors.Is(err, kerr.OffsetOutOfRange):
		return nil, err
	case len(records) == 0 || records[0].Offset != entry.Offset || string(records[0].Key) != t.prefix+entry.Key:
		return nil, bus.ErrGone
	}
	return records[0], nil
}

// headOf returns a copy of a record's head, so that the response can be freed.
func headOf(record *kgo.Record) []byte {
	for _, header := range record.Headers {
		if header.Key == bus.HeadHeader {
			return bytes.Clone(header.Value)
		}
	}
	return nil
}

func (t *asideTopic) Scan(ctx context.Context, group string) (entries []bus.LogEntry, err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := t.catchUp(ctx); isUnused(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	for key, entry := range t.entries {
		if group == "" || strings.HasPrefix(key, group+".") {
			entries = append(entries, entry)
		}
	}
	slices.SortFunc(entries, func(a, b bus.LogEntry) int { return cmp.Compare(a.Offset, b.Offset) })
	return entries, nil
}

// catchUp reads the records that have come since its last call.
func (t *asideTopic) catchUp(ctx context.Context) error {
	state, err := t.describe(ctx)
	if err != nil {
		return err
	}
	end, err := t.bound(ctx, kafkaclient.Latest)
	if err != nil {
		return err
	}
	if t.entries == nil || state.id != t.id || end < t.next {
		if t.next, err = t.bound(ctx, kafkaclient.Earliest); err != nil {
			return err
		}
		t.id, t.entries = state.id, map[string]bus.LogEntry{}
	}
	for t.next < end {
		records, next, err := t.fetch(ctx, state, t.next, fetchBytes)
		if errors.Is(err, kerr.OffsetOutOfRange) {
			t.entries = nil
		}
		if err != nil {
			return err
		}
		if next == t.next {
			return bus.ErrLagging
		}
		for _, record := range records {
			t.index(record)
		}
		t.next = next
	}
	return nil
}

func (t *asideTopic) index(record *kgo.Record) {
	key, ours := strings.CutPrefix(string(record.Key), t.prefix)
	if !ours {
		return
	}
	if record.Value == nil {
		delete(t.entries, key)
		return
	}
	t.entries[key] = bus.LogEntry{Key: key, Offset: record.Offset, Stored: record.Timestamp, Head: headOf(record)}
}

func (t *asideTopic) Version(ctx context.Context) (string, error) {
	state, err := t.describe(ctx)
	if isUnused(err) {
		return "", nil
	} else if err != nil {
		return "", err
	}
	end, err := t.bound(ctx, kafkaclient.Latest)
	return fmt.Sprint(state.id, end), err
}

func (t *asideTopic) Drop(ctx context.Context) error {
	entries, err := t.Scan(ctx, "")
	if err != nil {
		return err
	}
	return bus.RemoveEach(ctx, t, entries)
}

// isUnused reports whether the topic does not exist, or the bus's user may not see it and so has not written to it.
// A bus works without it for as long as nothing is set aside.
func isUnused(err error) bool {
	return errors.Is(err, kerr.UnknownTopicOrPartition) || errors.Is(err, kerr.TopicAuthorizationFailed)
}
