package bus

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// idleConsumer is how long the server keeps a consumer that nobody reads from.
const idleConsumer = 30 * time.Second

var (
	errRetention = errors.New("the bus's stream does not keep events for later readers; set retention: 0 in its streamConfig")
	errSilent    = errors.New("the consumer does not answer")
)

// windowCursor keeps its position in a key, and reads ahead of it through a consumer that is thrown away at each failure.
// It reads every subject, so that any jump in the sequence is a gap.
type windowCursor struct {
	client       *jetStreamClient
	subscription Subscription

	positions positions
	// stored is the position on the bus, and fetched that after all that fetch has returned.
	stored, fetched position
	progress        progress
	pull            *pull
}

func (c *windowCursor) streamName() string {
	if store := c.subscription.Window.Store; store != nil {
		return store.stream
	}
	return StreamName
}

// load leaves the position to attach, since a store's first readers get theirs only just before its stream is made.
func (c *windowCursor) load(context.Context) (Kept, error) { return Kept{}, nil }

func (c *windowCursor) attach(ctx context.Context, _ Kept) error {
	c.close()
	session, err := c.client.session(ctx)
	if err != nil {
		return err
	}
	stream, err := session.js.Stream(ctx, c.streamName())
	if err != nil {
		return err
	}
	if stream.CachedInfo().Config.Retention != jetstream.LimitsPolicy {
		return errRetention
	}
	if c.positions, err = c.client.positions(ctx); err != nil {
		return err
	}
	if err := c.locate(ctx, stream); err != nil {
		return err
	}
	if err := c.positions.store(ctx, &c.subscription, c.stored); err != nil {
		return err
	}
	consumer, err := createThrowaway(ctx, stream, jetstream.ConsumerConfig{
		Description: c.subscription.Name, DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: c.fetched.Next,
		AckPolicy: jetstream.AckNonePolicy, InactiveThreshold: idleConsumer,
	})
	if err == nil {
		c.pull, err = newPull(session, consumer.CachedInfo(), windowBatchBytes, c.client.timing)
	}
	return err
}

// locate sets fetched, and at first stored.
func (c *windowCursor) locate(ctx context.Context, stream jetstream.Stream) error {
	info, window := stream.CachedInfo(), c.subscription.Window
	at := c.fetched
	if at.Next == 0 {
		var err error
		if at, err = c.positions.load(ctx, &c.subscription); err != nil {
			return err
		}
	}
	if at.Next == 0 {
		at = position{Next: info.State.LastSeq + 1, Seen: info.TimeStamp}
		if !window.Start.IsZero() {
			var err error
			if at.Next, err = seek(ctx, stream, window.Start); err != nil {
				return err
			}
		}
	}
	wasLost, first := at.isLostWith(info) && !at.Seen.IsZero(), max(info.State.FirstSeq, 1)
	missed := first - min(first, at.in(info))
	at.Next, at.Seen = max(at.in(info), first), info.TimeStamp

	if window.replayIsDue(at.Replayed) {
		start, err := seek(ctx, stream, window.Replay.Since)
		if err != nil {
			return err
		}
		at.Next, at.Replayed = min(at.Next, start), window.Replay.Requested
	}
	if wasLost && missed == 0 {
		window.OnGap(0)
	}
	if c.fetched = at; c.stored.Next == 0 {
		c.stored = at
	}
	c.progress.advance(at.Next, missed, window)
	return nil
}

func (c *windowCursor) fetch(ctx context.Context) ([]*Record, error) {
	messages, err := c.pull.next(ctx, 0)
	if err != nil {
		return nil, err
	}
	if len(messages) == 0 && c.pull.lapsed {
		return nil, errSilent
	}
	window := c.subscription.Window
	ours := StreamName + "." + window.Source + "."
	records, missed := make([]*Record, len(messages)), uint64(0)
	for i, message := range messages {
		offset := int64(message.sequence) //nolint:gosec // No stream is that long.
		missed += message.sequence - min(message.sequence, c.fetched.Next)
		switch {
		case window.Store != nil:
			records[i] = &Record{Offset: offset, Stored: message.stored, body: message.Data}
		case strings.HasPrefix(message.Subject, ours):
			records[i] = c.subscription.newRecord(0, offset, message.stored, message.Data)
		default:
			records[i] = &Record{Offset: offset, Stored: message.stored, Foreign: true}
		}
		c.fetched.Next = message.sequence + 1
	}
	c.progress.advance(c.fetched.Next, missed, window)
	return records, nil
}

func (c *windowCursor) commit(ctx context.Context, last map[int32]*Record, _ Kept) error {
	session, err := c.client.session(ctx)
	if err != nil {
		return err
	}
	c.stored.Next, c.stored.Seen = uint64(last[0].Offset)+1, last[0].Stored //nolint:gosec // It is a sequence.
	return positions{js: session.js}.store(ctx, &c.subscription, c.stored)
}

// inspect asks the server to tell a source's events from the others only when there are many.
func (c *windowCursor) inspect(ctx context.Context) (int64, error) {
	session, err := c.client.session(ctx)
	if err != nil {
		return 0, err
	}
	stream, err := session.js.Stream(ctx, c.streamName())
	if err != nil {
		return 0, err
	}
	held, window := stream.CachedInfo().State, c.subscription.Window
	end := held.LastSeq + 1
	unread := end - min(end, max(c.progress.behind(held.FirstSeq, window), held.FirstSeq))
	if window.Store == nil && unread > batchRecords {
		probe, err := createThrowaway(ctx, stream, jetstream.ConsumerConfig{
			FilterSubject: StreamName + "." + window.Source + ".*", DeliverPolicy: jetstream.DeliverByStartSequencePolicy, OptStartSeq: end - unread,
			InactiveThreshold: time.Second,
		})
		if err != nil {
			return 0, err
		}
		unread = probe.CachedInfo().NumPending
	}
	return int64(unread), nil //nolint:gosec // No stream is that long.
}

func (c *windowCursor) close() {
	if c.pull != nil {
		c.pull.close()
		c.pull = nil
	}
}
