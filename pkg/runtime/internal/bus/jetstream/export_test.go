package jetstream

import "time"

// EndGrace lets the events that a Purger has seen so far count as old enough, and has its next pass not wait.
func (p *Purger) EndGrace() {
	for i := range p.marks {
		p.marks[i].at = p.marks[i].at.Add(-grace)
	}
	p.lastPass, p.subjectsFrom = time.Time{}, time.Time{}
}
