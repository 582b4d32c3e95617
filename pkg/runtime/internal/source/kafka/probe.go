package kafka

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

const probeTimeout = 15 * time.Second

// bound is an offset of a partition that its leader can be asked for.
type bound struct {
	timestamp int64
	isolation int8
}

var (
	earliest = bound{timestamp: -2}
	latest   = bound{timestamp: -1}
	// stable is the latest offset, or the first of a transaction that is still open.
	stable = bound{timestamp: -1, isolation: 1}
)

// topicState is what a probe has found.
type topicState struct {
	tag string
	// partitions are those to read, and ends has the latest offset of each that can be read.
	partitions []int32
	ends       map[int32]int64
}

// watch returns once the topic cannot be read, which the client would only try again, in silence.
func (s *session) watch(ctx context.Context) error {
	known := 0
	for ticks := time.Tick(s.probeInterval); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-ticks:
		}
		switch topic, err := s.probe(ctx); {
		case err != nil:
			return err
		case topic.tag != s.began.topic:
			return fmt.Errorf("topic %s has been replaced, and will be read from its start", s.spec.Topic)
		case len(topic.partitions) != known:
			// By itself the client would look for new partitions only after minutes.
			known = len(topic.partitions)
			s.client.ForceMetadataRefresh()
		}
	}
}

// probe fails if no partition can be read.
func (s *session) probe(ctx context.Context) (topic topicState, err error) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	switch err := s.client.Ping(ctx); {
	case errors.Is(err, io.EOF):
		return topic, fmt.Errorf("connect: the broker hung up, as it may when tls or sasl is wrong or missing: %w", err)
	case errors.Is(err, context.DeadlineExceeded):
		return topic, fmt.Errorf("connect: no broker answers: %w", err)
	case err != nil:
		return topic, fmt.Errorf("connect: %w", err)
	}
	if topic, err = s.describe(ctx); err != nil {
		return topic, fmt.Errorf("topic %s: %w", s.spec.Topic, err)
	}
	topic.ends, err = s.offsets(ctx, topic.partitions, latest)
	if err != nil && len(topic.ends) > 0 {
		klog.ErrorS(err, "Some partitions cannot be read", "topic", s.spec.Topic)
		return topic, nil
	}
	return topic, err
}

func (s *session) describe(ctx context.Context) (topic topicState, err error) {
	cluster, err := kafkaclient.Describe(ctx, s.client, s.spec.Topic)
	if err != nil {
		return topic, err
	}
	topic.tag = tag(ptr.Deref(cluster.ClusterID, ""), cluster.Topics[0].TopicID)
	for _, partition := range cluster.Topics[0].Partitions {
		topic.partitions = append(topic.partitions, partition.Partition)
	}
	if s.spec.ConsumerGroup == nil {
		if !slices.Contains(topic.partitions, s.partition) {
			return topic, fmt.Errorf("has no partition %d; it has %d, numbered from 0", s.partition, len(topic.partitions))
		}
		topic.partitions = []int32{s.partition}
	}
	return topic, nil
}

// offsets asks the leaders of partitions. With an error it still returns the answers of the others.
func (s *session) offsets(ctx context.Context, partitions []int32, which bound) (map[int32]int64, error) {
	topic := kmsg.ListOffsetsRequestTopic{Topic: s.spec.Topic}
	for _, partition := range partitions {
		wanted := kmsg.NewListOffsetsRequestTopicPartition()
		wanted.Partition, wanted.Timestamp = partition, which.timestamp
		topic.Partitions = append(topic.Partitions, wanted)
	}
	request := kmsg.NewPtrListOffsetsRequest()
	request.Topics, request.IsolationLevel = append(request.Topics, topic), which.isolation

	offsets := map[int32]int64{}
	var failure error
	for _, shard := range s.client.RequestSharded(ctx, request) {
		if shard.Err != nil {
			failure = cmp.Or(failure, shard.Err)
			continue
		}
		for _, topic := range shard.Resp.(*kmsg.ListOffsetsResponse).Topics {
			for _, answer := range topic.Partitions {
				if failure = cmp.Or(failure, kerr.ErrorForCode(answer.ErrorCode)); answer.ErrorCode == 0 {
					offsets[answer.Partition] = answer.Offset
				}
			}
		}
	}
	if failure != nil {
		return offsets, fmt.Errorf("ask the leaders of topic %s: %w", s.spec.Topic, failure)
	}
	return offsets, nil
}
