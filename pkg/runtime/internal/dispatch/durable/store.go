package durable

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	// purgeWait is how long a store may refuse every event before senders cease to wait. It covers two of the leader's
	// passes, which only the leader's own senders can hasten.
	purgeWait = 2*passInterval + passInterval/2
	// A sender tries again after firstPause, and then after twice as long each time, up to longestPause.
	firstPause, longestPause = 20 * time.Millisecond, 320 * time.Millisecond
)

// openStore is a store that takes events.
type openStore struct {
	bus.StorePlan

	// fullSince is the time of the first refusal since an event was stored, or nil.
	fullSince atomic.Pointer[time.Time]
}

// store stores the events in their order. store is nil for one that is not open.
func (k *link) store(ctx context.Context, store *openStore, events []event.Event, passedOn wire.Headers) error {
	keeper, can := k.client.(bus.StoreKeeper)
	if !can || store == nil {
		return errNoStore
	}
	stored := make([][]byte, len(events))
	for i, e := range events {
		if stored[i] = e.Stored(passedOn); int64(len(stored[i])) > store.MaxMessage() {
			return fmt.Errorf("%w: an event may take a quarter of the store, %d bytes", wire.ErrTooLarge, store.MaxMessage())
		}
	}
	switch err := store.append(ctx, keeper, stored, k.wake); {
	case errors.Is(err, bus.ErrTooLarge):
		return fmt.Errorf("%w for the EventBus's maxPayload, or on Kafka the topic's max.message.bytes", wire.ErrTooLarge)
	case errors.Is(err, bus.ErrFull):
		return fmt.Errorf("%w: the store holds too many undelivered events", wire.ErrNoRoom)
	default:
		return err
	}
}

// append is Append that waits for a purge while the store is full, and asks for one through wake. A store that has stayed
// full through purgeWait holds unfinished events, so further senders are refused at once.
func (s *openStore) append(ctx context.Context, keeper bus.StoreKeeper, events [][]byte, wake chan struct{}) error {
	var first time.Time
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		err := keeper.Append(ctx, s.StorePlan, events)
		if !errors.Is(err, bus.ErrFull) {
			if err == nil && s.fullSince.Load() != nil {
				s.fullSince.Store(nil)
			}
			return err
		}
		sleep.Wake(wake)
		if partial, isKnown := errors.AsType[*bus.PartialError](err); isKnown {
			events = events[partial.Stored:]
		} else if len(events) > 1 {
			return err // Each further attempt could repeat the first events.
		}
		now := time.Now()
		first = cmp.Or(first, now)
		s.fullSince.CompareAndSwap(nil, &now)
		since := s.fullSince.Load()
		if now.Sub(first) >= purgeWait || since != nil && now.Sub(*since) >= purgeWait || !sleep.For(ctx, pause) {
			return err
		}
	}
}
