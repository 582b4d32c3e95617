// Package hooks keeps a route registered with the servers that call it.
package hooks

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/sleep"
)

const (
	targetTimeout = 30 * time.Second
	maxPages      = 20
	// targetsPerInterval keeps a long list within the API's rate limit: beyond it the checks are spaced out.
	targetsPerInterval = 30
)

// ErrNotFound is what servers also say of something that the token may not see.
var ErrNotFound = errors.New("404 Not Found: it does not exist, or the token may not manage its hooks")

// Hook is a registered hook that has the route's URL.
type Hook struct {
	ID int64
	// AsWanted covers all but the secret, which no server shows.
	AsWanted bool
}

// Target is a repository, or the like, that is to have one hook for the route.
type Target interface {
	fmt.Stringer
	// List takes a page, from 1. next is 0 after the last.
	List(ctx context.Context, page int) (hooks []Hook, next int, err error)
	Create(ctx context.Context) error
	Update(ctx context.Context, id int64) error
	Delete(ctx context.Context, id int64) error
}

// Keep registers the hooks and checks them at each interval, until ctx ends. It reports how each round went.
// confirm returns nil while no other pod does the same.
func Keep(ctx context.Context, targets []Target, interval time.Duration, confirm func(context.Context) error, report func(error)) {
	interval = max(interval, interval*time.Duration(len(targets))/targetsPerInterval)
	hasSecret := map[Target]bool{}
	for {
		untilDone(ctx, targets, interval, report, func(ctx context.Context, target Target) error {
			if err := confirm(ctx); err != nil {
				return err
			}
			if err := register(ctx, target, hasSecret[target]); err != nil {
				return fmt.Errorf("register the hook of %s: %w", target, err)
			}
			hasSecret[target] = true
			return nil
		})
		if !sleep.For(ctx, interval) {
			return
		}
	}
}

// Remove deletes the hooks. It returns once they are gone, or ctx ends.
func Remove(ctx context.Context, targets []Target, interval time.Duration, report func(error)) {
	untilDone(ctx, targets, interval, report, func(ctx context.Context, target Target) error {
		found, err := list(ctx, target)
		if errors.Is(err, ErrNotFound) {
			klog.InfoS("No hook to remove, since its owner was not found", "target", target)
			return nil
		}
		if err = cmp.Or(err, remove(ctx, target, found)); err != nil {
			return fmt.Errorf("remove the hook of %s: %w", target, err)
		}
		return nil
	})
}

// untilDone retries the targets that fail, soon at first. Once it waits a whole interval, it takes in all of them again.
func untilDone(ctx context.Context, targets []Target, interval time.Duration, report func(error), do func(context.Context, Target) error) {
	for due, wait := targets, interval/32; ; wait = min(2*wait, interval) {
		failed, err := round(ctx, due, do)
		if ctx.Err() != nil {
			return
		}
		if report(err); err == nil || !sleep.For(ctx, wait) {
			return
		}
		if due = failed; wait == interval {
			due = targets
		}
	}
}

func round(ctx context.Context, targets []Target, do func(context.Context, Target) error) (failed []Target, first error) {
	for _, target := range targets {
		limited, cancel := context.WithTimeout(ctx, targetTimeout)
		if err := do(limited, target); err != nil {
			failed, first = append(failed, target), cmp.Or(first, err)
		}
		cancel()
	}
	if len(failed) > 1 {
		first = fmt.Errorf("%d hooks fail, among them: %w", len(failed), first)
	}
	return failed, first
}

// register leaves one hook, the oldest. More would deliver each event more than once.
func register(ctx context.Context, target Target, hasSecret bool) error {
	found, err := list(ctx, target)
	if err != nil {
		return err
	}
	if len(found) == 0 {
		return target.Create(ctx)
	}
	if err := remove(ctx, target, found[1:]); err != nil || found[0].AsWanted && hasSecret {
		return err
	}
	return target.Update(ctx, found[0].ID)
}

func list(ctx context.Context, target Target) ([]Hook, error) {
	var all []Hook
	for page, read := 1, 0; page != 0; read++ {
		if read == maxPages {
			return nil, fmt.Errorf("it has more than %d pages of hooks", maxPages)
		}
		found, next, err := target.List(ctx, page)
		if err != nil {
			return nil, err
		}
		all, page = append(all, found...), next
	}
	slices.SortFunc(all, func(a, b Hook) int { return cmp.Compare(a.ID, b.ID) })
	return slices.Compact(all), nil
}

func remove(ctx context.Context, target Target, hooks []Hook) error {
	for _, hook := range hooks {
		if err := target.Delete(ctx, hook.ID); err != nil && !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	return nil
}
