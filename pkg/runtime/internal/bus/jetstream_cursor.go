package bus

import (
	"context"
	"maps"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// streamCursor is a durable consumer, and the keys of what it keeps.
type streamCursor struct {
	client       *jetStreamClient
	subscription Subscription
	shelf        *shelf

	// seen is the server's time when the stream was last known to be the one that next refers to.
	seen time.Time
	// next is the sequence to go on from, and 0 while unknown. starts has later ones for subjects that were added.
	next   uint64
	starts map[string]uint64

	consumer string
	pull     *pull
	// delivered is the number of messages that the consumer had sent at the last inspection.
	delivered atomic.Uint64
}

func (c *jetStreamClient) Read(term Term, subscription Subscription) *Reader {
	if subscription.Window != nil {
		return newReader(&windowCursor{client: c, subscription: subscription}, term, c.timing, true)
	}
	cursor := &streamCursor{client: c, subscription: subscription}
	cursor.shelf = &shelf{client: c, subscription: &cursor.subscription}
	return newReader(cursor, term, c.timing, false)
}

func (c *streamCursor) load(ctx context.Context) (Kept, error) { return c.shelf.load(ctx) }

func (c *streamCursor) attach(ctx context.Context, kept Kept) error {
	c.close()
	subjects, err := subjectsOf(c.subscription.Events)
	if err != nil {
		return err
	}
	session, err := c.client.session(ctx)
	if err != nil {
		return err
	}
	stream, err := session.js.Stream(ctx, StreamName)
	if err != nil {
		return err
	}
	current, err := c.findConsumer(ctx, stream)
	if err == nil {
		err = c.locate(ctx, stream, current, subjects)
	}
	// The kept records go first, since a consumer that is ahead of them would lose some.
	if err == nil {
		err = c.shelf.rebuild(ctx, kept, c.next)
	}
	if err == nil {
		current, err = c.placeConsumer(ctx, stream, current, subjects)
	}
	if err != nil {
		return err
	}
	c.consumer = current.Name
	c.delivered.Store(0)
	c.pull, err = newPull(session, current, batchBytes, c.client.timing)
	return err
}

// locate sets next and starts.
func (c *streamCursor) locate(ctx context.Context, stream jetstream.Stream, current *jetstream.ConsumerInfo, subjects []string) error {
	info := stream.CachedInfo()
	if first := c.client.firstSeen.Load(); first != nil && c.seen.IsZero() {
		c.seen = *first
	}
	end := info.State.LastSeq + 1
	switch {
	case current == nil && !c.seen.IsZero() && info.Created.After(c.seen):
		// The bus has lost its storage, so all that it holds is new.
		c.next, c.starts = 1, nil
	case c.next != 0:
		c.next = min(c.next, end)
	case current != nil:
		c.next, c.starts = min(max(resumeAt(current), c.shelf.next), end), startsOf(current, subjects, end)
	default:
		starts, err := inherit(ctx, stream, c.subscription.Predecessors, subjects, end)
		if err != nil {
			return err
		}
		c.next, c.starts = end, starts
		for _, start := range starts {
			c.next = min(c.next, start)
		}
	}
	maps.DeleteFunc(c.starts, func(_ string, start uint64) bool { return start <= c.next })
	c.seen = info.TimeStamp
	return nil
}

func (c *streamCursor) fetch(ctx context.Context) ([]*Record, error) {
	messages, err := c.pull.next(ctx, c.delivered.Load())
	if err != nil {
		return nil, err
	}
	records := make([]*Record, len(messages))
	for i, message := range messages {
		record := c.subscription.newRecord(0, int64(message.sequence), message.stored, message.Data) //nolint:gosec // No stream is that long.
		record.reply, record.Foreign = message.Reply, record.Foreign || message.sequence < c.starts[message.Subject]
		records[i], c.next = record, message.sequence+1
	}
	return records, nil
}

func (c *streamCursor) commit(ctx context.Context, last map[int32]*Record, kept Kept) error {
	session, err := c.client.session(ctx)
	if err == nil {
		err = c.shelf.update(ctx, kept, uint64(last[0].Offset)+1) //nolint:gosec // It is a sequence.
	}
	if err == nil {
		_, err = session.conn.RequestWithContext(ctx, last[0].reply, []byte("+ACK"))
	}
	return err
}

func (c *streamCursor) inspect(ctx context.Context) (int64, error) {
	session, err := c.client.session(ctx)
	if err != nil {
		return 0, err
	}
	consumer, err := session.js.Consumer(ctx, StreamName, c.consumer)
	if err != nil {
		return 0, err
	}
	info := consumer.CachedInfo()
	c.delivered.Store(info.Delivered.Consumer)
	return int64(info.NumPending) + int64(info.NumAckPending), nil //nolint:gosec // No stream is that long.
}

func (c *streamCursor) close() {
	if c.pull != nil {
		c.pull.close()
		c.pull = nil
	}
}
