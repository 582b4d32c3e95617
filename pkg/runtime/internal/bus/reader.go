package bus

import (
	"context"
	"errors"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/sleep"
)

const (
	// A batch has at most batchRecords, and goes beyond batchBytes only for a bus that takes larger messages.
	batchRecords = 512
	batchBytes   = 4 << 20

	// commitPause gathers acknowledgements, and so bounds what a crash repeats.
	commitPause     = 50 * time.Millisecond
	inspectInterval = 5 * time.Second
)

// cursor is a subscription on one kind of bus. fetch may overlap with commit and inspect, and nothing else overlaps.
type cursor interface {
	// load returns the stored records. It is called until it succeeds, before anything else.
	load(context.Context) (Kept, error)
	// attach stores kept, and a position after all that fetch has returned, making whatever is missing on the bus.
	// With a Window, only commit moves the stored position on.
	attach(context.Context, Kept) error
	// fetch waits a few seconds at most. After a failure comes attach.
	fetch(context.Context) ([]*Record, error)
	// commit stores kept, and a position after the last record of each partition.
	commit(ctx context.Context, last map[int32]*Record, kept Kept) error
	// inspect counts the records after the stored position. It fails if attach is needed.
	inspect(context.Context) (int64, error)
	close()
}

// Reader reads a subscription in order during one term. It repeats and skips nothing, whatever befalls the connection.
// Only Backlog is safe for concurrent use, and with a Window also Ack.
type Reader struct {
	cursor cursor
	term   Term
	timing timing
	// ahead means that the subscription has a Window.
	ahead bool

	loaded bool
	// attached is cleared by any failure.
	attached atomic.Bool
	backlog  atomic.Int64
	// writing is held for each use of the cursor but fetch.
	writing sync.Mutex

	mu   sync.Mutex
	last map[int32]*Record
	kept Kept

	acked   chan struct{}
	stop    context.CancelFunc
	keeping sync.WaitGroup
}

func newReader(cursor cursor, term Term, timing timing, ahead bool) *Reader {
	return &Reader{cursor: cursor, term: term, timing: timing, ahead: ahead, last: map[int32]*Record{}, acked: make(chan struct{}, 1)}
}

// Open returns the kept records, once the position is on the bus. Call it until it succeeds, and then Next.
func (r *Reader) Open(ctx context.Context) (Kept, error) {
	if err := r.attach(ctx); err != nil {
		return nil, err
	}
	if r.ahead {
		r.inspect(ctx) // The first backlog that is reported stands for a while.
	}
	kept := r.kept
	ctx, r.stop = context.WithCancel(context.WithoutCancel(ctx))
	r.keeping.Go(func() { r.keep(ctx) })
	return kept, nil
}

// Next returns the next records, or after a few seconds none. Without a Window, all earlier ones must have been acknowledged.
// After a failure it may be called again, and reads no further until the position has been stored.
func (r *Reader) Next(ctx context.Context) ([]*Record, error) {
	if !r.attached.Load() {
		if err := r.attach(ctx); err != nil {
			return nil, err
		}
	}
	records, err := r.cursor.fetch(ctx)
	if err != nil {
		r.attached.Store(false)
		return nil, errors.New("read from the bus: " + explain(err))
	}
	if r.ahead {
		r.backlog.Add(-int64(len(records))) // The window counts them from here on.
	}
	return records, nil
}

// Ack says that a record and those before it are done, and what is now to be kept, which must not be changed afterwards.
// Both are stored shortly, as one.
func (r *Reader) Ack(record *Record, kept Kept) {
	r.mu.Lock()
	r.last[record.Partition], r.kept = record, kept
	r.mu.Unlock()
	if !record.Foreign {
		sleep.Wake(r.acked)
	}
}

// Backlog is the number of records after the stored position, as of a few seconds ago.
func (r *Reader) Backlog() int64 { return max(r.backlog.Load(), 0) }

// Close tries for a few seconds to store what has been acknowledged, also if ctx has ended.
func (r *Reader) Close(ctx context.Context) {
	defer r.cursor.close()
	if r.stop == nil {
		return
	}
	r.stop()
	r.keeping.Wait()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), r.timing.validity)
	defer cancel()
	for err := r.commit(ctx); err != nil; err = r.commit(ctx) {
		if errors.Is(err, errTermLost) || !sleep.For(ctx, r.timing.retry) {
			klog.InfoS("The next pod may repeat the last events", "cause", explain(err))
			return
		}
	}
}

// write makes one attempt, as the active pod.
func (r *Reader) write(ctx context.Context, patience time.Duration, attempt func(context.Context) error) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	err := r.term.Confirm(ctx)
	if err == nil {
		err = attempt(ctx)
	}
	if err != nil {
		r.attached.Store(false)
	}
	return err
}

func (r *Reader) attach(ctx context.Context) error {
	err := r.write(ctx, r.timing.publish, func(ctx context.Context) (err error) {
		if !r.loaded {
			if r.kept, err = r.cursor.load(ctx); err != nil {
				return err
			}
			r.loaded = true
		}
		if r.ahead {
			err = r.cursor.attach(ctx, nil)
		} else if err = r.cursor.attach(ctx, r.kept); err == nil {
			// Neither Ack nor commit runs now, and attach has stored all that they have gathered.
			clear(r.last)
		}
		r.attached.Store(err == nil)
		return err
	})
	if err != nil {
		return errors.New("keep the position on the bus: " + explain(err))
	}
	return nil
}

func (r *Reader) commit(ctx context.Context) error {
	return r.write(ctx, r.timing.validity, func(ctx context.Context) error {
		r.mu.Lock()
		last, kept := maps.Clone(r.last), r.kept
		r.mu.Unlock()
		if len(last) == 0 {
			return nil
		}
		if err := r.cursor.commit(ctx, last, kept); err != nil {
			return err
		}
		r.mu.Lock()
		defer r.mu.Unlock()
		maps.DeleteFunc(r.last, func(partition int32, record *Record) bool { return last[partition] == record })
		return nil
	})
}

// keep commits and inspects, also while the caller is busy with a batch. Next deals with its failures.
func (r *Reader) keep(ctx context.Context) {
	inspection := time.NewTicker(inspectInterval)
	defer inspection.Stop()
	for sleep.For(ctx, commitPause) {
		select {
		case <-ctx.Done():
			return
		case <-r.acked:
		case <-inspection.C:
			r.inspect(ctx)
		}
		if r.commit(ctx) != nil && sleep.For(ctx, r.timing.retry) {
			sleep.Wake(r.acked)
		}
	}
}

func (r *Reader) inspect(ctx context.Context) {
	_ = r.write(ctx, r.timing.validity, func(ctx context.Context) error {
		backlog, err := r.cursor.inspect(ctx)
		if err == nil {
			r.backlog.Store(backlog)
		}
		return err
	})
}
