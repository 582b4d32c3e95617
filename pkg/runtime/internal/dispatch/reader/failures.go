package reader

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// failuresGroup is the group of a source's failed events. Later releases must find it.
const failuresGroup = "failed"

// Failure is an event that a source could not put on the bus.
type Failure struct {
	// Part is the name of the event.
	ID, Part, Origin, Cause string
	// Occurrence is the same when the origin hands the event over again. Only Add needs it.
	Occurrence string
	Time       time.Time
	Value      []byte
}

// Failures is the failed events of a source. They have no order and no position, so any number of pods may share them.
type Failures struct {
	Aside *bus.Aside
	// Retry makes one attempt at a failure's Value. Its error is shown to users.
	Retry func(ctx context.Context, failure Failure) error

	isFull atomic.Bool
	// mu guards the result of the last Count, and the version of the store that it is of.
	mu      sync.Mutex
	version string
	counts  map[string]podstatus.Reader
}

type storedFailure struct {
	summary

	item *bus.Item
}

// Add makes one attempt to keep a failure. One with the occurrence and part of an earlier one replaces that.
func (f *Failures) Add(ctx context.Context, failure Failure) error {
	if f.isFull.Load() {
		return errFull
	}
	described := summary{ID: failure.ID, Part: failure.Part, Origin: failure.Origin, State: tapapi.Failed, Time: failure.Time, Attempts: 1, Answer: failure.Cause}
	return f.Aside.Put(ctx, &bus.Item{Group: failuresGroup, Name: nameOf(failure.Part, failure.Occurrence), Summary: described.encode()}, failure.Value)
}

// Count sums up the failures by part. It reads them only if they have changed.
func (f *Failures) Count(ctx context.Context) (map[string]podstatus.Reader, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	version, err := f.Aside.Version(ctx)
	if err != nil || version == f.version {
		return f.counts, err
	}
	all, err := f.list(ctx)
	if err != nil {
		return f.counts, err
	}
	tallies, size := map[string]*tally{}, 0
	for _, failure := range all {
		if tallies[failure.Part] == nil {
			tallies[failure.Part] = &tally{}
		}
		tallies[failure.Part].add(&failure.summary)
		size += failure.item.Size
	}
	f.isFull.Store(len(all) >= maxAside || size >= maxAsideBytes)
	f.version, f.counts = version, map[string]podstatus.Reader{}
	for part, tally := range tallies {
		failed := tally.sum()
		if f.isFull.Load() {
			failed.Cause += "; " + errFull.Error()
		}
		f.counts[part] = podstatus.Reader{Failed: failed}
	}
	return f.counts, nil
}

// list returns the stored failures, oldest first.
func (f *Failures) list(ctx context.Context) ([]*storedFailure, error) {
	items, err := f.Aside.List(ctx, failuresGroup)
	all := make([]*storedFailure, len(items))
	for i, item := range items {
		all[i] = &storedFailure{summaryOf(item), item}
	}
	slices.SortFunc(all, func(a, b *storedFailure) int { return a.compare(&b.summary) })
	return all, err
}

// summaryOf takes an item's summary out of it. One that cannot be read is shown as failed, so that it can be dealt with.
func summaryOf(item *bus.Item) (s summary) {
	if json.Unmarshal(item.Summary, &s) != nil {
		s = summary{ID: item.Name, State: tapapi.Failed, Answer: "its summary on the bus is damaged"}
	}
	item.Summary = nil
	return s
}

// Handle lists, retries or skips failures for a person. Retries are made in order, before it returns.
func (f *Failures) Handle(ctx context.Context, request tapapi.Request) tapapi.Response {
	response, selects := tapapi.Response{Serves: true}, selector(request)
	all, err := f.list(ctx)
	all = slices.DeleteFunc(all, func(failure *storedFailure) bool {
		return !selects(&failure.summary) || request.Part != "" && request.Part != failure.Part
	})
	work, ctx := errgroup.WithContext(ctx)
	work.SetLimit(maxSavers)
	for _, failure := range all {
		if err != nil || ctx.Err() != nil {
			break
		}
		switch request.Verb {
		case tapapi.List:
		case tapapi.Retry:
			err = f.retry(ctx, failure)
		case tapapi.Skip:
			work.Go(func() error { return f.Aside.Delete(ctx, failure.item) })
		default:
			err = errUnknownVerb
		}
		if err == nil {
			note(&response, request, &failure.summary)
		}
	}
	if err = errors.Join(err, work.Wait()); err != nil {
		response.Refusal = err.Error()
	}
	return response
}

// retry makes one attempt at a failure, and removes it or stores its new answer. It fails only if the store does.
func (f *Failures) retry(ctx context.Context, failure *storedFailure) error {
	value, err := f.Aside.Get(ctx, failure.item)
	if errors.Is(err, bus.ErrGone) {
		return nil // Someone else has dealt with it.
	} else if err != nil {
		return err
	}
	err = f.Retry(ctx, Failure{ID: failure.ID, Part: failure.Part, Origin: failure.Origin, Time: failure.Time, Value: value})
	if err == nil {
		return f.Aside.Delete(ctx, failure.item)
	}
	failure.Attempts, failure.Answer = failure.Attempts+1, err.Error()
	failure.item.Summary = failure.encode()
	return f.Aside.Put(ctx, failure.item, value)
}
