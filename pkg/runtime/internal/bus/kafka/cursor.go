package kafka

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// recommitInterval keeps offsets that do not move from expiring.
const recommitInterval = 10 * time.Minute

var (
	errTopicChanged = errors.New("the topic has been replaced, has new partitions, or has lost records")
	errStaleBroker  = errors.New("a broker does not know all partitions of the topic yet")
)

// groupCursor implements bus.Cursor on the committed offsets of a consumer group. It reads ahead of them through a feed.
type groupCursor struct {
	client       *client
	topic        eventTopic
	subscription bus.Subscription
	group        string

	topicID [16]byte
	// fetched is the position in each partition after all that has arrived, and ready those records that Fetch has yet to return.
	fetched []position
	ready   []*bus.Record
	starts  []eventStarts
	// ends is that of the last extent.
	ends     []int64
	follower *bus.Follower
	// mark is that of the last batch.
	mark uint64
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
			if record := c.topic.newRecord(found); record.Reference() == at {
				c.kept[label] = record
				continue
			}
		}
		klog.InfoS("A held event is no longer on the bus", "name", c.subscription.Name)
	}
	return nil
}

func (c *groupCursor) LastReplay() time.Time { return c.replayed }

// Attach verifies the positions and resumes fetching. It keeps the ready records, since the topic may no longer have them.
func (c *groupCursor) Attach(ctx context.Context) error {
	topic, err := c.topic.extent(ctx)
	if err != nil {
		return err
	}
	if topic.id != c.topicID {
		// The topic has been made again, so all that it holds is new.
		c.topicID, c.committed, c.fetched, c.starts, c.ready = topic.id, nil, nil, nil, nil
		c.Close()
		c.subscription.ReportGap(0)
	}
	if len(topic.ends) < len(c.committed) {
		return errStaleBroker
	}
	for len(c.committed) < len(topic.ends) {
		c.committed, c.fetched, c.starts = append(c.committed, position{}), append(c.fetched, position{}), append(c.starts, nil)
	}
	resolved, err := c.recover(ctx, topic, c.fetched)
	if err != nil {
		return err
	}
	if c.follower != nil && !slices.Equal(resolved, c.fetched) {
		c.follower.Fail(errTopicChanged) // What its feed has kept is lost too.
	}
	c.Close()
	from := make(bus.Offsets, len(resolved))
	for number, at := range resolved {
		fetched, committed := &c.fetched[number], &c.committed[number]
		if at.offset < fetched.offset {
			c.starts[number] = nil
		}
		if missed := topic.starts[number] - at.offset; missed > 0 {
			at = position{offset: topic.starts[number]}
			c.subscription.ReportGap(missed)
		}
		if committed.offset == fetched.offset || committed.offset > at.offset {
			*committed = at
		}
		*fetched, from[number] = at, at.offset
	}
	if err := c.store(ctx); err != nil {
		return err
	}
	c.ends = topic.ends
	c.count()
	key := feedKey{topic: c.topic, id: topic.id, partitions: len(from), strict: len(from) > 1 && c.readsSeveral()}
	c.follower, err = c.client.feeds.Follow(ctx, bus.Place{Stream: key, At: from, Events: c.subscription.Interest(), Unfiltered: true, Open: key.open, Select: c.subscription.Select})
	return err
}

// readsSeveral reports whether the reader needs an order across partitions. One event name, or one key of a store, is in one.
func (c *groupCursor) readsSeveral() bool {
	events := c.subscription.Interest()
	return len(events) > 1 || len(events) == 1 && events[0].Subject == ""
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
	if len(c.ready) == 0 {
		batch, err := c.follower.Next(ctx)
		if err == nil {
			err = c.receive(ctx, batch)
		}
		if err != nil {
			return nil, err
		}
	}
	records := c.ready
	c.ready = nil
	c.count()
	return records, nil
}

// receive adds a batch to ready. Its slice and its records are shared with other readers.
func (c *groupCursor) receive(ctx context.Context, batch bus.Batch) error {
	records := batch.Records
	if len(records) == 0 {
		return nil
	}
	// A feed knows only its own history, so after another connection or leader the reader verifies where it stands.
	isNewEpoch := func(record *bus.Record) bool { return record.Epoch != c.fetched[record.Partition].epoch }
	if batch.Mark != c.mark || slices.ContainsFunc(records, isNewEpoch) {
		if err := c.topic.verify(ctx, c.topicID, c.fetched); err != nil {
			return err
		}
		c.mark = batch.Mark
	}
	isShared := true
	for i, record := range batch.Records {
		c.fetched[record.Partition] = positionAfter(record)
		if !record.Foreign && record.Offset < c.starts[record.Partition][record.Name] {
			if isShared {
				records, isShared = slices.Clone(records), false
			}
			records[i] = record.Position()
			records[i].Foreign = true
		}
	}
	if len(c.ready) > 0 {
		records = slices.Concat(c.ready, records)
	}
	c.ready = records
	return nil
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
		commits[number] = commit{at, commitMetadata{Kept: map[string]bus.Reference{}, Starts: c.starts[number].after(at.offset)}}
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
	for number, end := range topic.ends {
		if c.fetched[number].offset > end {
			return errTopicChanged
		}
	}
	for number := range c.fetched {
		// The feed may still have what the topic has dropped.
		for c.fetched[number].offset < topic.starts[number] {
			batch := c.follower.Take()
			if len(batch.Records) == 0 {
				return errTopicChanged
			}
			if err := c.receive(ctx, batch); err != nil {
				return err
			}
		}
	}
	c.ends = topic.ends
	c.count()
	if time.Since(c.committedAt) > recommitInterval {
		return c.store(ctx)
	}
	return nil
}

func (c *groupCursor) count() {
	unread := int64(len(c.ready))
	for number, end := range c.ends {
		unread += max(0, end-c.fetched[number].offset)
	}
	c.waiting.Store(unread)
}

func (c *groupCursor) Backlog() int64 { return c.waiting.Load() }

func (c *groupCursor) Close() {
	if c.follower != nil {
		c.follower.Close()
		c.follower = nil
	}
}
