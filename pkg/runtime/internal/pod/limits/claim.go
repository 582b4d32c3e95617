package limits

import (
	"context"
	"time"
)

// Claim is memory that is charged to both a buffer and a share, and that can grow.
type Claim struct {
	Buffer *Buffer
	Share  *Share
	size   int
	// mayOverdraw is true of at most one claim of a share.
	mayOverdraw bool
}

// Size returns the bytes that the claim holds.
func (c *Claim) Size() int { return c.size }

// Grow adds size to the claim, if the share admits it.
func (c *Claim) Grow(size int) bool {
	if size > 0 && !c.Share.Admit(c.Buffer, size) {
		return false
	}
	c.take(size)
	return true
}

func (c *Claim) take(size int) {
	c.Buffer.Take(size)
	c.size += size
}

// GrowWithin is Grow, but waits in line until ctx ends or the timeout passes.
//
// Claims that fill a share and all need more would wait for each other. So one of them at a time may grow as if it were
// alone in the share, until it is released. The buffer's own bounds still hold.
func (c *Claim) GrowWithin(ctx context.Context, timeout time.Duration, size int) bool {
	if c.Grow(size) {
		return true
	}
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	var isAdmitted bool
	switch l := c.Share.ensureLines(); {
	case c.size == 0:
		isAdmitted = c.Share.AdmitWhenFree(ctx, c.Buffer, size)
	case c.mayOverdraw:
		// The first in line may be waiting for this claim.
		isAdmitted = c.Buffer.Await(ctx, nil, func() bool { return c.overdraw(l, size) })
	default:
		isAdmitted = l.await(ctx, &l.growing, c.Buffer, func() bool { return c.Share.add(c.Buffer, size) || c.overdraw(l, size) })
	}
	if isAdmitted {
		c.take(size)
	}
	return isAdmitted
}

func (c *Claim) overdraw(l *lines, size int) bool {
	if !c.Buffer.allows(int64(c.size+size)) || !c.mayOverdraw && !l.isOverdrawn.CompareAndSwap(false, true) {
		return false
	}
	c.mayOverdraw = true
	c.Share.held.Add(int64(size))
	return true
}

// Detach gives everything back but keep bytes of the buffer, which the caller must release.
func (c *Claim) Detach(keep int) {
	c.Buffer.Release(c.size - keep)
	if c.mayOverdraw {
		c.Share.lines.Load().isOverdrawn.Store(false)
	}
	c.Share.Leave(c.size)
	c.size, c.mayOverdraw = 0, false
}

// Release gives everything back.
func (c *Claim) Release() { c.Detach(0) }
