package bus

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"
)

// recordBytes is about what a Record takes beyond its body.
const recordBytes = 384

var errPartitionSilent = errors.New("a partition does not deliver its records")

// consume returns a client that reads partitions from these offsets.
func (c *kafkaClient) consume(from map[int32]int64) (*kgo.Client, error) {
	offsets := map[int32]kgo.Offset{}
	for partition, offset := range from {
		offsets[partition] = kgo.NewOffset().At(offset)
	}
	return kgo.NewClient(append(c.connection, kgo.ClientID(c.identity),
		kgo.ConsumePartitions(map[string]map[int32]kgo.Offset{c.topic: offsets}), kgo.ConsumeResetOffset(kgo.NoResetOffset()),
		// The marker that ends a transaction may be the last record of a partition.
		kgo.FetchIsolationLevel(kgo.ReadCommitted()), kgo.KeepControlRecords(),
		// A partition that is resumed waits for the fetch under way.
		kgo.FetchMaxWait(c.timing.retry), kgo.FetchMaxBytes(batchBytes))...)
}

// lane is the records of one partition that have been fetched and not returned.
type lane struct {
	records []*Record
	bytes   int
	paused  bool
	// fetched is the offset after them, and horizon the partition's end when the brokers were last asked.
	fetched, horizon int64
}

// merge puts the records of all partitions into the order of their times.
type merge struct {
	client       *kafkaClient
	subscription *Subscription
	consumer     *kgo.Client
	lanes        []lane
	// strict has a record wait for those that other partitions held when it was fetched. One event name needs no such care.
	strict     bool
	progressed time.Time
}

func newMerge(client *kafkaClient, subscription *Subscription, from map[int32]int64) (*merge, error) {
	consumer, err := client.consume(from)
	if err != nil {
		return nil, err
	}
	m := &merge{client: client, subscription: subscription, consumer: consumer, lanes: make([]lane, len(from))}
	for partition, offset := range from {
		m.lanes[partition].fetched = offset
	}
	m.strict = len(from) > 1 && subscription.Window != nil
	for _, event := range subscription.Events {
		m.strict = m.strict || len(from) > 1 && event != subscription.Events[0]
	}
	return m, nil
}

func (m *merge) next(ctx context.Context) ([]*Record, error) {
	if records := m.take(); len(records) > 0 {
		return records, nil
	}
	if err := m.poll(ctx); err != nil {
		return nil, err
	}
	return m.take(), nil
}

func (m *merge) poll(ctx context.Context) error {
	waiting, cancel := context.WithTimeout(ctx, m.client.timing.probe)
	defer cancel()
	fetches := m.consumer.PollFetches(waiting)
	if err := fetches.Err(); err != nil && waiting.Err() == nil {
		return err
	}
	wanted := false
	for fetched := range fetches.RecordsAll() {
		lane, record := &m.lanes[fetched.Partition], m.subscription.kafkaRecord(fetched)
		lane.records, lane.bytes, lane.fetched = append(lane.records, record), lane.bytes+record.size(), record.Offset+1
		wanted = wanted || !record.Foreign
	}
	if m.regulate(); fetches.NumRecords() > 0 || m.first() != behind {
		m.progressed = time.Now()
	} else if time.Since(m.progressed) > m.client.timing.publish {
		return errPartitionSilent
	}
	if !m.strict || !wanted {
		return ctx.Err()
	}
	ctx, cancel = context.WithTimeout(ctx, m.client.timing.publish)
	defer cancel()
	ends, err := m.client.bounds(ctx, len(m.lanes), latest)
	for partition, end := range ends {
		m.lanes[partition].horizon = end
	}
	return err
}

// What first returns in place of a lane.
const (
	drained = -1 - iota
	behind
)

// first returns the lane with the oldest record.
func (m *merge) first() int {
	first := drained
	for i := range m.lanes {
		switch lane := &m.lanes[i]; {
		case len(lane.records) == 0:
			if lane.fetched < lane.horizon {
				return behind
			}
		case first == drained || lane.records[0].precedes(m.lanes[first].records[0]):
			first = i
		}
	}
	return first
}

func (m *merge) take() (records []*Record) {
	for bytes := 0; len(records) < batchRecords && bytes < batchBytes; {
		first := m.first()
		if first < 0 {
			break
		}
		lane := &m.lanes[first]
		record := lane.records[0]
		lane.records[0], lane.records, lane.bytes = nil, lane.records[1:], lane.bytes-record.size()
		records, bytes, m.progressed = append(records, record), bytes+record.size(), time.Now()
	}
	m.regulate()
	return records
}

// regulate stops fetching the partitions that are far ahead of the others.
func (m *merge) regulate() {
	for i := range m.lanes {
		lane := &m.lanes[i]
		if full := lane.bytes > batchBytes; full != lane.paused {
			partition := map[string][]int32{m.client.topic: {int32(i)}}
			if lane.paused = full; full {
				m.consumer.PauseFetchPartitions(partition)
			} else {
				m.consumer.ResumeFetchPartitions(partition)
			}
		}
	}
}

func (r *Record) size() int { return len(r.body) + recordBytes }

// precedes lets foreign records out of the way. A record's time has only milliseconds, so its event's decides a tie.
func (r *Record) precedes(other *Record) bool {
	if r.Foreign || other.Foreign {
		return r.Foreign
	}
	return cmp.Or(r.Stored.Compare(other.Stored), r.Event.Attributes().Time.Compare(other.Event.Attributes().Time)) < 0
}
