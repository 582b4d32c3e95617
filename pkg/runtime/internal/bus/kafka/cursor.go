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
)

// recommitInterval keeps offsets that do not move from expiring.
const recommitInterval = 10 * time.Minute

var (
	errTopicChanged = errors.New("the topic has been replaced, has new partitions, or has lost records")
	errStaleBroker  = errors.New("a broker does not know all partitions of the topic yet")
)

// groupCursor is the offsets of a consumer group. The metadata of each is a note.
type groupCursor struct {
	client       *client
	subscription bus.Subscription
	group        string

	topicID [16]byte
	// merge has a lane for each partition, and committed a place.
	merge *merge
	// waiting is the backlog.
	waiting atomic.Int64

	committed   []place
	committedAt time.Time
	kept        bus.Kept
	// replayed identifies the last replay.
	replayed time.Time
}

func (c *client) Read(term bus.Term, subscription bus.Subscription) *bus.Reader {
	cursor := &groupCursor{client: c, subscription: subscription, group: c.groupsOf(subscription.Owner) + subscription.ID()}
	cursor.merge = &merge{client: c, subscription: &cursor.subscription}
	return bus.NewReader(cursor, term, c.timing)
}

func (c *groupCursor) Load(ctx context.Context) (bus.Kept, error) {
	topic, err := c.client.extent(ctx)
	if err != nil {
		return nil, err
	}
	marks, err := c.client.marks(ctx, c.group)
	if err != nil {
		return nil, err
	}
	c.topicID, c.kept, c.replayed = topic.id, bus.Kept{}, marks[0].note.replayed()
	for partition, mark := range marks {
		if int(partition) >= len(topic.ends) {
			return nil, errStaleBroker
		}
		if err := c.loadKept(ctx, topic, partition, mark.note.Kept); err != nil {
			return nil, err
		}
	}
	return c.kept, c.start(ctx, topic, marks)
}

func (c *groupCursor) loadKept(ctx context.Context, topic extent, partition int32, references map[string]bus.Reference) error {
	for label, at := range references {
		if !slices.Contains(c.subscription.Labels, label) {
			continue
		}
		if topic.starts[partition] <= at.Offset && at.Offset < topic.ends[partition] {
			found, err := c.client.reread(ctx, partition, at.Offset)
			if err != nil {
				return err
			}
			if record := newKafkaRecord(&c.subscription, found); record.Reference() == at {
				c.kept[label] = record
				continue
			}
		}
		klog.InfoS("A held event is no longer on the bus", "name", c.subscription.Name)
	}
	return nil
}

// attach keeps the records that have been fetched and not returned, since the topic may no longer have them.
func (c *groupCursor) LastReplay() time.Time { return c.replayed }

func (c *groupCursor) Attach(ctx context.Context) error {
	c.merge.close()
	topic, err := c.client.extent(ctx)
	if err != nil {
		return err
	}
	if topic.id != c.topicID {
		// The topic has been made again, so all that it holds is new.
		c.topicID, c.committed, c.merge.lanes = topic.id, nil, nil
		c.subscription.ReportGap(0)
	}
	if len(topic.ends) < len(c.committed) {
		return errStaleBroker
	}
	for len(c.committed) < len(topic.ends) {
		c.committed, c.merge.lanes = append(c.committed, place{}), append(c.merge.lanes, lane{})
	}
	fetched, err := c.recover(ctx, topic, c.merge.places())
	if err != nil {
		return err
	}
	for number, at := range fetched {
		lane, committed := &c.merge.lanes[number], &c.committed[number]
		if at.offset < lane.fetched.offset {
			lane.starts = nil
		}
		if missed := topic.starts[number] - at.offset; missed > 0 {
			at = place{offset: topic.starts[number]}
			c.subscription.ReportGap(missed)
		}
		if committed.offset == lane.fetched.offset && len(lane.records) == 0 || committed.offset > at.offset {
			*committed = at
		}
		lane.fetched = at
	}
	if err := c.store(ctx); err != nil {
		return err
	}
	c.count(topic)
	return c.merge.open()
}

// recover resolves places, and reports a topic that has lost records which it had acknowledged.
func (c *groupCursor) recover(ctx context.Context, topic extent, places []place) ([]place, error) {
	resolved, err := c.client.resolve(ctx, topic, places)
	if err == nil && !slices.Equal(resolved, places) {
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
			c.committed[partition] = placeAfter(record)
		}
	}
	c.kept = kept
	return c.store(ctx)
}

// store writes all partitions in one request, so that the kept records always belong to the offsets.
func (c *groupCursor) store(ctx context.Context) error {
	marks := make([]mark, len(c.committed))
	for number, at := range c.committed {
		marks[number] = mark{at, note{Kept: map[string]bus.Reference{}, Starts: c.merge.lanes[number].startsAfter(at.offset)}}
	}
	for label, record := range c.kept {
		if int(record.Partition) < len(marks) {
			marks[record.Partition].note.Kept[label] = record.Reference()
		}
	}
	if len(marks) > 0 {
		marks[0].note.describe(&c.subscription, c.replayed)
	}
	c.committedAt = time.Now()
	return c.client.setMarks(ctx, c.group, c.topicID, marks)
}

func (c *groupCursor) Inspect(ctx context.Context) error {
	topic, err := c.client.extent(ctx)
	if err != nil {
		return err
	}
	if topic.id != c.topicID || len(topic.ends) != len(c.committed) {
		return errTopicChanged
	}
	for number := range c.merge.lanes {
		lane := &c.merge.lanes[number]
		if lane.fetched.offset < topic.starts[number] {
			if err := c.merge.drain(ctx); err != nil {
				return err
			}
		}
		if lane.fetched.offset < topic.starts[number] || lane.fetched.offset > topic.ends[number] {
			return errTopicChanged
		}
	}
	if c.count(topic); time.Since(c.committedAt) > recommitInterval {
		return c.store(ctx)
	}
	return nil
}

func (c *groupCursor) count(topic extent) {
	var unread int64
	for number, end := range topic.ends {
		lane := &c.merge.lanes[number]
		unread += max(0, end-lane.fetched.offset) + int64(len(lane.records))
	}
	c.waiting.Store(unread)
}

func (c *groupCursor) Backlog() int64 { return c.waiting.Load() }

func (c *groupCursor) Close() { c.merge.close() }

func newKafkaRecord(s *bus.Subscription, record *kgo.Record) *bus.Record {
	read := &bus.Record{Partition: record.Partition, Offset: record.Offset, Stored: record.Timestamp, Foreign: true}
	if !record.Attrs.IsControl() && !s.NewRecord(record.Partition, record.Offset, record.Timestamp, record.Value).Foreign {
		// Reading a copy lets go of the rest of the response.
		read = s.NewRecord(record.Partition, record.Offset, record.Timestamp, slices.Clone(record.Value))
	}
	read.Epoch = record.LeaderEpoch + 1
	return read
}
