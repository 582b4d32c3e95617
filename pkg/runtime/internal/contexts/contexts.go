// Package contexts has the waits that end with a context, and the contexts that end after a wait.
package contexts

import (
	"context"
	"time"
)

// Sleep returns false if ctx ends first.
func Sleep(ctx context.Context, duration time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(duration):
		return true
	}
}

// Outlive returns a context that ends some time after ctx.
func Outlive(ctx context.Context, by time.Duration) (context.Context, context.CancelFunc) {
	later, cancel := context.WithCancel(context.WithoutCancel(ctx))
	stop := context.AfterFunc(ctx, func() {
		Sleep(later, by)
		cancel()
	})
	return later, func() {
		stop()
		cancel()
	}
}
