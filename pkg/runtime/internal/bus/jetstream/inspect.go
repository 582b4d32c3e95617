package jetstream

import (
	"context"
	"errors"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// idleInspections is the number of inspections between the writes of a position that no acknowledgement moves.
	idleInspections = 6
	// fewMessages is a backlog so short that a reader which moves has fetched it before its events could be counted.
	fewMessages = 16
)

var errStreamChanged = errors.New("the stream has lost messages, or has a new leader")

func (c *streamCursor) Inspect(ctx context.Context) error {
	_, stream, err := c.stream(ctx)
	if err != nil {
		return err
	}
	info := stream.CachedInfo()
	if c.fetched.isLostWith(info) || c.fetched.Next > endOf(info).Next || leaderOf(info) != leaderOf(c.info) {
		c.follower.Fail(errStreamChanged)
		return errStreamChanged
	}
	c.info = info
	c.idle++
	if err := c.recount(ctx, stream); err != nil {
		return err
	}
	c.isActive = false
	return c.refreshPosition(ctx, stream)
}

// recount updates the backlog as of a moment after info, and moves past what the stream has dropped and past other subjects.
func (c *streamCursor) recount(ctx context.Context, stream jetstream.Stream) error {
	read, state, err := c.feedState(ctx, stream)
	if err != nil {
		return err
	}
	if len(c.ready) == 0 {
		c.receive(c.follower.Take())
	}
	place := c.follower.State()
	// A consumer counts for this reader only if it has the same subjects, and stands where the reader does.
	isAlike := place.IsAtEnd && (state.NumPending == 0 || !place.IsWider && max(state.Delivered.Stream+1, state.Config.OptStartSeq) >= c.fetched.Next)
	if !isAlike && (!c.isActive || place.IsDropped || place.IsWider && state.NumPending > bus.BatchRecords) {
		c.follower.Leave()
		if read, state, err = c.feedState(ctx, stream); err != nil {
			return err
		}
		place = bus.FollowerState{IsAtEnd: true}
	}
	// What is still on its way would be taken for dropped.
	if !place.IsAtEnd || place.Mark < state.Delivered.Consumer {
		c.countEvents(ctx, stream, offsetOf(state.NumPending)+place.Kept)
		return nil
	}
	next, err := c.nextOwn(ctx, stream, state.NumPending > 0)
	if err != nil {
		return err
	}
	if !read.pull.isWatching() {
		// The number of the consumer leaves out what the stream has dropped up to now.
		_, now, err := c.stream(ctx)
		if err != nil {
			return err
		}
		if again, err := now.Consumer(ctx, read.pull.consumer); err != nil || again.CachedInfo().Delivered.Consumer > place.Mark {
			return err
		}
		c.skipDropped(now.CachedInfo().State.FirstSeq)
	}
	c.unread = unread{end: endOf(c.info).Next, count: state.NumPending}
	if next.Next >= c.fetched.Next {
		c.fetched.Next, c.fetched.Seen = next.Next, later(c.fetched.Seen, next.Seen)
		if state.NumPending == 0 {
			c.skipTo(next.Next)
		}
		if next.Next < endOf(c.info).Next {
			c.head = next.Next
		}
	}
	c.countEvents(ctx, stream, offsetOf(state.NumPending))
	return nil
}

// feedState returns the source of the reader's feed, and its consumer as it is now.
func (c *streamCursor) feedState(ctx context.Context, stream jetstream.Stream) (*source, *jetstream.ConsumerInfo, error) {
	opened, err := c.follower.Source(ctx)
	if err != nil {
		return nil, nil, err
	}
	read := opened.(*source)
	consumer, err := stream.Consumer(ctx, read.pull.consumer)
	if err != nil {
		if ctx.Err() == nil || errors.Is(ctx.Err(), context.DeadlineExceeded) {
			c.follower.Fail(err)
		}
		return nil, nil, err
	}
	read.pull.expect(consumer.CachedInfo().Delivered.Consumer)
	return read, consumer.CachedInfo(), nil
}

// countEvents sets the backlog from the number of messages that have not been fetched.
func (c *streamCursor) countEvents(ctx context.Context, stream jetstream.Stream, messages int64) {
	if readsStore(&c.subscription) {
		end := endOf(c.info).Next
		messages = offsetOf(end - min(c.fetched.Next, end))
		if c.packed.end <= c.fetched.Next {
			c.packed = packedAhead{end: c.fetched.Next}
		}
		if !c.isActive || messages > fewMessages {
			c.packed.count(ctx, stream, end, c.client.timing)
		}
		if within := c.fetched.Within; within.Offset == offsetOf(c.fetched.Next) && c.packed.end > c.fetched.Next {
			messages -= int64(within.Next)
		}
	}
	c.waiting.Store(messages + c.packed.extra + c.readyEvents())
}

func leaderOf(info *jetstream.StreamInfo) string {
	if info.Cluster == nil {
		return ""
	}
	return info.Cluster.Leader
}

// nextOwn returns the position of the reader's next message, or the end, or nothing while there is no need to look.
// Only the leader can say that there is none, since the consumer's replica may lag. Its answer would carry a whole
// message, of any size and for every reader, so one that is known to wait is found by its headers.
func (c *streamCursor) nextOwn(ctx context.Context, stream jetstream.Stream, isWaiting bool) (position, error) {
	at, isDue := endOf(c.info), c.idle >= idleInspections || mayDrop(c.info, c.fetched)
	if !isDue || c.fetched.Next >= at.Next || c.fetched.Next == c.head || readsStore(&c.subscription) {
		return position{}, nil
	}
	if isWaiting {
		return c.firstWaiting(ctx, stream), nil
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

// firstWaiting returns the position of the next message of a reader that is not reading, or nothing if it cannot tell.
func (c *streamCursor) firstWaiting(ctx context.Context, stream jetstream.Stream) (at position) {
	if c.isActive {
		return at
	}
	ctx, cancel := context.WithTimeout(ctx, c.client.timing.Request)
	defer cancel()
	config := consumerConfig("", subjectsOf(&c.subscription), c.fetched.Next)
	_ = scanHeaders(ctx, stream, config, 1, c.client.timing, func(message jetstream.Msg) {
		if metadata, err := message.Metadata(); err == nil && metadata.Sequence.Stream < endOf(c.info).Next {
			at = position{Next: metadata.Sequence.Stream, Seen: metadata.Timestamp}
		}
	})
	return at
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
