package sandbox

import (
	"context"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

const (
	// deadline is for work that the allowance misses. The process must also have had that much CPU, up to
	// starvedDeadline, so that a busy node or a low CPU limit does not fail a sound script.
	deadline        = 5 * time.Second
	starvedDeadline = time.Minute
	deadlineTick    = 250 * time.Millisecond
)

// withDeadline returns the context of one run, which ends with ErrDeadline. cpu tells how much the process has used.
func withDeadline(ctx context.Context, cpu func() time.Duration) (context.Context, context.CancelFunc) {
	ctx, cancel := context.WithCancelCause(ctx)
	// The first tick counts as used in full, so that a quick run makes no system call.
	timer := time.AfterFunc(deadlineTick, func() {
		start, cpuAtStart := time.Now().Add(-deadlineTick), cpu()-deadlineTick
		for sleep.For(ctx, deadlineTick) {
			if passed := time.Since(start); min(passed, cpu()-cpuAtStart) >= deadline || passed >= starvedDeadline {
				cancel(ErrDeadline)
			}
		}
	})
	return ctx, func() {
		timer.Stop()
		cancel(nil)
	}
}
