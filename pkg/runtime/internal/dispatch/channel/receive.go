package channel

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

var (
	allow         = wire.Headers{{Name: "Allow", Value: "POST, OPTIONS"}}
	webhookAccess = wire.Headers{allow[0], {Name: "WebHook-Allowed-Origin", Value: "*"}, {Name: "WebHook-Allowed-Rate", Value: "*"}}
	retrySoon     = wire.Headers{{Name: "Retry-After", Value: "1"}}
	// reconnect makes a sender look the address up again: the channel may have moved to another dispatcher.
	reconnect = wire.Headers{{Name: "Connection", Value: "close"}}
)

// Handle answers one request.
func (t *Table) Handle(request wire.Request) wire.Response {
	return t.counted(t.handle(request))
}

func (t *Table) counted(response wire.Response) wire.Response {
	if response.Status >= http.StatusBadRequest {
		t.metrics.Refused(response.Status)
	}
	return response
}

func answerOtherMethod(method string) wire.Response {
	if method == http.MethodOptions {
		return wire.Response{Status: http.StatusOK, Headers: webhookAccess}
	}
	return wire.Response{Status: http.StatusMethodNotAllowed, Headers: allow, Text: "send events with POST"}
}

func (t *Table) handle(request wire.Request) wire.Response {
	if request.Method != http.MethodPost {
		return answerOtherMethod(request.Method)
	}

	var r *route
	if request.Path == "/" {
		r = t.routeAtHost(request.Headers.Get("host"))
	} else if key, ok := routes.ParsePath(request.Path, t.Namespace); ok {
		r = t.routeOf(key)
	} else {
		return wire.Response{Status: http.StatusBadRequest, Text: "post to / at the channel's address, or to /<namespace>/<name>"}
	}
	if r == nil {
		return wire.Response{Status: http.StatusNotFound, Headers: reconnect, Text: "no such channel or Broker on this dispatcher; use its status.address.url"}
	}
	return t.traced(r, request)
}

func (t *Table) traced(r *route, request wire.Request) wire.Response {
	if t.deliverer.Tracer == nil {
		return t.receive(r, request)
	}
	span, headers := t.deliverer.Tracer.Receive(r.key.Namespace, r.name, request.Headers)
	request.Headers = headers
	response := t.receive(r, request)
	span.End(response.Status, nil)
	return response
}

func (t *Table) receive(r *route, request wire.Request) wire.Response {
	a := r.newAdmission()
	defer a.Release()

	// The usual request claims all that it will need in one step, and so waits with nothing read. Its attributes are
	// taken to be as large as its headers.
	headerSize, bodySize := event.Event{Headers: request.Headers}.HeaderSize(), 0
	reserve := func(size int) bool {
		bodySize += size
		return a.growTo(t.work, senderCost+2*headerSize+bodySize*r.copies())
	}
	body, err := request.Body.Read(t.maxEventSize, reserve)
	if err == nil {
		body, err = wire.Decompress(request.Headers, body, t.maxEventSize, reserve)
	}
	if err != nil {
		return t.unread(err)
	}
	read := event.Read
	if r.structured {
		read = event.ReadForJSON
	}
	events, err := read(request.Headers, body)
	if err != nil {
		return wire.Unread(err)
	}

	if r.key.Kind == routes.BrokerKind {
		if err := delivery.Arrive(events, time.Now()); err != nil {
			return wire.Response{Status: http.StatusBadRequest, Text: err.Error()}
		}
	}

	// A large body takes a while, and whoever subscribed meanwhile expects the event.
	if current := t.routeOf(r.key); current != nil {
		r = current
	}
	if entry := request.Headers.Get(transferHeader); entry != "" && r.key.Kind != routes.BrokerKind {
		r = r.forSubscriber(entry)
		if r == nil {
			return wire.Response{Status: http.StatusNotFound, Text: "the channel has no such subscriber"}
		}
	}
	b := &batch{events: events, headers: delivery.PassedOn(request.Headers), async: r.async, buffer: a.Buffer}
	b.size = headerSize + bodySize*r.copies() + b.prepare(r)
	if !a.growTo(t.work, senderCost+b.size) {
		return busy("the dispatcher's buffer is full")
	}
	if !b.async {
		b.size += senderCost
	}
	return t.accept(r, b, &a)
}

func (t *Table) unread(err error) wire.Response {
	switch {
	case errors.Is(err, wire.ErrTooLarge):
		return wire.Response{
			Status: http.StatusRequestEntityTooLarge,
			Text:   fmt.Sprintf("the body is larger than MaxEventSize, %d bytes", t.maxEventSize),
		}
	case errors.Is(err, wire.ErrNoRoom):
		return busy("the dispatcher's buffer is full")
	}
	return wire.Unread(err)
}

// accept takes a batch, which is prepared and admitted, to the route's sink or subscribers.
func (t *Table) accept(r *route, b *batch, a *admission) wire.Response {
	events, topic := b.events, tapapi.Topic{Namespace: r.key.Namespace, Name: r.name}
	t.Tap.Arrived(topic, events)
	var response wire.Response
	if r.sink != nil {
		response = t.sendToSink(r.sink, events, b.headers)
	} else {
		response = t.fanOut(r, b, a)
	}
	if response.Status == http.StatusAccepted {
		r.accepted.Add(len(events))
	} else {
		t.Tap.Refused(topic, events, response.Status, response.Text)
	}
	return response
}

// copies is how often the route holds a body. A sink makes a copy to send on.
func (r *route) copies() int {
	if r.sink != nil {
		return 2
	}
	return 1
}

const sendAgain = "; send the event again"

func busy(why string) wire.Response {
	return wire.Response{Status: http.StatusTooManyRequests, Headers: retrySoon, Text: why + sendAgain}
}
