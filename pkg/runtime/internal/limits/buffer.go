// Package limits bounds what tenants can make a data-plane pod hold and reach.
package limits

import "sync/atomic"

// Buffer accounts for the memory of all work in flight.
//
// A share may hold at most half of what is still free. So one stuck subscriber stops at a third
// of the buffer, k of them together at k/(k+2), and one that holds little always finds room.
type Buffer struct {
	size int64
	used atomic.Int64
}

// NewBuffer returns a buffer of size bytes.
func NewBuffer(size int) *Buffer { return &Buffer{size: int64(size)} }

// Used returns the bytes that are taken.
func (b *Buffer) Used() int { return int(b.used.Load()) }

// Take charges memory that a share has admitted. Memory common to several shares is charged once.
func (b *Buffer) Take(size int) { b.used.Add(int64(size)) }

// Release undoes Take.
func (b *Buffer) Release(size int) { b.used.Add(-int64(size)) }

// Share is what one party keeps from being freed. Its zero value holds nothing.
type Share struct{ held atomic.Int64 }

// Admit adds size to the share, unless that would be more than its due.
func (s *Share) Admit(buffer *Buffer, size int) bool {
	if s.held.Add(int64(size)) > (buffer.size-buffer.used.Load())/2 {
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

// Detach takes the claim off the share and returns its size, which the caller must release from the buffer.
func (c *Claim) Detach() int {
	size := c.size
	c.Share.Leave(size)
	c.size = 0
	return size
}

// Release gives everything back.
func (c *Claim) Release() { c.Buffer.Release(c.Detach()) }
