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

// ledger holds the messages of one connection that the broker has yet to answer, whether or not their callers still wait.
type ledger struct {
	lastID atomic.Uint64

	mu   sync.Mutex
	open map[messageID]*batch
}

func (l *ledger) enter(b *batch) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.open) >= maxUnconfirmed {
		return errBusy
	}
	if l.open == nil {
		l.open = map[messageID]*batch{}
	}
	b.sent, b.unconfirmed = time.Now(), len(b.messages)
	for _, id := range b.messages {
		l.open[id] = b
	}
	return nil
}

func (l *ledger) withdraw(b *batch) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, id := range b.messages {
		delete(l.open, id)
	}
}

// settle takes a frame of confirmations or of errors.
func (l *ledger) settle(f *frame) error {
	l.mu.Lock()
	defer l.mu.Unlock()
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
		b := l.open[id]
		delete(l.open, id)
		switch {
		case b == nil:
		case failure != nil:
			b.finish(failure)
		default:
			if b.unconfirmed--; b.unconfirmed == 0 {
				b.finish(nil)
			}
		}
	}
	return nil
}

// fail gives up on a publisher's messages, which the broker will no longer answer.
func (l *ledger) fail(publisher uint8, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for id, b := range l.open {
		if id.publisher == publisher {
			delete(l.open, id)
			b.finish(err)
		}
	}
}

func (l *ledger) hasOlderThan(limit time.Time) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, b := range l.open {
		if b.sent.Before(limit) {
			return true
		}
	}
	return false
}
