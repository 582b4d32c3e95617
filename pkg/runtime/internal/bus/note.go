package bus

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kmsg"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/internal/sleep"
)

// NotePrefix and an election's name are the key of its note in ElectionBucket.
const NotePrefix = "_note."

// ErrNoteTooLarge is a note that the bus will never take. Kafka's default limit is 4 KiB.
var ErrNoteTooLarge = errors.New("more than the bus keeps with an election")

var errNoPartition = errors.New("the broker did not answer for the partition")

func (t *term) Load(ctx context.Context) (note []byte, err error) {
	err = t.insist(ctx, func(ctx context.Context) (err error) {
		note, err = t.ballot.loadNote(ctx)
		return err
	})
	return note, err
}

func (t *term) Store(ctx context.Context, note []byte) error {
	return t.insist(ctx, func(ctx context.Context) error { return t.ballot.storeNote(ctx, note) })
}

// insist outlasts a reconnection, or the rebalance that each new pod sets off.
func (t *term) insist(ctx context.Context, attempt func(context.Context) error) error {
	if err := t.Confirm(ctx); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, t.timing.request)
	defer cancel()
	for {
		err := attempt(ctx)
		if err == nil || errors.Is(err, ErrNoteTooLarge) {
			return err
		}
		if !sleep.For(ctx, t.timing.retry) || t.Confirm(ctx) != nil {
			return errors.New(cause(err))
		}
	}
}

// notes is a handle of its own, since the ballot's belongs to poll.
func (b *keyBallot) notes(ctx context.Context) (jetstream.KeyValue, error) {
	session, err := b.client.session(ctx)
	if err != nil {
		return nil, err
	}
	return session.js.KeyValue(ctx, ElectionBucket)
}

func (b *keyBallot) loadNote(ctx context.Context) ([]byte, error) {
	bucket, err := b.notes(ctx)
	if err != nil {
		return nil, err
	}
	switch entry, err := bucket.Get(ctx, NotePrefix+b.key); {
	case errors.Is(err, jetstream.ErrKeyNotFound):
		return nil, nil
	case err != nil:
		return nil, err
	default:
		return entry.Value(), nil
	}
}

func (b *keyBallot) storeNote(ctx context.Context, note []byte) error {
	bucket, err := b.notes(ctx)
	if err != nil {
		return err
	}
	if _, err = bucket.Put(ctx, NotePrefix+b.key, note); errors.Is(err, nats.ErrMaxPayload) {
		return ErrNoteTooLarge
	}
	return err
}

// loadNote reads the metadata of the group's offset in partition 0.
func (b *groupBallot) loadNote(ctx context.Context) ([]byte, error) {
	request := kmsg.OffsetFetchRequest{Group: b.group, Topics: []kmsg.OffsetFetchRequestTopic{{Topic: b.topic, Partitions: []int32{0}}}}
	response, err := request.RequestWith(ctx, b.client)
	if err == nil {
		err = kerr.ErrorForCode(response.ErrorCode)
	}
	if err != nil {
		return nil, err
	}
	if len(response.Topics) != 1 || len(response.Topics[0].Partitions) != 1 {
		return nil, errNoPartition
	}
	partition := response.Topics[0].Partitions[0]
	return []byte(ptr.Deref(partition.Metadata, "")), kerr.ErrorForCode(partition.ErrorCode)
}

// storeNote commits as a member, so the broker refuses a pod that has been replaced.
func (b *groupBallot) storeNote(ctx context.Context, note []byte) error {
	partition := kmsg.NewOffsetCommitRequestTopicPartition()
	partition.Metadata = new(string(note))
	request, seat := kmsg.NewPtrOffsetCommitRequest(), b.seat.Load()
	request.Group, request.MemberID, request.Generation = b.group, seat.member, seat.generation
	request.Topics = []kmsg.OffsetCommitRequestTopic{{Topic: b.topic, Partitions: []kmsg.OffsetCommitRequestTopicPartition{partition}}}
	response, err := request.RequestWith(ctx, b.client)
	if err != nil {
		return err
	}
	if len(response.Topics) != 1 || len(response.Topics[0].Partitions) != 1 {
		return errNoPartition
	}
	switch err := kerr.ErrorForCode(response.Topics[0].Partitions[0].ErrorCode); {
	case errors.Is(err, kerr.OffsetMetadataTooLarge):
		return ErrNoteTooLarge
	case errors.Is(err, kerr.TopicAuthorizationFailed):
		return fmt.Errorf("grant the bus's user Read on the topic %q: %w", b.topic, err)
	default:
		return err
	}
}
