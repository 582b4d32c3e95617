package hooks

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const confirmTimeout = 30 * time.Second

// Pod is what a Keeper needs of the pod that runs it.
type Pod interface {
	// Confirm returns nil while no other pod keeps the same hooks.
	Confirm(ctx context.Context) error
	// Report says how a round of checks went.
	Report(err error)
	// Reached says that no delivery before a time needs to be looked at again.
	Reached(ctx context.Context, since time.Time)
	// Stored returns those of the keys whose events the bus has taken since a time.
	Stored(ctx context.Context, keys []string, since time.Time) ([]string, error)
	// Fail keeps a record of a delivery that is given up.
	Fail(ctx context.Context, failure source.Message) error
	// Skip counts events that cannot be had.
	Skip(cause error)
}

// Keeper looks after the hooks of one event.
type Keeper struct {
	Pod      Pod
	Targets  []Target
	Records  Records
	Interval time.Duration
}

type kept struct {
	registration

	recovery    recovery
	wasDisabled bool
	// recorded is the id of the hook for which the records are up to date.
	recorded int64
}

// Keep registers the hooks, and checks them and their deliveries since a time at each interval, until ctx ends.
func (k Keeper) Keep(ctx context.Context, since time.Time) {
	all := make([]*kept, len(k.Targets))
	for i, target := range k.Targets {
		all[i] = &kept{registration: registration{Target: target}, recovery: newRecovery(target, k.Pod, k.Interval, since)}
	}
	report := func(err error) {
		reached := time.Now()
		for _, one := range all {
			reached = earlier(reached, one.recovery.reached())
		}
		k.Pod.Reached(ctx, reached)
		k.Pod.Report(err)
	}
	for {
		untilDone(ctx, all, k.Interval, report, k.check)
		if !sleep.For(ctx, k.Interval) {
			return
		}
	}
}

func (k Keeper) check(ctx context.Context, one *kept) error {
	confirming, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	if err := k.Pod.Confirm(confirming); err != nil {
		return err
	}
	hook, err := one.register(ctx)
	if hook.Disabled && !one.wasDisabled {
		k.Pod.Skip(fmt.Errorf("the hook of %s was found disabled, and its server keeps no event of that time", one))
	}
	one.wasDisabled = err != nil && (hook.Disabled || one.wasDisabled)
	duplicatesErr := k.removeDuplicates(ctx, one)
	if err != nil {
		// A duplicate may be the cause, since GitHub refuses two hooks with one URL and a common event.
		return errors.Join(duplicatesErr, fmt.Errorf("register the hook of %s: %w", one, err))
	}
	k.record(ctx, one, cmp.Or(hook.ID, one.made))
	return cmp.Or(one.recovery.check(ctx, hook.ID), duplicatesErr)
}

// removeDuplicates deletes the duplicates that the pods have made, and reports those that someone else has.
func (k Keeper) removeDuplicates(ctx context.Context, one *kept) error {
	foreign, err := k.Records.remove(ctx, &one.registration, one.duplicates)
	if err != nil {
		return fmt.Errorf("remove a duplicate hook of %s: %w", one, err)
	}
	if len(foreign) > 0 {
		return fmt.Errorf("%s has further hooks with this URL, which can deliver an event twice; delete those with the ids %d", one, foreign)
	}
	return nil
}

// record does not fail the check, since the hook works without it. The next check tries again.
func (k Keeper) record(ctx context.Context, one *kept, id int64) {
	if one.recorded == id {
		return
	}
	if err := k.Records.keep(ctx, one.Key(), id, id == one.made); err != nil {
		klog.InfoS("The hook is not recorded on the bus, and would stay if it left the spec", "target", one.String(), "cause", err)
		return
	}
	one.recorded = id
}

// Remove deletes the hooks with the route's URL: those that records has or, if it is nil, all of them, whoever made them.
// It returns once they are gone, or ctx ends.
func Remove(ctx context.Context, targets []Target, records *Records, interval time.Duration, report func(error)) {
	untilDone(ctx, targets, interval, report, func(ctx context.Context, target Target) error {
		r := registration{Target: target}
		found, err := r.list(ctx)
		switch {
		case errors.Is(err, ErrNotFound):
			klog.InfoS("No hook to remove, since its owner was not found", "target", target)
			return nil
		case err == nil && records == nil:
			err = r.remove(ctx, found)
		case err == nil:
			_, err = records.remove(ctx, &r, found)
		}
		if err != nil {
			return fmt.Errorf("remove the hook of %s: %w", target, err)
		}
		return nil
	})
}

// untilDone retries the targets that fail, with backoff. Once that has reached interval, each round has all targets again.
func untilDone[T any](ctx context.Context, targets []T, interval time.Duration, report func(error), do func(context.Context, T) error) {
	for due, n := targets, 0; ; n++ {
		failed, err := round(ctx, due, do)
		if ctx.Err() != nil {
			return
		}
		report(err)
		wait := backoff.Doubled(interval/32, n, interval)
		if err == nil || !sleep.For(ctx, wait) {
			return
		}
		due = failed
		if wait == interval {
			due = targets
		}
	}
}

func round[T any](ctx context.Context, targets []T, do func(context.Context, T) error) (failed []T, first error) {
	for _, target := range targets {
		if err := do(ctx, target); err != nil {
			failed, first = append(failed, target), cmp.Or(first, err)
		}
	}
	if len(failed) > 1 {
		first = fmt.Errorf("%d hooks fail, among them: %w", len(failed), first)
	}
	return failed, first
}
