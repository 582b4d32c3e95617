package local

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// echo is how long after a signal another is taken for the same. A wrapper such as timeout passes on one that the
// whole process group has had.
const echo = 300 * time.Millisecond

// watchSignals ends a context at the first signal, and closes hurry at a further Ctrl-C. Unlike a pod, the process
// has a directory to remove, so it outlasts that one too, and a terminal or a pipe that has closed.
func watchSignals(parent context.Context) (ctx context.Context, hurry <-chan struct{}, stop func()) {
	ctx, stopFirst := signal.NotifyContext(parent, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	second, done := make(chan struct{}), make(chan struct{})
	go func() {
		<-ctx.Done()
		time.Sleep(echo)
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
