package eventbus

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"golang.org/x/sync/errgroup"

	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

const (
	// parallelSyncs bounds the threads that wait for the disk.
	parallelSyncs = 16
	// writeback is far longer than a kernel keeps a written page from the disk.
	writeback = 10 * time.Minute
)

// groupSync lets the events of a single server share their syncs. A cluster needs none, since its Raft log does that.
//
// The server syncs each write by itself, except what it appends to the streams of events that groupSync has adopted.
// In return nothing that the server says reaches a client before wait has returned; see relay.
type groupSync struct {
	syncFile func(path string) error

	// begun counts the passes over the stores.
	begun atomic.Uint64
	// failed is final, since the kernel reports a lost write only once.
	failed atomic.Pointer[error]

	mu     sync.Mutex
	stores map[server.StreamStore]*adopted
}

type adopted struct {
	*fileStore

	// synced is what is on the disk, and is zero while that is not known.
	synced tail
	// since is a time before the first write that may not be.
	since time.Time
}

func syncFile(path string) error {
	file, err := os.Open(path) //nolint:gosec // It is in the store.
	if err != nil {
		return err
	}
	defer file.Close()
	return file.Sync()
}

// adopt takes over the syncs of the streams of events. Buckets and the like keep their own, since they delete a key's
// old value as they write the new one.
func (g *groupSync) adopt(account *server.Account) {
	current := map[server.StreamStore]*adopted{}
	stores := slices.DeleteFunc(storesOf(account), func(store server.StreamStore) bool {
		config := configOf(store)
		return !jsbus.HoldsEvents(config.Name, config.Metadata)
	})
	g.mu.Lock()
	for _, store := range stores {
		current[store] = g.stores[store]
		if current[store] == nil {
			// A process that was killed may have left writes unsynced, which this one would acknowledge as duplicates.
			current[store] = &adopted{fileStore: newFileStore(store), since: time.Now().Add(-writeback)}
		}
	}
	g.pass() // This is the last one for a store that has been closed.
	g.stores = current
	g.mu.Unlock()
	for _, store := range current {
		store.deferSyncs()
	}
}

// wait returns once all that was written before the call is on the disk. Calls that arrive during one pass share the next.
func (g *groupSync) wait() error {
	arrived := g.begun.Load()
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.begun.Load() == arrived {
		g.pass()
	}
	return g.failure()
}

func (g *groupSync) failure() error {
	if err := g.failed.Load(); err != nil {
		return *err
	}
	return nil
}

func (g *groupSync) pass() {
	g.begun.Add(1)
	began := time.Now()
	var syncs []func() error
	for _, store := range g.stores {
		if at, known := store.tail(); !known || at != store.synced {
			syncs = append(syncs, func() error { return g.sync(store, at, began) })
		}
	}
	if err := runAll(syncs); err != nil {
		g.failed.CompareAndSwap(nil, new(fmt.Errorf("the store cannot be synced: %w", err)))
	}
}

func runAll(calls []func() error) error {
	if len(calls) == 1 {
		return calls[0]()
	}
	var group errgroup.Group
	group.SetLimit(parallelSyncs)
	for _, call := range calls {
		group.Go(call)
	}
	return group.Wait()
}

// sync brings a store to the disk as far as at, or by the times of its files if either end is not known.
func (g *groupSync) sync(store *adopted, at tail, began time.Time) (err error) {
	var paths []string
	if at.block == 0 || store.synced.block == 0 || at.block < store.synced.block {
		if paths, err = blocksWrittenSince(store.dir, store.since); err != nil {
			return err
		}
	} else {
		for block := store.synced.block; block <= at.block; block++ {
			paths = append(paths, filepath.Join(store.dir, fmt.Sprint(block, ".blk")))
		}
	}
	if at.block != store.synced.block || at.block == 0 {
		paths = append(paths, store.dir, filepath.Dir(store.dir))
	}
	for _, path := range paths {
		// A block that is gone has been purged.
		if err := g.syncFile(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	// Some filesystems keep times to two seconds.
	store.synced, store.since = at, began.Add(-2*time.Second)
	return nil
}

func blocksWrittenSince(dir string, since time.Time) (paths []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != ".blk" {
			continue
		}
		if info, err := entry.Info(); err != nil || !info.ModTime().Before(since) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths, nil
}
