package eventsource

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// distantBus takes one event at a time, and a while for each.
type distantBus struct {
	bus.Client

	stored int
}

func (b *distantBus) Publish(ctx context.Context, _ bus.Message) error {
	if sleep.For(ctx, 50*time.Millisecond) {
		b.stored++
		return nil
	}
	return ctx.Err()
}

func TestAStoppingSourcePublishesItsWholeBacklogToASlowBus(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p, s := newSink(t, &scriptedBus{})
		distant := &distantBus{Client: p.Bus}
		p.Bus, s.handover, s.relay = distant, 5*time.Second, newRelay()
		for range 400 {
			s.Offer(source.Message{Payload: []byte("{}")})
		}
		s.relay.backlog.Close()
		ctx, cancel := context.WithCancel(t.Context())
		cancel()
		s.forward(ctx)
		assert.Equal(t, 400, distant.stored)
	})
}
