package kafka

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

const probeTimeout = 15 * time.Second

// offsetQuery selects the offset to ask a partition's leader for.
type offsetQuery struct {
	timestamp int64
	isolation kafkaclient.Isolation
}

var (
	earliest = offsetQuery{timestamp: kafkaclient.Earliest}
	latest   = offsetQuery{timestamp: kafkaclient.Latest}
	// stable is the latest offset, or the first of a transaction that is still open.
	stable = offsetQuery{timestamp: kafkaclient.Latest, isolation: kafkaclient.ReadCommitted}
)

// topicState is what a probe has found.
type topicState struct {
	tag string
	// partitions are those to read, and ends has the latest offset of each that can be read.
	partitions []int32
	ends       map[int32]int64
}

// watch probes the topic until it cannot be read. The client itself would retry in silence.
func (s *session) watch(ctx context.Context) error {
	known := 0
	for sleep.For(ctx, s.probeInterval) {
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
	return nil
}

// probe reads the topic's identity, partitions and end offsets. It fails if no partition can be read.
func (s *session) probe(ctx context.Context) (topic topicState, err error) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	if err := kafkaclient.Ping(ctx, s.client); err != nil {
		return topic, err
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
	described, err := kafkaclient.Describe(ctx, s.client, s.spec.Topic)
	if err != nil {
		return topic, err
	}
	topic.tag, topic.partitions = tag(described.ClusterID, described.ID), described.Partitions.Numbers()
	if s.spec.ConsumerGroup == nil {
		if !slices.Contains(topic.partitions, s.partition) {
			return topic, fmt.Errorf("has no partition %d; it has %d, numbered from 0", s.partition, len(topic.partitions))
		}
		topic.partitions = []int32{s.partition}
	}
	return topic, nil
}

// offsets asks the leaders of partitions. With an error it still returns the answers of the others.
func (s *session) offsets(ctx context.Context, partitions []int32, which offsetQuery) (map[int32]int64, error) {
	times := map[int32]int64{}
	for _, partition := range partitions {
		times[partition] = which.timestamp
	}
	offsets, err := kafkaclient.ListOffsets(ctx, s.client, s.spec.Topic, which.isolation, times)
	if err != nil {
		return offsets, fmt.Errorf("ask the leaders of topic %s: %w", s.spec.Topic, err)
	}
	return offsets, nil
}
