package jetstream

import (
	"context"
	"errors"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
)

// OpenElections ends every claim, so that the next candidates win at once. It is only for a bus that has no client yet.
func OpenElections(ctx context.Context, js jetstream.JetStream) error {
	stream, err := keepBucket(ctx, js, ElectionBucket, electionsMaxAge, 1)
	if err != nil {
		return err
	}
	for _, prefix := range []string{RosterPrefix, LeasePrefix} {
		if err := stream.Purge(ctx, jetstream.WithPurgeSubject(electionSubjects+prefix+">")); err != nil {
			return err
		}
	}
	bucket, err := js.KeyValue(ctx, ElectionBucket)
	if err != nil {
		return err
	}
	if _, err := bucket.Put(ctx, SettledKey, nil); err != nil {
		return err
	}
	keys, err := bucket.Keys(ctx)
	for _, key := range keys {
		if err == nil && !strings.HasPrefix(key, NotePrefix) {
			_, err = bucket.Put(ctx, key, nil)
		}
	}
	return err
}

// HasUnfinished tells whether the bus's stream has a message that a pod reads, and that some position is not past.
func HasUnfinished(ctx context.Context, js jetstream.JetStream) (bool, error) {
	stream, err := js.Stream(ctx, StreamName)
	if err != nil {
		return false, ignoreNotFound(err)
	}
	var read need
	consumers := stream.ListConsumers(ctx)
	for consumer := range consumers.Info() {
		if consumer.Config.Description == feedDescription && (consumer.NumWaiting > 0 || consumer.Delivered.Consumer > 0) {
			read.subjects = append(read.subjects, filtersOf(consumer)...)
		}
	}
	positions, err := positionsIn(ctx, js, StreamName)
	if err = errors.Join(err, consumers.Err()); err != nil || len(read.subjects) == 0 {
		return false, err
	}
	for _, at := range positions {
		for _, subject := range at.Subjects {
			if at.Next <= stream.CachedInfo().State.LastSeq && read.covers(subject) {
				if message, err := messageFrom(ctx, stream, at.Next, subject); message != nil || err != nil {
					return err == nil, err
				}
			}
		}
	}
	return false, nil
}
