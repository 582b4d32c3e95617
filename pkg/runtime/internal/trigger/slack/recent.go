package slack

import (
	"crypto/sha256"
	"sync"

	"k8s.io/utils/lru"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

const maxRecent = 10_000

// recent keeps a value for each of the keys that were used last.
type recent[V any] struct {
	create func() V

	mu    sync.Mutex
	byKey *lru.Cache
}

func newRecent[V any](create func() V) *recent[V] {
	return &recent[V]{create: create, byKey: lru.New(maxRecent)}
}

func (r *recent[V]) get(key ...any) V {
	digest := sha256.Sum256([]byte(remote.Destination(key...))) // An event decides how long the key is.
	r.mu.Lock()
	defer r.mu.Unlock()
	if known, found := r.byKey.Get(digest); found {
		return known.(V)
	}
	fresh := r.create()
	r.byKey.Add(digest, fresh)
	return fresh
}
