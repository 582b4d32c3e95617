package bus

import (
	"context"
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// Positions is the stored positions of one owner's readers, on one kind of bus. Each call makes one attempt.
type Positions interface {
	// List returns the partitions that have a position, by WholeID. It may include some that Has denies.
	List(context.Context) (map[string][]Partition, error)
	// Has reports whether a subscription has a position.
	Has(context.Context, *Subscription) (bool, error)
	// Copy gives each of a reader's partitions in to, in their order, the earliest position of those in from.
	Copy(ctx context.Context, reader *Subscription, from, to []Partition) error
	// Remove removes a subscription's position.
	Remove(context.Context, *Subscription) error
	// Read is that of Client.
	Read(Term, Subscription) *Reader
}

var errNotDivided = errors.New("the pod with the first partition has not divided the position yet")

// divider moves a reader's positions to its present partitions. The pod with the first partition does that, and none of
// the former ones runs then. It writes all new positions before it removes an old one. So whenever it is interrupted, each
// position is right for its partition, and the earliest of all is right for any other.
type divider struct {
	positions Positions

	// mu is held while listing, so that readers which start together share a list. listed is when that was asked for.
	mu     sync.Mutex
	listed time.Time
	list   map[string][]Partition
}

// readerTerm is the term of a call of Serve. It is confirmed only once the reader can load its position, or start
// without one. So Reader.Open waits for a change of the partitions, and reports what holds that up.
type readerTerm struct {
	Term

	divider *divider
	reader  *Subscription
	timing  Timing

	prepared atomic.Bool
	// dividing is held while the reader's positions are being moved, and guards divided, which says that they have been.
	dividing *semaphore.Weighted
	divided  bool
}

// serve calls Serve, and beside it has the first partition finish a division that a crash has interrupted.
func (d *divider) serve(ctx context.Context, term Term, reader *Subscription, timing Timing, serve func(context.Context, Subscription, Term)) {
	t := &readerTerm{Term: term, divider: d, reader: reader, timing: timing, dividing: semaphore.NewWeighted(1)}
	ctx, stop := context.WithCancel(ctx)
	var tidying sync.WaitGroup
	defer tidying.Wait()
	defer stop()
	if reader.Partition.Index == 0 {
		tidying.Go(func() { t.tidy(ctx) })
	}
	serve(ctx, *reader, t)
}

func (t *readerTerm) Confirm(ctx context.Context) error {
	for !t.prepared.Load() {
		err := t.prepare(ctx)
		if err == nil {
			t.prepared.Store(true)
		} else if !errors.Is(err, errNotDivided) || !sleep.For(ctx, t.timing.Retry/2) {
			return err
		}
	}
	return t.Term.Confirm(ctx)
}

// prepare makes one attempt. A partition that has its position needs no list, which on Kafka takes every broker.
func (t *readerTerm) prepare(ctx context.Context) error {
	if err := t.Term.Confirm(ctx); err != nil {
		return err
	}
	if has, err := t.divider.positions.Has(ctx, t.reader); has || err != nil {
		return err
	}
	return t.divide(ctx)
}

// tidy divides until that succeeds, since a former position that nobody moves would hold the stream for ever.
func (t *readerTerm) tidy(ctx context.Context) {
	for n := 0; t.Term.Confirm(ctx) == nil; n++ {
		attempt, cancel := context.WithTimeout(ctx, t.timing.Publish)
		err := t.divide(attempt)
		cancel()
		if err == nil {
			return
		}
		klog.V(2).InfoS("Cannot check the positions of a reader's partitions now", "name", t.reader.Name, "cause", Cause(err))
		sleep.For(ctx, backoff.Doubled(t.timing.Retry, n, t.timing.Grace))
	}
}

func (t *readerTerm) divide(ctx context.Context) error {
	if err := t.dividing.Acquire(ctx, 1); err != nil {
		return err
	}
	defer t.dividing.Release(1)
	if t.divided {
		return nil
	}
	err := t.divider.divide(ctx, t.Term, t.reader)
	t.divided = err == nil
	return err
}

func (d *divider) divide(ctx context.Context, term Term, reader *Subscription) error {
	wanted := reader.Partition.all()
	stored, err := d.stored(ctx, reader, wanted)
	if err != nil {
		return err
	}
	former := without(stored, wanted)
	switch isNew := len(stored) == 0 && len(wanted) > 1; {
	case !isNew && len(former) == 0:
		return nil
	case reader.Partition.Index > 0:
		return errNotDivided
	case isNew:
		// It starts whole, so that all partitions begin at one place, and a predecessor's position is taken over once.
		whole := d.positions.Read(term, *reader.In(Partition{}))
		_, err := whole.Open(ctx)
		if whole.Close(ctx); err != nil {
			return err
		}
		stored, former = []Partition{{}}, []Partition{{}}
	}
	if missing := without(wanted, stored); len(missing) > 0 {
		if err := term.Confirm(ctx); err != nil {
			return err
		}
		if err := d.positions.Copy(ctx, reader, stored, missing); err != nil {
			return err
		}
	}
	for _, partition := range former {
		if err := term.Confirm(ctx); err != nil {
			return err
		}
		if err := d.positions.Remove(ctx, reader.In(partition)); err != nil {
			return err
		}
	}
	return nil
}

// stored returns the partitions of a reader that have a position now.
func (d *divider) stored(ctx context.Context, reader *Subscription, wanted []Partition) (stored []Partition, err error) {
	listed, err := d.listSince(ctx, time.Now())
	if err != nil || len(without(listed[reader.WholeID()], wanted)) == 0 {
		return listed[reader.WholeID()], err
	}
	for _, partition := range listed[reader.WholeID()] {
		if has, err := d.positions.Has(ctx, reader.In(partition)); err != nil {
			return nil, err
		} else if has {
			stored = append(stored, partition)
		}
	}
	return stored, nil
}

func (d *divider) listSince(ctx context.Context, since time.Time) (map[string][]Partition, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if asked := time.Now(); !d.listed.After(since) {
		list, err := d.positions.List(ctx)
		if err != nil {
			return nil, err
		}
		d.list, d.listed = list, asked
	}
	return d.list, nil
}

func without(all, some []Partition) []Partition {
	return slices.DeleteFunc(slices.Clone(all), func(p Partition) bool { return slices.Contains(some, p) })
}
