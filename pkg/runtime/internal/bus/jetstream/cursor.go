package jetstream

import (
	"context"
	"maps"
	"slices"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// streamCursor keeps its position in a key, and reads ahead of it through a feed, which it leaves at each failure.
type streamCursor struct {
	client       *client
	subscription bus.Subscription

	// stored is the position on the bus, with the records in kept. committed is the record that last moved it.
	stored    position
	kept      bus.Kept
	committed bus.Reference
	// copied is the records whose copies the bucket is known to hold. While it is nil, store looks, and makes a missing bucket.
	copied bus.Kept
	// idle counts the inspections since the position was written. migrated means that the consumers which it replaces are deleted.
	idle     int
	migrated bool

	// fetched is the position after all that has arrived, of which latest is the last record. ready is those that Fetch has yet to return.
	fetched position
	latest  bus.Reference
	ready   []*bus.Record
	// starts has those of fetched that have not been reached.
	starts map[bus.EventName]position
	// info is the stream as it was last seen.
	info   *jetstream.StreamInfo
	unread unread
	// head is the sequence of a message that is known to be the reader's, and unread.
	head     uint64
	follower *bus.Follower
	// isActive means that Fetch has been called since the last inspection.
	isActive bool
	packed   packedAhead
	// waiting is the backlog.
	waiting atomic.Int64
}

func (c *client) Read(term bus.Term, subscription bus.Subscription) *bus.Reader {
	return bus.NewReader(&streamCursor{client: c, subscription: subscription}, term, c.timing, explain)
}

func (c *streamCursor) stream(ctx context.Context) (*session, jetstream.Stream, error) {
	session, err := c.client.session(ctx)
	if err != nil {
		return nil, nil, err
	}
	stream, err := leaderStream(ctx, session.js, streamOf(&c.subscription))
	if err == nil {
		err = checkReadable(&c.subscription, stream.CachedInfo())
	}
	return session, stream, err
}

// Load reads the position and the kept records. It asks for the stream first, since a store's first readers get their
// positions only just before it is made.
func (c *streamCursor) Load(ctx context.Context) (bus.Kept, error) {
	_, stream, err := c.stream(ctx)
	if err != nil {
		return nil, err
	}
	bucket, err := c.client.keptBucket(ctx)
	if err != nil {
		return nil, err
	}
	at, err := loadPosition(ctx, bucket, positionSubject(&c.subscription))
	if err == nil && at.Next == 0 {
		at, err = releasedPosition(ctx, &c.subscription, stream, bucket)
	}
	if err == nil {
		c.kept, err = c.loadKept(ctx, bucket, at.Kept)
	}
	if err == nil {
		at, err = c.start(ctx, stream, at)
	}
	c.stored, c.fetched, c.starts = at, at, map[bus.EventName]position{}
	for subject, start := range at.Starts {
		c.starts[nameOf(subject)] = start
	}
	return c.kept, err
}

func (c *streamCursor) LastReplay() time.Time { return c.stored.Replayed }

func (c *streamCursor) Attach(ctx context.Context) error {
	c.Close()
	session, stream, err := c.stream(ctx)
	// A leader may be a moment behind the replica that served the consumer.
	isBehind := err == nil && c.fetched.Next > endOf(stream.CachedInfo()).Next
	if isBehind && sleep.For(ctx, c.client.timing.Retry) {
		session, stream, err = c.stream(ctx)
	}
	if err != nil {
		return err
	}
	if c.fetched, err = c.recover(ctx, stream, c.fetched); err != nil {
		return err
	}
	c.info = stream.CachedInfo()
	c.skipDropped(c.info.State.FirstSeq)
	if err := c.restore(ctx, stream); err != nil {
		return err
	}
	if !c.migrated {
		if err := c.removeReplacedConsumers(ctx, stream); err != nil {
			return err
		}
		c.migrated = true
	}
	key := keyOf(session, c.info)
	c.follower, err = c.client.feeds.Follow(ctx, bus.Place{
		Stream: key, At: bus.Offsets{offsetOf(c.fetched.Next)}, Events: c.subscription.Interest(), Open: c.client.sourceOpener(key),
		Select: c.subscription.Select,
	})
	if err != nil {
		return err
	}
	return c.recount(ctx, stream)
}

// recover resolves a position, and reports a stream that has lost messages which it had acknowledged.
func (c *streamCursor) recover(ctx context.Context, stream jetstream.Stream, at position) (position, error) {
	resolved, err := at.resolveBy(ctx, stream, c.client.storedAt)
	if err != nil {
		return at, err
	}
	if resolved.Next < at.Next || at.isLostWith(stream.CachedInfo()) && !at.Seen.IsZero() {
		c.unread, c.head, c.packed = unread{}, 0, packedAhead{}
		c.subscription.ReportGap(0)
	}
	return resolved, nil
}

// restore writes the position and the kept records, whatever the bucket holds or has lost.
// A reader that has nothing unacknowledged stands where it has fetched, and so moves past the messages of other subjects.
func (c *streamCursor) restore(ctx context.Context, stream jetstream.Stream) error {
	if c.committed == c.latest {
		c.stored = c.fetched
	}
	c.copied = nil
	if err := c.store(ctx); err != nil {
		return err
	}
	return holdInterest(ctx, &c.subscription, stream, c.stored.in(c.info))
}

func (c *streamCursor) Commit(ctx context.Context, last map[int32]*bus.Record, kept bus.Kept) error {
	record := last[0]
	c.kept, c.stored.Next, c.stored.Seen = kept, sequenceOf(record), record.Stored
	if record.Later > 0 {
		c.stored.Within = within{record.Reference(), record.Index + 1}
	} else {
		c.committed = record.Reference()
		c.stored.Next++
	}
	return c.store(ctx)
}

func (c *streamCursor) Fetch(ctx context.Context) ([]*bus.Record, error) {
	c.isActive = true
	if len(c.ready) == 0 {
		batch, err := c.follower.Next(ctx)
		if err != nil {
			return nil, err
		}
		c.receive(batch)
	}
	c.waiting.Add(-c.readyEvents())
	records := c.ready
	c.ready = nil
	return records, nil
}

func (c *streamCursor) readyEvents() (events int64) {
	for _, record := range c.ready {
		if !record.Foreign {
			events++
		}
	}
	return events
}

// receive adds a batch to ready. Its slice is shared with other readers.
func (c *streamCursor) receive(batch bus.Batch) {
	if batch.Floor > 0 {
		c.skipDropped(uint64(batch.Floor))
	}
	if len(batch.Records) == 0 {
		return
	}
	records, isStore, fetchPacked := batch.Records, readsStore(&c.subscription), c.packed.remove
	if batch.Sifted {
		c.packed.extra, fetchPacked = max(c.packed.extra-batch.Packed, 0), func(uint64) {}
	}
	for len(records) > 1 && c.fetched.Within.isPast(records[0]) {
		fetchPacked(sequenceOf(records[0]))
		records = records[1:]
	}
	for _, record := range records {
		sequence := sequenceOf(record)
		if isStore && !batch.Sifted {
			c.skipDropped(sequence)
		}
		if record.Later > 0 {
			fetchPacked(sequence)
			continue
		}
		if !record.Foreign && sequence < c.unread.end && c.unread.count > 0 {
			c.unread.count--
		}
		c.fetched.Next, c.fetched.Seen = max(c.fetched.Next, sequence+1), later(c.fetched.Seen, record.Stored)
	}
	c.latest = records[len(records)-1].Reference()
	if records = c.fromStarts(records); c.ready == nil {
		c.ready = records
	} else {
		c.ready = append(c.ready, records...)
	}
	c.waiting.Store(batch.Pending + c.packed.extra + c.readyEvents())
}

// fromStarts makes foreign the records from before the start of their subject.
func (c *streamCursor) fromStarts(records []*bus.Record) []*bus.Record {
	maps.DeleteFunc(c.starts, func(_ bus.EventName, start position) bool { return start.Next <= sequenceOf(records[0]) })
	if len(c.starts) == 0 {
		return records
	}
	records = slices.Clone(records)
	for i, record := range records {
		if start := c.starts[record.Name]; sequenceOf(record) < start.Next && !record.Stored.After(start.Seen) {
			records[i] = &bus.Record{Offset: record.Offset, Stored: record.Stored, Foreign: true}
		}
	}
	return records
}

// skipDropped moves on to the first sequence that the stream still has, and reports those before it that were not read.
func (c *streamCursor) skipDropped(first uint64) {
	if first <= c.fetched.Next {
		return
	}
	if missed := c.unread.remove(c.fetched.Next, first); missed > 0 && (c.head == c.fetched.Next || mayDrop(c.info, c.fetched)) {
		c.subscription.ReportGap(int64(missed)) //nolint:gosec // No stream is that long.
	}
	c.packed = packedAhead{}
	c.skipTo(first)
}

func (c *streamCursor) skipTo(sequence uint64) {
	c.fetched.Next = sequence
	if c.follower != nil {
		c.follower.SkipTo(0, offsetOf(sequence))
	}
}

func (c *streamCursor) Backlog() int64 { return c.waiting.Load() }

func (c *streamCursor) Close() {
	if c.follower != nil {
		c.follower.Close()
		c.follower = nil
	}
}

func sequenceOf(record *bus.Record) uint64 { return uint64(record.Offset) } //nolint:gosec // It is a sequence.

func offsetOf(sequence uint64) int64 { return int64(sequence) } //nolint:gosec // No stream is that long.
