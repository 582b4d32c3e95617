package brokers

import (
	"context"
	"log"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
)

// Program is an Owner for a program that is no test. A failure cleans up and exits.
type Program struct {
	mu       sync.Mutex
	cleanups []func()
}

// Helper does nothing.
func (*Program) Helper() {}

// Context never ends.
func (*Program) Context() context.Context { return context.Background() }

// Errorf logs.
func (*Program) Errorf(format string, args ...any) { log.Printf(format, args...) }

// Fatalf logs, cleans up and exits.
func (p *Program) Fatalf(format string, args ...any) {
	p.Errorf(format, args...)
	p.FailNow()
}

// FailNow cleans up and exits.
func (p *Program) FailNow() {
	p.CleanUp()
	os.Exit(1)
}

// TempDir makes a directory that CleanUp removes.
func (p *Program) TempDir() string {
	directory, err := os.MkdirTemp("", "millrace-")
	if err != nil {
		p.Fatalf("%v", err)
	}
	p.Cleanup(func() { _ = os.RemoveAll(directory) })
	return directory
}

// Cleanup adds a function for CleanUp to call.
func (p *Program) Cleanup(cleanup func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cleanups = append(p.cleanups, cleanup)
}

// CleanUp calls the functions added since its last call, the latest first.
func (p *Program) CleanUp() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, cleanup := range slices.Backward(p.cleanups) {
		cleanup()
	}
	p.cleanups = nil
}

// CleanUpOnSignal makes an interrupt a failure, since brokers are in process groups of their own and would run on.
func (p *Program) CleanUpOnSignal() {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	go func() { p.Fatalf("%v", <-signals) }()
}
