package kafkaclient

import (
	"context"
	"sync"

	"k8s.io/utils/lru"
)

// maxLate bounds the keys that are remembered as stored after their caller had given up.
const maxLate = 10_000

// Once keeps a caller that gave up on a record, and tries again, from storing it twice. Kafka drops only the
// repeats that its client makes by itself, so the second try must wait for the outcome of the first.
type Once struct {
	mu      sync.Mutex
	running map[string]*call
	late    *lru.Cache
}

type call struct {
	done    chan struct{}
	err     error
	waiters int
}

// NewOnce returns an empty Once.
func NewOnce() *Once { return &Once{running: map[string]*call{}, late: lru.New(maxLate)} }

// Do starts produce, and waits for it until ctx ends. If an earlier produce with that key still runs, it waits for
// that instead, and if one has succeeded with nobody waiting, it returns nil. The empty key equals no other.
func (o *Once) Do(ctx context.Context, key string, produce func() error) error {
	o.mu.Lock()
	if _, stored := o.late.Get(key); stored {
		o.mu.Unlock()
		return nil
	}
	c := o.running[key]
	if c == nil {
		c = &call{done: make(chan struct{})}
		if key != "" {
			o.running[key] = c
		}
		go func() { o.finish(key, c, produce()) }()
	}
	c.waiters++
	o.mu.Unlock()

	select {
	case <-c.done:
		return c.err
	case <-ctx.Done():
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	select {
	case <-c.done:
		return c.err
	default:
		c.waiters--
		return ctx.Err()
	}
}

func (o *Once) finish(key string, c *call, err error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	delete(o.running, key)
	if err == nil && c.waiters == 0 && key != "" {
		o.late.Add(key, nil)
	}
	c.err = err
	close(c.done)
}
