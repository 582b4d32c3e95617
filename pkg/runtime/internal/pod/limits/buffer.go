// Package limits bounds what tenants can make a data-plane pod hold.
//
// A Buffer counts the memory, a Share says how much of it one party may keep, and a Claim charges both. Taking and
// releasing use only atomics. Those who wait for a full share stand in its line, and only the first of them tries.
package limits

import (
	"context"
	"sync/atomic"
	"time"
)

// recheckPause is how long a waiter ignores the releases of others after one that did not help. Without it each event
// of a busy pod would pay for waking those who wait behind a hung subscriber.
const recheckPause = 10 * time.Millisecond

// Buffer accounts for the memory of all work in flight, so that the stuck cannot crowd out the rest.
//
// A tenant may hold as much as is left free, which is at most half of the buffer. Within a tenant
// a share may hold half of what is left to that tenant, and a reserve is kept for shares that hold little.
type Buffer struct {
	size   int64
	used   atomic.Int64
	parent *Buffer
	// isPart means that it is bounded by its own size and by what its parent has left, and not as a tenant is.
	isPart bool
	// released is closed at the next release. It is nil while nobody waits, and in a tenant's view.
	released atomic.Pointer[chan struct{}]
}

// NewBuffer returns a buffer of size bytes.
func NewBuffer(size int) *Buffer { return &Buffer{size: int64(size)} }

// Tenant returns a new tenant's view of the buffer.
func (b *Buffer) Tenant() *Buffer { return &Buffer{size: b.size, parent: b} }

// Part returns a buffer of at most size bytes within this one.
func (b *Buffer) Part(size int) *Buffer {
	return &Buffer{size: min(int64(size), b.size), parent: b, isPart: true}
}

// Used returns the bytes that are taken.
func (b *Buffer) Used() int { return int(b.used.Load()) }

func (b *Buffer) free() int64 {
	switch {
	case b.parent == nil:
		return b.size - b.used.Load()
	case b.isPart:
		return min(b.size-b.used.Load(), b.parent.free())
	default:
		return b.parent.free() - b.used.Load()
	}
}

func (b *Buffer) root() *Buffer {
	for b.parent != nil {
		b = b.parent
	}
	return b
}

// Take charges memory that a share has admitted. Memory common to several shares is charged once.
func (b *Buffer) Take(size int) {
	for ; b != nil; b = b.parent {
		b.used.Add(int64(size))
	}
}

// Release undoes Take.
func (b *Buffer) Release(size int) {
	if size == 0 {
		return
	}
	b.Take(-size)
	root := b.root()
	if released := root.released.Load(); released != nil && root.released.CompareAndSwap(released, nil) {
		close(*released)
	}
}

// Await calls try until it succeeds, and fails once ctx has ended. It tries again when it can receive from wake, and
// when any tenant has released memory.
func (b *Buffer) Await(ctx context.Context, wake <-chan struct{}, try func() bool) bool {
	if ctx.Err() == nil && try() {
		return true
	}
	for byOthers := false; ctx.Err() == nil; {
		released := b.nextRelease()
		if try() {
			return true
		}
		if byOthers {
			select {
			case <-time.After(recheckPause):
			case <-wake:
				byOthers = false
				continue
			case <-ctx.Done():
			}
		}
		select {
		case <-released:
			byOthers = true
		case <-wake:
			byOthers = false
		case <-ctx.Done():
		}
	}
	return false
}

func (b *Buffer) nextRelease() <-chan struct{} {
	for root := b.root(); ; {
		if released := root.released.Load(); released != nil {
			return *released
		}
		root.released.CompareAndSwap(nil, new(make(chan struct{})))
	}
}
