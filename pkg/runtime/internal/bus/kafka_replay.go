package bus

import (
	"context"
	"time"
)

// replayLabel is, in the metadata of partition 0, a reference whose time identifies the last replay that was carried out.
const replayLabel = "_replayed"

// replay moves the loaded offsets back, if that is due. A partition without an offset is left to attach.
func (c *groupCursor) replay(ctx context.Context, ends []int64) error {
	window := c.subscription.Window
	if !window.replayIsDue(c.replayed) {
		return nil
	}
	starts, err := c.client.bounds(ctx, len(ends), max(window.Replay.Since.UnixMilli(), 0))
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
	c.replayed = window.Replay.Requested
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
