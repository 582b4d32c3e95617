package durable

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/millrace-dev/millrace/pkg/internal/sleep"
)

// The pause between an event's rounds doubles from the one to the other.
const firstRoundPause, longestRoundPause = 250 * time.Millisecond, 10 * time.Second

// deliver plays the part of a sender that resends: an event that nobody took gets round after round of its
// Subscription's retries. No further round starts once reading has ended.
func (p *pump) deliver(ctx, reading context.Context, t *task) (done bool) {
	pause := firstRoundPause
	for round := 0; ; round++ {
		current := p.course.Load()
		if current.target == nil {
			current = p.awaitCourse(reading, canDeliver)
		}
		if current == nil || p.term.Confirm(ctx) != nil {
			return false
		}
		err := p.Deliverer.Deliver(ctx, current.target, t.message)
		switch {
		case err == nil:
			return true
		case ctx.Err() != nil:
			return false
		case current.target.IsFinal(err):
			p.metrics.Dropped.Add(1)
			p.log(err, "An event was refused for good, and there is no dead-letter sink")
			return true
		}
		p.log(err, "An event is held for another round")
		if round == 0 {
			p.state.hold(1)
			defer p.state.hold(-1)
		}
		p.state.setFailing(current.target.Explain(err))
		if !sleep.UntilWoken(reading, current.replaced, wait.Jitter(pause, 0.2)) {
			return false
		}
		pause = min(2*pause, longestRoundPause)
		p.metrics.Retried.Add(1)
	}
}
