// Package sandbox has the limits that a Sensor's scripts and templates share. The languages are in the packages below it.
package sandbox

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
)

const (
	// MaxText bounds the text of a script or template.
	MaxText = 64 << 10
	// MaxValue bounds one value, and the result.
	MaxValue = 16 << 20
	// MaxDepth bounds the nesting of a value.
	MaxDepth = 1000
	// ItemSize is what an item of a list or map counts for, beside its content.
	ItemSize = 16

	maxNesting    = 500
	allowance     = 128 << 20
	maxStragglers = 4
)

// The errors of a run that has passed a limit.
var (
	ErrDeadline  = errors.New("ran out of time")
	ErrAllowance = fmt.Errorf("used more than its allowance of %d MiB for steps and values", allowance>>20)
	ErrTooLarge  = fmt.Errorf("made a value that is larger than %d MiB, or nested more than %d deep", MaxValue>>20, MaxDepth)
	ErrMemory    = errors.New("needed more memory than the pod has for scripts")
	errBusy      = errors.New("was not run, because earlier runs that are out of time have not ended yet")
	errPanic     = errors.New("failed inside its interpreter")
)

// CheckText refuses a text that is too long to be parsed.
func CheckText(text string) error {
	if len(text) > MaxText {
		return fmt.Errorf("has %d bytes; the limit is %d", len(text), MaxText)
	}
	return nil
}

// Runner runs one program, any number of times at once.
type Runner struct {
	// stragglers counts the runs that were given up inside a library call, and are still in it.
	stragglers atomic.Int32
}

// Run returns what work does, or the limit that it passed. It returns at the deadline even if work does not.
// The wait for memory comes before the deadline starts. Work may be stopped and called again, so it must change nothing outside.
func Run[T any](ctx context.Context, runner *Runner, work func(*Budget) (T, error)) (result T, err error) {
	if runner.stragglers.Load() >= maxStragglers {
		return result, errBusy
	}
	result, err = runIn(ctx, smallSlots(), runner, work)
	for tries := 0; errors.Is(err, errRunAgain); tries++ {
		if tries == maxLargeTries {
			return result, ErrMemory
		}
		result, err = runIn(ctx, largeSlot, runner, work)
	}
	return result, err
}

func runIn[T any](ctx context.Context, slots slots, runner *Runner, work func(*Budget) (T, error)) (T, error) {
	var none, result T
	budget := &Budget{left: allowance}
	if err := budget.memory.acquire(ctx, slots); err != nil {
		return none, err
	}
	ctx, cancel := withDeadline(ctx, processCPU)
	defer cancel()
	budget.ctx, budget.cancelled = ctx, ctx.Done()
	var settled atomic.Bool
	ended := make(chan error, 1)
	go func() {
		err := errPanic
		defer func() {
			_ = recover() // What it says may quote the event.
			budget.input = nil
			err = budget.memory.release(cmp.Or(budget.err, err))
			if settled.Swap(true) {
				runner.stragglers.Add(-1)
			}
			ended <- err
		}()
		result, err = work(budget)
	}()
	select {
	case err := <-ended:
		if err != nil {
			return none, err
		}
		return result, nil
	case <-ctx.Done():
		if !settled.Swap(true) {
			runner.stragglers.Add(1)
		}
		budget.memory.releaseSmall() // A straggler with little memory need not hold up others.
		return none, context.Cause(ctx)
	}
}
