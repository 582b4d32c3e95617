package kafka

import (
	"context"
	"fmt"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/kafkaclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	commitInterval = time.Second
	// sessionTimeout is how long the partitions of a pod that died stay unread.
	sessionTimeout = 15 * time.Second
)

// groupOptions commit the records that were marked: at intervals, before a rebalance, and on leaving.
func (l *listener) groupOptions(sink source.Sink) []kgo.Opt {
	group := l.spec.ConsumerGroup
	if group == nil {
		return nil
	}
	var client *kgo.Client
	return []kgo.Opt{
		kgo.ConsumerGroup(group.GroupName),
		kgo.Balancers(kafkaclient.Balancer(group.RebalanceStrategy)),
		kgo.SessionTimeout(sessionTimeout),
		kgo.AutoCommitMarks(),
		kgo.AutoCommitInterval(commitInterval),
		kgo.BlockRebalanceOnPoll(),
		kgo.OnPartitionsAssigned(func(_ context.Context, assignee *kgo.Client, added map[string][]int32) {
			if client = assignee; len(added) == 0 {
				sink.Connected()
			}
		}),
		kgo.AdjustFetchOffsetsFn(func(ctx context.Context, offsets map[string]map[int32]kgo.Offset) (map[string]map[int32]kgo.Offset, error) {
			if !group.Oldest {
				if err := l.startAtNewest(ctx, client, offsets[l.spec.Topic]); err != nil {
					return nil, err
				}
			}
			sink.Connected()
			return offsets, nil
		}),
	}
}

// startAtNewest commits the end of each partition that has no commit. Otherwise "newest" would move
// with each restart until a record is emitted, and pass over all that came in between.
func (l *listener) startAtNewest(ctx context.Context, client *kgo.Client, offsets map[int32]kgo.Offset) error {
	var fresh []int32
	for partition, offset := range offsets {
		if offset.EpochOffset().Offset < 0 {
			fresh = append(fresh, partition)
		}
	}
	if len(fresh) == 0 {
		return nil
	}
	ends, err := l.ends(ctx, client, fresh)
	if err != nil {
		return err
	}
	var last []*kgo.Record
	for partition, end := range ends {
		offsets[partition] = kgo.NewOffset().At(end)
		last = append(last, &kgo.Record{Topic: l.spec.Topic, Partition: partition, Offset: end - 1, LeaderEpoch: unknown})
	}
	if err := client.CommitRecords(ctx, last...); err != nil {
		return fmt.Errorf("commit the first offsets: %w", err)
	}
	return nil
}
