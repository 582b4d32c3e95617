package bus

import (
	"context"
	"time"
)

// replayLabel is, in the metadata of partition 0, a reference whose time identifies the last replay that was carried out.
const replayLabel = "_replayed"

// locate gives a new subscription its start, and moves the offsets back if a replay is due. The rest is left to attach.
func (c *groupCursor) locate(ctx context.Context, ends []int64) error {
	window := c.subscription.Window
	if window == nil {
		return nil
	}
	if len(c.next) == 0 && !window.Start.IsZero() {
		if err := c.rewind(ctx, window.Start, ends); err != nil {
			return err
		}
	}
	if window.replayIsDue(c.replayed) {
		if err := c.rewind(ctx, window.Replay.Since, ends); err != nil {
			return err
		}
		c.replayed = window.Replay.Requested
	}
	return nil
}

func (c *groupCursor) rewind(ctx context.Context, since time.Time, ends []int64) error {
	starts, err := c.client.bounds(ctx, len(ends), max(since.UnixMilli(), 0))
	if err != nil {
		return err
	}
	isNew := len(c.next) == 0 && !c.client.oldest
	for number, start := range starts {
		partition := int32(number)
		if start < 0 { // Nothing is that recent.
			start = ends[number]
		}
		if offset, known := c.next[partition]; known {
			c.next[partition] = min(offset, start)
		} else if isNew {
			c.next[partition] = start
		}
	}
	return nil
}

func (c *groupCursor) noteReplay(references map[string]reference) {
	if !c.replayed.IsZero() {
		references[replayLabel] = reference{Stored: c.replayed.UnixNano()}
	}
}

func (c *groupCursor) readReplay(references map[string]reference) {
	if at, noted := references[replayLabel]; noted {
		c.replayed = time.Unix(0, at.Stored)
	}
}
