package kafka

import (
	"context"
	"maps"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/durable"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// work is a record's event on its way. It is set aside in the form of event.Stored.
type work struct {
	consumer *consumer
	body     []byte
	message  delivery.Message
	// unreadable says why there is no event.
	unreadable error
	// matched is the last version whose filter has passed the event.
	matched  *version
	isRepeat bool
}

func (c *consumer) decode(body []byte) *work {
	e, passedOn, _, err := event.ReadFromStore(body)
	return &work{consumer: c, body: body, unreadable: err, message: delivery.Message{
		Event: e, Headers: delivery.PassedOn(passedOn), Acknowledged: true, Stored: true, Broker: c.broker,
	}}
}

// add gives a record to a partition's reader. One that leads to nothing is covered by the next, unless it is the last.
func (c *consumer) add(ctx context.Context, events *reader.Reader, current *version, record *bus.Record, isLast bool) bool {
	if !record.Foreign {
		if w := c.decode(record.Body); w.unreadable != nil || w.matches(current) {
			if c.broker == nil {
				c.link.Tap.Arrived(c.link.tapTopic(), []event.Event{w.eventFor(current)})
			}
			return events.Add(ctx, record, nil, len(w.body)+w.message.Event.HeaderSize(), reader.Task{ID: w.message.Event.Attribute("id"), Work: w})
		}
	}
	return !isLast || events.Add(ctx, record.Position(), nil, 0)
}

func (c *consumer) restoreWork(body []byte, _ func([]byte) error) reader.Work {
	w := c.decode(body)
	w.isRepeat = true
	return w
}

func (w *work) matches(current *version) bool {
	if w.matched != current && current.filter.Matches(&w.message.Event) {
		w.matched = current
	}
	return w.matched == current
}

// eventFor returns the event with a KafkaSource's overrides.
func (w *work) eventFor(current *version) event.Event {
	e := w.message.Event
	for _, name := range slices.Sorted(maps.Keys(current.Overrides)) {
		e = e.With(name, current.Overrides[name])
	}
	return e
}

func (w *work) Encode() []byte { return w.body }

// Attempt makes one round of the route's retries.
func (w *work) Attempt(ctx context.Context) reader.Result {
	current := w.consumer.version.Load()
	switch {
	case w.unreadable != nil:
		return reader.Result{Verdict: reader.Rejected, Answer: w.unreadable.Error()}
	case current.target == nil:
		return reader.Result{Verdict: reader.Interrupted, Answer: "the destination cannot be resolved"}
	case !w.matches(current):
		return reader.Result{Verdict: reader.Done}
	case w.isRepeat:
		current.target.Metrics.Retried.Add(1)
	}
	w.isRepeat = true
	message := w.message
	message.Event = w.eventFor(current)
	err := w.consumer.link.Deliverer.Deliver(ctx, current.target, message)
	if err != nil && ctx.Err() == nil {
		w.consumer.log(err, "A delivery has failed")
	}
	return durable.ResultOf(ctx, current.target, err)
}

// reenter stores the replies of a Trigger's subscriber.
func (k *link) reenter(ctx context.Context, replies []event.Event, passedOn wire.Headers) error {
	err := k.publish(ctx, replies, passedOn)
	if err == nil {
		k.Tap.Arrived(k.tapTopic(), replies)
	}
	return err
}

func (k *link) tapTopic() tapapi.Topic {
	return tapapi.Topic{Namespace: k.key.Namespace, Name: k.key.QualifiedName()}
}
