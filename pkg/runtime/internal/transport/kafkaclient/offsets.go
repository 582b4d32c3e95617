package kafkaclient

import (
	"cmp"
	"context"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
)

// What ListOffsets takes in place of a Unix millisecond.
const (
	Earliest int64 = -2
	Latest   int64 = -1
)

// Isolation says whether a partition ends after its last record, or before its first open transaction.
type Isolation int8

// The values are those of Kafka's protocol.
const (
	ReadUncommitted Isolation = iota
	ReadCommitted
)

// ListOffsets returns for each partition in times the first offset of that time or later, or -1 if there is none.
// With an error it still returns the answers for the other partitions.
//
// kadm's lists do not fit: they take one time for all, wait for the leaders of partitions that were not asked for, and
// fetch the topic's metadata first, which would slow down the reading of several partitions in order.
func ListOffsets(ctx context.Context, client *kgo.Client, topic string, isolation Isolation, times map[int32]int64) (map[int32]int64, error) {
	wanted := kmsg.ListOffsetsRequestTopic{Topic: topic}
	for number, timestamp := range times {
		partition := kmsg.NewListOffsetsRequestTopicPartition()
		partition.Partition, partition.Timestamp = number, timestamp
		wanted.Partitions = append(wanted.Partitions, partition)
	}
	request := kmsg.NewPtrListOffsetsRequest()
	request.Topics, request.IsolationLevel = append(request.Topics, wanted), int8(isolation)

	offsets := map[int32]int64{}
	var failure error
	for _, shard := range client.RequestSharded(ctx, request) {
		if shard.Err != nil {
			failure = cmp.Or(failure, shard.Err)
			continue
		}
		for _, topic := range shard.Resp.(*kmsg.ListOffsetsResponse).Topics {
			for _, answer := range topic.Partitions {
				failure = cmp.Or(failure, kerr.ErrorForCode(answer.ErrorCode))
				if answer.ErrorCode == 0 {
					offsets[answer.Partition] = answer.Offset
				}
			}
		}
	}
	return offsets, failure
}
