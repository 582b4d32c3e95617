package channel

import (
	"context"
	"errors"
	"net/http"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// Sink stores the events of a request. It returns nil once all are safe, within some seconds for each.
// Senders are shown its error, and asked to send again unless it is wire.ErrTooLarge.
type Sink func(ctx context.Context, events []event.Event, passedOn wire.Headers) error

// ErrMoved is a Sink's error for a channel or Broker that another dispatcher serves now.
var ErrMoved = errors.New("it has moved to another dispatcher")

func (t *Table) sendToSink(sink Sink, events []event.Event, passedOn wire.Headers) wire.Response {
	t.inFlight.Add(1)
	defer t.inFlight.Add(-1)
	switch err := sink(t.work, events, passedOn); {
	case err == nil:
		return wire.Response{Status: http.StatusAccepted}
	case errors.Is(err, wire.ErrTooLarge):
		return wire.Response{Status: http.StatusRequestEntityTooLarge, Text: err.Error()}
	case errors.Is(err, wire.ErrNoRoom):
		return busy(err.Error())
	case errors.Is(err, ErrMoved):
		return wire.Response{Status: http.StatusServiceUnavailable, Headers: wire.Headers{retrySoon[0], reconnect[0]}, Text: err.Error() + sendAgain}
	default:
		return wire.Response{Status: http.StatusServiceUnavailable, Headers: retrySoon, Text: err.Error() + sendAgain}
	}
}
