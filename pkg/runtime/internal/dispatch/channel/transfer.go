package channel

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// maxTransfers bounds the requests to other replicas at a time.
const maxTransfers = 64

// transferHeader has the digest of the one entry that an event is for. Another release may be at either end.
const transferHeader = "millrace-subscriber"

// transfer gives an event that a shutdown has cut short to another replica, and reports whether that has queued it.
func (t *Table) transfer(q *queue, message delivery.Message) bool {
	shutdown, stopping := errors.AsType[delivery.Shutdown](context.Cause(q.ctx))
	if !stopping || t.Service == nil {
		return false
	}
	ctx, cancel := context.WithDeadline(context.WithoutCancel(q.ctx), shutdown.LastTry)
	defer cancel()
	select {
	case t.transfers <- struct{}{}:
		defer func() { <-t.transfers }()
	case <-ctx.Done():
		return false
	}
	address := *t.Service
	address.Path = q.channel.Path()
	own := append(message.Event.Marks(), wire.Header{Name: transferHeader, Value: q.identity.Load().Digest()})
	post := wire.Post{
		To:      wire.NewEndpoint(&address, nil),
		Headers: [...]wire.Headers{message.Event.Headers, message.Headers, own},
		Body:    wire.Pieces{message.Event.Data},
		Timeout: delivery.LastTryTimeout,
	}
	if message.Event.HoldsEvents() {
		post.Headers[0] = event.StructuredHeaders
		post.Body, _ = message.Event.Structured()
	}
	for {
		var status int
		_ = t.deliverer.Client.Do(ctx, &post, func(answer *wire.Answer) { status = answer.Status }) // Without an answer the status is 0.
		// Try again only if the replica was not reached or is stopping too, since the other events wait meanwhile.
		if status != 0 && status != http.StatusServiceUnavailable {
			return status == http.StatusAccepted
		}
		if !sleep.For(ctx, 100*time.Millisecond) {
			return false
		}
	}
}

// forSubscriber returns the route of a transferred event, or nil if the channel has no entry of that digest.
func (r *route) forSubscriber(digest string) *route {
	for _, q := range r.queues {
		if q.identity.Load().Digest() == digest {
			return &route{async: true, structured: q.takesJSON(), queues: []*queue{q}, routeState: r.routeState}
		}
	}
	return nil
}
