package jetstream

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go/jetstream"
)

// idleInspections is the number of inspections between the writes of a position that no acknowledgement moves.
const idleInspections = 6

var errStreamChanged = errors.New("the stream has lost messages, or has a new leader")

func (c *streamCursor) Inspect(ctx context.Context) error {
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
		next, err := c.nextOwn(ctx, stream)
		if err == nil {
			err = c.count(ctx, state.NumPending)
		}
		if err != nil {
			return err
		}
		if next.Next >= c.fetched.Next {
			c.fetched.Next, c.fetched.Seen = next.Next, later(c.fetched.Seen, next.Seen)
			if next.Next < endOf(info).Next {
				c.head = next.Next
			}
		}
		if state.NumPending == 0 {
			c.pull.watch()
		}
	}
	return c.refreshPosition(ctx, stream)
}

func leaderOf(info *jetstream.StreamInfo) string {
	if info.Cluster == nil {
		return ""
	}
	return info.Cluster.Leader
}

// nextOwn returns the position of the reader's next message, or the end, or nothing while there is no need to look.
// It asks the leader, since the consumer's replica may lag.
func (c *streamCursor) nextOwn(ctx context.Context, stream jetstream.Stream) (position, error) {
	at, isDue := endOf(c.info), c.idle >= idleInspections || mayDrop(c.info, c.fetched)
	if !isDue || c.fetched.Next >= at.Next || c.fetched.Next == c.head || readsStore(&c.subscription) {
		return position{}, nil
	}
	for _, subject := range subjectsOf(&c.subscription) {
		message, err := messageFrom(ctx, stream, c.fetched.Next, subject)
		if err != nil {
			return position{}, err
		}
		if message != nil && message.Sequence < at.Next {
			at = position{Next: message.Sequence, Seen: message.Time}
		}
	}
	return at, nil
}

// refreshPosition writes a position that has moved without an acknowledgement, or that has vanished from the bucket.
// Each write costs the bus a sync, so it is prompt only where a stale position would look like a gap.
func (c *streamCursor) refreshPosition(ctx context.Context, stream jetstream.Stream) error {
	hasMoved := c.committed == c.latest && c.stored.Next != c.fetched.Next
	if c.idle < idleInspections && (!hasMoved || !mayDrop(c.info, c.stored)) {
		return nil
	}
	c.idle = 0
	if !hasMoved {
		bucket, err := c.client.keptBucket(ctx)
		if err != nil {
			return err
		}
		found, err := loadPosition(ctx, bucket, positionSubject(&c.subscription))
		if err != nil {
			return err
		}
		if found.Next != 0 {
			return holdInterest(ctx, &c.subscription, stream, c.stored.in(c.info))
		}
	}
	return c.restore(ctx, stream)
}
