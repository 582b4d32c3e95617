package kafka

import (
	"context"
	"fmt"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

const (
	commitInterval = time.Second
	// sessionTimeout is how long the partitions of a pod that died stay unread.
	sessionTimeout = 15 * time.Second
)

// groupOptions commit the records that were marked: at intervals, before a rebalance, and on leaving.
func (s *session) groupOptions() []kgo.Opt {
	group := s.spec.ConsumerGroup
	if group == nil {
		return nil
	}
	return []kgo.Opt{
		kgo.ConsumerGroup(group.GroupName),
		kgo.Balancers(kafkaclient.Balancer(group.RebalanceStrategy)),
		kgo.SessionTimeout(sessionTimeout),
		kgo.AutoCommitMarks(),
		kgo.AutoCommitInterval(commitInterval),
		kgo.BlockRebalanceOnPoll(),
		kgo.OnPartitionsAssigned(func(_ context.Context, _ *kgo.Client, added map[string][]int32) {
			if len(added) == 0 {
				s.sink.Connected()
			}
		}),
		kgo.AdjustFetchOffsetsFn(func(ctx context.Context, offsets map[string]map[int32]kgo.Offset) (map[string]map[int32]kgo.Offset, error) {
			if err := s.initOffsets(ctx, offsets[s.spec.Topic]); err != nil {
				return nil, err
			}
			s.sink.Connected()
			return offsets, nil
		}),
	}
}

// topicPartition is a partition of the topic with that tag.
type topicPartition struct {
	topic     string
	partition int32
}

// initOffsets replaces the group's offsets where they are missing or behind, and commits the new ones. Otherwise "newest"
// would move with each restart until a record is emitted, and pass over all that came in between.
func (s *session) initOffsets(ctx context.Context, offsets map[int32]kgo.Offset) error {
	starts, err := s.starts(ctx, offsets)
	if err != nil {
		return err
	}
	var last []*kgo.Record
	for partition, start := range starts {
		offsets[partition] = kgo.NewOffset().At(start.Offset).WithEpoch(start.Epoch)
		last = append(last, &kgo.Record{Topic: s.spec.Topic, Partition: partition, Offset: start.Offset - 1, LeaderEpoch: start.Epoch})
	}
	if len(last) > 0 {
		if err := s.client.CommitRecords(ctx, last...); err != nil {
			return fmt.Errorf("commit the first offsets: %w", err)
		}
	}
	if s.position != s.began {
		s.setPosition(s.sink, s.began)
	}
	return nil
}

// starts returns the start offsets of the partitions that cannot go on from their commit.
func (s *session) starts(ctx context.Context, commits map[int32]kgo.Offset) (map[int32]kgo.EpochOffset, error) {
	// Commits for a replaced topic may be left over from the last one, until the position says that ours are in.
	// Those in another cluster have been translated for it.
	stale := isReplacedWithin(s.position.topic, s.began.topic)
	starts, fresh := map[int32]kgo.EpochOffset{}, map[offsetQuery][]int32{}
	for partition, commit := range commits {
		committed := commit.EpochOffset().Offset
		emitted, _ := s.emitted.Load(topicPartition{s.began.topic, partition})
		switch own, known := emitted.(kgo.EpochOffset); {
		case known && own.Offset > committed:
			starts[partition] = own
		case committed >= 0 && !stale:
		case s.spec.ConsumerGroup.Oldest || int64(partition) >= s.began.next:
			fresh[earliest] = append(fresh[earliest], partition)
		default:
			fresh[stable] = append(fresh[stable], partition)
		}
	}
	for which, partitions := range fresh {
		offsets, err := s.offsets(ctx, partitions, which)
		if err != nil {
			return nil, err
		}
		for partition, offset := range offsets {
			starts[partition] = kgo.EpochOffset{Offset: offset, Epoch: unknown}
		}
	}
	return starts, nil
}
