package eventsource

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/filter"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tap"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

// maxFiltering bounds the evaluations of one filter at a time, since a decoded payload takes many times its size.
const maxFiltering = 4

var errFilter = errors.New("the filter failed")

// publisher filters, encodes, publishes and counts the events of one name.
type publisher struct {
	pod       *buspod.Pod
	tap       *tap.Tap
	failed    *failedEvents
	name      string
	encoder   *envelope.Encoder
	filter    *filter.Filter
	filtering chan struct{}
	metrics   metrics.Event
	logging   rate.Sometimes
}

func (p *pod) newPublisher(event sourcespec.Event) (*publisher, error) {
	o := &publisher{
		pod:       p.Pod,
		tap:       &p.tap,
		failed:    p.failed,
		name:      event.Name,
		encoder:   envelope.NewEncoder(event.Type, p.Name, event.Name),
		filtering: make(chan struct{}, maxFiltering),
		metrics:   p.metrics.Event(event.Name),
		logging:   rate.Sometimes{First: 10, Interval: 10 * time.Second},
	}
	p.failed.publishers[o.name] = o
	if event.Filter != nil {
		var err error
		if o.filter, err = filter.Compile(event.Filter.Expression); err != nil {
			return nil, fmt.Errorf("filter.expression: %w", err)
		}
		p.WatchInput(func(inputs podstatus.Inputs) {
			o.filter.Tally.Report(inputs.Paths, event.String(), event.Filter.Expression)
		})
	}
	return o, nil
}

// Send makes one attempt to publish an event. If its filter fails, the event is stored as a failed one.
func (o *publisher) Send(ctx context.Context, event source.Event) error {
	document := envelope.NewBuffer()
	err := o.complete(o.prepare(event, document), func(message bus.Message) error {
		message.Final = true
		return o.publish(ctx, message)
	})
	if errors.Is(err, errFilter) {
		err = o.keep(ctx, o.failedEvent(event, err))
	}
	// After a failure the client may still hold the document.
	if err == nil {
		document.Release()
	}
	return err
}

// Refused counts a request that got an error.
func (o *publisher) Refused() { o.metrics.Failed.Inc() }

// Skip counts a message that is lost.
func (o *publisher) Skip(cause error) {
	o.metrics.Failed.Inc()
	o.metrics.Skipped.Inc()
	o.log("Skipped a message", cause)
}

// outgoing is an event that has been filtered and, if it passes, encoded.
type outgoing struct {
	message bus.Message
	passes  bool
	// err is the filter's.
	err   error
	began time.Time
}

func (o *publisher) prepare(event source.Event, document *envelope.Buffer) outgoing {
	out := outgoing{passes: true, began: time.Now()}
	if o.filter != nil {
		if out.passes, out.err = o.passes(event.Payload); !out.passes {
			return out
		}
	}
	id, occurrence := o.idsOf(event)
	document.Bytes = o.encoder.Append(document.Bytes, id, out.began, event.Payload)
	out.message = bus.Message{ID: occurrence, Source: o.pod.Name, Subject: o.name, Body: document.Bytes}
	return out
}

// complete publishes an event if it has passed, and records how long it took.
func (o *publisher) complete(out outgoing, publish func(bus.Message) error) error {
	err := out.err
	if out.passes {
		err = publish(out.message)
	}
	o.metrics.Milliseconds.Observe(float64(time.Since(out.began)) / float64(time.Millisecond))
	return err
}

// idsOf returns an event's id, and the id by which the bus drops duplicates. The second follows the key, since an origin may
// reuse an id for another occurrence.
func (o *publisher) idsOf(event source.Event) (id, occurrence string) {
	occurrence = event.ID
	if occurrence == "" || event.Key != "" {
		occurrence = o.encoder.ID(event.Key)
	}
	return cmp.Or(event.ID, occurrence), occurrence
}

func (o *publisher) passes(payload []byte) (bool, error) {
	o.filtering <- struct{}{}
	defer func() { <-o.filtering }()
	matches, err := o.filter.Match(payload)
	if err != nil {
		o.metrics.FilterErrors.Inc()
		return false, fmt.Errorf("%w: %w", errFilter, err)
	}
	if !matches {
		o.metrics.Filtered.Inc()
	}
	return matches, nil
}

func (o *publisher) publish(ctx context.Context, message bus.Message) error {
	if err := o.pod.Bus.Publish(ctx, message); err != nil {
		o.metrics.SendFailed.Inc()
		o.log("Could not publish an event", err)
		return err
	}
	o.countStored(message)
	return nil
}

func (o *publisher) countStored(message bus.Message) {
	o.metrics.Sent.Inc()
	o.tap.Published(tapapi.Topic{Namespace: o.pod.Namespace, Name: o.pod.Name}, message.Body)
}

func (o *publisher) log(what string, cause error) {
	o.logging.Do(func() { klog.InfoS(what, "event", o.name, "cause", buspod.Describe(cause)) })
}
