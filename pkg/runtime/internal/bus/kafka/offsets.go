package kafka

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// What ListOffsets takes in place of a time, and its isolation level.
const (
	earliest, latest = -2, -1
	readCommitted    = 1
)

// groupsOf returns what the names of an owner's groups begin with, up to their ids.
func (c *client) groupsOf(owner bus.Owner) string {
	return fmt.Sprintf("%s%.170s-%s-", c.groupPrefix, owner.Namespace+"-"+owner.Name, c.topicTag)
}

// describe returns the topic's identity and its number of partitions.
func (c *client) describe(ctx context.Context) (id [16]byte, partitions int, err error) {
	request := kmsg.NewPtrMetadataRequest()
	request.Topics = []kmsg.MetadataRequestTopic{{Topic: &c.topic}}
	response, err := request.RequestWith(ctx, c.producer)
	if err != nil {
		return id, 0, err
	}
	for _, topic := range response.Topics {
		id, partitions, err = topic.TopicID, len(topic.Partitions), kerr.ErrorForCode(topic.ErrorCode)
	}
	if err == nil && partitions == 0 {
		err = kerr.UnknownTopicOrPartition
	}
	return id, partitions, err
}

// extent is a topic's identity, and the first and the next offset of each partition.
type extent struct {
	id           [16]byte
	starts, ends []int64
}

func (c *client) extent(ctx context.Context) (topic extent, err error) {
	var partitions int
	if topic.id, partitions, err = c.describe(ctx); err == nil {
		topic.starts, err = c.bounds(ctx, partitions, earliest)
	}
	if err == nil {
		topic.ends, err = c.bounds(ctx, partitions, latest)
	}
	return topic, err
}

// bounds returns for each partition the earliest offset, the latest, or the first of a Unix millisecond or later.
func (c *client) bounds(ctx context.Context, partitions int, which int64) ([]int64, error) {
	return c.offsetsAt(ctx, partitions, func(int) int64 { return which })
}

func (c *client) offsetsAt(ctx context.Context, partitions int, which func(partition int) int64) ([]int64, error) {
	offsets, topic := make([]int64, partitions), kmsg.ListOffsetsRequestTopic{Topic: c.topic}
	for number := range offsets {
		partition := kmsg.NewListOffsetsRequestTopicPartition()
		partition.Partition, partition.Timestamp = int32(number), which(number)
		topic.Partitions = append(topic.Partitions, partition)
	}
	request := kmsg.NewPtrListOffsetsRequest()
	request.IsolationLevel, request.Topics = readCommitted, []kmsg.ListOffsetsRequestTopic{topic}
	response, err := request.RequestWith(ctx, c.producer)
	if err != nil {
		return nil, err
	}
	for _, topic := range response.Topics {
		for _, partition := range topic.Partitions {
			offsets[partition.Partition], err = partition.Offset, cmp.Or(err, kerr.ErrorForCode(partition.ErrorCode))
		}
	}
	return offsets, err
}

// marks leaves out the partitions for which the group has committed nothing.
func (c *client) marks(ctx context.Context, group string) (map[int32]mark, error) {
	request := kmsg.OffsetFetchRequest{Group: group}
	response, err := request.RequestWith(ctx, c.producer)
	if err != nil {
		return nil, err
	}
	marks := map[int32]mark{}
	if err = kerr.ErrorForCode(response.ErrorCode); errors.Is(err, kerr.GroupIDNotFound) {
		return marks, nil
	}
	for _, topic := range response.Topics {
		for _, partition := range topic.Partitions {
			if err = cmp.Or(err, kerr.ErrorForCode(partition.ErrorCode)); topic.Topic == c.topic && partition.Offset >= 0 {
				marks[partition.Partition] = parseMark(partition.Offset, partition.LeaderEpoch, partition.Metadata)
			}
		}
	}
	return marks, advise(err, group)
}

// setMarks commits without joining the group, since the election has chosen its reader.
func (c *client) setMarks(ctx context.Context, group string, topicID [16]byte, marks []mark) error {
	topic := kmsg.OffsetCommitRequestTopic{Topic: c.topic, TopicID: topicID}
	for number, mark := range marks {
		partition := kmsg.NewOffsetCommitRequestTopicPartition()
		partition.Partition, partition.Offset, partition.LeaderEpoch, partition.Metadata = int32(number), mark.offset, mark.epoch-1, new(mark.metadata())
		topic.Partitions = append(topic.Partitions, partition)
	}
	request := kmsg.NewPtrOffsetCommitRequest()
	request.Group, request.Topics = group, []kmsg.OffsetCommitRequestTopic{topic}
	response, err := request.RequestWith(ctx, c.producer)
	if err != nil {
		return err
	}
	for _, topic := range response.Topics {
		for _, partition := range topic.Partitions {
			err = cmp.Or(err, kerr.ErrorForCode(partition.ErrorCode))
		}
	}
	return advise(err, group)
}

func advise(err error, group string) error {
	if errors.Is(err, kerr.GroupAuthorizationFailed) {
		return fmt.Errorf("grant the bus's user Read on the group %q: %w", group, err)
	}
	return err
}

func (c *client) Forget(ctx context.Context, owner bus.Owner, except []bus.Subscription) error {
	ctx, cancel := context.WithTimeout(ctx, c.timing.Grace)
	defer cancel()
	if err := c.forgetGroups(ctx, owner, except); err != nil {
		return errors.New("remove state from the bus: " + bus.Cause(err))
	}
	return nil
}

func (c *client) forgetGroups(ctx context.Context, owner bus.Owner, except []bus.Subscription) error {
	listed, err := kmsg.NewPtrListGroupsRequest().RequestWith(ctx, c.producer)
	if err != nil {
		return err
	}
	request, prefix := kmsg.NewPtrDeleteGroupsRequest(), c.groupsOf(owner)
	for _, group := range listed.Groups {
		uses := func(s bus.Subscription) bool { return group.Group == prefix+s.ID() }
		if strings.HasPrefix(group.Group, prefix+owner.ID()) && !slices.ContainsFunc(except, uses) {
			request.Groups = append(request.Groups, group.Group)
		}
	}
	if err := kerr.ErrorForCode(listed.ErrorCode); err != nil || len(request.Groups) == 0 {
		return err
	}
	deleted, err := request.RequestWith(ctx, c.producer)
	if err != nil {
		return err
	}
	for _, group := range deleted.Groups {
		switch err := kerr.ErrorForCode(group.ErrorCode); {
		case errors.Is(err, kerr.GroupAuthorizationFailed):
			klog.InfoS("The bus's user may not delete a group, which is left to expire", "group", group.Group)
		case err != nil && !errors.Is(err, kerr.GroupIDNotFound):
			return err
		}
	}
	return nil
}
