package kafka

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

// maxPartitions bounds the partitions of one reader's topics together.
const maxPartitions = 4096

// topicState tells a topic from another of its name, and from itself with fewer partitions.
type topicState struct {
	id         [16]byte
	partitions int
}

func (k *link) describe(ctx context.Context, topics []string) (map[string]topicState, error) {
	states, partitions := map[string]topicState{}, 0
	for _, name := range topics {
		topic, err := kafkaclient.Describe(ctx, k.requests, name)
		if err != nil {
			return nil, topicFailure(name, err)
		}
		if !allows(topic, kadm.OpRead) {
			return nil, fmt.Errorf("grant the Kafka user Read on topic %s", name)
		}
		states[name], partitions = topicState{topic.ID, len(topic.Partitions)}, partitions+len(topic.Partitions)
	}
	if partitions > maxPartitions {
		return nil, fmt.Errorf("the topics have %d partitions, and the limit is %d; divide them among several objects", partitions, maxPartitions)
	}
	return states, nil
}

// bounds returns the earliest or the latest offset of some partitions.
func (k *link) bounds(ctx context.Context, topic string, partitions []int32, which int64) (map[int32]int64, error) {
	times := map[int32]int64{}
	for _, partition := range partitions {
		times[partition] = which
	}
	return kafkaclient.ListOffsets(ctx, k.requests, topic, kafkaclient.ReadCommitted, times)
}

// initOffsets commits a start for each topic in which the group has no offset at all. A partition that lacks one while
// others have theirs was added later, and is read from its beginning.
//
// It commits from outside the group, which the brokers allow only while that has no members. So a pod can never move
// the start after another has joined. Members that read only other topics are no reason to wait.
func (c *consumer) initOffsets(ctx context.Context, reader routes.KafkaReader, topics map[string]topicState) error {
	admin := kadm.NewClient(c.link.requests)
	committed, err := fetchOffsets(ctx, admin, reader.Group)
	if err != nil {
		return groupFailure(reader.Group, err)
	}
	starts := kadm.Offsets{}
	for name, topic := range topics {
		if hasOffset(committed[name]) {
			continue
		}
		which, partitions := kafkaclient.Latest, make([]int32, topic.partitions)
		// If it had offsets before, the topic has been made again, and all of it is new.
		if reader.Earliest || c.begun[reader.Group+"/"+name] {
			which = kafkaclient.Earliest
		}
		for i := range partitions {
			partitions[i] = int32(i)
		}
		offsets, err := c.link.bounds(ctx, name, partitions, which)
		if err != nil {
			return topicFailure(name, err)
		}
		for partition, offset := range offsets {
			starts.AddOffset(name, partition, offset, -1)
		}
	}
	if len(starts) > 0 {
		if err = admin.CommitAllOffsets(ctx, reader.Group, starts); errors.Is(err, kerr.UnknownMemberID) {
			err = c.link.commitAsMember(ctx, reader.Group, starts)
		}
		if err != nil {
			return groupFailure(reader.Group, err)
		}
	}
	for name := range topics {
		c.begun[reader.Group+"/"+name] = true
	}
	return nil
}

// commitAsMember joins a group for as long as it takes to commit the starts of topics that no member reads. Groups
// are shared by KafkaSources that name the same, and by the Triggers a-b/c and a/b-c.
func (k *link) commitAsMember(ctx context.Context, group string, starts kadm.Offsets) error {
	admin, topics := kadm.NewClient(k.requests), starts.TopicsSet().Topics()
	described, err := admin.DescribeGroups(ctx, group)
	if err = cmp.Or(err, described.Error()); err != nil {
		return err
	}
	if slices.ContainsFunc(described.JoinTopics(), func(topic string) bool { return starts[topic] != nil }) {
		return errors.New("it has no offsets yet, and other consumers are in it; waiting until they commit or leave")
	}
	joined := make(chan struct{}, 1)
	member, err := kgo.NewClient(slices.Concat(k.connection, k.membership(group, topics), []kgo.Opt{
		kgo.DisableAutoCommit(), kgo.OnPartitionsAssigned(func(context.Context, *kgo.Client, map[string][]int32) { sleep.Wake(joined) }),
	})...)
	if err != nil {
		return err
	}
	defer func() {
		_ = member.LeaveGroupContext(ctx) // Otherwise its session times out.
		member.Close()
	}()
	member.PauseFetchTopics(topics...)
	select {
	case <-joined:
	case <-ctx.Done():
		return fmt.Errorf("join its other consumers: %w", ctx.Err())
	}

	committed, err := fetchOffsets(ctx, admin, group)
	if err != nil {
		return err
	}
	var before []*kgo.Record
	starts.Each(func(start kadm.Offset) {
		if !hasOffset(committed[start.Topic]) { // Another pod may have been quicker.
			before = append(before, &kgo.Record{Topic: start.Topic, Partition: start.Partition, Offset: start.At - 1, LeaderEpoch: -1})
		}
	})
	return member.CommitRecords(ctx, before...)
}

func fetchOffsets(ctx context.Context, admin *kadm.Client, group string) (kadm.OffsetResponses, error) {
	committed, err := admin.FetchOffsets(ctx, group)
	if errors.Is(err, kerr.GroupIDNotFound) {
		return kadm.OffsetResponses{}, nil
	}
	return committed, cmp.Or(err, committed.Error())
}

func hasOffset(partitions map[int32]kadm.OffsetResponse) bool {
	for _, partition := range partitions {
		if partition.At >= 0 {
			return true
		}
	}
	return false
}

func groupFailure(group string, err error) error {
	switch {
	case errors.Is(err, kerr.GroupAuthorizationFailed):
		return fmt.Errorf("grant the Kafka user Read on group %s", group)
	case errors.Is(err, kerr.InconsistentGroupProtocol):
		return fmt.Errorf("other consumers in group %s use neither the sticky nor the range assignor; waiting until they leave", group)
	}
	return fmt.Errorf("group %s: %w", group, err)
}

// deleteOffsets removes a reader's offsets in its own topics. Its group's name could be another reader's too, so that
// is left for the brokers to expire. They refuse while another pod is still in the group.
func (c *consumer) deleteOffsets(ctx context.Context, reader routes.KafkaReader) error {
	admin := kadm.NewClient(c.link.requests)
	committed, err := admin.FetchOffsets(ctx, reader.Group)
	own := kadm.TopicsSet{}
	for _, topic := range reader.Topics {
		for partition := range committed[topic] {
			own.Add(topic, partition)
		}
	}
	if err == nil && len(own) > 0 {
		var deleted kadm.DeleteOffsetsResponses
		deleted, err = admin.DeleteOffsets(ctx, reader.Group, own)
		deleted.EachError(func(_ string, _ int32, refusal error) { err = refusal })
	}
	if errors.Is(err, kerr.GroupIDNotFound) || errors.Is(err, kerr.UnknownTopicOrPartition) {
		return nil
	}
	return err
}
