package reader

import (
	"context"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
)

// Store is where events are set aside. It is a bus.Aside.
type Store interface {
	Put(ctx context.Context, item *bus.Item, value []byte) error
	Get(ctx context.Context, item *bus.Item) ([]byte, error)
	Delete(ctx context.Context, item *bus.Item) error
	List(ctx context.Context, group string) ([]*bus.Item, error)
}

// Order says which tasks wait for each other.
type Order int

// The orders.
const (
	// ByKey runs the tasks of one key one after the other.
	ByKey Order = iota
	// ByBus runs all tasks one after the other, so a held one holds up the rest.
	ByBus
	// AtMostOnce is ByKey, but acknowledges a task as it begins and fails it after one attempt.
	AtMostOnce
)

// Config describes a reader.
type Config struct {
	Store Store
	// Group is the reader's in Store.
	Group string
	// Partition is the reader's. All partitions share Group, and each loads its own items. Add takes only its own tasks.
	Partition bus.Partition
	// Epoch changes when records are to be taken as new although they were read before, or when their keys change.
	Epoch string
	// Ack is told of finished records, in order. It must not block.
	Ack func(*bus.Record, bus.Kept)
	// Pass, if set, is told in its place of a record that has had no task, where none is unfinished before it.
	Pass func(*bus.Record, bus.Kept)
	// Confirm waits until this pod may act, and fails if it no longer may.
	Confirm func(context.Context) error
	// Decode returns the work of an event that was set aside. It may store something else in its place with replace.
	Decode func(value []byte, replace func([]byte) error) Work

	Order Order
	// Concurrency bounds the attempts at a time, and Window how many records are read ahead of the oldest unfinished one.
	Concurrency, Window int
	// Buffer bounds the window's memory.
	Buffer *limits.Buffer
	// Limiter, if set, spaces out the attempts.
	Limiter *rate.Limiter
	// Grace is the time for the attempts under way once the reader is to stop.
	Grace time.Duration

	// Board gets the reader's status.
	Board *Board
	Log   klog.Logger
}

const (
	// inspectInterval is the time between checks for stuck lanes.
	inspectInterval = time.Second
	// lastWrites is the time for setting events aside after the grace.
	lastWrites = 3 * time.Second
	// loadedBytes bounds the events that have been fetched back from the store at a time.
	loadedBytes = 32 << 20
)

// Reader runs the tasks of one position. It is safe for concurrent use, but only one goroutine may call Add.
type Reader struct {
	Config

	// running ends when the reader is to stop, attempting ends Grace later, and writing ends lastWrites after that.
	running, attempting, writing context.Context //nolint:containedctx // Workers outlast the calls that start them.
	stop, abort                  context.CancelFunc
	goroutines                   sync.WaitGroup

	share          limits.Share
	loaded, savers *semaphore.Weighted
	// shrunk is signalled whenever there may be room for a record.
	shrunk chan struct{}
	logs   rate.Sometimes

	mu sync.Mutex
	// window begins with an unfinished record, and isBlocked is set while Add waits for room in it.
	window    []*slot
	isBlocked bool
	// lastStored is the time of the last record, if that came since the last inspection.
	lastStored time.Time
	// slots counts those that hold memory.
	slots int
	lanes map[string]*lane
	// unfinished counts the tasks in lanes, and places all that have been read.
	unfinished, places int
	schedule
	asideIndex
}

// Open loads the events that earlier terms have set aside, and starts on the held ones.
// The reader works until ctx ends, and must then be closed.
func Open(ctx context.Context, config Config) (*Reader, error) {
	items, err := config.Store.List(ctx, config.Group)
	if err != nil {
		return nil, err
	}
	r := &Reader{
		Config: config, loaded: semaphore.NewWeighted(loadedBytes), savers: semaphore.NewWeighted(maxSavers),
		shrunk: make(chan struct{}, 1), logs: rate.Sometimes{First: 10, Interval: 10 * time.Second}, lanes: map[string]*lane{},
	}
	if r.Pass == nil {
		r.Pass = r.Ack
	}
	r.wakeWorker = sync.NewCond(&r.mu)
	r.running, r.stop = context.WithCancel(ctx)
	var endAttempts, endWrites context.CancelFunc
	r.attempting, endAttempts = sleep.Outlive(r.running, config.Grace)
	r.writing, endWrites = sleep.Outlive(r.attempting, lastWrites)
	r.abort = func() { r.stop(); endAttempts(); endWrites() }

	r.mu.Lock()
	defer r.mu.Unlock()
	r.restore(items)
	r.publishStatus(time.Now())
	r.goroutines.Go(r.supervise)
	return r, nil
}

// supervise unblocks the window, publishes status and stops idle workers, each inspectInterval until the reader stops.
func (r *Reader) supervise() {
	for goesOn := true; goesOn; {
		goesOn = sleep.For(r.running, inspectInterval)
		r.mu.Lock()
		r.unblock(time.Now())
		r.publishStatus(time.Now())
		r.lastStored = time.Time{}
		r.stopIdleWorkers()
		r.startWorker()
		r.mu.Unlock()
	}
}

// Abandon ends the attempts under way at once.
func (r *Reader) Abandon() { r.abort() }

// Close waits for the attempts under way. It then sets aside what is unfinished before the last finished record,
// so that the next term repeats nothing.
func (r *Reader) Close() {
	r.stop()
	r.goroutines.Wait()
	r.saveStragglers()
	r.goroutines.Wait()
	r.abort()

	r.mu.Lock()
	defer r.mu.Unlock()
	for _, s := range r.window {
		s.claim.Release()
	}
	r.window = nil
}

// Backlog counts the events that have been read and are neither finished nor failed.
func (r *Reader) Backlog() int {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.unfinished
}

func (r *Reader) log(message string, t *summary) {
	r.logs.Do(func() { r.Log.Info(message, "id", clip(t.ID), "attempts", t.Attempts, "cause", t.Answer) })
}
