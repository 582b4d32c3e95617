package jetstream

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/errgroup"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// census finds the positions in stores during one pass. It lists the bucket once, when it is first asked.
type census struct {
	owner bus.Owner
	plans []bus.StorePlan

	// keys has the subjects of the owner's positions by WholeID. strays has, by stream, the readers that no plan has, once asked for.
	keys   map[string][]string
	strays map[string][]string
}

// of returns the positions in a store by WholeID: those of its plan's readers, and with strays also of any other.
func (c *census) of(ctx context.Context, bucket jetstream.Stream, plan bus.StorePlan, strays bool) (map[string][]position, error) {
	stored, err := c.read(ctx, bucket, plan, strays)
	if errors.Is(err, errPositionMoved) {
		c.keys, c.strays = nil, nil
		return c.read(ctx, bucket, plan, strays)
	}
	return stored, err
}

func (c *census) read(ctx context.Context, bucket jetstream.Stream, plan bus.StorePlan, strays bool) (map[string][]position, error) {
	if err := c.list(ctx, bucket); err != nil {
		return nil, err
	}
	var readers []string
	for _, reader := range plan.Readers {
		readers = append(readers, reader.WholeID())
	}
	if strays {
		if err := c.findStrays(ctx, bucket); err != nil {
			return nil, err
		}
		readers = append(readers, c.strays[plan.Stream]...)
	}
	stored := map[string][]position{}
	reads, ctx := errgroup.WithContext(ctx)
	reads.SetLimit(parallelPositions)
	for _, id := range readers {
		positions := make([]position, len(c.keys[id]))
		stored[id] = positions
		for i, key := range c.keys[id] {
			reads.Go(func() (err error) {
				if positions[i], err = loadPosition(ctx, bucket, key); err == nil && positions[i].Next == 0 {
					return errPositionMoved
				}
				return err
			})
		}
	}
	return stored, reads.Wait()
}

func (c *census) list(ctx context.Context, bucket jetstream.Stream) error {
	if c.keys != nil {
		return nil
	}
	keys, err := positionKeys(ctx, bucket)
	if err != nil {
		return err
	}
	c.keys = map[string][]string{}
	for _, key := range keys {
		if id, _ := bus.WholeIDIn(strings.TrimPrefix(key, keptSubjects)); strings.HasPrefix(id, c.owner.ID()) {
			c.keys[id] = append(c.keys[id], key)
		}
	}
	return nil
}

// findStrays reads a position of each reader that no plan has, which includes those of the bus's own stream.
func (c *census) findStrays(ctx context.Context, bucket jetstream.Stream) error {
	if c.strays != nil {
		return nil
	}
	unplanned, strays := maps.Clone(c.keys), map[string][]string{}
	for _, plan := range c.plans {
		for _, reader := range plan.Readers {
			delete(unplanned, reader.WholeID())
		}
	}
	for id, keys := range unplanned {
		message, err := bucket.GetLastMsgForSubject(ctx, keys[0])
		if errors.Is(err, jetstream.ErrMsgNotFound) {
			return errPositionMoved
		} else if err != nil {
			return err
		}
		// A damaged position does not tell its stream, and its reader cannot run.
		if at := new(position); json.Unmarshal(message.Data, at) == nil {
			strays[at.Stream] = append(strays[at.Stream], id)
		}
	}
	c.strays = strays
	return nil
}
