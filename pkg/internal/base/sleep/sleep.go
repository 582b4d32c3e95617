// Package sleep has the pauses that end with a context, and the context that ends after a pause.
package sleep

import (
	"context"
	"time"
)

// For pauses, and reports whether ctx goes on.
func For(ctx context.Context, duration time.Duration) bool { return UntilWoken(ctx, nil, duration) }

// UntilWoken is For, but ends early when it can receive from wake.
func UntilWoken(ctx context.Context, wake <-chan struct{}, longest time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-wake:
	case <-time.After(longest):
	}
	return ctx.Err() == nil
}

// Wake never blocks. With room for one in the channel, any number of calls end one pause, also one that has yet to begin.
func Wake(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

// Outlive returns a context that ends some time after ctx.
func Outlive(ctx context.Context, by time.Duration) (context.Context, context.CancelFunc) {
	later, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() {
		For(later, by)
		cancel()
	})
	return later, func() {
		stop()
		cancel()
	}
}
