package slack

import (
	"context"
	"crypto/sha256"
	"sync"

	"k8s.io/utils/lru"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

const maxThreads = 10_000

// threads remembers those that were posted to last.
type threads struct {
	mu    sync.Mutex
	byKey *lru.Cache
}

// thread holds the timestamp of its first message, which is "" until there is one. Who takes it out has the turn to post.
type thread chan string

func newThreads() *threads { return &threads{byKey: lru.New(maxThreads)} }

func (t *threads) get(key string) thread {
	digest := sha256.Sum256([]byte(key)) // An event decides how long the key is.
	t.mu.Lock()
	defer t.mu.Unlock()
	if known, found := t.byKey.Get(digest); found {
		return known.(thread)
	}
	fresh := make(thread, 1)
	fresh <- ""
	t.byKey.Add(digest, fresh)
	return fresh
}

// add posts a reply, or the first message, which the others wait for.
func (t thread) add(ctx context.Context, send func(parent string) (timestamp string, err error)) (err error) {
	select {
	case parent := <-t:
		if parent == "" {
			parent, err = send("")
			t <- parent
			return err
		}
		t <- parent
		_, err = send(parent)
		return err
	case <-ctx.Done():
		return remote.Cause(ctx.Err())
	}
}
