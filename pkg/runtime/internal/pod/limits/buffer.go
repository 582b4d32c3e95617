// Package limits bounds what tenants can make a data-plane pod hold.
package limits

import (
	"context"
	"sync/atomic"
	"time"
)

const (
	// An eighth of the buffer is reserved for shares that hold no more than a 512th of it.
	reservedPart = 8
	lightPart    = 512
)

// Buffer accounts for the memory of all work in flight, so that the stuck cannot crowd out the rest.
//
// A tenant may hold as much as is left free, which is at most half of the buffer. Within a tenant
// a share may hold half of what is left to that tenant, and a reserve is kept for shares that hold little.
type Buffer struct {
	size   int64
	used   atomic.Int64
	parent *Buffer
}

// NewBuffer returns a buffer of size bytes.
func NewBuffer(size int) *Buffer { return &Buffer{size: int64(size)} }

// Tenant returns a new tenant's view of the buffer.
func (b *Buffer) Tenant() *Buffer { return &Buffer{size: b.size, parent: b} }

// Used returns the bytes that are taken.
func (b *Buffer) Used() int { return int(b.used.Load()) }

func (b *Buffer) free() int64 {
	if b.parent != nil {
		return b.parent.free() - b.used.Load()
	}
	return b.size - b.used.Load()
}

// Take charges memory that a share has admitted. Memory common to several shares is charged once.
func (b *Buffer) Take(size int) {
	for ; b != nil; b = b.parent {
		b.used.Add(int64(size))
	}
}

// Release undoes Take.
func (b *Buffer) Release(size int) { b.Take(-size) }

// Share is what one party keeps from being freed. Its zero value holds nothing.
type Share struct{ held atomic.Int64 }

// Admit adds size to the share, unless that would be more than its due.
func (s *Share) Admit(buffer *Buffer, size int) bool {
	held, free := s.held.Add(int64(size)), buffer.free()
	if held > buffer.size/lightPart {
		free -= buffer.size / reservedPart
	}
	if held > free/2 {
		s.Leave(size)
		return false
	}
	return true
}

// Leave undoes Admit.
func (s *Share) Leave(size int) { s.held.Add(-int64(size)) }

// IsEmpty reports whether the share holds nothing.
func (s *Share) IsEmpty() bool { return s.held.Load() == 0 }

// Claim is memory that is charged to both a buffer and a share, and that can grow.
type Claim struct {
	Buffer *Buffer
	Share  *Share
	size   int
}

// Grow adds size to the claim, if the share admits it.
func (c *Claim) Grow(size int) bool {
	if !c.Share.Admit(c.Buffer, size) {
		return false
	}
	c.Buffer.Take(size)
	c.size += size
	return true
}

// GrowWithin is Grow for what cannot be refused: it waits for room until ctx ends or the timeout passes.
func (c *Claim) GrowWithin(ctx context.Context, timeout time.Duration, size int) bool {
	for deadline := time.Now().Add(timeout); !c.Grow(size); time.Sleep(10 * time.Millisecond) {
		if ctx.Err() != nil || time.Now().After(deadline) {
			return false
		}
	}
	return true
}

// Detach takes the claim off the share and returns its size, which the caller must release from the buffer.
func (c *Claim) Detach() int {
	size := c.size
	c.Share.Leave(size)
	c.size = 0
	return size
}

// Release gives everything back.
func (c *Claim) Release() { c.Buffer.Release(c.Detach()) }
