package bus

import "time"

// Lifetime is that of a claim by a client from ConnectQuick.
const Lifetime = 1500 * time.Millisecond

// ConnectQuick returns Connect with short elections, whose terms outlast their confirmation by grace.
func ConnectQuick(grace time.Duration) func(Options) (Client, error) {
	quick := defaultTiming
	quick.probe, quick.retry, quick.renew = 100*time.Millisecond, 20*time.Millisecond, 50*time.Millisecond
	quick.validity, quick.lifetime, quick.grace = time.Second, Lifetime, grace
	return func(options Options) (Client, error) { return connect(options, quick) }
}

// EndGrace lets the events that a Purger has seen so far count as old enough, and has its next pass not wait.
func (p *Purger) EndGrace() {
	for i := range p.marks {
		p.marks[i].at = p.marks[i].at.Add(-grace)
	}
	p.lastPass, p.subjectsFrom = time.Time{}, time.Time{}
}

// ID begins the key of a position.
func (s *Subscription) ID() string { return s.id() }
