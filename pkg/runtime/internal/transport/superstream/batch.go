package superstream

import (
	"context"
	"fmt"
	"time"
)

// publishOverhead is what a frame adds to one message: size, key, version, publisher, count, ID and length.
const publishOverhead = 4 + 2 + 2 + 1 + 4 + 8 + 4

// batch is one call's messages for one connection. It is written in one piece, so that no
// publisher can be declared again in its middle and store a later message without an earlier one.
type batch struct {
	connection *connection
	frames     fields
	messages   []messageID
	sent       time.Time
	// unconfirmed is guarded by confirms.mu once the batch has been added.
	unconfirmed int
	outcome     chan error
}

func newBatch(c *connection) *batch { return &batch{connection: c, outcome: make(chan error, 1)} }

func (b *batch) add(publisher uint8, message []byte) error {
	if limit := b.connection.frameSize - publishOverhead; len(message) > limit {
		return fmt.Errorf("%w: it takes %d bytes with its attributes, and the broker's stream.frame_max leaves room for %d", errTooLarge, len(message), limit)
	}
	id := messageID{publisher, b.connection.confirms.lastID.Add(1)}
	b.frames = append(b.frames.header(publish, publishOverhead-8+len(message)), publisher).uint32(1).uint64(id.sequence).bytes(message)
	b.messages = append(b.messages, id)
	return nil
}

func (b *batch) send(ctx context.Context) error {
	c := b.connection
	if err := c.confirms.add(b); err != nil {
		return err
	}
	err := c.write(ctx, b.frames)
	b.frames = nil
	if err != nil {
		c.confirms.remove(b)
		return b.interruption(ctx)
	}
	return nil
}

func (b *batch) wait(ctx context.Context) error {
	select {
	case err := <-b.outcome:
		return err
	case <-ctx.Done():
	case <-b.connection.alive.Done():
	}
	if len(b.outcome) > 0 {
		return <-b.outcome
	}
	return b.interruption(ctx)
}

func (b *batch) interruption(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	return fmt.Errorf("the broker did not confirm: %s", causeOf(context.Cause(b.connection.alive)))
}

// finish reports the batch's outcome. Only the first call counts.
func (b *batch) finish(err error) {
	select {
	case b.outcome <- err:
	default:
	}
}
