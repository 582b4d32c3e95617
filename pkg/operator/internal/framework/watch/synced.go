package watch

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"time"

	"k8s.io/client-go/tools/cache"
)

// syncPoll is how often a waiting reader asks the informer, which does not announce the end of its first list.
const syncPoll = 10 * time.Millisecond

// ErrNotSynced means that a read gave up waiting for a cache's first list.
var ErrNotSynced = errors.New("its cache has not synced; check the operator's ClusterRole")

// ErrLoading means that a kind has only just been asked for. The reader is woken once it has loaded.
var ErrLoading = errors.New("its kind is being loaded")

type abortKey struct{}

// Attempt runs work with a timeout. If one of its reads gives up on a cache, work's context ends, so that it can send
// no request, and the result is an ErrNotSynced whatever work returns.
func Attempt(ctx context.Context, timeout time.Duration, work func(context.Context) error) error {
	attempt, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	ctx, cancel := context.WithTimeout(context.WithValue(attempt, abortKey{}, abort), timeout)
	defer cancel()
	err := work(ctx)
	if cause := context.Cause(attempt); errors.Is(cause, ErrNotSynced) {
		return cause
	}
	return err
}

// HasSynced reports whether the first list has been stored and announced.
func (c *Cache[T]) HasSynced() bool { return c.handled() && c.hasStoredList() }

// Wait blocks until the first list has been stored. If ctx ends first, it fails the Attempt that ctx belongs to.
// Every read calls it, so only work with side effects other than requests needs to.
func (c *Cache[T]) Wait(ctx context.Context) error {
	for !c.hasStoredList() {
		select {
		case <-time.After(syncPoll):
		case <-ctx.Done():
			err := fmt.Errorf("read the kind %s: %w", reflect.TypeFor[T]().Elem().Name(), ErrNotSynced)
			if abort, ok := ctx.Value(abortKey{}).(context.CancelCauseFunc); ok {
				abort(err)
			}
			return err
		}
	}
	return nil
}

// hasStoredList reports whether the store holds the first list. It does not wait for followers as HasSynced does,
// because a follower may itself read the cache. It remembers a yes, since asking the informer takes two locks.
func (c *Cache[T]) hasStoredList() bool {
	if !c.listStored.Load() && c.SharedIndexInformer.HasSynced() {
		c.listStored.Store(true)
	}
	return c.listStored.Load()
}

// Ready is Wait for work that can do without the cache: it does not block. Until the first list is stored it returns
// ErrLoading, or why that list failed, and the caller is woken when that changes.
func (c *Cache[T]) Ready(ctx context.Context) error {
	if c.hasStoredList() {
		return nil
	}
	failure := c.firstList.Get(ctx, struct{}{})
	switch {
	case c.hasStoredList(): // It came before the caller was observing.
		return nil
	case failure != "":
		return errors.New(failure)
	}
	return ErrLoading
}

// RunWithContext runs the informer until ctx ends.
func (c *Cache[T]) RunWithContext(ctx context.Context) {
	go func() {
		if cache.WaitForCacheSync(ctx.Done(), c.hasStoredList) {
			c.firstList.signals.Raise(struct{}{})
		}
	}()
	c.SharedIndexInformer.RunWithContext(ctx)
}

func (c *Cache[T]) watchFailed(ctx context.Context, reflector *cache.Reflector, err error) {
	if !c.hasStoredList() {
		c.firstList.Set(struct{}{}, err.Error())
	}
	cache.DefaultWatchErrorHandler(ctx, reflector, err)
}
