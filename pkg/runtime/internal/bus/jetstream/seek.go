package jetstream

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

var errNoLeader = errors.New("the stream has no leader")

// leaderStream returns a stream whose info and messages come from its leader. Any other replica may lack the latest messages.
func leaderStream(ctx context.Context, js jetstream.JetStream, name string) (jetstream.Stream, error) {
	stream, err := js.Stream(ctx, name)
	if err != nil {
		return nil, err
	}
	if err := requireLeader(stream); err != nil {
		return nil, err
	}
	return stream, nil
}

// requireLeader is leaderStream for a stream whose info has just been fetched.
func requireLeader(stream jetstream.Stream) error {
	if !hasLeader(stream.CachedInfo()) {
		return errNoLeader
	}
	stream.CachedInfo().Config.AllowDirect = false // The library would let any replica answer GetMsg.
	return nil
}

// messageFrom returns the first message of a subject from a sequence on, or nil.
func messageFrom(ctx context.Context, stream jetstream.Stream, sequence uint64, subject string) (*jetstream.RawStreamMsg, error) {
	message, err := stream.GetMsg(ctx, sequence, jetstream.WithGetMsgSubject(subject))
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return nil, nil //nolint:nilnil // There is none.
	}
	return message, err
}

// firstSince returns the sequence of the first message that was stored at a time or later, or else of the next to come.
// The stream may have holes.
func firstSince(ctx context.Context, stream jetstream.Stream, since time.Time) (uint64, error) {
	held := stream.CachedInfo().State
	first := held.LastSeq + 1
	if held.Msgs > 0 && !held.FirstTime.Before(since) {
		return held.FirstSeq, nil
	}
	for low, high := max(held.FirstSeq, 1), first; low < high; {
		middle := low + (high-low)/2
		switch message, err := messageFrom(ctx, stream, middle, ">"); {
		case err != nil:
			return 0, err
		case message == nil:
			high = middle
		case message.Time.Before(since):
			low = message.Sequence + 1
		default:
			first, high = min(first, message.Sequence), middle
		}
	}
	return first, nil
}

// endOf returns the position after all that a stream holds.
func endOf(info *jetstream.StreamInfo) position {
	return position{Next: info.State.LastSeq + 1, Seen: later(info.TimeStamp, info.State.LastTime)}
}

// positionSince returns the position before all that was stored at a time or later.
func positionSince(ctx context.Context, stream jetstream.Stream, since time.Time) (position, error) {
	info := stream.CachedInfo()
	if end := endOf(info); since.After(end.Seen) {
		return end, nil
	}
	next, err := firstSince(ctx, stream, since)
	return position{Next: next, Seen: later(since, info.Created)}, err
}

// resolve returns the position in the stream that there is now. Next is lower than before if the stream has lost its
// storage or its last messages, whose sequences it then gives to new ones.
func (p position) resolve(ctx context.Context, stream jetstream.Stream) (position, error) {
	return p.resolveBy(ctx, stream, storedAt)
}

// storedAt returns when the first message from a sequence on was stored, or zero if there is none.
func storedAt(ctx context.Context, stream jetstream.Stream, sequence uint64) (time.Time, error) {
	message, err := messageFrom(ctx, stream, sequence, ">")
	if message == nil {
		return time.Time{}, err
	}
	return message.Time, nil
}

// storedAt is the function of that name for readers. Its answer carries a whole message, and after a reconnection all
// readers of a feed ask for the same one, so those that ask at the same time share a request.
func (c *client) storedAt(ctx context.Context, stream jetstream.Stream, sequence uint64) (time.Time, error) {
	session, err := c.session(ctx)
	if err != nil {
		return time.Time{}, err
	}
	key := keyOf(session, stream.CachedInfo())
	name := fmt.Sprintf("%p %s %d %s %d", key.session, key.name, key.created, key.leader, sequence)
	stored, err, _ := c.lookups.Do(name, func() (any, error) { return storedAt(ctx, stream, sequence) })
	return stored.(time.Time), err
}

// resolveBy is resolve with its own storedAt.
func (p position) resolveBy(ctx context.Context, stream jetstream.Stream, storedAt func(context.Context, jetstream.Stream, uint64) (time.Time, error)) (position, error) {
	info := stream.CachedInfo()
	p.Next, p.Seen = p.in(info), later(p.Seen, info.Created)
	if p.Next <= max(info.State.FirstSeq, 1) || !info.State.LastTime.IsZero() && !info.State.LastTime.After(p.Seen) {
		return p, nil
	}
	before, err := storedAt(ctx, stream, p.Next-1)
	if err != nil || !before.IsZero() && !before.After(p.Seen) {
		return p, err
	}
	newer, err := firstSince(ctx, stream, p.Seen.Add(time.Nanosecond))
	if err == nil {
		p.Next = min(p.Next, newer)
	}
	return p, err
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
