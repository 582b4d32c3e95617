package durable

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

const (
	// The pause after a failed read grows by readPause for the first patientFailures, which status does not tell of.
	readPause       = 250 * time.Millisecond
	patientFailures = 3
	// drainTimeout is the time for the deliveries in flight when a pump stops.
	drainTimeout = 5 * time.Second

	// windowSize bounds how far a Subscription reads ahead of its position, and so what a crash repeats.
	windowSize    = 4096
	maxConcurrent = 256
)

// pump delivers one Subscription's stored events, during one term.
type pump struct {
	*Options

	client bus.Client
	aside  *bus.Aside
	term   bus.Term
	name   string
	// isChannel is false for a Subscription to an EventSource.
	isChannel bool

	metrics *metrics.Subscription
	replies limits.Share
	logs    rate.Sometimes
	state   pumpState
	board   reader.Board

	course atomic.Pointer[course]
	// abandon ends the pump without waiting for the deliveries in flight.
	abandon context.CancelFunc
	running sync.WaitGroup
}

// course is one version of a Subscription's route.
type course struct {
	route        routes.Subscription
	digest       string
	subscription bus.Subscription
	// target is nil while there is nowhere to deliver, and fault then says if the entry was refused.
	target *delivery.Target
	fault  string
	// replaced is closed when the next version is in place.
	replaced chan struct{}
}

// startPump runs until ctx ends, and then gives the deliveries in flight a few seconds.
func startPump(ctx context.Context, options *Options, client bus.Client, aside *bus.Aside, term bus.Term, f feed) *pump {
	p := &pump{
		Options: options, client: client, aside: aside, term: term, name: f.route.Name, isChannel: f.subscription.Window.Store != nil,
		metrics: options.Metrics.Subscription(options.Namespace, f.route.Name), logs: rate.Sometimes{Interval: 10 * time.Second},
	}
	p.board.OnChange, p.board.OnGap = options.OnChange, p.noteGap
	p.steer(f)
	life, abandon := context.WithCancel(context.WithoutCancel(ctx))
	ctx, stop := context.WithCancel(ctx)
	p.abandon = func() { abandon(); stop() }
	p.running.Go(func() {
		defer p.metrics.Delete()
		defer options.Metrics.Readers.Watch(metrics.ReaderName{Kind: "Subscription", Namespace: p.Namespace, Name: p.name}, p.board.Sample)()
		defer p.abandon()
		for ctx.Err() == nil {
			p.serve(ctx, life)
		}
	})
	return p
}

// steer has later attempts follow a new route.
func (p *pump) steer(f feed) {
	old := p.course.Load()
	if old != nil && old.digest == f.digest {
		return
	}
	next := &course{route: f.route, digest: f.digest, subscription: f.subscription, replaced: make(chan struct{})}
	if f.route.Entry != nil {
		if route, err := delivery.RouteOf(*f.route.Entry, p.Guard); err != nil {
			next.fault = err.Error()
		} else {
			next.target = &delivery.Target{Route: route, Namespace: p.Namespace, Metrics: p.metrics, Buffer: p.Buffer, Replies: &p.replies}
		}
	}
	if p.course.Store(next); old != nil {
		close(old.replaced)
	}
	if events := p.state.reader(); events != nil {
		events.TargetChanged()
	}
}

// awaitCourse returns the first course that fits, or nil when ctx ends.
func (p *pump) awaitCourse(ctx context.Context, fits func(*course) bool) *course {
	for ctx.Err() == nil {
		current := p.course.Load()
		if fits(current) {
			return current
		}
		select {
		case <-current.replaced:
		case <-ctx.Done():
		}
	}
	return nil
}

// serve reads from the stored position until ctx ends, or a replay or another key is asked for, which takes a new reader.
func (p *pump) serve(ctx, life context.Context) {
	first := p.course.Load()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		defer stop()
		p.awaitCourse(ctx, func(c *course) bool {
			return !c.route.Replay.Requested.Equal(first.route.Replay.Requested) || c.target != nil && c.route.PartitionKey != first.route.PartitionKey
		})
	}()

	subscription, reads := first.subscription, *first.subscription.Window
	subscription.Title = fmt.Sprintf("Subscription %s/%s", p.Namespace, p.name)
	subscription.Window, reads.Replay, subscription.OnGap = &reads, first.route.Replay, p.board.NoteGap
	records := p.client.Read(p.term, subscription)
	defer records.Close(ctx)
	var events *reader.Reader
	openRecords := func() error { _, err := records.Open(ctx); return err }
	openEvents := func() (err error) {
		events, err = reader.Open(ctx, p.configFor(first, records))
		return err
	}
	if !p.insist(ctx, openRecords) || !p.insist(ctx, openEvents) {
		return
	}
	defer context.AfterFunc(life, events.Abandon)()
	defer events.Close()
	p.state.open(first.route.Replay, records, events)
	p.OnChange()
	p.read(ctx, records, events, first.route.PartitionKey)
}

func (p *pump) configFor(c *course, records *bus.Reader) reader.Config {
	return reader.Config{
		Store: p.aside, Group: c.subscription.AsideGroup(), Epoch: epochOf(records.Replayed(), c.route.PartitionKey), Ack: records.Ack, Confirm: p.term.Confirm,
		Decode: func(_ context.Context, body []byte, _ func([]byte) error) reader.Work {
			w := p.newWork(body, nil, c.route.PartitionKey)
			w.isRepeat = true
			return w
		},
		Concurrency: maxConcurrent, Window: windowSize, Buffer: p.Buffer, Grace: drainTimeout,
		Board: &p.board, Log: klog.Background().WithValues("subscription", klog.KRef(p.Namespace, p.name)),
	}
}

// epochOf changes with each replay, and with the path of the key.
func epochOf(replayed time.Time, keyPath string) string {
	if replayed.IsZero() && keyPath == "" {
		return ""
	}
	return podstatus.Digest(fmt.Append(nil, replayed.UnixNano(), " ", keyPath))
}

func (p *pump) read(ctx context.Context, records *bus.Reader, events *reader.Reader, keyPath string) {
	var batch []*bus.Record
	next := func() (err error) {
		batch, err = records.Next(ctx)
		return err
	}
	// A route without an entry may lack the path of the key too.
	canRead := func(c *course) bool { return c.target != nil && c.route.PartitionKey == keyPath }
	for p.awaitCourse(ctx, canRead) != nil && p.insist(ctx, next) {
		for _, record := range batch {
			if p.awaitCourse(ctx, canRead) == nil || !p.add(ctx, events, record, keyPath) {
				return
			}
		}
	}
}

func (p *pump) add(ctx context.Context, events *reader.Reader, record *bus.Record, keyPath string) bool {
	if record.Malformed != nil {
		p.log(record.Malformed, "A message on the bus is no event, and is passed over")
	}
	if record.Foreign || record.Malformed != nil {
		return events.Add(ctx, record, nil, 0)
	}
	w := p.newWork(record.Body, &record.Event, keyPath)
	e := &w.message.Event
	return events.Add(ctx, record, nil, w.size(), reader.Task{ID: e.Attribute("id"), Key: e.Key(event.PartitionKey), Work: w})
}

// hasAside is true until the pump knows better.
func (p *pump) hasAside() bool {
	events := p.state.reader()
	return events == nil || events.HasAside()
}

// insist reports only a failure that repeats, since every reconnection brings one.
func (p *pump) insist(ctx context.Context, attempt func() error) bool {
	for failures := 0; ctx.Err() == nil; failures++ {
		err := attempt()
		if err == nil {
			if failures > 0 {
				p.state.setFault("")
				p.OnChange()
			}
			return true
		}
		if failures >= patientFailures && ctx.Err() == nil {
			p.state.setFault(err.Error())
			p.OnChange()
		}
		sleep.For(ctx, min(time.Duration(failures), patientFailures)*readPause)
	}
	return false
}

func (p *pump) noteGap(messages int64) {
	klog.InfoS("The bus dropped messages before they were read", "subscription", klog.KRef(p.Namespace, p.name), "messages", messages)
	p.metrics.Missed.Add(int(messages))
}

func (p *pump) log(err error, message string) {
	p.logs.Do(func() {
		klog.ErrorS(err, message+" (logged at most every 10 s)", "subscription", klog.KRef(p.Namespace, p.name))
	})
}
