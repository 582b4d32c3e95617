package sensor

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/millrace-dev/millrace/pkg/internal/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

// The bounds of what one trigger without atLeastOnce runs at a time.
const (
	maxFirings     = 128
	maxFiringBytes = 32 << 20
)

// inOrder is atLeastOnce: fire returns, and so the record is acknowledged, only once nothing is left to try.
func (r *runner) inOrder(ctx context.Context, term bus.Term, status *status) (fire fireFunc, finish func()) {
	// An attempt that is allowed to end need not be repeated by the next pod.
	attempting, finish := sleep.Outlive(ctx, r.pod.timing.handover)
	run := func(action *action, firing *trigger.Firing) error {
		admit := func() error { return errors.Join(action.admit(ctx), term.Confirm(ctx)) }
		if admit() != nil {
			return errCutShort
		}
		return action.run(attempting, firing, func(wait time.Duration) error {
			sleep.For(ctx, wait)
			return admit()
		})
	}
	return func(firing *trigger.Firing) error {
		err := run(r.action, firing)
		if errors.Is(err, errCutShort) {
			return err
		}
		if err != nil && r.deadLetter != nil {
			switch deadErr := run(r.deadLetter, &trigger.Firing{Events: firing.Events, Key: newKey(firing.Key, "dlqTrigger").String()}); {
			case errors.Is(deadErr, errCutShort):
				return deadErr
			case deadErr != nil:
				err = fmt.Errorf("%w; its dlqTrigger failed too: %w", err, deadErr)
			default:
				err = fmt.Errorf("%w; its dlqTrigger succeeded", err)
			}
		}
		status.fired(err)
		return nil
	}, finish
}

// unordered has fire return once a firing has begun. No other pod will see it, so it goes on when the term ends.
func (r *runner) unordered(ctx context.Context, term bus.Term, status *status) (fire fireFunc, finish func()) {
	draining, cancel := sleep.Outlive(ctx, r.pod.timing.drain)
	pause := func(wait time.Duration) error {
		sleep.For(draining, wait)
		return r.action.admit(draining)
	}
	room, idle := semaphore.NewWeighted(maxFiringBytes), make(chan *trigger.Firing)
	// Workers stay, since a new goroutine would grow its stack for each firing.
	var workers sync.WaitGroup
	work := func(firing *trigger.Firing) {
		for ; firing != nil; firing = <-idle {
			err := r.action.run(draining, firing, pause)
			if errors.Is(err, errCutShort) {
				r.action.giveUp(firing, err)
			}
			status.fired(err)
			room.Release(weight(firing))
		}
	}
	started := 0
	fire = func(firing *trigger.Firing) error {
		if err := errors.Join(room.Acquire(ctx, weight(firing)), r.action.admit(ctx), term.Confirm(ctx)); err != nil {
			return err
		}
		select {
		case idle <- firing:
		default:
			if started == maxFirings {
				idle <- firing // A worker has made room, and is on its way.
				return nil
			}
			started++
			workers.Go(func() { work(firing) })
		}
		return nil
	}
	return fire, func() {
		close(idle)
		workers.Wait()
		cancel()
	}
}

// weight is a firing's share of maxFiringBytes.
func weight(firing *trigger.Firing) int64 {
	size := 0
	for _, event := range firing.Events {
		size += len(event.Data)
	}
	return int64(min(max(size, maxFiringBytes/maxFirings), maxFiringBytes))
}
