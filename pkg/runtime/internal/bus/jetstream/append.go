package jetstream

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

var errNoPacks = errors.New("the store takes no packs")

// packer sends the events of one store that arrive together as one message, since the bus's cost is mostly per message.
type packer struct {
	client *client
	// store is where single events go, and packs the same stream under its subject for packs.
	store, packs *bus.Store
	senders      gatherer[pack]
	isUsed       atomic.Bool
	gate         gate

	// Ids are unique, so the bus drops only a Publish's own resends. An event that a sender repeats is stored again.
	idPrefix string
	ids      atomic.Uint64

	// takesPacks is what the stream's subjects said at checked, in Unix nanoseconds.
	takesPacks atomic.Bool
	checked    atomic.Int64
}

// pack is events that are to be stored together, and how that has ended.
type pack struct {
	events [][]byte
	bytes  int
	err    error
}

func (c *client) Append(ctx context.Context, plan bus.StorePlan, events [][]byte) error {
	p, limit := c.packerOf(plan.Store), min(maxPackBytes, int(plan.MaxMessage()))
	if session := c.connection.Load().session; session != nil {
		limit = min(limit, int(session.conn.MaxPayload())/2)
	}
	if plan.MaxWithReplies > 0 {
		var bytes int64
		for _, event := range events {
			bytes += int64(len(event))
		}
		if err := p.gate.admit(ctx, c, plan, bytes); err != nil {
			return &bus.PartialError{Err: err}
		}
		defer p.gate.settle(bytes)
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
		found, _ = c.packers.LoadOrStore(store.Stream, &packer{client: c, store: store, packs: &packs, idPrefix: rand.Text()[:12], gate: gate{measuring: semaphore.NewWeighted(1)}})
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

// add puts events in a pack, and returns when that is stored.
func (p *packer) add(ctx context.Context, events [][]byte, bytes, limit int) error {
	defer p.senders.leave()
	return p.senders.join(func(own *pack) bool {
		fits := own.bytes+bytes <= limit && len(own.events)+len(events) <= maxPackEvents
		if fits {
			own.events, own.bytes = append(own.events, events...), own.bytes+bytes
		}
		return fits
	}, func(own *pack) { own.err = p.send(ctx, own) }).wait().err
}

func (p *packer) send(ctx context.Context, own *pack) error {
	if len(own.events) == 1 {
		return p.publishOne(ctx, own.events[0])
	}
	if !p.mayPack(ctx) {
		return errNoPacks
	}
	body, spare := envelope.NewBuffer(), envelope.NewBuffer()
	defer body.Release()
	defer spare.Release()
	body.Bytes = appendPack(slices.Grow(body.Bytes, own.bytes), own.events)
	err := p.client.Publish(ctx, bus.Message{ID: packID(p.nextID(), len(own.events)), Body: compressPack(body.Bytes, spare), Store: p.packs})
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
