package jetstream

import (
	"context"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// start returns the position for the subscription as it is now: with its new subjects, and after a replay that is due.
func (c *streamCursor) start(ctx context.Context, stream jetstream.Stream, at position) (_ position, err error) {
	if first := c.client.firstSeen.Load(); at.Next == 0 && first != nil && stream.CachedInfo().Created.After(*first) && wasReadingAt(&c.subscription, *first) {
		// The bus has lost its storage, and the position with it.
		at.Next, at.Seen = 1, *first
	}
	if at.Next != 0 {
		if at, err = c.recover(ctx, stream, at); err != nil {
			return at, err
		}
	}
	window := c.subscription.Window
	if window == nil {
		return withSubjects(ctx, &c.subscription, stream, at)
	}
	if at.Next == 0 {
		if at, err = startAt(ctx, stream, window.Start); err != nil {
			return at, err
		}
	}
	if window.ReplayIsDue(at.Replayed) {
		since, err := positionSince(ctx, stream, window.Replay.Since)
		if err != nil {
			return at, err
		}
		at.Replayed = window.Replay.Requested
		if since.Next <= at.Next {
			at.Next, at.Seen, at.Within = since.Next, since.Seen, within{}
		}
	}
	return at, nil
}

// wasReadingAt tells whether the subscription read the bus's own stream at a time when this pod ran. A Sensor's triggers are as old as its pod.
func wasReadingAt(s *bus.Subscription, then time.Time) bool {
	return s.Window == nil || !readsStore(s) && !s.Window.Start.IsZero() && s.Window.Start.Before(then)
}

// startAt returns where a new reader begins, which without a time is at new messages.
func startAt(ctx context.Context, stream jetstream.Stream, since time.Time) (position, error) {
	if since.IsZero() {
		return endOf(stream.CachedInfo()), nil
	}
	return positionSince(ctx, stream, since)
}

// withSubjects gives each event that a position lacks its start, and moves the position to the earliest of all.
func withSubjects(ctx context.Context, s *bus.Subscription, stream jetstream.Stream, at position) (_ position, err error) {
	starts := map[string]position{}
	if at.Next == 0 {
		if starts, err = predecessorStarts(ctx, stream, s.Predecessors); err != nil {
			return at, err
		}
	}
	old, byTime := at, map[time.Time]position{}
	at.Next, at.Starts = 0, map[string]position{}
	for _, event := range s.Events {
		subject, since := subjectOf(event), s.Starts[event]
		start, known := starts[subject]
		if old.Next != 0 && (old.Subjects == nil || slices.Contains(old.Subjects, subject)) {
			start = old.Starts[subject]
			if start.Next <= old.Next {
				start = position{Next: old.Next, Seen: old.Seen}
			}
		} else if !known {
			start, known = byTime[since]
			if !known {
				if start, err = startAt(ctx, stream, since); err != nil {
					return at, err
				}
				byTime[since] = start
			}
		}
		at.Starts[subject] = start
		if at.Next == 0 || start.Next < at.Next {
			at.Next, at.Seen = start.Next, start.Seen
		}
	}
	return at, nil
}
