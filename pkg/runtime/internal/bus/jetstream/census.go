package jetstream

import (
	"context"
	"encoding/json"
	"errors"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// census finds the positions of stores during one pass. It lists the bucket once, when it is first asked.
type census struct {
	owner bus.Owner
	plans []bus.StorePlan

	// keys has the subjects of the owner's positions by WholeID, and streams the stream that each such reader reads, if known.
	keys    map[string][]string
	streams map[string]string
}

// of returns the positions in a store, by WholeID.
func (c *census) of(ctx context.Context, bucket jetstream.Stream, plan bus.StorePlan) (map[string][]position, error) {
	stored, err := c.read(ctx, bucket, plan.Stream)
	if errors.Is(err, errPositionMoved) {
		c.keys = nil
		return c.read(ctx, bucket, plan.Stream)
	}
	return stored, err
}

func (c *census) read(ctx context.Context, bucket jetstream.Stream, stream string) (map[string][]position, error) {
	if c.keys == nil {
		if err := c.list(ctx, bucket); err != nil {
			return nil, err
		}
	}
	stored := map[string][]position{}
	for id, keys := range c.keys {
		for _, key := range keys {
			own, isKnown := c.streams[id]
			if isKnown && own != stream {
				break
			}
			at, err := loadPosition(ctx, bucket, key)
			switch {
			case errors.As(err, new(*json.SyntaxError)) && !isKnown:
				continue // It fails its own reader, whose store it does not tell.
			case err != nil:
				return nil, err
			case at.Next == 0:
				return nil, errPositionMoved
			case !isKnown:
				c.streams[id] = at.Stream
			}
			if c.streams[id] == stream {
				stored[id] = append(stored[id], at)
			}
		}
	}
	return stored, nil
}

func (c *census) list(ctx context.Context, bucket jetstream.Stream) error {
	keys, err := positionKeys(ctx, bucket)
	if err != nil {
		return err
	}
	c.keys, c.streams = map[string][]string{}, map[string]string{}
	for _, key := range keys {
		if id, _ := bus.WholeIDIn(strings.TrimPrefix(key, keptSubjects)); strings.HasPrefix(id, c.owner.ID()) {
			c.keys[id] = append(c.keys[id], key)
		}
	}
	for _, plan := range c.plans {
		for _, reader := range plan.Readers {
			c.streams[reader.WholeID()] = plan.Stream
		}
	}
	return nil
}
