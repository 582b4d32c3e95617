package superstream

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

// maxUnconfirmed is where a connection stops taking calls. It is below what the broker takes before it stops reading.
const maxUnconfirmed = 32768

var errBusy = errors.New("too many events await the broker's confirmation")

type messageID struct {
	publisher uint8
	sequence  uint64
}

// confirms tracks the messages of one connection that the broker has yet to answer, even if their callers have left.
type confirms struct {
	lastID atomic.Uint64

	mu   sync.Mutex
	open map[messageID]*batch
}

func (c *confirms) add(b *batch) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.open) >= maxUnconfirmed {
		return errBusy
	}
	if c.open == nil {
		c.open = map[messageID]*batch{}
	}
	b.sent, b.unconfirmed = time.Now(), len(b.messages)
	for _, id := range b.messages {
		c.open[id] = b
	}
	return nil
}

func (c *confirms) remove(b *batch) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, id := range b.messages {
		delete(c.open, id)
	}
}

// settle applies a frame of confirmations or errors to their batches.
func (c *confirms) settle(f *frame) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	publisher, count := f.take(1)[0], f.uint32()
	if f.isShort {
		return errNotStreams
	}
	for range count {
		id := messageID{publisher, f.uint64()}
		var failure error
		if f.key == publishError {
			failure = fmt.Errorf("the event's partition did not take it: %w", refusal(f.uint16()))
		}
		if f.isShort {
			return errNotStreams
		}
		b := c.open[id]
		delete(c.open, id)
		switch {
		case b == nil:
		case failure != nil:
			b.finish(failure)
		default:
			b.unconfirmed--
			if b.unconfirmed == 0 {
				b.finish(nil)
			}
		}
	}
	return nil
}

// fail gives up on a publisher's messages, which the broker will no longer answer.
func (c *confirms) fail(publisher uint8, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for id, b := range c.open {
		if id.publisher == publisher {
			delete(c.open, id)
			b.finish(err)
		}
	}
}

func (c *confirms) hasOlderThan(limit time.Time) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, b := range c.open {
		if b.sent.Before(limit) {
			return true
		}
	}
	return false
}
