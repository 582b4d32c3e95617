package bus

import (
	"context"
	"sync"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// monitor runs the goroutine that looks after a client's connection, and passes on what it finds.
type monitor struct {
	onHealth func(Health)
	last     Health
	// suspicion has the bus checked before it is due.
	suspicion chan struct{}
	cancel    context.CancelFunc
	running   sync.WaitGroup
}

func (m *monitor) start(onHealth func(Health), watch func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	m.onHealth, m.suspicion, m.cancel = onHealth, make(chan struct{}, 1), cancel
	m.report(ctx, Health{Fault: errConnecting.Error()})
	m.running.Go(func() { watch(ctx) })
}

func (m *monitor) stop() {
	m.cancel()
	m.running.Wait()
}

func (m *monitor) report(ctx context.Context, health Health) {
	if health != m.last && m.onHealth != nil && ctx.Err() == nil {
		m.onHealth(health)
	}
	m.last = health
}

func (m *monitor) suspect() { sleep.Wake(m.suspicion) }

// rest waits until the next check is due.
func (m *monitor) rest(ctx context.Context, timing timing) {
	if sleep.For(ctx, timing.retry) && m.last.Fault == "" {
		sleep.UntilWoken(ctx, m.suspicion, timing.probe-timing.retry)
	}
}
