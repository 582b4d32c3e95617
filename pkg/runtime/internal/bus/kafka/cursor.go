package kafka

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

// recommitInterval keeps offsets that do not move from expiring.
const recommitInterval = 10 * time.Minute

var (
	errTopicChanged = errors.New("the topic has been replaced, has new partitions, or has lost records")
	errStaleBroker  = errors.New("a broker does not know all partitions of the topic yet")
)

// groupCursor implements bus.Cursor on the committed offsets of a consumer group.
type groupCursor struct {
	client       *client
	topic        eventTopic
	subscription bus.Subscription
	group        string

	topicID [16]byte
	// merge has a buffer for each partition, and committed a position.
	merge *merge
	// waiting is the backlog.
	waiting atomic.Int64

	committed   []position
	committedAt time.Time
	kept        bus.Kept
	// replayed identifies the last replay.
	replayed time.Time
}

func (c *client) Read(term bus.Term, subscription bus.Subscription) *bus.Reader {
	cursor := &groupCursor{client: c, subscription: subscription, topic: c.topicOf(&subscription), group: c.groupOf(&subscription)}
	cursor.merge = &merge{client: c, topic: cursor.topic, subscription: &cursor.subscription}
	return bus.NewReader(cursor, term, c.timing, bus.Cause)
}

func (c *groupCursor) Load(ctx context.Context) (bus.Kept, error) {
	topic, err := c.topic.extent(ctx)
	if err != nil {
		return nil, err
	}
	commits, err := c.topic.fetchCommits(ctx, c.group)
	if err != nil {
		return nil, err
	}
	c.topicID, c.kept, c.replayed = topic.id, bus.Kept{}, commits[0].metadata.replayed()
	for partition, committed := range commits {
		if int(partition) >= len(topic.ends) {
			return nil, errStaleBroker
		}
		if err := c.loadKept(ctx, topic, partition, committed.metadata.Kept); err != nil {
			return nil, err
		}
	}
	return c.kept, c.start(ctx, topic, commits)
}

func (c *groupCursor) loadKept(ctx context.Context, topic extent, partition int32, references map[string]bus.Reference) error {
	for label, at := range references {
		if !slices.Contains(c.subscription.Labels, label) {
			continue
		}
		if topic.starts[partition] <= at.Offset && at.Offset < topic.ends[partition] {
			found, err := c.topic.reread(ctx, partition, at.Offset)
			if err != nil {
				return err
			}
			if record := newRecord(&c.subscription, found); record.Reference() == at {
				c.kept[label] = record
				continue
			}
		}
		klog.InfoS("A held event is no longer on the bus", "name", c.subscription.Name)
	}
	return nil
}

func (c *groupCursor) LastReplay() time.Time { return c.replayed }

// Attach verifies the positions and resumes fetching. It keeps the buffered records, since the topic may no longer have them.
func (c *groupCursor) Attach(ctx context.Context) error {
	c.merge.close()
	topic, err := c.topic.extent(ctx)
	if err != nil {
		return err
	}
	if topic.id != c.topicID {
		// The topic has been made again, so all that it holds is new.
		c.topicID, c.committed, c.merge.buffers = topic.id, nil, nil
		c.subscription.ReportGap(0)
	}
	if len(topic.ends) < len(c.committed) {
		return errStaleBroker
	}
	for len(c.committed) < len(topic.ends) {
		c.committed, c.merge.buffers = append(c.committed, position{}), append(c.merge.buffers, partitionBuffer{})
	}
	fetched, err := c.recover(ctx, topic, c.merge.positions())
	if err != nil {
		return err
	}
	for number, at := range fetched {
		buffer, committed := &c.merge.buffers[number], &c.committed[number]
		if at.offset < buffer.fetched.offset {
			buffer.starts = nil
		}
		if missed := topic.starts[number] - at.offset; missed > 0 {
			at = position{offset: topic.starts[number]}
			c.subscription.ReportGap(missed)
		}
		if committed.offset == buffer.fetched.offset && len(buffer.records) == 0 || committed.offset > at.offset {
			*committed = at
		}
		buffer.fetched = at
	}
	if err := c.store(ctx); err != nil {
		return err
	}
	c.count(topic)
	return c.merge.open()
}

// recover resolves positions, and reports a topic that has lost records which it had acknowledged.
func (c *groupCursor) recover(ctx context.Context, topic extent, positions []position) ([]position, error) {
	resolved, err := c.topic.resolve(ctx, topic, positions)
	if err == nil && !slices.Equal(resolved, positions) {
		c.subscription.ReportGap(0)
	}
	return resolved, err
}

func (c *groupCursor) Fetch(ctx context.Context) ([]*bus.Record, error) {
	records, err := c.merge.next(ctx)
	c.waiting.Add(-int64(len(records)))
	return records, err
}

func (c *groupCursor) Commit(ctx context.Context, last map[int32]*bus.Record, kept bus.Kept) error {
	for partition, record := range last {
		// A topic that has been made again may have fewer partitions.
		if int(partition) < len(c.committed) {
			c.committed[partition] = positionAfter(record)
		}
	}
	c.kept = kept
	return c.store(ctx)
}

// store writes all partitions in one request, so that the kept records always belong to the offsets.
func (c *groupCursor) store(ctx context.Context) error {
	commits := make([]commit, len(c.committed))
	for number, at := range c.committed {
		commits[number] = commit{at, commitMetadata{Kept: map[string]bus.Reference{}, Starts: c.merge.buffers[number].startsAfter(at.offset)}}
	}
	for label, record := range c.kept {
		if int(record.Partition) < len(commits) {
			commits[record.Partition].metadata.Kept[label] = record.Reference()
		}
	}
	if len(commits) > 0 {
		commits[0].metadata.describe(&c.subscription, c.replayed)
	}
	c.committedAt = time.Now()
	return c.topic.storeCommits(ctx, c.group, c.topicID, commits)
}

func (c *groupCursor) Inspect(ctx context.Context) error {
	topic, err := c.topic.extent(ctx)
	if err != nil {
		return err
	}
	if topic.id != c.topicID || len(topic.ends) != len(c.committed) {
		return errTopicChanged
	}
	for number := range c.merge.buffers {
		buffer := &c.merge.buffers[number]
		if buffer.fetched.offset < topic.starts[number] {
			if err := c.merge.drain(ctx); err != nil {
				return err
			}
		}
		if buffer.fetched.offset < topic.starts[number] || buffer.fetched.offset > topic.ends[number] {
			return errTopicChanged
		}
	}
	c.count(topic)
	if time.Since(c.committedAt) > recommitInterval {
		return c.store(ctx)
	}
	return nil
}

func (c *groupCursor) count(topic extent) {
	var unread int64
	for number, end := range topic.ends {
		buffer := &c.merge.buffers[number]
		unread += max(0, end-buffer.fetched.offset) + int64(len(buffer.records))
	}
	c.waiting.Store(unread)
}

func (c *groupCursor) Backlog() int64 { return c.waiting.Load() }

func (c *groupCursor) Close() { c.merge.close() }

func newRecord(s *bus.Subscription, record *kgo.Record) *bus.Record {
	read := &bus.Record{Partition: record.Partition, Offset: record.Offset, Stored: record.Timestamp, Foreign: true}
	switch {
	case record.Attrs.IsControl():
	case storeOf(s) != nil:
		read.Foreign, read.Body, read.Memo = false, event.StoredFromKafka(record), new(bus.Memo)
	case !s.NewRecord(record.Partition, record.Offset, record.Timestamp, record.Value).Foreign:
		// Reading a copy lets go of the rest of the response.
		read = s.NewRecord(record.Partition, record.Offset, record.Timestamp, slices.Clone(record.Value))
	}
	read.Epoch = record.LeaderEpoch + 1
	return read
}
