package jetstream

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

// packsInFlight is how many messages of one store are on their way before further events gather in the next.
const packsInFlight = 2

var errNoPacks = errors.New("the store takes no packs")

// packer gathers the events of one store that arrive while earlier ones are on their way, and sends them as one message.
// The bus's cost is mostly per message, for writing and for reading. A lone event waits for no other.
type packer struct {
	client *client
	// store is where single events go, and packs the same stream under its subject for packs.
	store, packs *bus.Store
	turns        chan struct{}
	isUsed       atomic.Bool

	// Ids are unique, so the bus drops only a Publish's own resends. An event that a sender repeats is stored again.
	idPrefix string
	ids      atomic.Uint64

	// takesPacks is what the stream's subjects said at checked, in Unix nanoseconds.
	takesPacks atomic.Bool
	checked    atomic.Int64

	mu   sync.Mutex
	open *pack
}

// pack is events that are to be stored together. Its first sender publishes it.
type pack struct {
	events [][]byte
	bytes  int
	// full is closed when it takes no more, and done once err is set.
	full, done chan struct{}
	err        error
}

func (c *client) Append(ctx context.Context, plan bus.StorePlan, events [][]byte) error {
	p, limit := c.packerOf(plan.Store), min(maxPackBytes, int(plan.MaxMessage()))
	if session := c.connection.Load().session; session != nil {
		limit = min(limit, int(session.conn.MaxPayload())/2)
	}
	for stored := 0; len(events) > 0; {
		count, bytes := 1, packedSize(events[0])
		for ; count < min(len(events), maxPackEvents) && bytes+packedSize(events[count]) <= limit; count++ {
			bytes += packedSize(events[count])
		}
		err := errNoPacks
		if bytes <= limit {
			err = p.add(ctx, events[:count], bytes, limit)
		}
		if errors.Is(err, errNoPacks) {
			count, err = 1, p.publishOne(ctx, events[0])
		}
		if errors.Is(err, bus.ErrFull) {
			return &bus.PartialError{Stored: stored, Err: err}
		} else if err != nil {
			return err
		}
		events, stored = events[count:], stored+count
	}
	return nil
}

func (c *client) packerOf(store *bus.Store) *packer {
	found, exists := c.packers.Load(store.Stream)
	if !exists {
		packs := *store
		packs.Subject += packedInfix
		found, _ = c.packers.LoadOrStore(store.Stream, &packer{client: c, store: store, packs: &packs, turns: make(chan struct{}, packsInFlight), idPrefix: rand.Text()[:12]})
	}
	p := found.(*packer)
	p.isUsed.Store(true)
	return p
}

// dropIdlePackers forgets those that have not been used since its last call.
func (c *client) dropIdlePackers() {
	for stream, p := range c.packers.Range {
		if !p.(*packer).isUsed.Swap(false) {
			c.packers.Delete(stream)
		}
	}
}

// add puts events in the open pack, and returns when that is stored.
func (p *packer) add(ctx context.Context, events [][]byte, bytes, limit int) error {
	p.mu.Lock()
	if open := p.open; open != nil && (open.bytes+bytes > limit || len(open.events)+len(events) > maxPackEvents) {
		close(open.full)
		p.open = nil
	}
	isFirst := p.open == nil
	if isFirst {
		p.open = &pack{full: make(chan struct{}), done: make(chan struct{})}
	}
	own := p.open
	own.events, own.bytes = append(own.events, events...), own.bytes+bytes
	p.mu.Unlock()
	if isFirst {
		own.err = p.send(ctx, own)
		close(own.done)
	}
	<-own.done
	return own.err
}

// send waits for a pack's turn, or until it is full, and publishes it.
func (p *packer) send(ctx context.Context, own *pack) error {
	// A bus that does not answer must not add the time of one Publish to that of the next.
	patience := time.NewTimer(resendAfter)
	defer patience.Stop()
	select {
	case p.turns <- struct{}{}:
		defer func() { <-p.turns }()
	case <-own.full:
	case <-patience.C:
	}
	p.mu.Lock()
	if p.open == own {
		p.open = nil
	}
	p.mu.Unlock()

	if len(own.events) == 1 {
		return p.publishOne(ctx, own.events[0])
	}
	if !p.mayPack(ctx) {
		return errNoPacks
	}
	body := envelope.NewBuffer()
	defer body.Release()
	body.Bytes = appendPack(slices.Grow(body.Bytes, own.bytes), own.events)
	err := p.client.Publish(ctx, bus.Message{ID: packID(p.nextID(), len(own.events)), Body: body.Bytes, Store: p.packs})
	if errors.Is(err, errNoStream) {
		p.takesPacks.Store(false)
	}
	return err
}

func (p *packer) publishOne(ctx context.Context, event []byte) error {
	return p.client.Publish(ctx, bus.Message{ID: p.nextID(), Body: event, Store: p.store})
}

func (p *packer) nextID() string { return p.idPrefix + strconv.FormatUint(p.ids.Add(1), 36) }

// mayPack reports whether the stream has the subject for packs. It has none while a pod that cannot read them is the active one.
func (p *packer) mayPack(ctx context.Context) bool {
	last, now := p.checked.Load(), time.Now().UnixNano()
	if !p.takesPacks.Load() && now-last > int64(p.client.timing.Retry) && p.checked.CompareAndSwap(last, now) {
		ctx, cancel := context.WithTimeout(ctx, p.client.timing.Retry)
		defer cancel()
		if session, err := p.client.session(ctx); err == nil {
			stream, err := session.js.Stream(ctx, p.store.Stream)
			p.takesPacks.Store(err == nil && isOpen(stream.CachedInfo(), p.packs))
		}
	}
	return p.takesPacks.Load()
}
