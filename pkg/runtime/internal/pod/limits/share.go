package limits

import (
	"context"
	"sync/atomic"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

const (
	// An eighth of the buffer is reserved for shares that hold no more than a 512th of it.
	reservedPart = 8
	lightPart    = 512
)

// Share is what one party keeps from being freed. Its zero value holds nothing.
type Share struct {
	held atomic.Int64
	// lines is nil until somebody has had to wait.
	lines atomic.Pointer[lines]
}

// lines holds those who wait for a share. Claims that hold some of it go first, since the others may be waiting for that.
type lines struct {
	growing, empty line
	// isOverdrawn is set while one claim may grow past the share's due.
	isOverdrawn atomic.Bool
}

// line is first in, first out, as a channel's senders are. The first in line holds head.
type line struct {
	length     atomic.Int32
	head, wake chan struct{}
}

func (l *lines) wake() {
	sleep.Wake(l.growing.wake)
	sleep.Wake(l.empty.wake)
}

// await calls try once it is the caller's turn in a line, until it succeeds or ctx ends.
func (l *lines) await(ctx context.Context, in *line, buffer *Buffer, try func() bool) bool {
	defer l.wake()
	in.length.Add(1)
	defer in.length.Add(-1)
	select {
	case in.head <- struct{}{}:
		defer func() { <-in.head }()
		return buffer.Await(ctx, in.wake, try)
	case <-ctx.Done():
		return false
	}
}

func (s *Share) ensureLines() *lines {
	if s.lines.Load() == nil {
		l := &lines{}
		for _, each := range []*line{&l.growing, &l.empty} {
			each.head, each.wake = make(chan struct{}, 1), make(chan struct{}, 1)
		}
		s.lines.CompareAndSwap(nil, l)
	}
	return s.lines.Load()
}

// Admit adds size to the share, unless that would be more than its due, or overtake those who wait. A share that stays
// light lets anyone pass, so that a large waiter in a crowded buffer does not keep small ones from the reserve.
func (s *Share) Admit(buffer *Buffer, size int) bool {
	l := s.lines.Load()
	hasLine := l != nil && l.growing.length.Load()+l.empty.length.Load() > 0
	return (!hasLine || buffer.isLight(s.held.Load()+int64(size))) && s.add(buffer, size)
}

// AdmitWhenFree is Admit, but waits in line until ctx ends.
func (s *Share) AdmitWhenFree(ctx context.Context, buffer *Buffer, size int) bool {
	l := s.ensureLines()
	return l.await(ctx, &l.empty, buffer, func() bool { return l.growing.length.Load() == 0 && s.add(buffer, size) })
}

func (s *Share) add(buffer *Buffer, size int) bool {
	for {
		held := s.held.Load()
		if !buffer.allows(held + int64(size)) {
			return false
		}
		if s.held.CompareAndSwap(held, held+int64(size)) {
			return true
		}
	}
}

// Leave undoes Admit. Release the memory from the buffer first, so that the next in line finds it free.
func (s *Share) Leave(size int) {
	s.held.Add(-int64(size))
	if l := s.lines.Load(); l != nil && size > 0 {
		l.wake()
	}
}

// IsEmpty reports whether the share holds nothing.
func (s *Share) IsEmpty() bool { return s.held.Load() == 0 }

func (b *Buffer) isLight(held int64) bool { return held <= b.size/lightPart }

// allows reports whether a share may hold that much.
func (b *Buffer) allows(held int64) bool {
	free := b.free()
	if !b.isLight(held) {
		free -= b.size / reservedPart
	}
	return held <= free/2
}
