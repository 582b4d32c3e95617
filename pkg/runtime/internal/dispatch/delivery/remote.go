package delivery

import (
	"context"
	"fmt"
	"net/http"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// ReenterAt is Broker.Reenter for a Broker that may be on another dispatcher. It posts each reply once to its address.
func (d *Deliverer) ReenterAt(ctx context.Context, address *wire.Endpoint, target *Target, replies []event.Event, passedOn wire.Headers) error {
	for _, reply := range replies {
		ttl, _ := ttlOf(&reply)
		reply = reply.Without(timeToLive)
		reply.Stamp(ttlHeader(ttl + 1)) // The Broker lowers it again.
		failed := d.send(ctx, target, &hop{kind: toReply, to: address, event: reply, headers: passedOn})
		if failed != nil && failed.status == http.StatusRequestEntityTooLarge {
			return fmt.Errorf("%w for the Broker", wire.ErrTooLarge)
		} else if failed != nil {
			return failed
		}
	}
	return nil
}
