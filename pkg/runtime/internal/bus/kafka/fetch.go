package kafka

import (
	"cmp"
	"context"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
)

const fetchBytes = 4 << 20

// fetchBatches makes one fetch from a partition's leader, without waiting for records and without decoding them.
func fetchBatches(ctx context.Context, leader *kgo.Broker, topic string, id [16]byte, number int32, offset int64, maxBytes int32) (*kmsg.FetchResponseTopicPartition, error) {
	partition := kmsg.NewFetchRequestTopicPartition()
	partition.Partition, partition.FetchOffset, partition.PartitionMaxBytes = number, offset, maxBytes
	request := kmsg.NewPtrFetchRequest()
	request.MaxBytes, request.SessionEpoch = maxBytes, -1
	request.Topics = []kmsg.FetchRequestTopic{{Topic: topic, TopicID: id, Partitions: []kmsg.FetchRequestTopicPartition{partition}}}
	response, err := request.RequestWith(ctx, leader)
	if err != nil {
		return nil, err
	}
	if len(response.Topics) == 0 || len(response.Topics[0].Partitions) == 0 {
		return nil, cmp.Or[error](kerr.ErrorForCode(response.ErrorCode), kerr.LeaderNotAvailable)
	}
	fetched := &response.Topics[0].Partitions[0]
	return fetched, kerr.ErrorForCode(fetched.ErrorCode)
}
