package durable

import (
	"cmp"
	"context"
	"math"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
)

const (
	sampleInterval = time.Second
	// backlogInterval spaces out the changes of a backlog, since each is a write to the API server.
	backlogInterval = 30 * time.Second
)

// consumerState is what a consumer has to report.
type consumerState struct {
	mu sync.Mutex
	// records and events are nil until the position and what is set aside have been loaded. replay has been carried out then.
	records *bus.Reader
	events  *reader.Reader
	replay  routes.Replay
	fault   string

	// backlog and unread are as they were reported at backlogShown.
	backlog, unread int64
	backlogShown    time.Time
}

func (s *consumerState) open(replay routes.Replay, records *bus.Reader, events *reader.Reader) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.replay, s.records, s.events, s.fault = replay, records, events, ""
}

func (c *consumer) setFault(fault string) {
	c.state.mu.Lock()
	c.state.fault = fault
	c.state.mu.Unlock()
	c.OnChange()
}

func (s *consumerState) reader() *reader.Reader {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.events
}

func (c *consumer) partitions() podstatus.Partitions {
	return podstatus.OnePartition(c.subscription.Partition.Index, c.subscription.Partition.Of)
}

// sample returns the consumer's report, and its part of the backlog as it is now.
func (c *consumer) sample() (report podstatus.Subscription, backlog float64) {
	s, current, shown := &c.state, c.version.Load(), c.board.Shown()
	shown.Partitions = c.partitions()
	s.mu.Lock()
	defer s.mu.Unlock()
	report = podstatus.Subscription{Reader: shown, Fault: cmp.Or(current.fault, s.fault)}
	if s.events == nil {
		return report, 0
	}
	if s.replay.Requested.Equal(current.route.Replay.Requested) && c.dividesAs(current) {
		report.Loaded = current.digest
	}
	read, unread := int64(s.events.Backlog()), s.records.Backlog()
	// The events that are on their way past a Trigger would otherwise have each idle one write its status.
	if c.isSkipping.Load() && unread < bus.BatchRecords {
		unread = 0
	}
	if shown.Partitions.Of == 1 {
		read, unread = read+unread, 0
	}
	if (read != s.backlog || unread != s.unread) && time.Since(s.backlogShown) >= backlogInterval {
		s.backlog, s.unread, s.backlogShown = read, unread, time.Now()
	}
	report.Backlog, report.Unread = s.backlog, s.unread
	return report, float64(read) + float64(unread)/float64(shown.Partitions.Of)
}

// Report returns the state of each bus, by name, and updates the backlog metrics.
func (s *Set) Report() map[string]podstatus.Bus {
	links, backlogs := s.currentLinks(), map[*metrics.Subscription]float64{}
	buses := make(map[string]podstatus.Bus, len(links))
	for name, k := range links {
		report := podstatus.Bus{Fault: *k.fault.Load(), Subscriptions: map[string]podstatus.Subscription{}}
		if l := k.leader.Load(); l != nil {
			l.report(&report)
		}
		byID := map[string][]podstatus.Subscription{}
		for _, c := range k.consumers.all() {
			sample, backlog := c.sample()
			id := c.version.Load().route.ID
			byID[id], backlogs[c.metrics] = append(byID[id], sample), backlogs[c.metrics]+backlog
		}
		for id, samples := range byID {
			report.Subscriptions[id] = podstatus.MergeSubscriptions(samples...)
		}
		buses[name] = report
	}
	for subscription, backlog := range backlogs {
		subscription.SetBacklog(int64(math.Ceil(backlog)))
	}
	return buses
}

// Handle answers a request about a Subscription's or a Trigger's failed and held events, for the partitions that this pod serves.
func (s *Set) Handle(ctx context.Context, request tapapi.Request) tapapi.Response {
	if request.Namespace != s.options.Namespace {
		return tapapi.Response{}
	}
	var responses []tapapi.Response
	for name, k := range s.currentLinks() {
		add := func(response tapapi.Response, partitions podstatus.Partitions) {
			response.Readers = map[string]podstatus.Partitions{"eventbus/" + name: partitions}
			responses = append(responses, response)
		}
		for _, f := range k.plan.Load().consumers {
			if f.isAskedFor(request) {
				add(tapapi.Response{}, podstatus.Partitions{Of: max(f.route.Partitions, 1)})
			}
		}
		for _, c := range k.consumers.all() {
			if events := c.state.reader(); events != nil && c.version.Load().isAskedFor(request) {
				if response := events.Handle(ctx, request); response.Serves {
					add(response, c.partitions())
				}
			}
		}
	}
	return tapapi.Merge(request, responses...)
}

func (s *Set) sampleReaders(readers metrics.Readers) {
	for _, k := range s.currentLinks() {
		for _, c := range k.consumers.all() {
			readers.Add(metrics.ReaderName{Kind: readerKind(c.key).Kind, Namespace: c.Namespace, Name: c.name}, c.board.Sample())
		}
	}
}
