package kafka

import (
	"context"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// start sets the places for the subscription as it is now: with its new events, and after a replay that is due.
func (c *groupCursor) start(ctx context.Context, topic extent, marks map[int32]mark) (err error) {
	// A partition that a subscription has no mark for was added later, and is read whole.
	places := make([]place, len(topic.ends))
	for partition, mark := range marks {
		places[partition] = mark.place
	}
	if places, err = c.recover(ctx, topic, places); err != nil {
		return err
	}
	lanes := make([]lane, len(places))
	if window := c.subscription.Window; window != nil {
		places, err = c.startWindow(ctx, topic, window, places, len(marks) == 0)
	} else {
		places, err = c.startEvents(ctx, topic, marks, places, lanes)
	}
	if err != nil {
		return err
	}
	for number, at := range places {
		lanes[number].fetched = at
	}
	c.committed, c.merge.lanes = places, lanes
	return nil
}

func (c *groupCursor) startWindow(ctx context.Context, topic extent, window *bus.Window, places []place, isNew bool) (_ []place, err error) {
	if isNew {
		if places, err = c.startAt(ctx, topic, window.Start); err != nil {
			return nil, err
		}
	}
	if window.ReplayIsDue(c.replayed) {
		since, err := c.client.placesSince(ctx, topic, window.Replay.Since)
		if err != nil {
			return nil, err
		}
		for number, at := range since {
			if at.offset < places[number].offset {
				places[number] = at
			}
		}
		c.replayed = window.Replay.Requested
	}
	return places, nil
}

// startEvents gives each event its start in each lane, and returns the earliest of them.
func (c *groupCursor) startEvents(ctx context.Context, topic extent, marks map[int32]mark, old []place, lanes []lane) (_ []place, err error) {
	places, byTime := make([]place, len(old)), map[time.Time][]place{}
	for i, event := range c.subscription.Events {
		isNew, since := len(marks) == 0 || !marks[0].note.reads(event), c.subscription.Starts[event]
		if isNew && byTime[since] == nil {
			if byTime[since], err = c.startAt(ctx, topic, since); err != nil {
				return nil, err
			}
		}
		for number, start := range old {
			mark := marks[int32(number)]
			if isNew {
				start = byTime[since][number]
			} else if own := mark.note.startOf(event); own > start.offset && own <= topic.ends[number] && start == mark.place {
				start = place{offset: own}
			}
			if i == 0 {
				places[number], lanes[number].starts = start, map[bus.EventName]int64{}
			}
			if lanes[number].starts[event] = start.offset; start.offset < places[number].offset {
				places[number] = start
			}
		}
	}
	return places, nil
}

// startAt returns where a new reader or event begins: at the oldest records if the bus asks for that, and without a time at new ones.
func (c *groupCursor) startAt(ctx context.Context, topic extent, since time.Time) ([]place, error) {
	offsets := topic.ends
	if c.client.oldest {
		offsets = topic.starts
	} else if !since.IsZero() {
		return c.client.placesSince(ctx, topic, since)
	}
	places := make([]place, len(offsets))
	for number, offset := range offsets {
		places[number].offset = offset
	}
	return places, nil
}

// placesSince returns in each partition the place before the first record of a time or later.
func (c *client) placesSince(ctx context.Context, topic extent, since time.Time) ([]place, error) {
	millis := max(since.UnixMilli(), 1)
	offsets, err := c.bounds(ctx, len(topic.ends), millis)
	if err != nil {
		return nil, err
	}
	places := make([]place, len(offsets))
	for number, offset := range offsets {
		if offset < 0 { // Nothing is that recent.
			offset = topic.ends[number]
		}
		places[number] = place{offset: offset, seen: millis - 1}
	}
	return places, nil
}
