package jetstream

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// errPositionMoved is a position that was listed and is gone. Those of other partitions may have replaced it.
var errPositionMoved = errors.New("a reader's position was removed while it was being read")

// positions implements bus.Positions on the keys in KeptBucket.
type positions struct {
	*client

	owner bus.Owner
}

// positionKeys returns the subjects of all positions.
func positionKeys(ctx context.Context, bucket jetstream.Stream) ([]string, error) {
	info, err := bucket.Info(ctx, jetstream.WithSubjectFilter(keptSubjects+"*.position"))
	if err != nil {
		return nil, err
	}
	if !hasLeader(info) {
		return nil, errNoLeader
	}
	return slices.Collect(maps.Keys(info.State.Subjects)), nil
}

func (p positions) List(ctx context.Context) (map[string][]bus.Partition, error) {
	bucket, err := p.keptBucket(ctx)
	if err != nil {
		return nil, err
	}
	keys, err := positionKeys(ctx, bucket)
	listed := map[string][]bus.Partition{}
	for _, key := range keys {
		id, suffix := bus.WholeIDIn(strings.TrimSuffix(strings.TrimPrefix(key, keptSubjects), ".position"))
		if partition, ok := bus.ParsePartition(suffix); ok && strings.HasPrefix(id, p.owner.ID()) {
			listed[id] = append(listed[id], partition)
		}
	}
	return listed, err
}

func (p positions) Has(ctx context.Context, s *bus.Subscription) (bool, error) {
	bucket, err := p.keptBucket(ctx)
	if err != nil {
		return false, err
	}
	at, err := loadPosition(ctx, bucket, positionSubject(s))
	return at.Next != 0, err
}

func (p positions) Copy(ctx context.Context, reader *bus.Subscription, from, to []bus.Partition) error {
	session, err := p.session(ctx)
	if err != nil {
		return err
	}
	stream, err := leaderStream(ctx, session.js, streamOf(reader))
	if err != nil {
		return err
	}
	bucket, err := p.keptBucket(ctx)
	if err != nil {
		return err
	}
	var former []position
	for _, partition := range from {
		at, err := loadPosition(ctx, bucket, positionSubject(reader.In(partition)))
		if err == nil && at.Next == 0 {
			err = errPositionMoved
		}
		if err == nil {
			at, err = at.resolve(ctx, stream)
		}
		if err == nil && reader.Window == nil {
			at, err = withSubjects(ctx, reader, stream, at)
		}
		if err != nil {
			return err
		}
		former = append(former, at)
	}
	at := earliest(former)
	for _, partition := range to {
		if err := holdInterest(ctx, reader.In(partition), stream, at.Next); err != nil {
			return err
		}
		if err := storePosition(ctx, session.js, reader.In(partition), at); err != nil {
			return err
		}
	}
	return nil
}

// earliest returns a position before all that any of these has not finished. They must have Starts for the same subjects.
// A message that packs several events is read again whole. A replay that one of them has yet to carry out stays due.
func earliest(all []position) position {
	first := position{Next: all[0].Next, Seen: all[0].Seen, Replayed: all[0].Replayed, Starts: maps.Clone(all[0].Starts)}
	for _, at := range all[1:] {
		if at.Next < first.Next {
			first.Next, first.Seen = at.Next, at.Seen
		}
		if at.Replayed.Before(first.Replayed) {
			first.Replayed = at.Replayed
		}
		for subject, start := range first.Starts {
			if at.Starts[subject].Next < start.Next {
				first.Starts[subject] = at.Starts[subject]
			}
		}
	}
	return first
}

// Remove removes the position last, since that is how the rest is found after a crash.
func (p positions) Remove(ctx context.Context, s *bus.Subscription) error {
	session, err := p.session(ctx)
	if err != nil {
		return err
	}
	if s.Window == nil {
		stream, err := session.js.Stream(ctx, StreamName)
		if err == nil {
			err = deleteConsumers(ctx, stream, consumerNames(s))
		}
		if ignoreNotFound(err) != nil {
			return err
		}
	}
	bucket, err := p.keptBucket(ctx)
	if err != nil {
		return err
	}
	return bucket.Purge(ctx, jetstream.WithPurgeSubject(keptSubjects+s.ID()+".*"))
}
