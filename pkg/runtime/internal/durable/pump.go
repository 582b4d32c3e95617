package durable

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/routes"
	"github.com/millrace-dev/millrace/pkg/internal/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/metrics"
)

const (
	// The pause after a failed read grows by readPause for the first patientFailures, which status does not tell of.
	readPause       = 250 * time.Millisecond
	patientFailures = 3
	// drainTimeout is the time for the deliveries in flight when a pump stops.
	drainTimeout = 5 * time.Second
)

// pump delivers one Subscription's stored events, during one term.
type pump struct {
	*Options

	client  bus.Client
	term    bus.Term
	name    string
	metrics *metrics.Subscription
	replies limits.Share
	logs    rate.Sometimes
	state   pumpState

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
func startPump(ctx context.Context, options *Options, client bus.Client, term bus.Term, f feed) *pump {
	p := &pump{
		Options: options, client: client, term: term, name: f.route.Name,
		metrics: options.Metrics.Subscription(options.Namespace, f.route.Name), logs: rate.Sometimes{Interval: 10 * time.Second},
	}
	p.steer(f)
	life, abandon := context.WithCancel(context.WithoutCancel(ctx))
	ctx, stop := context.WithCancel(ctx)
	p.abandon = func() { abandon(); stop() }
	p.running.Go(func() {
		defer p.metrics.Delete()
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

func canDeliver(c *course) bool { return c.target != nil }

// serve reads from the stored position until ctx ends, or a replay is asked for, which takes a new reader.
func (p *pump) serve(ctx, life context.Context) {
	first := p.course.Load()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		defer stop()
		p.awaitCourse(ctx, func(c *course) bool { return !c.route.Replay.Requested.Equal(first.route.Replay.Requested) })
	}()

	subscription, reads := first.subscription, *first.subscription.Window
	subscription.Window, reads.Replay, subscription.OnGap = &reads, first.route.Replay, p.noteGap
	reader := p.client.Read(p.term, subscription)
	defer reader.Close(ctx)
	if !p.insist(ctx, func() error { _, err := reader.Open(ctx); return err }) {
		return
	}

	delivering, giveUp := context.WithCancel(life)
	defer giveUp()
	w := newWindow(p.Buffer,
		func(t *task) bool { return p.deliver(delivering, ctx, t) },
		func(record *bus.Record) { reader.Ack(record, nil) })
	p.state.open(first.route.Replay, func() int64 { return reader.Backlog() + int64(w.backlog()) })
	p.OnChange()
	p.read(ctx, reader, w, reads.Store != nil)

	defer time.AfterFunc(drainTimeout, giveUp).Stop()
	w.close()
}

func (p *pump) read(ctx context.Context, reader *bus.Reader, w *window, isChannel bool) {
	var records []*bus.Record
	next := func() (err error) {
		records, err = reader.Next(ctx)
		return err
	}
	for p.awaitCourse(ctx, canDeliver) != nil && p.insist(ctx, next) {
		for _, record := range records {
			// Without a route the path of the key is not known either.
			current := p.awaitCourse(ctx, canDeliver)
			if current == nil || !w.add(ctx, p.taskFor(record, isChannel, current.route.PartitionKey)) {
				return
			}
		}
	}
}

func (p *pump) taskFor(record *bus.Record, isChannel bool, keyPath string) *task {
	if !record.Foreign {
		t, err := taskOf(record, isChannel, keyPath)
		if err == nil {
			return t
		}
		p.metrics.Dropped.Add(1)
		p.log(err, "A stored message is no event, and is passed over")
	}
	return &task{record: &bus.Record{Partition: record.Partition, Offset: record.Offset, Stored: record.Stored, Foreign: record.Foreign}, done: true}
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
	p.state.noteGap(messages)
	p.OnChange()
}

func (p *pump) log(err error, message string) {
	p.logs.Do(func() {
		klog.ErrorS(err, message+" (logged at most every 10 s)", "subscription", klog.KRef(p.Namespace, p.name))
	})
}
