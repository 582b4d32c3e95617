package bus

import (
	"context"
	"sync"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// Monitor runs the goroutine that looks after a client's connection, and passes on what it finds.
type Monitor struct {
	onHealth func(Health)
	last     Health
	// suspicion has the bus checked before it is due.
	suspicion chan struct{}
	cancel    context.CancelFunc
	running   sync.WaitGroup
}

func (m *Monitor) Start(onHealth func(Health), watch func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	m.onHealth, m.suspicion, m.cancel = onHealth, make(chan struct{}, 1), cancel
	m.Report(ctx, Health{Fault: ErrConnecting.Error()})
	m.running.Go(func() { watch(ctx) })
}

func (m *Monitor) Stop() {
	m.cancel()
	m.running.Wait()
}

func (m *Monitor) Report(ctx context.Context, health Health) {
	if health != m.last && m.onHealth != nil && ctx.Err() == nil {
		m.onHealth(health)
	}
	m.last = health
}

func (m *Monitor) Suspect() { sleep.Wake(m.suspicion) }

// Wait waits until the next check is due.
func (m *Monitor) Wait(ctx context.Context, timing Timing) {
	if sleep.For(ctx, timing.Retry) && m.last.Fault == "" {
		sleep.UntilWoken(ctx, m.suspicion, timing.Probe-timing.Retry)
	}
}

// Go runs a task that Stop waits for.
func (m *Monitor) Go(task func()) { m.running.Go(task) }
