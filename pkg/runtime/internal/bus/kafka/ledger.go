package kafka

import (
	"context"
	"encoding/binary"
	"encoding/hex"
	"slices"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

// A ledger is what the active pod tells the others about a store: whether it takes events, and how large it is.
// Kafka can neither close a topic nor refuse records by its size, and tells sizes only to the cluster's administrators.
// The ledger is kept as the committed offsets of a group, each with a ledgerEntry.
type ledger struct {
	// topic is the id of the topic that it is about, and empty if there is no ledger.
	topic string
	// closing is empty while the store is open, and differs each time that it is closed.
	closing    string
	partitions []sizes
}

// ledgerEntry is a partition's part of a ledger. Later releases must read it.
type ledgerEntry struct {
	Topic   string `json:"topic"`
	Closing string `json:"closing,omitempty"`
	Sizes   sizes  `json:"sizes"`
}

// store is a channel's topic, and the group that holds its ledger.
type store struct {
	eventTopic

	group string
}

func (c *client) store(s *bus.Store) store {
	topic := c.storeTopic(s.Owner, s.Channel)
	return store{topic, c.groupsOf(s.Owner) + "store-" + bus.Digest(topic.name)}
}

// ledgerLifetime is how long after it began to read an open ledger a pod may acknowledge events.
func (c *client) ledgerLifetime() time.Duration { return c.timing.Probe }

func topicID(id [16]byte) string { return hex.EncodeToString(id[:]) }

func (l *ledger) isOpen() bool { return l.topic != "" && l.closing == "" }

func (l *ledger) clone() ledger {
	copied := ledger{l.topic, l.closing, slices.Clone(l.partitions)}
	for number := range copied.partitions {
		copied.partitions[number].Spans = slices.Clone(l.partitions[number].Spans)
	}
	return copied
}

// held returns what the measured records come to.
func (l *ledger) held() (bytes, records int64) {
	for _, partition := range l.partitions {
		bytes, records = bytes+partition.total(), records+partition.end()-partition.Start
	}
	return bytes, records
}

func (s store) readLedger(ctx context.Context) (ledger, error) {
	commits, err := s.fetchCommits(ctx, s.group)
	if err != nil {
		return ledger{}, err
	}
	var l ledger
	for number := range int32(len(commits)) { //nolint:gosec // A partition's number is an int32.
		entry := commits[number].metadata.Ledger
		if entry == nil {
			return ledger{}, nil
		}
		l.topic, l.closing, l.partitions = entry.Topic, entry.Closing, append(l.partitions, entry.Sizes)
	}
	return l, nil
}

func (s store) writeLedger(ctx context.Context, id [16]byte, l *ledger) error {
	commits := make([]commit, len(l.partitions))
	for number, partition := range l.partitions {
		commits[number] = commit{position{offset: partition.end()}, commitMetadata{Ledger: &ledgerEntry{l.topic, l.closing, partition}}}
	}
	return s.storeCommits(ctx, s.group, id, commits)
}

// measure brings the ledger's sizes up to the topic's extent. It fetches each new record once, and decodes none.
// What it has no time for is left for the next call.
func (s store) measure(ctx context.Context, l *ledger, described kafkaclient.Topic, topic extent) error {
	deadline := time.Now().Add(s.client.timing.Request)
	for len(l.partitions) < len(topic.ends) {
		l.partitions = append(l.partitions, sizes{})
	}
	for number, end := range topic.ends {
		if l.partitions[number].end() > end {
			l.partitions[number] = sizes{} // The partition has lost records.
		}
		l.partitions[number].dropBefore(topic.starts[number])
	}
	for moved := true; moved && time.Now().Before(deadline); {
		moved = false
		for number, end := range topic.ends {
			partition := &l.partitions[number]
			from := partition.end()
			if from >= end {
				continue
			}
			leader := s.client.requests.Broker(int(described.Partitions[int32(number)].Leader))
			fetched, err := fetchBatches(ctx, leader, s.name, topic.id, int32(number), from, fetchBytes)
			if err != nil {
				return err
			}
			addBatches(partition, fetched.RecordBatches, end)
			moved = moved || partition.end() > from
		}
	}
	return nil
}

// addBatches adds the record batches of a fetch that end by an offset. Their headers suffice, so the last may be cut short.
func addBatches(partition *sizes, batches []byte, limit int64) {
	// These are the places of a header's fields. Its length counts what follows it.
	const length, afterLength, magic, lastOffsetDelta, needed = 8, 12, 16, 23, 27
	for len(batches) >= needed {
		next := span{
			End:   int64(binary.BigEndian.Uint64(batches)) + 1, //nolint:gosec // It is an int64 on the wire.
			Bytes: afterLength + int64(binary.BigEndian.Uint32(batches[length:])),
		}
		if batches[magic] >= 2 { // Older formats begin with their last offset.
			next.End += int64(binary.BigEndian.Uint32(batches[lastOffsetDelta:]))
		}
		if next.End > limit {
			return
		}
		if next.End > partition.end() {
			partition.add(next)
		}
		batches = batches[min(next.Bytes, int64(len(batches))):]
	}
}
