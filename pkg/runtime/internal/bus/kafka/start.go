package kafka

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// eventStarts has, for one partition, the offset from which each event is read.
type eventStarts map[bus.EventName]int64

// after returns, in the form of commitMetadata.Starts, those that lie after an offset.
func (s eventStarts) after(offset int64) map[int64]string {
	starts := map[int64]string{}
	for event, start := range s {
		if start > offset {
			starts[start] = strings.TrimSpace(starts[start] + " " + tagOf(event))
		}
	}
	return starts
}

// start sets the positions for the subscription as it is now: with its new events, and after a replay that is due.
func (c *groupCursor) start(ctx context.Context, topic extent, commits map[int32]commit) error {
	positions, err := positionsIn(commits, topic)
	if err != nil {
		return err
	}
	if positions, err = c.recover(ctx, topic, positions); err != nil {
		return err
	}
	c.starts = make([]eventStarts, len(positions))
	if window := c.subscription.Window; window != nil {
		positions, err = c.startWindow(ctx, topic, window, positions, len(commits) == 0)
	} else {
		positions, err = c.startEvents(ctx, topic, commits, positions)
	}
	if err != nil {
		return err
	}
	c.committed, c.fetched = positions, slices.Clone(positions)
	return nil
}

// positionsIn returns a group's position in each partition. One that it has no commit for was added later, and is read whole.
func positionsIn(commits map[int32]commit, topic extent) ([]position, error) {
	positions := make([]position, len(topic.ends))
	for partition, committed := range commits {
		if int(partition) >= len(positions) {
			return nil, errStaleBroker
		}
		positions[partition] = committed.position
	}
	return positions, nil
}

func (c *groupCursor) startWindow(ctx context.Context, topic extent, window *bus.Window, positions []position, isNew bool) (_ []position, err error) {
	if isNew {
		if positions, err = c.startAt(ctx, topic, window.Start); err != nil {
			return nil, err
		}
	}
	if window.ReplayIsDue(c.replayed) {
		since, err := c.topic.positionsSince(ctx, topic, window.Replay.Since)
		if err != nil {
			return nil, err
		}
		for number, at := range since {
			if at.offset < positions[number].offset {
				positions[number] = at
			}
		}
		c.replayed = window.Replay.Requested
	}
	return positions, nil
}

// startEvents gives each event its start in each partition, and returns the earliest of them.
func (c *groupCursor) startEvents(ctx context.Context, topic extent, commits map[int32]commit, old []position) (_ []position, err error) {
	positions, byTime := make([]position, len(old)), map[time.Time][]position{}
	for i, event := range c.subscription.Events {
		isNew, since := len(commits) == 0 || !commits[0].metadata.reads(event), c.subscription.Starts[event]
		if isNew && byTime[since] == nil {
			if byTime[since], err = c.startAt(ctx, topic, since); err != nil {
				return nil, err
			}
		}
		for number, start := range old {
			committed := commits[int32(number)]
			if isNew {
				start = byTime[since][number]
			} else if own := committed.metadata.startOf(event); own > start.offset && own <= topic.ends[number] && start == committed.position {
				start = position{offset: own}
			}
			if i == 0 {
				positions[number], c.starts[number] = start, eventStarts{}
			}
			c.starts[number][event] = start.offset
			if start.offset < positions[number].offset {
				positions[number] = start
			}
		}
	}
	return positions, nil
}

// startAt returns where a new reader or event begins: at the oldest records of its own topic if the bus asks for that, and without a time at new ones.
func (c *groupCursor) startAt(ctx context.Context, topic extent, since time.Time) ([]position, error) {
	offsets := topic.ends
	if c.client.oldest && !c.topic.isStore() {
		offsets = topic.starts
	} else if !since.IsZero() {
		return c.topic.positionsSince(ctx, topic, since)
	}
	positions := make([]position, len(offsets))
	for number, offset := range offsets {
		positions[number].offset = offset
	}
	return positions, nil
}

// positionsSince returns in each partition the position before the first record of a time or later.
func (t eventTopic) positionsSince(ctx context.Context, topic extent, since time.Time) ([]position, error) {
	millis := max(since.UnixMilli(), 1)
	offsets, err := t.bounds(ctx, len(topic.ends), millis)
	if err != nil {
		return nil, err
	}
	positions := make([]position, len(offsets))
	for number, offset := range offsets {
		if offset < 0 { // Nothing is that recent.
			offset = topic.ends[number]
		}
		positions[number] = position{offset: offset, seen: millis - 1}
	}
	return positions, nil
}
