package local

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// duplicateSignalWindow is how long after a signal another counts as the same one. A wrapper such as timeout forwards
// a signal that the whole process group has already had.
const duplicateSignalWindow = 300 * time.Millisecond

// watchSignals ends a context at the first signal, and closes forceStop at a further Ctrl-C. No signal kills the process,
// since it has a directory to remove.
func watchSignals(parent context.Context) (ctx context.Context, forceStop <-chan struct{}, stop func()) {
	ctx, stopFirst := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	second, done := make(chan struct{}), make(chan struct{})
	go func() {
		<-ctx.Done()
		time.Sleep(duplicateSignalWindow)
		interrupts := make(chan os.Signal, 1)
		signal.Notify(interrupts, os.Interrupt)
		defer signal.Stop(interrupts)
		select {
		case <-interrupts:
			close(second)
		case <-done:
		}
	}()
	return ctx, second, func() {
		close(done)
		stopFirst()
	}
}
