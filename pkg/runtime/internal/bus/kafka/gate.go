package kafka

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"
	"golang.org/x/sync/semaphore"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// gateIdleness is how long a gate outlasts its last use.
const gateIdleness = 10 * time.Minute

var errNotOpen = errors.New("the channel's topic takes no events now; see its condition EventBusReady")

// gate admits a pod's events to one store. It goes by the ledger, and by what the pod has stored that the ledger lacks.
type gate struct {
	store

	// reading is held while the ledger is read.
	reading *semaphore.Weighted

	mu sync.Mutex
	// read is when the reading began that gave topic and measured. topic is empty unless the store is open.
	read     time.Time
	topic    string
	measured int64
	// own is the size of the pod's records that are on their way or in unmeasured.
	own        int64
	unmeasured []appended
}

// appended is the records that a pod has stored in a partition between two readings of the ledger.
type appended struct {
	span

	partition int32
	after     time.Time
}

func (c *client) gateOf(s *bus.Store) *gate {
	c.gatesMu.Lock()
	defer c.gatesMu.Unlock()
	g := c.gates[s.Stream]
	if g == nil {
		g = &gate{store: c.store(s), reading: semaphore.NewWeighted(1)}
		c.gates[s.Stream] = g
	}
	return g
}

// dropIdleGates forgets the stores that the pod no longer writes to, and has the producer forget their topics.
func (c *client) dropIdleGates() {
	c.gatesMu.Lock()
	defer c.gatesMu.Unlock()
	for name, g := range c.gates {
		if read := g.lastRead(); !read.IsZero() && time.Since(read) > gateIdleness {
			delete(c.gates, name)
			c.appender.Renew()
		}
	}
}

func (g *gate) lastRead() time.Time {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.read
}

// admit reserves room for records until settle is called, and returns the id of the topic that is open.
// A batch needs no more room than the largest event, since purging may never make more.
func (g *gate) admit(ctx context.Context, plan bus.StorePlan, bytes int64) (topic string, err error) {
	timing := g.client.timing
	// A refusal is checked against a newer ledger.
	for _, age := range [...]time.Duration{g.client.ledgerLifetime(), timing.Retry / 5} {
		if err := g.refresh(ctx, age); err != nil {
			return "", err
		}
		if topic, err = g.reserve(bytes, plan.MaxBytes-min(bytes, plan.MaxMessage())); err == nil {
			break
		}
	}
	if time.Since(g.lastRead()) > timing.Retry && g.reading.TryAcquire(1) {
		go func() {
			defer g.reading.Release(1)
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), timing.Request)
			defer cancel()
			_ = g.load(ctx) // A sender meets the failure once the last reading is too old.
		}()
	}
	return topic, err
}

func (g *gate) reserve(bytes, maxHeld int64) (topic string, err error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	switch {
	case g.topic == "":
		return "", errNotOpen
	case g.measured+g.own > maxHeld:
		return "", bus.ErrFull
	}
	g.own += bytes
	return g.topic, nil
}

// settle ends a reservation, of which those records were stored.
func (g *gate) settle(reserved int64, stored []kgo.Record) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.own -= reserved
	for i := range stored {
		record := &stored[i]
		at := slices.IndexFunc(g.unmeasured, func(a appended) bool { return a.partition == record.Partition && a.after.Equal(g.read) })
		if at < 0 {
			at, g.unmeasured = len(g.unmeasured), append(g.unmeasured, appended{partition: record.Partition, after: g.read})
		}
		bytes, run := storedSize(record), &g.unmeasured[at]
		run.End, run.Bytes, g.own = max(run.End, record.Offset+1), run.Bytes+bytes, g.own+bytes
	}
}

// confirm fails unless records that are stored now will be delivered. The active pod waits out the ledger's lifetime
// before it takes a closed store for finished.
func (g *gate) confirm(ctx context.Context, topic string) error {
	if err := g.refresh(ctx, g.client.ledgerLifetime()); err != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.topic != topic {
		return errNotOpen
	}
	return nil
}

// refresh reads the ledger, unless the last reading is younger than age.
func (g *gate) refresh(ctx context.Context, age time.Duration) error {
	since := time.Now().Add(-age)
	if g.lastRead().After(since) {
		return nil
	}
	if err := g.reading.Acquire(ctx, 1); err != nil {
		return err
	}
	defer g.reading.Release(1)
	if g.lastRead().After(since) {
		return nil
	}
	return g.load(ctx)
}

// load reads the ledger. The caller holds reading.
func (g *gate) load(ctx context.Context) error {
	began := time.Now()
	l, err := g.readLedger(ctx)
	if err != nil {
		return err
	}
	if !l.isOpen() {
		l = ledger{}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	g.unmeasured = slices.DeleteFunc(g.unmeasured, func(a appended) bool {
		// A partition that has lost records may never reach the offset.
		isCounted := l.topic != g.topic || time.Since(a.after) > gateIdleness ||
			int(a.partition) < len(l.partitions) && a.End <= l.partitions[a.partition].end()
		if isCounted {
			g.own -= a.Bytes
		}
		return isCounted
	})
	g.read, g.topic = began, l.topic
	g.measured, _ = l.held()
	return nil
}

// storedSize returns the most that a record takes in a topic, which is in a batch of its own.
func storedSize(record *kgo.Record) int64 {
	const batchAndRecord, perHeader = 76, 3
	size := batchAndRecord + len(record.Key) + len(record.Value)
	for _, header := range record.Headers {
		size += perHeader + len(header.Key) + len(header.Value)
	}
	return int64(size)
}
