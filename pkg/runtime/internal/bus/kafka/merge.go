package kafka

import (
	"cmp"
	"context"
	"errors"
	"net"
	"slices"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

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
	// end is where the partition ended when it last gave records.
	end int64
}

// feedKey identifies the reads that can stand in for each other.
type feedKey struct {
	topic      eventTopic
	id         [16]byte
	partitions int
	// strict has a record wait for those that other partitions held when it was fetched.
	strict bool
}

// merge implements bus.Source. It reads all partitions of a topic, and puts their records into the order of their times.
type merge struct {
	feedKey

	consumer *kgo.Client
	buffers  []partitionBuffer
	// unbounded means that some records have been fetched since the horizons were set.
	unbounded  bool
	progressed time.Time
	// connected means that the client has made a connection since the buffers' positions were last verified.
	connected atomic.Bool
	// mark is each batch's. It changes with each connection, and no other merge has the same.
	mark uint64
}

// open is a bus.OpenSource.
func (key feedKey) open(_ context.Context, _ bus.Interest, from bus.Offsets) (_ bus.Source, err error) {
	m := &merge{feedKey: key, buffers: make([]partitionBuffer, len(from)), unbounded: key.strict, progressed: time.Now()}
	positions := map[int32]position{}
	for number, offset := range from {
		positions[int32(number)], m.buffers[number].fetched = position{offset: offset}, position{offset: offset}
	}
	if m.consumer, err = key.topic.consume(positions, m); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *merge) Close() { m.consumer.Close() }

func (m *merge) Fetch(ctx context.Context) (bus.Batch, error) {
	records, err := m.next(ctx)
	batch := bus.Batch{Records: records, Mark: m.mark}
	for number := range m.buffers {
		buffer := &m.buffers[number]
		batch.Pending += int64(len(buffer.records)) + max(buffer.end-buffer.fetched.offset, 0)
	}
	return batch, err
}

// OnBrokerConnect is a hook of the client.
func (m *merge) OnBrokerConnect(kgo.BrokerMetadata, time.Duration, net.Conn, error) {
	m.connected.Store(true)
}

// verify fails if a partition has lost records before those just fetched. The client goes on from its offsets after a
// broker's restart or a change of leader, where new records may have taken the offsets before them.
func (m *merge) verify(ctx context.Context, fetches kgo.Fetches) error {
	isSuspect := fetches.NumRecords() > 0 && m.connected.Swap(false)
	if isSuspect {
		m.mark = m.topic.client.connections.Add(1)
	}
	fetches.EachPartition(func(fetched kgo.FetchTopicPartition) {
		if len(fetched.Records) > 0 {
			epoch := m.buffers[fetched.Partition].fetched.epoch
			isSuspect = isSuspect || epoch != 0 && fetched.Records[0].LeaderEpoch+1 != epoch
		}
	})
	if !isSuspect {
		return nil
	}
	positions := make([]position, len(m.buffers))
	for number := range positions {
		positions[number] = m.buffers[number].fetched
	}
	return m.topic.verify(ctx, m.id, positions)
}

func (m *merge) add(ctx context.Context, fetches kgo.Fetches) error {
	if err := m.verify(ctx, fetches); err != nil {
		return err
	}
	fetches.EachPartition(func(fetched kgo.FetchTopicPartition) {
		for _, raw := range fetched.Records {
			buffer, record := &m.buffers[fetched.Partition], m.topic.newRecord(raw)
			buffer.records, buffer.bytes = append(buffer.records, record), buffer.bytes+sizeOf(record)
			buffer.fetched, buffer.end = positionAfter(record), fetched.LastStableOffset
			m.unbounded = m.unbounded || m.strict && !record.Foreign
		}
	})
	m.pauseOrResume()
	return nil
}

// bound sets the horizons, if records have been fetched since they were set.
func (m *merge) bound(ctx context.Context) error {
	if !m.unbounded {
		return ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, m.topic.client.timing.Publish)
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
	waiting, cancel := context.WithTimeout(ctx, m.topic.client.timing.Probe)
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
	} else if time.Since(m.progressed) > m.topic.client.timing.Publish {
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

func sizeOf(r *bus.Record) int { return len(r.Body) + bus.RecordBytes }

// precedes reports whether r is returned before other. Foreign records go first. A record's time has only milliseconds,
// so its event's decides a tie.
func precedes(r, other *bus.Record) bool {
	if r.Foreign || other.Foreign {
		return r.Foreign
	}
	return cmp.Or(r.Stored.Compare(other.Stored), r.Event.Attributes().Time.Compare(other.Event.Attributes().Time)) < 0
}

// newRecord decodes a record. It copies the value, to let go of the rest of the response.
func (t eventTopic) newRecord(raw *kgo.Record) (record *bus.Record) {
	switch {
	case raw.Attrs.IsControl():
		record = &bus.Record{Partition: raw.Partition, Offset: raw.Offset, Stored: raw.Timestamp, Foreign: true}
	case t.isStore():
		record = &bus.Record{Partition: raw.Partition, Offset: raw.Offset, Stored: raw.Timestamp, Body: event.StoredFromKafka(raw), Memo: new(bus.Memo)}
	default:
		record = bus.OpenRecord(raw.Partition, raw.Offset, raw.Timestamp, slices.Clone(raw.Value))
		record.Foreign = record.Malformed == nil && record.Name == bus.EventName{}
	}
	record.Epoch = raw.LeaderEpoch + 1
	return record
}
