package reader

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
)

// world is a stream, a store and a target, which outlast the terms of a reader. It is for use in a synctest bubble.
type world struct {
	t *testing.T
	// answer is the target. It is called without the lock.
	answer func(ctx context.Context, offset int) Verdict
	edit   func(*Config)
	// maxPause goes into each Result.
	maxPause time.Duration

	mu sync.Mutex
	// keys has the key of each event, by its offset, and position is the first that is not acknowledged.
	keys     []string
	position int
	items    map[string]storedItem
	// attempts has the offset of each attempt, and taken of each that was Done.
	attempts, taken []int
	storeIsDown     bool
}

type storedItem struct {
	summary json.RawMessage
	value   []byte
}

func newWorld(t *testing.T, answer func(context.Context, int) Verdict) *world {
	return &world{t: t, answer: answer, edit: func(*Config) {}, items: map[string]storedItem{}}
}

func (w *world) append(count int, key func(offset int) string) {
	w.locked(func() {
		for range count {
			w.keys = append(w.keys, key(len(w.keys)))
		}
	})
}

func keyless(int) string { return "" }

func (w *world) locked(do func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	do()
}

func (w *world) snapshot() (attempts, taken []int, position int) {
	w.locked(func() { attempts, taken, position = slices.Clone(w.attempts), slices.Clone(w.taken), w.position })
	return attempts, taken, position
}

// term is one life of the reader. Once it has crashed, nothing that it does reaches the world.
type term struct {
	*Reader
	world   *world
	crashed bool
	stop    func()
}

func (w *world) start() *term {
	t := &term{world: w}
	config := Config{
		Store: t, Confirm: context.Context.Err, Concurrency: 16, Window: 64, Buffer: limits.NewBuffer(16 << 20), Grace: 5 * time.Second,
		Board: &Board{}, Log: klog.Logger{},
		Ack: func(record *bus.Record, _ bus.Kept) { _ = t.do(func() { w.position = int(record.Offset) + 1 }) },
		Decode: func(value []byte, _ func([]byte) error) Work {
			offset, _ := strconv.Atoi(string(value))
			return testWork{t, offset}
		},
	}
	w.edit(&config)
	ctx, cancel := context.WithCancel(context.Background())
	var err error
	t.Reader, err = Open(ctx, config)
	require.NoError(w.t, err)
	var reading sync.WaitGroup
	reading.Go(func() { t.read(ctx) })
	t.stop = sync.OnceFunc(func() {
		cancel()
		reading.Wait()
		t.Close()
		require.Zero(w.t, config.Buffer.Used())
	})
	w.t.Cleanup(t.stop)
	return t
}

func (t *term) read(ctx context.Context) {
	_, _, offset := t.world.snapshot()
	for ctx.Err() == nil {
		var keys []string
		if t.world.locked(func() { keys = t.world.keys }); offset == len(keys) {
			time.Sleep(10 * time.Millisecond)
			continue
		}
		record := &bus.Record{Offset: int64(offset), Stored: time.Unix(int64(offset), 0)}
		if !t.Add(ctx, record, nil, 100, Task{ID: strconv.Itoa(offset), Key: keys[offset], Work: testWork{t, offset}}) {
			return
		}
		offset++
	}
}

// crash also loses that many of the last acknowledgements.
func (t *term) crash(unstored int) {
	t.world.locked(func() { t.crashed, t.world.position = true, max(t.world.position-unstored, 0) })
	t.Abandon()
	t.stop()
}

var errUnreachable = errors.New("the bus cannot be reached")

func (t *term) do(change func()) (err error) {
	t.world.locked(func() {
		if err = errUnreachable; !t.crashed {
			change()
			err = nil
		}
	})
	return err
}

// store answers at once, since synctest's clock stands still while a goroutine waits for a lock.
func (t *term) store(change func(map[string]storedItem)) (err error) {
	down := false
	err = t.do(func() {
		if down = t.world.storeIsDown; !down {
			change(t.world.items)
		}
	})
	if down {
		return errUnreachable
	}
	return err
}

func (t *term) Put(_ context.Context, item *bus.Item, value []byte) error {
	item.Size = len(value)
	return t.store(func(items map[string]storedItem) { items[item.Name] = storedItem{item.Summary, value} })
}

func (t *term) Get(_ context.Context, item *bus.Item) (value []byte, err error) {
	if err = t.store(func(items map[string]storedItem) { value = items[item.Name].value }); err == nil && value == nil {
		err = bus.ErrGone
	}
	return value, err
}

func (t *term) Delete(_ context.Context, item *bus.Item) error {
	return t.store(func(items map[string]storedItem) { delete(items, item.Name) })
}

func (t *term) List(context.Context, string) (listed []*bus.Item, err error) {
	err = t.store(func(items map[string]storedItem) {
		for _, name := range slices.Sorted(maps.Keys(items)) {
			listed = append(listed, &bus.Item{Name: name, Summary: items[name].summary, Size: len(items[name].value)})
		}
	})
	return listed, err
}

type testWork struct {
	term   *term
	offset int
}

func (w testWork) Encode() []byte { return []byte(strconv.Itoa(w.offset)) }

func (w testWork) Attempt(ctx context.Context) Result {
	world := w.term.world
	if w.term.do(func() { world.attempts = append(world.attempts, w.offset) }) != nil {
		return Result{Verdict: Interrupted}
	}
	verdict := world.answer(ctx, w.offset)
	if verdict == Done && w.term.do(func() { world.taken = append(world.taken, w.offset) }) != nil {
		verdict = Interrupted
	}
	return Result{Verdict: verdict, MaxPause: world.maxPause, Answer: map[Verdict]string{Rejected: "422", Refused: "500", Unanswered: "no answer"}[verdict]}
}

// ask returns the ids of the events that a request has listed, retried or skipped.
func (t *term) ask(verb tapapi.Verb, state tapapi.State, ids ...string) (found []string) {
	response := t.Handle(context.Background(), tapapi.Request{Verb: verb, State: state, IDs: ids, Limit: maxAside})
	require.Empty(t.world.t, response.Refusal)
	for _, event := range response.Events {
		found = append(found, event.ID)
	}
	return found
}

func upTo(count int) (offsets []int) {
	for offset := range count {
		offsets = append(offsets, offset)
	}
	return offsets
}

func (r *Reader) hasAside() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return len(r.aside) > 0
}
