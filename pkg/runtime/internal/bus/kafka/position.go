package kafka

import (
	"cmp"
	"context"
	"slices"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

// position is an offset in a partition, and what tells whether the records before it are still those that were read.
type position struct {
	offset int64
	// epoch is one more than the leader epoch of the record before the offset, and seen a Unix millisecond that its time
	// is not after. Each is 0 if it is unknown.
	epoch int32
	seen  int64
}

func positionAfter(r *bus.Record) position {
	return position{r.Offset + 1, r.Epoch, r.Stored.UnixMilli()}
}

// resolve returns the positions in the topic that there is now. An offset is lower than before if its partition has lost
// its last records, whose offsets it then gives to new ones.
func (t eventTopic) resolve(ctx context.Context, topic extent, positions []position) ([]position, error) {
	epochEnds, err := t.epochEnds(ctx, positions)
	if err != nil {
		return nil, err
	}
	newer, err := t.offsetsAt(ctx, len(positions), kafkaclient.ReadCommitted, func(partition int) int64 { return max(positions[partition].seen, 0) + 1 })
	if err != nil {
		return nil, err
	}
	resolved := slices.Clone(positions)
	for number := range resolved {
		at, end := &resolved[number], topic.ends[number]
		if ended, known := epochEnds[int32(number)]; known && ended < at.offset {
			at.offset, at.epoch = ended, 0
		}
		// A partition that was restored from a copy uses its epochs again, so only the records' times tell.
		first := end
		if at.seen == 0 {
			first = topic.starts[number]
		} else if newer[number] >= 0 {
			first = min(newer[number], end)
		}
		isLost := at.offset > end
		if !isLost && at.seen != 0 && first < at.offset {
			// The times are the sources', and need not rise.
			before, err := t.reread(ctx, int32(number), at.offset-1)
			if err != nil {
				return nil, err
			}
			isLost = before.Offset == at.offset-1 && before.Timestamp.UnixMilli() > at.seen
		}
		if isLost {
			at.offset, at.epoch = first, 0
		}
	}
	return resolved, nil
}

// verify fails unless the topic is still that of the id, with the records before the positions.
func (t eventTopic) verify(ctx context.Context, id [16]byte, positions []position) error {
	ctx, cancel := context.WithTimeout(ctx, t.client.timing.Publish)
	defer cancel()
	topic, err := t.extent(ctx)
	if err != nil {
		return err
	}
	if topic.id != id || len(topic.ends) != len(positions) {
		return errTopicChanged
	}
	resolved, err := t.resolve(ctx, topic, positions)
	if err == nil && !slices.Equal(resolved, positions) {
		return errTopicChanged
	}
	return err
}

// epochEnds returns by partition the offset at which the leader epoch of a position ended, where the brokers know it.
func (t eventTopic) epochEnds(ctx context.Context, positions []position) (map[int32]int64, error) {
	var request kadm.OffsetForLeaderEpochRequest
	for number, at := range positions {
		if at.epoch > 0 {
			request.Add(t.name, int32(number), at.epoch-1)
		}
	}
	ends := map[int32]int64{}
	if len(request) == 0 {
		return ends, nil
	}
	answers, err := t.client.admin.OffsetForLeaderEpoch(ctx, request)
	for number, answer := range answers[t.name] {
		err = cmp.Or(err, answer.Err)
		if answer.EndOffset >= 0 {
			ends[number] = answer.EndOffset
		}
	}
	return ends, firstShardError(err)
}

// reread returns the first record from an offset on.
func (t eventTopic) reread(ctx context.Context, partition int32, offset int64) (*kgo.Record, error) {
	consumer, err := t.consume(map[int32]position{partition: {offset: offset}})
	if err != nil {
		return nil, err
	}
	defer consumer.Close()
	for {
		fetches := consumer.PollRecords(ctx, 1)
		for record := range fetches.RecordsAll() {
			return record, nil
		}
		if err := fetches.Err(); err != nil {
			return nil, err
		}
	}
}
