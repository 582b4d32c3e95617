package kafka

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	buskafka "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/kafka"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

// backlogInterval spaces out the changes of a backlog, since each is a write to the API server.
const backlogInterval = 30 * time.Second

// consumer is a pod's part in one Trigger or KafkaSource.
type consumer struct {
	link *link
	// kind is in lower case.
	kind, name string
	metricName metrics.ReaderName
	metrics    *metrics.Subscription
	// broker takes a Trigger's replies.
	broker  delivery.Broker
	replies limits.Share
	logger  klog.Logger
	logs    rate.Sometimes

	version atomic.Pointer[version]
	session atomic.Pointer[session]
	stop    context.CancelFunc
	// begun has each "group/topic" in which this pod has seen offsets. Only the consumer's goroutine uses it.
	begun map[string]bool

	mu        sync.Mutex
	fault     string
	isRemoved bool
	// backlog is as it was reported at backlogShown.
	backlog      int64
	backlogShown time.Time
}

// version is a reader's route between two edits.
type version struct {
	routes.KafkaReader

	digest string
	filter *eventfilter.Filter
	// target is nil while there is nowhere to deliver, and fault then says if the route was refused.
	target *delivery.Target
	fault  string
	// replaced is closed when the next version is in place.
	replaced chan struct{}
}

// sharesSession reports whether two versions read the same records in the same way.
func (v *version) sharesSession(other routes.KafkaReader) bool {
	return v.Group == other.Group && slices.Equal(v.Topics, other.Topics) && v.Ordered == other.Ordered && v.Paused == other.Paused &&
		v.KeyType == other.KeyType && v.Discarded == other.Discarded
}

func (k *link) startConsumer(reader routes.KafkaReader, digest string) *consumer {
	kind := kinds.KafkaSource
	c := &consumer{link: k, name: reader.Name, begun: map[string]bool{}, logs: rate.Sometimes{Interval: 10 * time.Second}}
	if k.key.Kind == routes.BrokerKind {
		kind, c.broker = kinds.Trigger, delivery.BrokerFunc(k.reenter)
	}
	c.kind, c.metricName = kind.Singular(), metrics.ReaderName{Kind: kind.Kind, Namespace: k.key.Namespace, Name: c.name}
	c.metrics, c.logger = k.Metrics.Reader(c.kind, k.key.Namespace, c.name), klog.Background().WithValues(c.kind, klog.KRef(k.key.Namespace, c.name))
	c.update(reader, digest)
	ctx, stop := context.WithCancel(k.reading)
	c.stop = stop
	k.workers.Go(func() {
		defer c.metrics.Delete()
		c.run(ctx)
	})
	return c
}

// update applies an edit of the route to later attempts.
func (c *consumer) update(reader routes.KafkaReader, digest string) {
	old := c.version.Load()
	if old != nil && old.digest == digest {
		return
	}
	next := &version{KafkaReader: reader, digest: digest, replaced: make(chan struct{})}
	if reader.Entry != nil {
		route, routeErr := delivery.RouteOf(*reader.Entry, c.link.Guard)
		filter, filterErr := eventfilter.Compile(reader.Filter.Attributes, reader.Filter.Filters)
		if err := cmp.Or(routeErr, filterErr); err != nil {
			next.fault = err.Error()
		} else {
			next.filter = filter
			next.target = &delivery.Target{Route: route, Owner: c.link.key, Metrics: c.metrics, Buffer: c.link.buffer, Replies: &c.replies}
		}
	}
	c.version.Store(next)
	if old != nil {
		close(old.replaced)
	}
	for _, p := range c.assigned() {
		if events := p.events.Load(); events != nil {
			events.TargetChanged()
		}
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

// run serves one shape of the route after another, until ctx ends.
func (c *consumer) run(ctx context.Context) {
	for ctx.Err() == nil {
		route := c.version.Load().KafkaReader
		serving, stop := context.WithCancel(ctx)
		go func() {
			defer stop()
			c.awaitVersion(serving, func(v *version) bool { return !v.sharesSession(route) })
		}()
		aside := buskafka.NewAside(c.link.requests, route.Aside, bus.Digest(route.Group), bus.DefaultTiming)
		if route.Discarded {
			c.discard(serving, route, aside)
		} else {
			c.serve(serving, route, aside)
		}
		<-serving.Done()
	}
}

func (c *consumer) serve(ctx context.Context, route routes.KafkaReader, aside *bus.Aside) {
	for failures := 0; ctx.Err() == nil; sleep.For(ctx, c.link.pause(max(failures, 1))) {
		s := &session{consumer: c, route: route, aside: aside, drained: make(chan struct{}, 1)}
		s.route.Earliest = c.version.Load().Earliest
		if c.broker == nil {
			s.reading = event.KafkaReading{Source: routes.KafkaEventSource(c.link.key.Namespace, c.name), KeyType: route.KeyType}
		}
		c.session.Store(s)
		err := s.run(ctx)
		c.session.Store(nil)
		if err == nil {
			failures = 0
		} else if failures++; failures > quietFailures && ctx.Err() == nil {
			c.setFault(err)
		}
		c.link.OnChange()
	}
}

// discard deletes the offsets and the failed events of a reader whose object is gone.
func (c *consumer) discard(ctx context.Context, route routes.KafkaReader, aside *bus.Aside) {
	isRemoved := c.link.remove(ctx, "group "+route.Group, func() bool { return c.version.Load().Discarded }, func(ctx context.Context) error {
		if err := c.deleteOffsets(ctx, route); err != nil {
			return err
		}
		return aside.KeepOnly(ctx, nil)
	})
	clear(c.begun)
	c.mu.Lock()
	c.isRemoved = isRemoved
	c.mu.Unlock()
	c.link.OnChange()
}

func (c *consumer) setFault(err error) {
	fault := ""
	if err != nil {
		fault = bus.Cause(err)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.fault != fault {
		c.fault = fault
		c.link.OnChange()
	}
}

// assigned returns the partitions that the pod has, in order, so that merged reports do not vary.
func (c *consumer) assigned() []*partition {
	s := c.session.Load()
	if s == nil {
		return nil
	}
	return slices.SortedFunc(maps.Values(s.current()), func(a, b *partition) int {
		return cmp.Or(cmp.Compare(a.topic, b.topic), cmp.Compare(a.number, b.number))
	})
}

func (c *consumer) report() podstatus.Kafka {
	current, backlog := c.version.Load(), int64(0)
	report := podstatus.Kafka{Fault: current.fault}
	for _, p := range c.assigned() {
		report.Reader, backlog = report.Plus(p.board.Shown()), backlog+p.backlog()
		report.Fault = cmp.Or(report.Fault, *cmp.Or(p.fault.Load(), new("")))
	}
	if s := c.session.Load(); s != nil && current.sharesSession(s.route) {
		s.mu.Lock()
		if s.isOpen {
			report.Loaded = current.digest
		}
		s.mu.Unlock()
	}
	c.metrics.SetBacklog(backlog)

	c.mu.Lock()
	defer c.mu.Unlock()
	if backlog != c.backlog && time.Since(c.backlogShown) >= backlogInterval {
		c.backlog, c.backlogShown = backlog, time.Now()
	}
	report.Fault, report.Backlog, report.Removed = cmp.Or(report.Fault, c.fault), c.backlog, c.isRemoved && current.Discarded
	return report
}

// handle answers for each partition that the pod has, and names those that there are, so that the caller can tell if one is missing.
func (c *consumer) handle(ctx context.Context, request tapapi.Request) (responses []tapapi.Response) {
	s := c.session.Load()
	if s == nil {
		return []tapapi.Response{{Readers: map[string]podstatus.Partitions{"group/" + c.version.Load().Group: {Of: 1}}}}
	}
	s.mu.Lock()
	topics := maps.Clone(s.topics)
	s.mu.Unlock()
	// block returns the name and the size of the run of partitions that one podstatus.Partitions can stand for.
	block := func(topic string, number int) (string, int) {
		name, first := "topic/"+topic, number-number%podstatus.MaxPartitions
		if first > 0 {
			name = fmt.Sprintf("%s from partition %d", name, first)
		}
		return name, min(topics[topic].partitions-first, podstatus.MaxPartitions)
	}
	all := map[string]podstatus.Partitions{}
	for topic, state := range topics {
		for first := 0; first < state.partitions; first += podstatus.MaxPartitions {
			name, size := block(topic, first)
			all[name] = podstatus.Partitions{Of: size}
		}
	}
	for _, p := range c.assigned() {
		if events := p.events.Load(); events != nil {
			if response := events.Handle(ctx, request); response.Serves {
				name, size := block(p.topic, int(p.number))
				response.Readers = map[string]podstatus.Partitions{name: podstatus.OnePartition(int(p.number)%podstatus.MaxPartitions, size)}
				responses = append(responses, response)
			}
		}
	}
	return append(responses, tapapi.Response{Readers: all})
}

func (c *consumer) log(err error, message string) {
	c.logs.Do(func() { c.logger.Error(err, message+" (logged at most every 10 s)") })
}
