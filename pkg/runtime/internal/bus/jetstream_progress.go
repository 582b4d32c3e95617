package bus

import "sync"

// progress is how far a windowCursor has fetched. It counts each missed message once, whether a reader that is stuck is
// overtaken by the stream's limits, or one that goes on finds the hole.
type progress struct {
	mu sync.Mutex
	// foreseen counts the messages after next that have been reported as missed.
	next, foreseen uint64
}

func (p *progress) advance(next, missed uint64, window *Window) {
	p.mu.Lock()
	defer p.mu.Unlock()
	known := min(missed, p.foreseen)
	if p.next, p.foreseen = next, p.foreseen-known; missed > known {
		window.OnGap(int64(missed - known)) //nolint:gosec // No stream is that long.
	}
}

// behind returns the next sequence to fetch, given the first that the stream still has. A batch may be on its way.
func (p *progress) behind(first uint64, window *Window) uint64 {
	p.mu.Lock()
	defer p.mu.Unlock()
	if counted := p.next + batchRecords + p.foreseen; first > counted {
		p.foreseen += first - counted
		window.OnGap(int64(first - counted)) //nolint:gosec // As above.
	}
	return p.next
}
