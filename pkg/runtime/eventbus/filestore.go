package eventbus

import (
	"net"
	"path/filepath"
	"reflect"
	"sync"
	"sync/atomic"
	"time"
	"unsafe"

	"github.com/nats-io/nats-server/v2/server"
)

// lockTimeout is how long a store may be locked before it counts as busy, as it is during a long purge.
const lockTimeout = 50 * time.Millisecond

// fileStore is JetStream's store of one stream.
//
// Under sync_interval: always, a store has a mode in which it syncs all that it rewrites, such as its metadata and
// compacted blocks, but not what it appends. NATS uses that mode behind a Raft log, and has no option for it. So this file,
// and no other, uses the server's private parts. The tests of groupSync fail if a new version has changed them.
type fileStore struct {
	// dir has the blocks, which are numbered in the order in which they were begun.
	dir string

	mu                      *sync.RWMutex
	state                   *server.StreamState
	lastBlock               reflect.Value
	syncAlways, syncOnFlush *atomic.Bool
}

// tail is the end of a store. It changes with each append.
type tail struct {
	// block is 0 once the store is closed.
	block, sequence, messages uint64
}

// private returns a pointer to a field of the struct that object points to.
func private(object reflect.Value, name string) reflect.Value {
	field := object.Elem().FieldByName(name)
	return reflect.NewAt(field.Type(), field.Addr().UnsafePointer())
}

func privateAs[T any](object reflect.Value, name string) *T {
	return private(object, name).Interface().(*T)
}

//go:linkname createClient github.com/nats-io/nats-server/v2/server.(*Server).createClient
func createClient(s *server.Server, conn net.Conn) unsafe.Pointer

// addClient gives the server a connection, as its own listener does. Its public call for that would make TLS optional.
func addClient(s *server.Server, conn net.Conn) {
	reloading := privateAs[sync.RWMutex](reflect.ValueOf(s), "reloadMu")
	reloading.RLock()
	defer reloading.RUnlock()
	createClient(s, conn)
}

// storesOf returns the file stores of an account's streams.
func storesOf(account *server.Account) (stores []server.StreamStore) {
	mu := privateAs[sync.RWMutex](reflect.ValueOf(account), "mu")
	mu.RLock()
	js := reflect.ValueOf(private(reflect.ValueOf(account), "js").Elem().Interface())
	mu.RUnlock()
	if js.IsNil() {
		return nil
	}

	type stream interface{ Store() server.StreamStore }
	var streams []stream
	mu = privateAs[sync.RWMutex](js, "mu")
	mu.RLock()
	for _, found := range private(js, "streams").Elem().Seq2() {
		streams = append(streams, found.Interface().(stream))
	}
	mu.RUnlock()
	for _, s := range streams {
		if store := s.Store(); store != nil && store.Type() == server.FileStorage {
			stores = append(stores, store)
		}
	}
	return stores
}

// configOf returns the configuration of a store's stream.
func configOf(store server.StreamStore) server.StreamConfig {
	mu := privateAs[sync.RWMutex](reflect.ValueOf(store), "mu")
	mu.RLock()
	defer mu.RUnlock()
	return privateAs[server.FileStreamInfo](reflect.ValueOf(store), "cfg").StreamConfig
}

// shortenCache has a store forget each new block cacheTime after its last use. NATS keeps it for 10 s, and so
// holds in memory all that a busy stream took in that time, although readers near the head are done with it at once.
func shortenCache(store server.StreamStore) {
	const cacheTime = time.Second
	mu := privateAs[sync.RWMutex](reflect.ValueOf(store), "mu")
	config := privateAs[server.FileStoreConfig](reflect.ValueOf(store), "fcfg")
	// A store that is busy gets its turn at the next call.
	if mu.TryRLock() {
		isLong := config.CacheExpire > cacheTime
		if mu.RUnlock(); isLong {
			mu.Lock()
			defer mu.Unlock()
			config.CacheExpire = cacheTime
		}
	}
}

func newFileStore(store server.StreamStore) *fileStore {
	value := reflect.ValueOf(store)
	return &fileStore{
		dir: filepath.Join(privateAs[server.FileStoreConfig](value, "fcfg").StoreDir, "msgs"),
		mu:  privateAs[sync.RWMutex](value, "mu"), state: privateAs[server.StreamState](value, "state"), lastBlock: private(value, "lmb").Elem(),
		syncAlways: privateAs[atomic.Bool](value, "syncAlways"), syncOnFlush: privateAs[atomic.Bool](value, "syncOnFlush"),
	}
}

// deferSyncs leaves it to the caller to sync what is appended. An update of the stream undoes it.
func (f *fileStore) deferSyncs() {
	if f.syncAlways.Load() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.syncOnFlush.Store(true)
		f.syncAlways.Store(false)
	}
}

// tail returns where the writes have got to, all of which have reached the kernel. It fails while the store is busy.
func (f *fileStore) tail() (at tail, known bool) {
	if !f.mu.TryRLock() {
		for deadline := time.Now().Add(lockTimeout); !f.mu.TryRLock(); time.Sleep(10 * time.Microsecond) {
			if time.Now().After(deadline) {
				return at, false
			}
		}
	}
	defer f.mu.RUnlock()
	at = tail{sequence: f.state.LastSeq, messages: f.state.Msgs}
	if !f.lastBlock.IsNil() {
		at.block = f.lastBlock.Elem().FieldByName("index").Uint()
	}
	return at, true
}
