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
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
	"k8s.io/klog/v2"
)

const probeTimeout = 15 * time.Second

// watch returns once the topic cannot be read, which the client would only try again, in silence.
func (l *listener) watch(ctx context.Context, client *kgo.Client) error {
	for ticks := time.Tick(l.probeInterval); ; {
		select {
		case <-ctx.Done():
			return nil
		case <-ticks:
			if _, err := l.probe(ctx, client); err != nil {
				return err
			}
		}
	}
}

// probe returns the end offsets of the partitions that can be read, and fails if there is none.
func (l *listener) probe(ctx context.Context, client *kgo.Client) (map[int32]int64, error) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	switch err := client.Ping(ctx); {
	case errors.Is(err, io.EOF):
		return nil, fmt.Errorf("connect: the broker hung up, as it may when tls or sasl is wrong or missing: %w", err)
	case errors.Is(err, context.DeadlineExceeded):
		return nil, fmt.Errorf("connect: no broker answers: %w", err)
	case err != nil:
		return nil, fmt.Errorf("connect: %w", err)
	}
	partitions, err := l.partitions(ctx, client)
	if err != nil {
		return nil, fmt.Errorf("topic %s: %w", l.spec.Topic, err)
	}
	ends, err := l.ends(ctx, client, partitions)
	if err != nil && len(ends) > 0 {
		klog.ErrorS(err, "Some partitions cannot be read", "topic", l.spec.Topic)
		return ends, nil
	}
	return ends, err
}

func (l *listener) partitions(ctx context.Context, client *kgo.Client) ([]int32, error) {
	request := kmsg.NewPtrMetadataRequest()
	request.Topics = []kmsg.MetadataRequestTopic{{Topic: &l.spec.Topic}}
	response, err := request.RequestWith(ctx, client)
	if err != nil {
		return nil, err
	}
	var partitions []int32
	for _, topic := range response.Topics {
		if err := kerr.ErrorForCode(topic.ErrorCode); err != nil {
			return nil, err
		}
		for _, partition := range topic.Partitions {
			partitions = append(partitions, partition.Partition)
		}
	}
	switch {
	case l.spec.ConsumerGroup != nil:
		return partitions, nil
	case !slices.Contains(partitions, l.partition):
		return nil, fmt.Errorf("has no partition %d; it has %d, numbered from 0", l.partition, len(partitions))
	}
	return []int32{l.partition}, nil
}

// ends asks the leaders of partitions. With an error it still returns the answers of the others.
func (l *listener) ends(ctx context.Context, client *kgo.Client, partitions []int32) (map[int32]int64, error) {
	const latest = -1
	topic := kmsg.ListOffsetsRequestTopic{Topic: l.spec.Topic}
	for _, partition := range partitions {
		wanted := kmsg.NewListOffsetsRequestTopicPartition()
		wanted.Partition, wanted.Timestamp = partition, latest
		topic.Partitions = append(topic.Partitions, wanted)
	}
	request := kmsg.NewPtrListOffsetsRequest()
	request.Topics = append(request.Topics, topic)

	ends := map[int32]int64{}
	var failure error
	for _, shard := range client.RequestSharded(ctx, request) {
		if shard.Err != nil {
			failure = cmp.Or(failure, shard.Err)
			continue
		}
		for _, topic := range shard.Resp.(*kmsg.ListOffsetsResponse).Topics {
			for _, answer := range topic.Partitions {
				if failure = cmp.Or(failure, kerr.ErrorForCode(answer.ErrorCode)); answer.ErrorCode == 0 {
					ends[answer.Partition] = answer.Offset
				}
			}
		}
	}
	if failure != nil {
		return ends, fmt.Errorf("ask the leaders of topic %s: %w", l.spec.Topic, failure)
	}
	return ends, nil
}
