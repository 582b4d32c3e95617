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
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

const (
	// The pause after a failed read grows by readPause for the first quietFailures, which status does not tell of.
	readPause     = 250 * time.Millisecond
	quietFailures = 3
	// drainTimeout is the time for the deliveries in flight when a consumer stops.
	drainTimeout = 5 * time.Second

	// windowSize bounds how far a Subscription reads ahead of its position, and so what a crash repeats.
	windowSize    = 4096
	maxConcurrent = 256
)

// consumer delivers one Subscription's stored events, during one term.
type consumer struct {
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
	state   consumerState
	board   reader.Board

	version atomic.Pointer[version]
	// abandon ends the consumer without waiting for the deliveries in flight.
	abandon context.CancelFunc
	running sync.WaitGroup
}

// version is a Subscription's route between two edits.
type version struct {
	consumerPlan

	// target is nil while there is nowhere to deliver, and fault then says if the entry was refused.
	target *delivery.Target
	fault  string
	// replaced is closed when the next version is in place.
	replaced chan struct{}
}

// startConsumer starts a consumer. When ctx ends, the deliveries in flight get drainTimeout to finish.
func startConsumer(ctx context.Context, options *Options, client bus.Client, aside *bus.Aside, term bus.Term, f consumerPlan) *consumer {
	c := &consumer{
		Options: options, client: client, aside: aside, term: term, name: f.route.Name, isChannel: f.subscription.Window.Store != nil,
		metrics: options.Metrics.Subscription(options.Namespace, f.route.Name), logs: rate.Sometimes{Interval: 10 * time.Second},
	}
	c.board.OnChange, c.board.OnGap = options.OnChange, c.noteGap
	c.update(f)
	life, abandon := context.WithCancel(context.WithoutCancel(ctx))
	ctx, stop := context.WithCancel(ctx)
	c.abandon = func() { abandon(); stop() }
	c.running.Go(func() {
		defer c.metrics.Delete()
		defer c.abandon()
		for ctx.Err() == nil {
			c.serve(ctx, life)
		}
	})
	return c
}

// update applies an edit of the route to later attempts.
func (c *consumer) update(f consumerPlan) {
	old := c.version.Load()
	if old != nil && old.digest == f.digest {
		return
	}
	next := &version{consumerPlan: f, replaced: make(chan struct{})}
	if f.route.Entry != nil {
		if route, err := delivery.RouteOf(*f.route.Entry, c.Guard); err != nil {
			next.fault = err.Error()
		} else {
			next.target = &delivery.Target{Route: route, Namespace: c.Namespace, Metrics: c.metrics, Buffer: c.Buffer, Replies: &c.replies}
		}
	}
	c.version.Store(next)
	if old != nil {
		close(old.replaced)
	}
	if events := c.state.reader(); events != nil {
		events.TargetChanged()
	}
}

// awaitVersion waits for a version of the route that fits. It returns nil when ctx ends.
func (c *consumer) awaitVersion(ctx context.Context, fits func(*version) bool) *version {
	for ctx.Err() == nil {
		current := c.version.Load()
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
func (c *consumer) serve(ctx, life context.Context) {
	first := c.version.Load()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		defer stop()
		c.awaitVersion(ctx, func(v *version) bool {
			return !v.route.Replay.Requested.Equal(first.route.Replay.Requested) || v.target != nil && v.route.PartitionKey != first.route.PartitionKey
		})
	}()

	subscription, reads := first.subscription, *first.subscription.Window
	subscription.Title = fmt.Sprintf("Subscription %s/%s", c.Namespace, c.name)
	subscription.Window, reads.Replay, subscription.OnGap = &reads, first.route.Replay, c.board.NoteGap
	records := c.client.Read(c.term, subscription)
	defer records.Close(ctx)
	var events *reader.Reader
	openRecords := func() error { _, err := records.Open(ctx); return err }
	openEvents := func() (err error) {
		events, err = reader.Open(ctx, c.configFor(first, records))
		return err
	}
	isOpen := c.retry(ctx, openRecords) && c.retry(ctx, openEvents)
	if !isOpen {
		return
	}
	defer context.AfterFunc(life, events.Abandon)()
	defer events.Close()
	c.state.open(first.route.Replay, records, events)
	c.OnChange()
	c.read(ctx, records, events, first.route.PartitionKey)
}

func (c *consumer) configFor(v *version, records *bus.Reader) reader.Config {
	return reader.Config{
		Store: c.aside, Group: v.subscription.AsideGroup(), Epoch: epochOf(records.Replayed(), v.route.PartitionKey), Ack: records.Ack, Confirm: c.term.Confirm,
		Decode: func(body []byte, _ func([]byte) error) reader.Work {
			w := c.newWork(body, nil, v.route.PartitionKey)
			w.isRepeat = true
			return w
		},
		Concurrency: maxConcurrent, Window: windowSize, Buffer: c.Buffer, Grace: drainTimeout,
		Board: &c.board, Log: klog.Background().WithValues("subscription", klog.KRef(c.Namespace, c.name)),
	}
}

// epochOf returns the reader's Config.Epoch, which changes with each replay and with the path of the key.
func epochOf(replayed time.Time, keyPath string) string {
	if replayed.IsZero() && keyPath == "" {
		return ""
	}
	return podstatus.Digest(fmt.Append(nil, replayed.UnixNano(), " ", keyPath))
}

func (c *consumer) read(ctx context.Context, records *bus.Reader, events *reader.Reader, keyPath string) {
	var batch []*bus.Record
	next := func() (err error) {
		batch, err = records.Next(ctx)
		return err
	}
	// A route without an entry may lack the path of the key too.
	canRead := func(v *version) bool { return v.target != nil && v.route.PartitionKey == keyPath }
	for c.awaitVersion(ctx, canRead) != nil && c.retry(ctx, next) {
		for _, record := range batch {
			isAdded := c.awaitVersion(ctx, canRead) != nil && c.add(ctx, events, record, keyPath)
			if !isAdded {
				return
			}
		}
	}
}

func (c *consumer) add(ctx context.Context, events *reader.Reader, record *bus.Record, keyPath string) bool {
	if record.Malformed != nil {
		c.log(record.Malformed, "A message on the bus is no event, and is passed over")
	}
	if record.Foreign || record.Malformed != nil {
		return events.Add(ctx, record, nil, 0)
	}
	w := c.newWork(record.Body, &record.Event, keyPath)
	e := &w.message.Event
	return events.Add(ctx, record, nil, w.size(), reader.Task{ID: e.Attribute("id"), Key: e.Key(event.PartitionKey), Work: w})
}

// retry repeats attempt until it succeeds, or returns false when ctx ends. Status shows only a failure that repeats,
// since every reconnection causes one.
func (c *consumer) retry(ctx context.Context, attempt func() error) bool {
	for failures := 0; ctx.Err() == nil; failures++ {
		err := attempt()
		if err == nil {
			if failures > 0 {
				c.setFault("")
			}
			return true
		}
		if failures >= quietFailures && ctx.Err() == nil {
			c.setFault(err.Error())
		}
		sleep.For(ctx, min(time.Duration(failures), quietFailures)*readPause)
	}
	return false
}

func (c *consumer) noteGap(messages int64) {
	klog.InfoS("The bus dropped messages before they were read", "subscription", klog.KRef(c.Namespace, c.name), "messages", messages)
	c.metrics.Missed.Add(int(messages))
}

func (c *consumer) log(err error, message string) {
	c.logs.Do(func() {
		klog.ErrorS(err, message+" (logged at most every 10 s)", "subscription", klog.KRef(c.Namespace, c.name))
	})
}
