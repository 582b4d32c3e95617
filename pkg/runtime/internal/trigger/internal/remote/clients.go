// Package remote is what the triggers that send a message have in common.
package remote

import (
	"encoding/json"
	"sync"
	"time"

	"k8s.io/utils/clock"
	"k8s.io/utils/lru"
)

const (
	maxClients = 16
	// A new client reads renewed certificates, and has forgotten the topics that events once named.
	maxClientAge = 10 * time.Minute
)

// Clients keeps a client for each of the destinations that were used last. It closes none that is in use.
type Clients[C any] struct {
	clock       clock.PassiveClock
	closeClient func(C)

	mu      sync.Mutex
	kept    *lru.Cache
	retired []C
}

// Lease is a client that is in use until Release.
type Lease[C any] struct {
	Client C
	owner  *Clients[C]
	made   time.Time
	// holders includes the cache.
	holders int
}

// NewClients returns an empty cache.
func NewClients[C any](closeClient func(C)) *Clients[C] {
	c := &Clients[C]{clock: clock.RealClock{}, closeClient: closeClient}
	c.kept = lru.NewWithEvictionFunc(maxClients, func(_ lru.Key, lease any) { lease.(*Lease[C]).drop() })
	return c
}

// Destination makes a key of the parts of a spec that a client depends on.
func Destination(parts ...any) string {
	key, _ := json.Marshal(parts) // API types always encode.
	return string(key)
}

// Get returns the client for a destination. create must contact nothing, since other callers wait for it.
func (c *Clients[C]) Get(destination string, create func() (C, error)) (*Lease[C], error) {
	c.mu.Lock()
	defer c.unlock()
	if kept, found := c.kept.Get(destination); found {
		if lease := kept.(*Lease[C]); c.clock.Since(lease.made) < maxClientAge {
			lease.holders++
			return lease, nil
		}
		c.kept.Remove(destination)
	}
	client, err := create()
	if err != nil {
		return nil, err
	}
	lease := &Lease[C]{Client: client, owner: c, made: c.clock.Now(), holders: 2}
	c.kept.Add(destination, lease)
	return lease, nil
}

// Close closes each client as soon as it is not in use.
func (c *Clients[C]) Close() {
	c.mu.Lock()
	defer c.unlock()
	c.kept.Clear()
}

// unlock closes clients outside the lock, because that can take a while.
func (c *Clients[C]) unlock() {
	retired := c.retired
	c.retired = nil
	c.mu.Unlock()
	for _, client := range retired {
		c.closeClient(client)
	}
}

// Release ends one use of the client.
func (l *Lease[C]) Release() {
	l.owner.mu.Lock()
	defer l.owner.unlock()
	l.drop()
}

func (l *Lease[C]) drop() {
	l.holders--
	if l.holders == 0 {
		l.owner.retired = append(l.owner.retired, l.Client)
	}
}
