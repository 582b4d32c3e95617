package kafka

import (
	"cmp"
	"context"
	"errors"
	"net"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

// recordBytes is about what a Record takes beyond its body.
const recordBytes = 384

var errPartitionSilent = errors.New("a partition does not deliver its records")

// consume returns a client that reads partitions from these positions.
func (t eventTopic) consume(from map[int32]position, hooks ...kgo.Hook) (*kgo.Client, error) {
	offsets := map[int32]kgo.Offset{}
	for partition, at := range from {
		offsets[partition] = kgo.NewOffset().At(at.offset)
	}
	return kgo.NewClient(append(t.client.connection, kgo.ClientID(t.client.identity), kgo.WithHooks(hooks...),
		kgo.ConsumePartitions(map[string]map[int32]kgo.Offset{t.name: offsets}), kgo.ConsumeResetOffset(kgo.NoResetOffset()),
		// The marker that ends a transaction may be the last record of a partition.
		kgo.FetchIsolationLevel(kgo.ReadCommitted()), kgo.KeepControlRecords(),
		// A partition that is resumed waits for the fetch under way.
		kgo.FetchMaxWait(t.client.timing.Retry), kgo.FetchMaxBytes(bus.BatchBytes))...)
}

// partitionBuffer is the records of one partition that have been fetched and not returned.
type partitionBuffer struct {
	records []*bus.Record
	bytes   int
	paused  bool
	// fetched is the position after them, and horizon the partition's end when the brokers were last asked.
	fetched position
	horizon int64
	// starts has the offset from which each event is read.
	starts map[bus.EventName]int64
}

// startsAfter returns, in the form of commitMetadata.Starts, the starts that lie after an offset.
func (b *partitionBuffer) startsAfter(offset int64) map[int64]string {
	starts := map[int64]string{}
	for event, start := range b.starts {
		if start > offset {
			starts[start] = strings.TrimSpace(starts[start] + " " + tagOf(event))
		}
	}
	return starts
}

func (b *partitionBuffer) add(record *bus.Record) {
	if !record.Foreign && record.Malformed == nil {
		event := record.Event.Attributes()
		record.Foreign = record.Offset < b.starts[bus.EventName{Source: event.Source, Subject: event.Subject}]
	}
	b.records, b.bytes, b.fetched = append(b.records, record), b.bytes+sizeOf(record), positionAfter(record)
}

// merge puts the records of all partitions into the order of their times.
type merge struct {
	client       *client
	topic        eventTopic
	subscription *bus.Subscription
	consumer     *kgo.Client
	buffers      []partitionBuffer
	// strict has a record wait for those that other partitions held when it was fetched. One event name needs no such
	// care, and nor does a store, whose partitions have different keys.
	strict bool
	// unbounded means that some have been fetched since the horizons were set.
	unbounded  bool
	progressed time.Time
	// connected means that the client has made a connection since the buffers' positions were last verified.
	connected atomic.Bool
}

// open goes on fetching after what the buffers hold.
func (m *merge) open() (err error) {
	from := map[int32]position{}
	for number := range m.buffers {
		buffer := &m.buffers[number]
		from[int32(number)], buffer.paused, buffer.horizon = buffer.fetched, false, 0
	}
	events := m.subscription.Events
	hasSeveral := m.subscription.Window != nil && storeOf(m.subscription) == nil || slices.ContainsFunc(events, func(event bus.EventName) bool { return event != events[0] })
	m.strict, m.progressed = len(from) > 1 && hasSeveral, time.Now()
	m.consumer, err = m.topic.consume(from, m)
	m.unbounded = m.strict
	return err
}

func (m *merge) close() {
	if m.consumer != nil {
		m.consumer.Close()
		m.consumer = nil
	}
}

// drain moves into the buffers what the client has fetched already.
func (m *merge) drain(ctx context.Context) error {
	fetches := m.consumer.PollFetches(nil) //nolint:staticcheck // Without a context it does not wait.
	if err := fetches.Err(); err != nil {
		return err
	}
	return m.add(ctx, fetches)
}

// OnBrokerConnect is a hook of the client.
func (m *merge) OnBrokerConnect(kgo.BrokerMetadata, time.Duration, net.Conn, error) {
	m.connected.Store(true)
}

// verify fails if a partition has lost records before those just fetched. The client goes on from its offsets after a
// broker's restart or a change of leader, where new records may have taken the offsets before them.
func (m *merge) verify(ctx context.Context, fetches kgo.Fetches) error {
	isSuspect := fetches.NumRecords() > 0 && m.connected.Swap(false)
	fetches.EachPartition(func(fetched kgo.FetchTopicPartition) {
		isSuspect = isSuspect || len(fetched.Records) > 0 && fetched.Records[0].LeaderEpoch+1 != m.buffers[fetched.Partition].fetched.epoch
	})
	if !isSuspect {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, m.client.timing.Publish)
	defer cancel()
	topic, err := m.topic.extent(ctx)
	if err != nil {
		return err
	}
	if len(topic.ends) != len(m.buffers) {
		return errTopicChanged
	}
	positions := m.positions()
	resolved, err := m.topic.resolve(ctx, topic, positions)
	if err == nil && !slices.Equal(resolved, positions) {
		return errTopicChanged
	}
	return err
}

// positions returns how far each buffer has been fetched.
func (m *merge) positions() []position {
	positions := make([]position, len(m.buffers))
	for number := range positions {
		positions[number] = m.buffers[number].fetched
	}
	return positions
}

func (m *merge) add(ctx context.Context, fetches kgo.Fetches) error {
	if err := m.verify(ctx, fetches); err != nil {
		return err
	}
	for fetched := range fetches.RecordsAll() {
		record := newRecord(m.subscription, fetched)
		m.buffers[fetched.Partition].add(record)
		m.unbounded = m.unbounded || m.strict && !record.Foreign
	}
	m.pauseOrResume()
	return nil
}

// bound sets the horizons, if records have been fetched since they were set.
func (m *merge) bound(ctx context.Context) error {
	if !m.unbounded {
		return ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, m.client.timing.Publish)
	defer cancel()
	ends, err := m.topic.bounds(ctx, len(m.buffers), kafkaclient.Latest)
	if err != nil {
		return err
	}
	for partition, end := range ends {
		m.buffers[partition].horizon = end
	}
	m.unbounded = false
	return nil
}

func (m *merge) next(ctx context.Context) ([]*bus.Record, error) {
	if err := m.bound(ctx); err != nil {
		return nil, err
	}
	if records := m.take(); len(records) > 0 {
		return records, nil
	}
	if err := m.poll(ctx); err != nil {
		return nil, err
	}
	return m.take(), nil
}

func (m *merge) poll(ctx context.Context) error {
	waiting, cancel := context.WithTimeout(ctx, m.client.timing.Probe)
	defer cancel()
	fetches := m.consumer.PollFetches(waiting)
	if err := fetches.Err(); err != nil && waiting.Err() == nil {
		return err
	}
	if err := m.add(ctx, fetches); err != nil {
		return err
	}
	if fetches.NumRecords() > 0 || m.first() != behind {
		m.progressed = time.Now()
	} else if time.Since(m.progressed) > m.client.timing.Publish {
		return errPartitionSilent
	}
	return m.bound(ctx)
}

// What first returns in place of a buffer.
const (
	drained = -1 - iota
	behind
)

// first returns the buffer with the oldest record.
func (m *merge) first() int {
	first := drained
	for i := range m.buffers {
		switch buffer := &m.buffers[i]; {
		case len(buffer.records) == 0:
			if buffer.fetched.offset < buffer.horizon {
				return behind
			}
		case first == drained || precedes(buffer.records[0], m.buffers[first].records[0]):
			first = i
		}
	}
	return first
}

func (m *merge) take() (records []*bus.Record) {
	for bytes := 0; len(records) < bus.BatchRecords && bytes < bus.BatchBytes; {
		first := m.first()
		if first < 0 {
			break
		}
		buffer := &m.buffers[first]
		record := buffer.records[0]
		buffer.records[0], buffer.records, buffer.bytes = nil, buffer.records[1:], buffer.bytes-sizeOf(record)
		records, bytes, m.progressed = append(records, record), bytes+sizeOf(record), time.Now()
	}
	m.pauseOrResume()
	return records
}

// pauseOrResume stops fetching the partitions that are far ahead of the others.
func (m *merge) pauseOrResume() {
	for i := range m.buffers {
		buffer := &m.buffers[i]
		if full := buffer.bytes > bus.BatchBytes; full != buffer.paused {
			partition := map[string][]int32{m.topic.name: {int32(i)}}
			buffer.paused = full
			if full {
				m.consumer.PauseFetchPartitions(partition)
			} else {
				m.consumer.ResumeFetchPartitions(partition)
			}
		}
	}
}

func sizeOf(r *bus.Record) int { return len(r.Body) + recordBytes }

// precedes reports whether r is returned before other. Foreign records go first. A record's time has only milliseconds,
// so its event's decides a tie.
func precedes(r, other *bus.Record) bool {
	if r.Foreign || other.Foreign {
		return r.Foreign
	}
	return cmp.Or(r.Stored.Compare(other.Stored), r.Event.Attributes().Time.Compare(other.Event.Attributes().Time)) < 0
}
