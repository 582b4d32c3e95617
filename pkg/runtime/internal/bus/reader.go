package bus

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

const (
	// BatchRecords bounds the length of a batch.
	BatchRecords = 512
	// BatchBytes bounds its size, but for one message that is larger.
	BatchBytes = 4 << 20

	// commitPause is how long acknowledgements gather before a commit, and so bounds what a crash repeats.
	commitPause = 50 * time.Millisecond
	// passPause is the same for records that led to nothing. Each commit costs the bus a sync.
	passPause = time.Second
)

// Cursor is a subscription on one kind of bus. Commit may overlap with Fetch, and Backlog with anything. Nothing else overlaps.
type Cursor interface {
	// Load returns the kept records. It is called until it succeeds, before anything else.
	Load(context.Context) (Kept, error)
	// Attach gets ready to fetch what follows all that has been fetched, and makes whatever is missing on the bus.
	Attach(context.Context) error
	// Fetch returns the next records, or after a few seconds none. After a failure, Attach is called.
	Fetch(context.Context) ([]*Record, error)
	// Commit stores kept, and a position after the last record of each partition.
	Commit(ctx context.Context, last map[int32]*Record, kept Kept) error
	// Inspect updates the backlog and looks for gaps. It fails if Attach is needed.
	Inspect(context.Context) error
	// LastReplay identifies the last replay that has moved the position. It is called only before the first Fetch.
	LastReplay() time.Time
	// Backlog counts the records that Fetch has yet to return.
	Backlog() int64
	Close()
}

// Reader reads a subscription in order during one term. It repeats and skips nothing, whatever happens to the connection.
// It may run any distance ahead of its acknowledgements. Ack and Backlog are safe for concurrent use.
type Reader struct {
	// Select is that of the Subscription, for a reader that is to rest while it has nothing to do. Set it before Open.
	Select func() Selection

	cursor  Cursor
	term    Term
	timing  Timing
	explain func(error) string
	// replayed is set by Open.
	replayed time.Time

	// reading is held for each use of the cursor but Commit, and guards the fields below it. It is taken before writing.
	reading          *semaphore.Weighted
	loaded, attached bool
	inspected        time.Time
	// writing is held for each use of the cursor but Fetch.
	writing sync.Mutex

	// mu guards the acknowledgements that are not stored yet, and whether the last attempt to store them failed.
	mu           sync.Mutex
	last         map[int32]*Record
	kept         Kept
	commitFailed bool
	// restsUntil is when a reader that has finished only foreign records since its last inspection is due for the next.
	restsUntil time.Time

	acked, passed chan struct{}
	stop          context.CancelFunc
	committing    sync.WaitGroup
}

// NewReader implements Client.Read with one kind of bus's Cursor. explain words that one's errors for status.
func NewReader(cursor Cursor, term Term, timing Timing, explain func(error) string) *Reader {
	return &Reader{
		cursor: cursor, term: term, timing: timing, explain: explain,
		reading: semaphore.NewWeighted(1), last: map[int32]*Record{}, acked: make(chan struct{}, 1), passed: make(chan struct{}, 1),
	}
}

// Open returns the kept records, once the position is on the bus. Call it until it succeeds, and then Next.
func (r *Reader) Open(ctx context.Context) (Kept, error) {
	if err := r.attach(ctx); err != nil {
		return nil, err
	}
	kept := r.kept
	r.replayed = r.cursor.LastReplay()
	ctx, r.stop = context.WithCancel(context.WithoutCancel(ctx))
	r.committing.Go(func() { r.commitLoop(ctx) })
	return kept, nil
}

// Replayed identifies the last replay that has moved the position, also one that is no longer asked for. Open sets it.
func (r *Reader) Replayed() time.Time { return r.replayed }

// Next returns the next records, or after a few seconds none.
// After a failure it may be called again, and reads no further until the position can be stored.
func (r *Reader) Next(ctx context.Context) ([]*Record, error) {
	if err := r.reading.Acquire(ctx, 1); err != nil {
		return nil, err
	}
	defer r.reading.Release(1)
	if err := r.maintain(ctx); err != nil {
		return nil, err
	}
	records, err := r.cursor.Fetch(ctx)
	if err != nil {
		r.attached = false
		return nil, errors.New("read from the bus: " + r.explain(err))
	}
	return records, nil
}

// Ack says that a record and those before it are done, and what is now to be kept, which must not be changed afterwards.
// Both are stored shortly, as one. Calls must follow the order of reading.
func (r *Reader) Ack(record *Record, kept Kept) { r.finish(record, kept, r.acked) }

// Pass is Ack for a record that has led to nothing, so that a crash may as well repeat it. It is stored less soon.
func (r *Reader) Pass(record *Record, kept Kept) { r.finish(record, kept, r.passed) }

func (r *Reader) finish(record *Record, kept Kept, commit chan struct{}) {
	r.mu.Lock()
	r.last[record.Partition], r.kept = record, kept
	if !record.Foreign {
		r.restsUntil = time.Time{}
	}
	r.mu.Unlock()
	if record.Checkpoint {
		sleep.Wake(r.acked)
	} else if !record.Foreign {
		sleep.Wake(commit)
	}
}

// Backlog is the number of records that have not been read, as of a few seconds ago.
func (r *Reader) Backlog() int64 { return max(r.cursor.Backlog(), 0) }

// Close tries for a few seconds to store what has been acknowledged, also if ctx has ended.
func (r *Reader) Close(ctx context.Context) {
	defer r.cursor.Close()
	if r.stop == nil {
		return
	}
	r.stop()
	r.committing.Wait()
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), r.timing.Validity)
	defer cancel()
	for err := r.commit(ctx); err != nil; err = r.commit(ctx) {
		if errors.Is(err, errTermLost) || !sleep.For(ctx, r.timing.Retry) {
			klog.InfoS("The next pod may repeat the last events", "cause", r.explain(err))
			return
		}
	}
}

// write confirms the term, and then makes one attempt to write to the bus.
func (r *Reader) write(ctx context.Context, attempt func(context.Context) error) error {
	r.writing.Lock()
	defer r.writing.Unlock()
	ctx, cancel := context.WithTimeout(ctx, r.timing.Publish)
	defer cancel()
	if err := r.term.Confirm(ctx); err != nil {
		return err
	}
	return attempt(ctx)
}

// maintain inspects the cursor when that is due, and attaches it again after any failure. The caller holds reading.
func (r *Reader) maintain(ctx context.Context) error {
	r.mu.Lock()
	r.attached, r.commitFailed = r.attached && !r.commitFailed, false
	restsUntil := r.restsUntil
	r.mu.Unlock()
	if now := time.Now(); r.attached && now.Sub(r.inspected) >= r.timing.inspection() && !now.Before(restsUntil) {
		r.attached = r.write(ctx, r.cursor.Inspect) == nil
		r.noteInspection()
	}
	if r.attached {
		return nil
	}
	return r.attach(ctx)
}

func (r *Reader) attach(ctx context.Context) error {
	err := r.write(ctx, func(ctx context.Context) (err error) {
		if !r.loaded {
			if r.kept, err = r.cursor.Load(ctx); err != nil {
				return err
			}
			r.loaded = true
		}
		return r.cursor.Attach(ctx)
	})
	r.attached = err == nil
	r.noteInspection()
	if err != nil {
		return errors.New("keep the position on the bus: " + r.explain(err))
	}
	return nil
}

// noteInspection starts a rest, whose length varies so that a store's readers do not all inspect at once.
func (r *Reader) noteInspection() {
	r.inspected = time.Now()
	restsUntil := r.inspected.Add(wait.Jitter(r.rest()/2, 1))
	r.mu.Lock()
	defer r.mu.Unlock()
	r.restsUntil = restsUntil
}

func (r *Reader) rest() time.Duration {
	if r.Select == nil {
		return 0
	}
	return r.Select().Sieve.rest(r.timing.Probe)
}

// commit stores the acknowledgements, if there are any.
func (r *Reader) commit(ctx context.Context) error {
	r.mu.Lock()
	last, kept := maps.Clone(r.last), r.kept
	r.mu.Unlock()
	if len(last) == 0 {
		return nil
	}
	err := r.write(ctx, func(ctx context.Context) error { return r.cursor.Commit(ctx, last, kept) })
	r.mu.Lock()
	defer r.mu.Unlock()
	r.commitFailed = err != nil
	if err == nil {
		maps.DeleteFunc(r.last, func(partition int32, record *Record) bool { return last[partition] == record })
	}
	return err
}

// commitLoop commits, and maintains the cursor while the caller is too busy to call Next. It leaves the reporting of failures to Next.
func (r *Reader) commitLoop(ctx context.Context) {
	inspection := time.NewTicker(r.timing.inspection())
	defer inspection.Stop()
	for committed := time.Now(); sleep.For(ctx, commitPause); {
		select {
		case <-ctx.Done():
			return
		case <-r.acked:
		case <-r.passed:
			sleep.UntilWoken(ctx, r.acked, min(passPause, r.timing.Probe))
		case <-inspection.C:
			if r.reading.TryAcquire(1) {
				r.inspected = time.Time{}
				_ = r.maintain(ctx)
				r.reading.Release(1)
			}
			// While events come, a checkpoint does sooner.
			if time.Since(committed) < 2*r.rest() {
				continue
			}
		}
		if ctx.Err() != nil {
			return
		}
		committed = time.Now()
		err := r.commit(ctx)
		if err != nil && sleep.For(ctx, r.timing.Retry) {
			sleep.Wake(r.acked)
		}
	}
}

// inspection is the interval between a reader's checks of its backlog, of gaps and of its position.
func (t Timing) inspection() time.Duration { return t.Probe * 5 / 2 }
