package kafka

import (
	"context"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

const (
	// A pod's partitions share these, for each reader. Each gets at least leastShare.
	maxConcurrent, windowSize, leastShare = 256, 4096, 8
	// drainTimeout is the time for the deliveries in flight when a partition is given up.
	drainTimeout = 5 * time.Second
	// recordCost estimates the memory of a record that waits, besides its body.
	recordCost = 256
	unknown    = -1
)

// partition delivers the records of one partition, for as long as the group leaves it with this pod.
type partition struct {
	topicPartition

	session *session
	client  *kgo.Client
	board   reader.Board
	// events is nil until what is set aside has been loaded, and fault then says if that fails.
	events atomic.Pointer[reader.Reader]
	fault  atomic.Pointer[string]
	// next is the offset after the last record that events has taken, and end the partition's at the last probe.
	next, end atomic.Int64

	// stop gives the deliveries in flight drainTimeout to finish, and abandon no time.
	stop, abandon context.CancelFunc
	done, pushed  chan struct{}

	mu sync.Mutex
	// queue has the batches that events has no room for yet.
	queue              []batch
	queued             int
	isPaused, isClosed bool
}

// batch is the records of one fetch. They share no memory with it.
type batch struct {
	records []*bus.Record
	size    int
}

func (s *session) startPartition(ctx context.Context, client *kgo.Client, at topicPartition, of int) *partition {
	p := &partition{topicPartition: at, session: s, client: client, done: make(chan struct{}), pushed: make(chan struct{}, 1)}
	p.board.OnChange, p.board.OnGap = s.link.OnChange, func(records int64) { s.metrics.Missed.Add(int(records)) }
	p.next.Store(unknown)
	life, abandon := context.WithCancel(context.WithoutCancel(ctx))
	ctx, p.stop = context.WithCancel(ctx)
	p.abandon = abandon
	go func() {
		defer close(p.done)
		defer abandon()
		defer p.closeQueue()
		if events := p.open(ctx, of); events != nil {
			context.AfterFunc(life, events.Abandon)
			defer events.Close()
			p.feed(ctx, events)
		}
	}()
	return p
}

// open loads what the partition has set aside. It returns nil once ctx ends.
func (p *partition) open(ctx context.Context, of int) *reader.Reader {
	s := p.session
	config := reader.Config{
		Store: s.aside, Group: bus.Digest(fmt.Sprint(p.topic, "/", p.number)), Ack: p.mark, Confirm: context.Context.Err, Decode: s.restoreWork,
		Concurrency: max(maxConcurrent/of, leastShare), Window: max(windowSize/of, 2*leastShare), Buffer: s.link.buffer, Grace: drainTimeout,
		Board: &p.board, Log: s.logger.WithValues("topic", p.topic, "partition", p.number),
	}
	if s.route.Ordered {
		config.Order, config.Window = reader.ByBus, 2*leastShare
	}
	for failures := 1; ctx.Err() == nil; failures++ {
		events, err := reader.Open(ctx, config)
		if err == nil {
			p.events.Store(events)
			p.fault.Store(nil)
			s.link.OnChange()
			return events
		}
		if failures > quietFailures && ctx.Err() == nil {
			p.fault.Store(new(err.Error()))
			s.link.OnChange()
		}
		sleep.For(ctx, s.link.pause(failures))
	}
	return nil
}

// mark has the next commit move past a record.
func (p *partition) mark(record *bus.Record, _ bus.Kept) {
	p.client.MarkCommitRecords(&kgo.Record{Topic: p.topic, Partition: p.number, Offset: record.Offset, LeaderEpoch: record.Epoch - 1})
}

func (p *partition) feed(ctx context.Context, events *reader.Reader) {
	for ctx.Err() == nil {
		records := p.peek()
		if records == nil {
			select {
			case <-p.pushed:
			case <-ctx.Done():
			}
			continue
		}
		p.checkGap(ctx, records[0].Offset)
		for i, record := range records {
			current := p.session.awaitVersion(ctx, func(v *version) bool { return v.target != nil })
			if current == nil || !p.session.add(ctx, events, current, record, i == len(records)-1) {
				return
			}
			p.next.Store(record.Offset + 1)
		}
		p.pop()
	}
}

// checkGap notes the records that retention has removed before they were read. Compaction leaves holes too, but does
// not move the partition's start.
func (p *partition) checkGap(ctx context.Context, offset int64) {
	next := p.next.Load()
	if next == unknown || offset <= next {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	starts, _ := p.session.link.bounds(ctx, p.topic, []int32{p.number}, kafkaclient.Earliest) // Without an answer there is nothing to tell.
	if missed := min(starts[p.number], offset) - next; missed > 0 {
		p.session.logger.Info("Kafka removed records before they were read", "topic", p.topic, "partition", p.number, "records", missed)
		p.board.NoteGap(missed)
	}
}

// push queues the records of a fetch, and never waits.
func (p *partition) push(fetched []*kgo.Record) {
	b := batch{records: make([]*bus.Record, len(fetched))}
	for i, from := range fetched {
		record := &bus.Record{Partition: from.Partition, Offset: from.Offset, Stored: from.Timestamp, Epoch: from.LeaderEpoch + 1, Foreign: from.Attrs.IsControl()}
		if !record.Foreign {
			record.Body = p.session.reading.Stored(from)
		}
		b.records[i], b.size = record, b.size+recordCost+len(record.Body)
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.isClosed {
		p.queue = append(p.queue, b)
		p.charge(b.size)
		sleep.Wake(p.pushed)
	}
}

func (p *partition) peek() []*bus.Record {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.queue) == 0 {
		return nil
	}
	return p.queue[0].records
}

func (p *partition) pop() {
	p.mu.Lock()
	defer p.mu.Unlock()
	size := p.queue[0].size
	p.queue[0], p.queue = batch{}, p.queue[1:]
	p.charge(-size)
}

func (p *partition) closeQueue() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.queue, p.isClosed = nil, true
	p.charge(-p.queued)
}

// charge accounts for a change of the queue, and resumes a partition that has room again.
func (p *partition) charge(size int) {
	p.queued += size
	p.session.queued.Add(int64(size))
	if size > 0 {
		p.session.link.buffer.Take(size)
		return
	}
	p.session.link.buffer.Release(-size)
	sleep.Wake(p.session.drained)
	if p.isPaused && !p.isFull() {
		p.isPaused = false
		p.client.ResumeFetchPartitions(map[string][]int32{p.topic: {p.number}})
	}
}

func (p *partition) isFull() bool { return p.queued >= partitionBytes }

func (p *partition) needsPause() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.isFull() && !p.isPaused
}

func (p *partition) pauseIfFull() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.isFull() && !p.isPaused {
		p.isPaused = true
		p.client.PauseFetchPartitions(map[string][]int32{p.topic: {p.number}})
	}
}

// backlog counts the records that are unread or unfinished.
func (p *partition) backlog() (records int64) {
	if next := p.next.Load(); next != unknown {
		records = max(p.end.Load()-next, 0)
	}
	if events := p.events.Load(); events != nil {
		records += int64(events.Backlog())
	}
	return records
}
