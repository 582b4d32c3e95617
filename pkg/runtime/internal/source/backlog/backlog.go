// Package backlog holds messages for the bus on behalf of origins that neither wait nor send again.
package backlog

import (
	"context"
	"fmt"
	"sync"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	// Limit is how many bytes of payload may wait.
	Limit = 16 << 20
	// overhead is charged for each payload, so that tiny ones are bounded too.
	overhead = 32
)

// ErrFull is the cause given for a message that is dropped.
var ErrFull = fmt.Errorf("dropped, since %d MiB of messages already wait for the bus", Limit>>20)

// Add takes a payload, or the reason why a message has none. It never waits.
type Add func(payload []byte, err error)

// Run calls receive, and emits what that adds, in order. It returns the error of receive once all is emitted.
func Run(ctx context.Context, sink source.Sink, receive func(context.Context, Add) error) error {
	b := &backlog{sink: sink}
	b.changed = sync.NewCond(&b.mutex)
	receiving, stop := context.WithCancel(ctx)
	defer stop()
	received := make(chan error, 1)
	go func() {
		defer b.close()
		received <- receive(receiving, b.add)
	}()

	var refusal error
	for payload, more := b.take(); more; payload, more = b.take() {
		if refusal == nil {
			refusal = sink.Emit(ctx, source.Event{Payload: payload})
		}
		if refusal != nil {
			stop()
			sink.Skip(fmt.Errorf("dropped: %w", refusal))
		}
	}
	if refusal != nil {
		return refusal
	}
	return <-received
}

type backlog struct {
	sink source.Sink

	mutex    sync.Mutex
	changed  *sync.Cond
	payloads [][]byte
	size     int
	closed   bool
}

func (b *backlog) add(payload []byte, err error) {
	if err == nil && !b.admit(payload) {
		err = ErrFull
	}
	if err != nil {
		b.sink.Skip(err)
	}
}

func (b *backlog) admit(payload []byte) bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	size := b.size + len(payload) + overhead
	// A lone message of any size is the bus's to judge.
	if b.closed || size > Limit && b.size > 0 {
		return false
	}
	b.payloads, b.size = append(b.payloads, payload), size
	b.changed.Signal()
	return true
}

func (b *backlog) take() (payload []byte, more bool) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for len(b.payloads) == 0 {
		if b.closed {
			return nil, false
		}
		b.changed.Wait()
	}
	payload, b.payloads[0] = b.payloads[0], nil
	b.payloads, b.size = b.payloads[1:], b.size-len(payload)-overhead
	return payload, true
}

func (b *backlog) close() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.closed = true
	b.changed.Signal()
}
