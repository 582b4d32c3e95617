package kafka

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/twmb/franz-go/pkg/kadm"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

// groupsOf returns what the names of an owner's groups begin with, up to their ids.
func (c *client) groupsOf(owner bus.Owner) string {
	return fmt.Sprintf("%s%.170s-%s-", c.groupPrefix, owner.Namespace+"-"+owner.Name, c.topicTag)
}

// groupOf returns the group that holds a subscription's position.
func (c *client) groupOf(s *bus.Subscription) string { return c.groupsOf(s.Owner) + s.ID() }

// eventTopic is a topic that events are read from: the bus's own, or a store's.
type eventTopic struct {
	client *client
	name   string
}

func (c *client) busTopic() eventTopic { return eventTopic{c, c.topic} }

func (c *client) storeTopic(owner bus.Owner, channel string) eventTopic {
	// An owner's name has its cluster's ID already.
	return eventTopic{c, routes.ChannelTopic(c.topic, owner.Namespace, owner.Name, "", channel)}
}

// topicOf returns the topic that a subscription reads.
func (c *client) topicOf(s *bus.Subscription) eventTopic {
	if s.Window != nil && s.Window.Store != nil {
		return c.storeTopic(s.Window.Store.Owner, s.Window.Store.Channel)
	}
	return c.busTopic()
}

func (t eventTopic) isStore() bool { return t.name != t.client.topic }

// describe returns the topic's identity and its number of partitions.
func (t eventTopic) describe(ctx context.Context) (id [16]byte, partitions int, err error) {
	topic, err := kafkaclient.Describe(ctx, t.client.requests, t.name)
	if err == nil && len(topic.Partitions) == 0 {
		err = kerr.UnknownTopicOrPartition
	}
	return topic.ID, len(topic.Partitions), err
}

// extent is a topic's identity, and the first and the next offset of each partition.
type extent struct {
	id           [16]byte
	starts, ends []int64
}

func (t eventTopic) extent(ctx context.Context) (extent, error) {
	id, partitions, err := t.describe(ctx)
	if err != nil {
		return extent{}, err
	}
	return t.extentOf(ctx, id, partitions, kafkaclient.ReadCommitted)
}

func (t eventTopic) extentOf(ctx context.Context, id [16]byte, partitions int, isolation kafkaclient.Isolation) (topic extent, err error) {
	topic.id = id
	if topic.starts, err = t.bounds(ctx, partitions, kafkaclient.Earliest); err == nil {
		topic.ends, err = t.offsetsAt(ctx, partitions, isolation, func(int) int64 { return kafkaclient.Latest })
	}
	return topic, err
}

// bounds returns for each partition the earliest offset, the latest, or the first of a Unix millisecond or later.
func (t eventTopic) bounds(ctx context.Context, partitions int, which int64) ([]int64, error) {
	return t.offsetsAt(ctx, partitions, kafkaclient.ReadCommitted, func(int) int64 { return which })
}

func (t eventTopic) offsetsAt(ctx context.Context, partitions int, isolation kafkaclient.Isolation, which func(partition int) int64) ([]int64, error) {
	offsets, times := make([]int64, partitions), make(map[int32]int64, partitions)
	for number := range offsets {
		times[int32(number)] = which(number)
	}
	listed, err := kafkaclient.ListOffsets(ctx, t.client.requests, t.name, isolation, times)
	for number, offset := range listed {
		offsets[number] = offset
	}
	return offsets, err
}

// fetchCommits returns what a group has committed, by partition. It leaves out those without a commit.
func (t eventTopic) fetchCommits(ctx context.Context, group string) (map[int32]commit, error) {
	fetched, err := t.client.admin.FetchOffsets(ctx, group)
	if err != nil && !errors.Is(err, kerr.GroupIDNotFound) {
		return nil, withGrantHint(err, group)
	}
	commits := map[int32]commit{}
	for number, partition := range fetched[t.name] {
		if partition.At >= 0 {
			commits[number] = parseCommit(partition.At, partition.LeaderEpoch, partition.Metadata)
		}
	}
	return commits, withGrantHint(fetched.Error(), group)
}

// storeCommits commits without joining the group, since the election has chosen its reader.
// It names the topic by the id that was read. kadm would look the id up, and so commit old offsets to a replaced topic.
func (t eventTopic) storeCommits(ctx context.Context, group string, topicID [16]byte, commits []commit) error {
	topic := kmsg.OffsetCommitRequestTopic{Topic: t.name, TopicID: topicID}
	for number, committed := range commits {
		partition := kmsg.NewOffsetCommitRequestTopicPartition()
		partition.Partition, partition.Offset, partition.LeaderEpoch, partition.Metadata = int32(number), committed.offset, committed.epoch-1, new(committed.encodeMetadata())
		topic.Partitions = append(topic.Partitions, partition)
	}
	request := kmsg.NewPtrOffsetCommitRequest()
	request.Group, request.Topics = group, []kmsg.OffsetCommitRequestTopic{topic}
	response, err := request.RequestWith(ctx, t.client.requests)
	if err != nil {
		return err
	}
	for _, topic := range response.Topics {
		for _, partition := range topic.Partitions {
			err = cmp.Or(err, kerr.ErrorForCode(partition.ErrorCode))
		}
	}
	return withGrantHint(err, group)
}

func withGrantHint(err error, group string) error {
	if errors.Is(err, kerr.GroupAuthorizationFailed) {
		return fmt.Errorf("grant the bus's user Read on the group %q: %w", group, err)
	}
	return err
}

func (c *client) Forget(ctx context.Context, owner bus.Owner, except []bus.Subscription) error {
	ctx, cancel := context.WithTimeout(ctx, c.timing.Grace)
	defer cancel()
	if err := c.forgetGroups(ctx, owner, except); err != nil {
		return errors.New("remove state from the bus: " + bus.Cause(firstShardError(err)))
	}
	return nil
}

func (c *client) forgetGroups(ctx context.Context, owner bus.Owner, except []bus.Subscription) error {
	listed, err := c.admin.ListGroups(ctx)
	if err != nil {
		return err
	}
	prefix := c.groupsOf(owner)
	obsolete := slices.DeleteFunc(listed.Groups(), func(group string) bool {
		uses := func(s bus.Subscription) bool { return strings.HasPrefix(group, prefix+s.WholeID()) }
		return !strings.HasPrefix(group, prefix+owner.ID()) || slices.ContainsFunc(except, uses)
	})
	deleted, err := c.admin.DeleteGroups(ctx, obsolete...)
	if err != nil {
		return err
	}
	for _, group := range deleted.Sorted() {
		switch {
		case errors.Is(group.Err, kerr.GroupAuthorizationFailed):
			klog.InfoS("The bus's user may not delete a group, which is left to expire", "group", group.Group)
		case group.Err != nil && !errors.Is(group.Err, kerr.GroupIDNotFound):
			return group.Err
		}
	}
	return nil
}

// firstShardError drops kadm's count of the brokers that failed, which varies between attempts.
func firstShardError(err error) error {
	if shards, is := errors.AsType[*kadm.ShardErrors](err); is {
		return shards.Errs[0].Err
	}
	return err
}
