package mqtt

import (
	"context"

	"golang.org/x/sync/semaphore"
)

const (
	// inboxBytes is how much may wait for the bus unacknowledged. A message that is larger waits alone.
	inboxBytes = 64 << 20
	// overheadBytes is what a message takes besides its topic and payload.
	overheadBytes = 128
	// inboxLength is the number of packet ids.
	inboxLength = 1 << 16
)

// inbox holds messages in order. It has one reader, who calls release when done with a message.
type inbox struct {
	messages chan *publication
	room     *semaphore.Weighted
	// first is the reader's. It has left messages, and is not taken yet.
	first *publication
}

func newInbox() inbox {
	return inbox{messages: make(chan *publication, inboxLength), room: semaphore.NewWeighted(inboxBytes)}
}

// add queues a message, and waits for room. Once ctx has ended it drops every message, so that none overtakes a dropped one.
func (i *inbox) add(ctx context.Context, message *publication) {
	if ctx.Err() != nil || i.room.Acquire(ctx, sizeOf(message)) != nil {
		return
	}
	select {
	case i.messages <- message:
	case <-ctx.Done():
	}
}

// peek returns the first message, or nil.
func (i *inbox) peek() *publication {
	if i.first == nil && len(i.messages) > 0 {
		i.first = <-i.messages
	}
	return i.first
}

func (i *inbox) take() *publication {
	first := i.peek()
	i.first = nil
	return first
}

func (i *inbox) release(message *publication) { i.room.Release(sizeOf(message)) }

func sizeOf(message *publication) int64 {
	return int64(min(len(message.topic)+cap(message.payload)+overheadBytes, inboxBytes))
}
