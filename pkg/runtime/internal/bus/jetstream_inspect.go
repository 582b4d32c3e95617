package bus

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go/jetstream"
)

// idleInspections is the number of inspections between the writes of a position that no acknowledgement moves.
const idleInspections = 6

var errStreamChanged = errors.New("the stream has lost messages, or has a new leader")

func (c *streamCursor) inspect(ctx context.Context) error {
	_, stream, err := c.stream(ctx)
	if err != nil {
		return err
	}
	info := stream.CachedInfo()
	if c.fetched.isLostWith(info) || c.fetched.Next > endOf(info).Next || leaderOf(info) != leaderOf(c.info) {
		return errStreamChanged
	}
	c.info = info
	consumer, err := stream.Consumer(ctx, c.pull.consumer)
	if err != nil {
		return err
	}
	for c.pull.hasArrivals() {
		if err := c.receive(ctx); err != nil {
			return err
		}
	}
	c.idle++
	// What is still on its way would be taken for dropped.
	if state := consumer.CachedInfo(); c.pull.hasReceived(state.Delivered.Consumer) {
		if !c.pull.isWatching() {
			c.skipDropped(info.State.FirstSeq)
		}
		if c.count(state.NumPending); state.NumPending == 0 {
			c.pull.watch()
		}
		if c.idle >= idleInspections || mayDrop(info, c.fetched) {
			if err := c.skipOthers(ctx, stream); err != nil {
				return err
			}
		}
	}
	return c.keepUp(ctx, stream)
}

func leaderOf(info *jetstream.StreamInfo) string {
	if info.Cluster == nil {
		return ""
	}
	return info.Cluster.Leader
}

// skipOthers moves on to the reader's next message, or to the end. It asks the leader, since the consumer's replica may lag.
func (c *streamCursor) skipOthers(ctx context.Context, stream jetstream.Stream) error {
	at, head := endOf(c.info), uint64(0)
	if c.fetched.Next >= at.Next || c.fetched.Next == c.head || c.subscription.readsStore() {
		return nil
	}
	for _, subject := range c.subjects {
		message, err := messageFrom(ctx, stream, c.fetched.Next, subject)
		if err != nil {
			return err
		}
		if message != nil && message.Sequence < at.Next {
			at, head = position{Next: message.Sequence, Seen: message.Time}, message.Sequence
		}
	}
	c.fetched.Next, c.fetched.Seen, c.head = at.Next, later(c.fetched.Seen, at.Seen), head
	return nil
}

// keepUp writes a position that has moved without an acknowledgement, or that has vanished from the bucket.
// Each write costs the bus a sync, so it is prompt only where a stale position would look like a gap.
func (c *streamCursor) keepUp(ctx context.Context, stream jetstream.Stream) error {
	hasMoved := c.committed == c.latest && c.stored.Next != c.fetched.Next
	if c.idle < idleInspections && (!hasMoved || !mayDrop(c.info, c.stored)) {
		return nil
	}
	if c.idle = 0; !hasMoved {
		positions, err := c.client.positions(ctx)
		if err != nil {
			return err
		}
		found, err := positions.load(ctx, &c.subscription)
		if err != nil {
			return err
		}
		if found.Next != 0 {
			return c.subscription.holdInterest(ctx, stream, c.stored.in(c.info))
		}
	}
	return c.restore(ctx, stream)
}
