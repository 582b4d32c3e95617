package kafka

import (
	"context"
	"errors"
	"fmt"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

var errNoPartition = errors.New("the broker did not answer for the partition")

func (e *groupElector) LoadNote(ctx context.Context) ([]byte, error) {
	return loadNote(ctx, e.client, e.group, e.topic)
}

// StoreNote commits as a member, so the broker refuses a pod that has been replaced.
func (e *groupElector) StoreNote(ctx context.Context, note []byte) error {
	return storeNote(ctx, e.client, e.group, e.topic, *e.membership.Load(), note)
}

// loadNote reads the metadata of the group's offset in partition 0. kadm's request names no topic, and so would take
// one that the user may not see for an empty note.
func loadNote(ctx context.Context, client *kgo.Client, group, topic string) ([]byte, error) {
	request := kmsg.OffsetFetchRequest{Group: group, Topics: []kmsg.OffsetFetchRequestTopic{{Topic: topic, Partitions: []int32{0}}}}
	response, err := request.RequestWith(ctx, client)
	if err == nil {
		err = kerr.ErrorForCode(response.ErrorCode)
	}
	if errors.Is(err, kerr.GroupIDNotFound) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if len(response.Topics) != 1 || len(response.Topics[0].Partitions) != 1 {
		return nil, errNoPartition
	}
	partition := response.Topics[0].Partitions[0]
	return []byte(ptr.Deref(partition.Metadata, "")), kerr.ErrorForCode(partition.ErrorCode)
}

// storeNote commits as a member, which kadm cannot do.
func storeNote(ctx context.Context, client *kgo.Client, group, topic string, member membership, note []byte) error {
	partition := kmsg.NewOffsetCommitRequestTopicPartition()
	partition.Metadata = new(string(note))
	request := kmsg.NewPtrOffsetCommitRequest()
	request.Group, request.MemberID, request.Generation = group, member.member, member.generation
	request.Topics = []kmsg.OffsetCommitRequestTopic{{Topic: topic, Partitions: []kmsg.OffsetCommitRequestTopicPartition{partition}}}
	response, err := request.RequestWith(ctx, client)
	if err != nil {
		return err
	}
	if len(response.Topics) != 1 || len(response.Topics[0].Partitions) != 1 {
		return errNoPartition
	}
	switch err := kerr.ErrorForCode(response.Topics[0].Partitions[0].ErrorCode); {
	case errors.Is(err, kerr.OffsetMetadataTooLarge):
		return bus.ErrNoteTooLarge
	case errors.Is(err, kerr.TopicAuthorizationFailed):
		return fmt.Errorf("grant the bus's user Read on the topic %q: %w", topic, err)
	default:
		return err
	}
}
