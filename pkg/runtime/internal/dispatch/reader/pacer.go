package reader

import "time"

const (
	// A target is down once this many events in a row have failed their first attempt.
	downAfter = 8
	// One permit accrues each probeInterval, up to probeBurst. Each success adds two more, up to maxCredit.
	probeInterval = 500 * time.Millisecond
	probeBurst    = 8
	maxCredit     = 256
)

// Pacer limits the rate of attempts at a failing target. Each retry needs a permit, and while the target is down so
// does each first attempt. Permits accrue slowly with time and quickly with successes, so a target that has recovered
// soon has its full rate again. The zero value is ready, and is not safe for concurrent use.
type Pacer struct {
	failures, credit int
	// spent is the time up to which the allowance has been used.
	spent time.Time
}

// IsDown reports whether first attempts need a permit too.
func (p *Pacer) IsDown() bool { return p.failures >= downAfter }

// Take takes a permit and returns 0, or returns how long to wait unless a success comes first.
func (p *Pacer) Take(now time.Time) time.Duration {
	if p.credit > 0 {
		p.credit--
		return 0
	}
	if earliest := now.Add(-probeBurst * probeInterval); p.spent.Before(earliest) {
		p.spent = earliest
	}
	next := p.spent.Add(probeInterval)
	if next.After(now) {
		return next.Sub(now)
	}
	p.spent = next
	return 0
}

// Answered notes an attempt that has shown the target to work.
func (p *Pacer) Answered() { p.failures, p.credit = 0, min(p.credit+2, maxCredit) }

// Failed notes a failed attempt. Only an event's first counts, since a few bad events do not make a dead target.
func (p *Pacer) Failed(isFirst bool) {
	if isFirst {
		p.failures++
	}
	if p.IsDown() {
		p.credit = 0
	}
}
