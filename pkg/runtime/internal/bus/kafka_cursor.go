package bus

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"
	"k8s.io/klog/v2"
)

// recommitInterval keeps offsets that do not move from expiring.
const recommitInterval = 10 * time.Minute

var errTopicChanged = errors.New("the topic has been replaced, or has new partitions")

// groupCursor is the offsets of a consumer group. The metadata of each maps labels to kept records of its partition, in JSON.
type groupCursor struct {
	client       *kafkaClient
	subscription Subscription
	group        string

	topicID [16]byte
	// next is by partition the offset after what fetch has returned. It is empty for a new subscription.
	next  map[int32]int64
	merge *merge

	committed   []mark
	committedAt time.Time
	// With a Window, replayed identifies the last replay, and read is the sum of next, for inspect.
	replayed time.Time
	read     atomic.Int64
}

func (c *kafkaClient) Read(term Term, subscription Subscription) *Reader {
	return newReader(&groupCursor{client: c, subscription: subscription, group: c.groupsOf(subscription.Owner) + subscription.id()}, term, c.timing, subscription.Window != nil)
}

// extent returns the topic's identity, and the first and next offset of each partition.
func (c *groupCursor) extent(ctx context.Context) (id [16]byte, starts, ends []int64, err error) {
	id, partitions, err := c.client.describe(ctx)
	if err == nil {
		starts, err = c.client.bounds(ctx, partitions, earliest)
	}
	if err == nil {
		ends, err = c.client.bounds(ctx, partitions, latest)
	}
	return id, starts, ends, err
}

func (c *groupCursor) load(ctx context.Context) (Kept, error) {
	id, starts, ends, err := c.extent(ctx)
	if err != nil {
		return nil, err
	}
	marks, err := c.client.marks(ctx, c.group)
	if err != nil {
		return nil, err
	}
	kept := Kept{}
	c.topicID, c.next = id, map[int32]int64{}
	for partition, mark := range marks {
		c.next[partition] = mark.offset
		var references map[string]reference
		_ = json.Unmarshal([]byte(mark.note), &references) // Mostly there are none.
		c.readReplay(references)
		for label, at := range references {
			if !slices.Contains(c.subscription.Labels, label) {
				continue
			}
			if int(partition) < len(ends) && starts[partition] <= at.Offset && at.Offset < ends[partition] {
				record, err := c.reread(ctx, partition, at.Offset)
				if err != nil {
					return nil, err
				}
				if record.reference() == at {
					kept[label] = record
					continue
				}
			}
			klog.InfoS("A held event is no longer on the bus", "name", c.subscription.Name)
		}
	}
	return kept, c.locate(ctx, ends)
}

// reread returns the first record from an offset on.
func (c *groupCursor) reread(ctx context.Context, partition int32, offset int64) (*Record, error) {
	consumer, err := c.client.consume(map[int32]int64{partition: offset})
	if err != nil {
		return nil, err
	}
	defer consumer.Close()
	for {
		fetches := consumer.PollRecords(ctx, 1)
		for record := range fetches.RecordsAll() {
			return c.subscription.kafkaRecord(record), nil
		}
		if err := fetches.Err(); err != nil {
			return nil, err
		}
	}
}

func (c *groupCursor) attach(ctx context.Context, kept Kept) error {
	c.close()
	id, starts, ends, err := c.extent(ctx)
	if err != nil {
		return err
	}
	next, fresh := map[int32]int64{}, len(c.next) == 0
	committed, window, read := make([]mark, len(ends)), c.subscription.Window, int64(0)
	for number, end := range ends {
		partition := int32(number)
		offset, known := c.next[partition]
		if fresh && !c.client.oldest {
			offset = end
		} else if id != c.topicID || offset > end {
			// The topic has been made again, so all that it holds is new.
			offset, known = 0, false
		}
		next[partition] = max(offset, starts[number])
		committed[number].offset, read = next[partition], read+next[partition]
		if window != nil && known && number < len(c.committed) {
			committed[number].offset = c.committed[number].offset
		}
		if window != nil && known && offset < starts[number] {
			window.OnGap(starts[number] - offset)
		}
	}
	if window != nil && id != c.topicID {
		window.OnGap(0)
	}
	c.topicID, c.next, c.committed = id, next, committed
	c.read.Store(read)
	if err := c.commit(ctx, nil, kept); err != nil {
		return err
	}
	c.merge, err = newMerge(c.client, &c.subscription, next)
	return err
}

func (c *groupCursor) fetch(ctx context.Context) ([]*Record, error) {
	records, err := c.merge.next(ctx)
	for _, record := range records {
		c.read.Add(record.Offset + 1 - c.next[record.Partition])
		c.next[record.Partition] = record.Offset + 1
	}
	return records, err
}

// commit writes all partitions in one request, so that the kept records always belong to the offsets.
func (c *groupCursor) commit(ctx context.Context, last map[int32]*Record, kept Kept) error {
	for number := range c.committed {
		mark, references := &c.committed[number], map[string]reference{}
		if record := last[int32(number)]; record != nil {
			mark.offset = record.Offset + 1
		}
		for label, record := range kept {
			if int(record.Partition) == number {
				references[label] = record.reference()
			}
		}
		if number == 0 {
			c.noteReplay(references)
		}
		note, _ := json.Marshal(references) // Numbers always can be.
		mark.note = string(note)
	}
	c.committedAt = time.Now()
	return c.client.setMarks(ctx, c.group, c.topicID, c.committed)
}

func (c *groupCursor) inspect(ctx context.Context) (backlog int64, err error) {
	id, partitions, err := c.client.describe(ctx)
	if err != nil {
		return 0, err
	}
	if id != c.topicID || partitions != len(c.committed) {
		return 0, errTopicChanged
	}
	ends, err := c.client.bounds(ctx, partitions, latest)
	if err != nil {
		return 0, err
	}
	var total int64
	for partition, end := range ends {
		total, backlog = total+end, backlog+max(0, end-c.committed[partition].offset)
	}
	if c.subscription.Window != nil {
		backlog = max(0, total-c.read.Load())
	}
	if time.Since(c.committedAt) > recommitInterval {
		c.committedAt, err = time.Now(), c.client.setMarks(ctx, c.group, c.topicID, c.committed)
	}
	return backlog, err
}

func (c *groupCursor) close() {
	if c.merge != nil {
		c.merge.consumer.Close()
		c.merge = nil
	}
}

func (s *Subscription) kafkaRecord(record *kgo.Record) *Record {
	if !record.Attrs.IsControl() {
		// Reading a copy lets go of the rest of the response.
		if read := s.newRecord(record.Partition, record.Offset, record.Timestamp, record.Value); !read.Foreign {
			return s.newRecord(record.Partition, record.Offset, record.Timestamp, slices.Clone(record.Value))
		}
	}
	return &Record{Partition: record.Partition, Offset: record.Offset, Stored: record.Timestamp, Foreign: true}
}
