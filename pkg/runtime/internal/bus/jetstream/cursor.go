package jetstream

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// streamCursor keeps its position in a key, and reads ahead of it through a consumer that is thrown away at each failure.
// The consumer is filtered, so the server spends nothing on other subjects.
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
	// info is the stream as it was last seen.
	info   *jetstream.StreamInfo
	unread unread
	// head is the sequence of a message that is known to be the reader's, and unread.
	head uint64
	pull *pull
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
	c.stored, c.fetched = at, at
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
	consumer, err := createEphemeral(ctx, stream, readerConfig(&c.subscription, c.fetched.Next))
	if err != nil {
		return err
	}
	if c.pull, err = newPull(session, consumer.CachedInfo(), batchBytesOf(&c.subscription), c.client.timing); err != nil {
		return err
	}
	return c.count(ctx, consumer.CachedInfo().NumPending)
}

// recover resolves a position, and reports a stream that has lost messages which it had acknowledged.
func (c *streamCursor) recover(ctx context.Context, stream jetstream.Stream, at position) (position, error) {
	resolved, err := at.resolve(ctx, stream)
	if err != nil {
		return at, err
	}
	if resolved.Next < at.Next || at.isLostWith(stream.CachedInfo()) && !at.Seen.IsZero() {
		c.unread, c.head = unread{}, 0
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
	c.committed, c.kept = last[0].Reference(), kept
	c.stored.Next, c.stored.Seen = uint64(last[0].Offset)+1, last[0].Stored //nolint:gosec // It is a sequence.
	return c.store(ctx)
}

func (c *streamCursor) Fetch(ctx context.Context) ([]*bus.Record, error) {
	if len(c.ready) == 0 {
		if err := c.receive(ctx); err != nil {
			return nil, err
		}
	}
	records := c.ready
	c.ready = nil
	c.waiting.Add(-int64(len(records)))
	return records, nil
}

// receive adds the next messages to ready.
func (c *streamCursor) receive(ctx context.Context) error {
	unwatched := !c.pull.isWatching()
	messages, err := c.pull.next(ctx)
	if err != nil || len(messages) == 0 {
		return err
	}
	// While no request was open, the stream may have dropped what came before the first message.
	if first := messages[0].sequence; unwatched && first > c.fetched.Next && !readsStore(&c.subscription) && mayDrop(c.info, c.fetched) {
		_, stream, err := c.stream(ctx)
		if err != nil {
			return err
		}
		c.skipDropped(min(first, stream.CachedInfo().State.FirstSeq))
	}
	for _, message := range messages {
		if readsStore(&c.subscription) {
			c.skipDropped(message.sequence)
		}
		if message.sequence < c.unread.end && c.unread.count > 0 {
			c.unread.count--
		}
		record := c.record(message)
		c.ready, c.latest = append(c.ready, record), record.Reference()
		c.fetched.Next, c.fetched.Seen = max(c.fetched.Next, message.sequence+1), later(c.fetched.Seen, message.stored)
	}
	c.waiting.Store(int64(messages[len(messages)-1].pending) + int64(len(c.ready))) //nolint:gosec // No stream is that long.
	return nil
}

func (c *streamCursor) record(message pulled) *bus.Record {
	offset := int64(message.sequence) //nolint:gosec // No stream is that long.
	if start := c.fetched.Starts[message.Subject]; !readsStore(&c.subscription) && message.sequence < start.Next && !message.stored.After(start.Seen) {
		return &bus.Record{Offset: offset, Stored: message.stored, Foreign: true}
	}
	return c.pull.session.large.record(&c.subscription, offset, message.stored, message.Data)
}

// skipDropped moves on to the first sequence that the stream still has, and reports those before it that were not read.
func (c *streamCursor) skipDropped(first uint64) {
	if first <= c.fetched.Next {
		return
	}
	if missed := c.unread.remove(c.fetched.Next, first); missed > 0 && (c.head == c.fetched.Next || mayDrop(c.info, c.fetched)) {
		c.subscription.ReportGap(int64(missed)) //nolint:gosec // No stream is that long.
	}
	c.fetched.Next = first
}

// count records the backlog: the messages that the consumer has yet to send, as of a moment after info.
// It first accounts for what the stream has dropped up to now, which that number may leave out.
func (c *streamCursor) count(ctx context.Context, pending uint64) error {
	if !c.pull.isWatching() {
		_, stream, err := c.stream(ctx)
		if err != nil {
			return err
		}
		c.skipDropped(stream.CachedInfo().State.FirstSeq)
	}
	c.unread = unread{end: endOf(c.info).Next, count: pending}
	c.waiting.Store(int64(pending) + int64(len(c.ready))) //nolint:gosec // No stream is that long.
	return nil
}

func (c *streamCursor) Backlog() int64 { return c.waiting.Load() }

func (c *streamCursor) Close() {
	if c.pull != nil {
		c.pull.close()
		c.pull = nil
	}
}
