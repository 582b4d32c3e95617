package bus

import (
	"context"
	"sync"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// Monitor runs the goroutine that checks a client's connection, and reports its health.
type Monitor struct {
	onHealth func(Health)
	last     Health
	// checkNow has the bus checked before it is due.
	checkNow chan struct{}
	cancel   context.CancelFunc
	running  sync.WaitGroup
}

// Start reports that the client is connecting, and runs watch until Stop.
func (m *Monitor) Start(onHealth func(Health), watch func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	m.onHealth, m.checkNow, m.cancel = onHealth, make(chan struct{}, 1), cancel
	m.Report(ctx, Health{Fault: ErrConnecting.Error()})
	m.running.Go(func() { watch(ctx) })
}

// Stop ends watch, and waits for it.
func (m *Monitor) Stop() {
	m.cancel()
	m.running.Wait()
}

// Report passes on the health if it has changed. Only watch may call it.
func (m *Monitor) Report(ctx context.Context, health Health) {
	if health != m.last && m.onHealth != nil && ctx.Err() == nil {
		m.onHealth(health)
	}
	m.last = health
}

// CheckNow shortens the current or the next Wait.
func (m *Monitor) CheckNow() { sleep.Wake(m.checkNow) }

// Wait waits until the next check is due.
func (m *Monitor) Wait(ctx context.Context, timing Timing) {
	if sleep.For(ctx, timing.Retry) && m.last.Fault == "" {
		sleep.UntilWoken(ctx, m.checkNow, timing.Probe-timing.Retry)
	}
}

// Go runs a task that Stop waits for.
func (m *Monitor) Go(task func()) { m.running.Go(task) }
