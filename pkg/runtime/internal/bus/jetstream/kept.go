package jetstream

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// KeptBucket has the key <subscription>.position for each subscription, and one for a copy of each record that it keeps.
	KeptBucket = "millrace_kept"

	keptStream   = "KV_" + KeptBucket
	keptSubjects = "$KV." + KeptBucket + "."
)

// keptCopies keeps copies of records, since the stream may drop the originals at any time.
type keptCopies struct {
	client       *client
	subscription *bus.Subscription
	// stored is the records whose copies the bucket is known to hold, and nil while that is unknown.
	stored bus.Kept
}

func (s *keptCopies) prefix() string { return keptSubjects + s.subscription.ID() + "." }
func (s *keptCopies) copyAt(r bus.Reference) string {
	return fmt.Sprintf("%s%d-%d", s.prefix(), r.Offset, r.Stored)
}

func (s *keptCopies) load(ctx context.Context, bucket jetstream.Stream, references map[string]bus.Reference) (bus.Kept, error) {
	session, err := s.client.session(ctx)
	if err != nil {
		return nil, err
	}
	// Any copy may be large, and all of a pod's readers start at once.
	if len(references) > 0 {
		if err := session.large.fetching.Acquire(ctx, 1); err != nil {
			return nil, err
		}
		defer session.large.fetching.Release(1)
	}
	kept := bus.Kept{}
	for label, at := range references {
		if !slices.Contains(s.subscription.Labels, label) {
			continue
		}
		switch message, err := bucket.GetLastMsgForSubject(ctx, s.copyAt(at)); {
		case errors.Is(err, jetstream.ErrMsgNotFound):
			klog.InfoS("A held event is no longer on the bus", "name", s.subscription.Name)
		case err != nil:
			return nil, err
		default:
			kept[label] = session.large.record(s.subscription, at.Offset, time.Unix(0, at.Stored), message.Data)
		}
	}
	return kept, nil
}

// invalidate has the next store look at what the bucket holds, and make the bucket if it is missing.
func (s *keptCopies) invalidate() { s.stored = nil }

// store writes the copies that are missing, then calls storePosition, which changes the kept records and the position
// at once, and then removes the copies that are no longer needed.
func (s *keptCopies) store(ctx context.Context, kept bus.Kept, storePosition func(map[string]bus.Reference) error) error {
	references := map[string]bus.Reference{}
	for label, record := range kept {
		references[label] = record.Reference()
	}
	if s.stored != nil && maps.Equal(kept, s.stored) {
		return storePosition(references)
	}
	// A write that fails may still have happened.
	s.invalidate()
	positions, err := s.client.positions(ctx)
	if err != nil {
		return err
	}
	info, err := positions.bucket.Info(ctx, jetstream.WithSubjectFilter(s.prefix()+"*"))
	if err != nil {
		return err
	}
	var needed []string
	for _, record := range kept {
		subject := s.copyAt(record.Reference())
		if info.State.Subjects[subject] == 0 && !slices.Contains(needed, subject) {
			if err := s.copy(ctx, subject, record); err != nil {
				return err
			}
		}
		needed = append(needed, subject)
	}
	if err := storePosition(references); err != nil {
		return err
	}
	s.stored = bus.Kept{}
	maps.Copy(s.stored, kept)
	return purgeKeys(ctx, positions.bucket, info, func(subject string) bool {
		return slices.Contains(needed, subject) || !s.owns(subject)
	})
}

func (s *keptCopies) copy(ctx context.Context, subject string, record *bus.Record) error {
	shared, err := s.client.session(ctx)
	if err != nil {
		return err
	}
	return shared.send(ctx, len(record.Body), func(own *session) error {
		_, err := own.js.Publish(ctx, subject, record.Body)
		return err
	})
}

// owns tells whether a key of the subscription is a copy, or the index of the first release.
func (s *keptCopies) owns(subject string) bool {
	name := strings.TrimPrefix(subject, s.prefix())
	return name == releasedIndex || strings.Trim(name, "0123456789-") == ""
}
