package durable

import (
	"cmp"
	"context"
	"fmt"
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
)

const (
	// The pause after a failed read grows by readPause for the first quietFailures, which status does not tell of.
	readPause     = 250 * time.Millisecond
	quietFailures = 3
	// drainTimeout is the time for the deliveries in flight when a consumer stops.
	drainTimeout = 5 * time.Second

	// windowSize bounds how far a Subscription reads ahead of its position, and so what a crash repeats.
	// Like maxConcurrent, it holds for each partition.
	windowSize    = 4096
	maxConcurrent = 256
)

// consumer delivers the stored events of one partition of one Subscription or Trigger, during one term.
type consumer struct {
	*Options

	link *link
	term bus.Term
	// key is that of the route which it reads, and name its own.
	key  routes.Key
	name string
	// subscription is as the bus has given it out, with the partition.
	subscription bus.Subscription
	// isChannel is false for a Subscription to an EventSource.
	isChannel bool
	// hasRecordKeys means that a record may have a key where its event has none.
	hasRecordKeys bool

	metrics *metrics.Subscription
	replies limits.Share
	logs    rate.Sometimes
	state   consumerState
	board   reader.Board

	version atomic.Pointer[version]
	// selection changes with the other Triggers too.
	selection atomic.Pointer[bus.Selection]
	// isSkipping is set while a Trigger waits for records, after some that were all for others.
	isSkipping atomic.Bool
	// abandon ends the consumer without waiting for the deliveries in flight.
	abandon context.CancelFunc
	done    chan struct{}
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
func startConsumer(ctx context.Context, k *link, subscription bus.Subscription, term bus.Term, f consumerPlan) *consumer {
	c := &consumer{
		Options: k.Options, link: k, term: term, key: f.key, name: f.route.Name, subscription: subscription,
		isChannel: subscription.Window.Store != nil, hasRecordKeys: k.plan.Load().route.Config.Kafka != nil,
		logs: rate.Sometimes{Interval: 10 * time.Second}, done: make(chan struct{}),
	}
	if c.isTrigger() {
		c.metrics = k.Metrics.Trigger(k.Namespace, c.name)
	} else {
		c.metrics = k.Metrics.Subscription(k.Namespace, c.name)
	}
	c.board.OnChange, c.board.OnGap = k.OnChange, c.noteGap
	c.update(f)
	life, abandon := context.WithCancel(context.WithoutCancel(ctx))
	ctx, stop := context.WithCancel(ctx)
	c.abandon = func() { abandon(); stop() }
	go func() {
		defer close(c.done)
		defer c.metrics.Delete()
		defer c.abandon()
		for ctx.Err() == nil {
			c.serve(ctx, life)
		}
	}()
	return c
}

// update applies an edit of the route to later attempts.
func (c *consumer) update(f consumerPlan) {
	old := c.version.Load()
	if old != nil && old.digest == f.digest {
		c.setSelection(old, f.selection)
		return
	}
	next := &version{consumerPlan: f, replaced: make(chan struct{})}
	if f.filter.err != nil {
		next.fault = f.filter.err.Error()
	} else if f.route.Entry != nil {
		if route, err := delivery.RouteOf(*f.route.Entry, c.Guard); err != nil {
			next.fault = err.Error()
		} else {
			next.target = &delivery.Target{Route: route, Owner: c.key, Metrics: c.metrics, Buffer: c.Buffer, Replies: &c.replies}
		}
	}
	c.version.Store(next)
	c.setSelection(next, f.selection)
	if old != nil {
		close(old.replaced)
	}
	if events := c.state.reader(); events != nil {
		events.TargetChanged()
	}
}

// setSelection lets records pass a Trigger by only while it has a target. Otherwise its filter may be about to change too.
func (c *consumer) setSelection(v *version, selection bus.Selection) {
	if v.target == nil {
		selection = bus.Selection{}
	}
	c.selection.Store(&selection)
}

func (c *consumer) isTrigger() bool { return c.key.Kind == routes.BrokerKind }

// logger names the Subscription or Trigger.
func (c *consumer) logger() klog.Logger {
	return klog.Background().WithValues(readerKind(c.key).Singular(), klog.KRef(c.Namespace, c.name))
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

// dividesAs reports whether a version finds keys as the consumer's partition does. With another path, events would
// change partitions and be passed over by both, so that takes the new positions which the bus is about to give out.
func (c *consumer) dividesAs(v *version) bool {
	return c.subscription.Partition.Of <= 1 || v.route.PartitionKey == c.subscription.KeyedBy
}

// serve reads from the stored position until ctx ends, or a replay or another key is asked for, which takes a new reader.
func (c *consumer) serve(ctx, life context.Context) {
	first := c.awaitVersion(ctx, c.dividesAs)
	if first == nil {
		return
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	go func() {
		defer stop()
		c.awaitVersion(ctx, func(v *version) bool {
			return !v.route.Replay.Requested.Equal(first.route.Replay.Requested) || v.target != nil && v.route.PartitionKey != first.route.PartitionKey
		})
	}()

	subscription, reads := c.subscription, *first.subscription.Window
	subscription.Title = fmt.Sprintf("%s %s/%s", readerKind(c.key).Kind, c.Namespace, c.name)
	subscription.Window, reads.Replay, subscription.OnGap = &reads, first.route.Replay, c.board.NoteGap
	subscription.Select = c.selected
	records := c.link.client.Read(c.term, subscription)
	records.Select = c.selected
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
		Store: c.link.aside, Group: v.subscription.AsideGroup(), Partition: c.subscription.Partition,
		Epoch: epochOf(records.Replayed(), v.route.PartitionKey), Ack: records.Ack, Pass: records.Pass, Confirm: c.term.Confirm,
		Decode: func(body []byte, _ func([]byte) error) reader.Work {
			return c.restoreWork(body, v.route.PartitionKey)
		},
		Concurrency: maxConcurrent, Window: windowSize, Buffer: c.Buffer, Grace: drainTimeout,
		Board: &c.board, Log: c.logger(),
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
	hadWork := true
	next := func() (err error) {
		c.isSkipping.Store(c.isTrigger() && !hadWork)
		batch, err = records.Next(ctx)
		c.isSkipping.Store(false)
		hadWork = err != nil
		return err
	}
	// A route without an entry may lack the path of the key too.
	canRead := func(v *version) bool { return v.target != nil && v.route.PartitionKey == keyPath }
	for c.awaitVersion(ctx, canRead) != nil && c.retry(ctx, next) {
		var isShared bool
		for i, record := range batch {
			current := c.awaitVersion(ctx, canRead)
			if current == nil {
				return
			}
			if i == 0 || record.Offset != batch[i-1].Offset || record.Partition != batch[i-1].Partition {
				isShared = sharesMemory(events, batch[i:], current)
			}
			w := c.workFor(events, record, current, isShared)
			hadWork = hadWork || w != nil
			// Acknowledging the next record covers one that is passed over.
			if w == nil && i+1 < len(batch) && batch[i+1].Partition == record.Partition {
				continue
			}
			if isShared {
				record = record.Position()
			}
			if !add(ctx, events, record, w) {
				return
			}
		}
	}
}

func add(ctx context.Context, events *reader.Reader, record *bus.Record, w *work) bool {
	if w == nil {
		return events.Add(ctx, record, nil, 0)
	}
	return events.Add(ctx, record, nil, w.size(), reader.Task{ID: w.message.Event.Attribute("id"), Key: cmp.Or(w.dataKey, w.key), Work: w})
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
	c.logger().Info("The bus dropped messages before they were read", "messages", messages)
	// Each partition is told of the same messages.
	of := int64(max(c.subscription.Partition.Of, 1))
	c.metrics.Missed.Add(int((messages + of - 1) / of))
}

func (c *consumer) log(err error, message string) {
	c.logs.Do(func() { c.logger().Error(err, message+" (logged at most every 10 s)") })
}
