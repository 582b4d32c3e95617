package eventsource

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

// A failed event is kept as one of these bytes, and then its payload or the message that did not make one.
// Later releases must read both.
const (
	keptPayload = 'p'
	keptMessage = 'm'
)

const (
	// countInterval is how often the failed events are counted, which shows what other replicas have failed, retried or skipped.
	countInterval = 5 * time.Second
	// countPause lets a burst of failures share one count.
	countPause = 500 * time.Millisecond
	// countTimeout is how long a new pod stays pending while it cannot count them.
	countTimeout = 10 * time.Second
)

// failedEvents stores, counts and retries the EventSource's failed events.
type failedEvents struct {
	reader.Failures

	pod *buspod.Pod
	// publishers is by the name of the event.
	publishers map[string]*publisher
	changed    chan struct{}
	// counts is the last count, by the name of the event.
	counts atomic.Value
}

func newFailedEvents(pod *buspod.Pod) *failedEvents {
	f := &failedEvents{pod: pod, publishers: map[string]*publisher{}, changed: make(chan struct{}, 1)}
	f.Retry = f.retry
	return f
}

// start keeps the counts in the health and the metrics up to date until ctx ends. The pod must be connected to its bus.
func (f *failedEvents) start(ctx context.Context) {
	f.Aside = f.pod.Bus.Aside(f.pod.Owner(kind))
	// The pod stays pending until the first count, or status would say that there are none.
	loading := f.pod.Part("failed events")
	loading.Begin()
	metrics.ExportReaders(f.pod.Registry, f.sample)
	go func() {
		began := time.Now()
		for isKnown := false; ; {
			counts, err := f.Count(ctx)
			if err == nil {
				f.pod.Board.UpdateHealth(func(h *podstatus.Health) { h.Readers = counts })
				f.counts.Store(counts)
			}
			pause := countPause / 10
			isKnown = isKnown || err == nil || time.Since(began) > countTimeout
			if isKnown {
				loading.Rest()
				sleep.UntilWoken(ctx, f.changed, countInterval-countPause)
				pause = countPause
			}
			if !sleep.For(ctx, pause) {
				return
			}
		}
	}()
}

// sample gives only the events with failures a series, since a source may have thousands.
func (f *failedEvents) sample(readers metrics.Readers) {
	counts, _ := f.counts.Load().(map[string]podstatus.Reader)
	for part, count := range counts {
		readers.Add(metrics.ReaderName{Kind: "EventSource", Namespace: f.pod.Namespace, Name: f.pod.Name, Part: part}, metrics.ReaderSample{Failed: count.Failed.Count})
	}
}

func (f *failedEvents) handle(ctx context.Context, request tapapi.Request) tapapi.Response {
	if request.Namespace != f.pod.Namespace || request.Name != f.pod.Name {
		return tapapi.Response{}
	}
	if request.Verb != tapapi.List {
		defer sleep.Wake(f.changed)
	}
	return f.Handle(ctx, request)
}

// retry publishes a failed event under its id, if its filter now lets it pass.
func (f *failedEvents) retry(ctx context.Context, failure reader.Failure) error {
	o := f.publishers[failure.Part]
	payload, isEvent := bytes.CutPrefix(failure.Value, []byte{keptPayload})
	switch {
	case o == nil:
		return fmt.Errorf("the EventSource no longer has the event %s", failure.Part)
	case !isEvent:
		return errors.New("the message made no event, so send it again from its origin, and skip this one")
	}
	out := o.prepare(source.Event{ID: failure.ID, Key: "retry " + failure.Time.String() + failure.ID, Payload: payload}, new(envelope.Buffer))
	err := o.complete(out, func(message bus.Message) error { return o.publish(ctx, message) })
	if err != nil {
		return errors.New(buspod.Describe(err))
	}
	return nil
}

// failedEvent describes an event that cannot be published.
func (o *publisher) failedEvent(event source.Event, cause error) reader.Failure {
	failure := source.Message{Body: event.Payload, Err: cause}
	if event.Origin != nil {
		failure.Origin = event.Origin()
	}
	return o.failureOf(event, keptPayload, failure)
}

func (o *publisher) failureOf(event source.Event, form byte, failure source.Message) reader.Failure {
	id, occurrence := o.idsOf(event)
	return reader.Failure{
		ID: id, Occurrence: occurrence, Part: o.name, Origin: failure.Origin, Cause: buspod.Describe(failure.Err), Time: time.Now(),
		Value: append([]byte{form}, failure.Body...),
	}
}

// keep makes one attempt to keep a failure.
func (o *publisher) keep(ctx context.Context, failure reader.Failure) error {
	if err := o.failed.Add(ctx, failure); err != nil {
		o.log("Could not keep a failed event", err)
		return err
	}
	o.metrics.Failed.Inc()
	o.logging.Do(func() {
		klog.InfoS("An event has failed", "eventsource", o.pod.Name, "event", o.name, "id", failure.ID, "cause", failure.Cause)
	})
	sleep.Wake(o.failed.changed)
	return nil
}
