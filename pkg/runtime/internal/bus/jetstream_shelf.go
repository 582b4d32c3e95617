package bus

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"k8s.io/klog/v2"
)

const (
	// KeptBucket has the key <subscription>.index for each subscription that keeps records, and one for a copy of each.
	KeptBucket = "millrace_kept"

	keptStream   = "KV_" + KeptBucket
	keptSubjects = "$KV." + KeptBucket + "."
)

// index is written after the copies that it names, and so changes them and the position at once. Later releases must read it.
type index struct {
	// Next is the sequence before which Kept accounts for all records. The consumer may be behind it or ahead of it.
	Next uint64               `json:"next"`
	Kept map[string]reference `json:"kept"`
}

// shelf keeps copies of records, since the stream may drop the originals at any time. Without labels it does nothing.
type shelf struct {
	client       *jetStreamClient
	subscription *Subscription
	// next is what load has found, and stored what the index is known to hold.
	next   uint64
	stored Kept
}

func (s *shelf) prefix() string  { return keptSubjects + s.subscription.id() + "." }
func (s *shelf) indexAt() string { return s.prefix() + "index" }
func (s *shelf) copyAt(r reference) string {
	return fmt.Sprintf("%s%d-%d", s.prefix(), r.Offset, r.Stored)
}

func (s *shelf) load(ctx context.Context) (Kept, error) {
	kept := Kept{}
	if len(s.subscription.Labels) == 0 {
		return kept, nil
	}
	bucket, err := s.client.keptBucket(ctx)
	if err != nil {
		return nil, err
	}
	var found index
	if message, err := bucket.GetLastMsgForSubject(ctx, s.indexAt()); errors.Is(err, jetstream.ErrMsgNotFound) {
		return kept, nil
	} else if err != nil {
		return nil, err
	} else if err := json.Unmarshal(message.Data, &found); err != nil {
		klog.InfoS("The index of held events is damaged, and is passed over", "name", s.subscription.Name, "cause", err)
	}
	s.next = found.Next
	for label, at := range found.Kept {
		switch message, err := bucket.GetLastMsgForSubject(ctx, s.copyAt(at)); {
		case errors.Is(err, jetstream.ErrMsgNotFound):
			klog.InfoS("A held event is no longer on the bus", "name", s.subscription.Name)
		case err != nil:
			return nil, err
		case slices.Contains(s.subscription.Labels, label):
			kept[label] = s.subscription.newRecord(0, at.Offset, time.Unix(0, at.Stored), message.Data)
		}
	}
	return kept, nil
}

// rebuild writes everything, whatever the bucket holds or has lost.
func (s *shelf) rebuild(ctx context.Context, kept Kept, next uint64) error {
	if len(s.subscription.Labels) == 0 {
		return nil
	}
	s.stored = nil
	return s.write(ctx, kept, next)
}

func (s *shelf) update(ctx context.Context, kept Kept, next uint64) error {
	if len(s.subscription.Labels) == 0 || s.stored != nil && maps.Equal(kept, s.stored) {
		return nil
	}
	return s.write(ctx, kept, next)
}

func (s *shelf) write(ctx context.Context, kept Kept, next uint64) error {
	session, err := s.client.session(ctx)
	if err != nil {
		return err
	}
	bucket, err := s.client.keptBucket(ctx)
	if err != nil {
		return err
	}
	// A write that fails may still have happened.
	s.stored = nil
	info, err := bucket.Info(ctx, jetstream.WithSubjectFilter(s.prefix()+"*"))
	if err != nil {
		return err
	}
	written, needed := index{next, map[string]reference{}}, []string{s.indexAt()}
	for label, record := range kept {
		subject := s.copyAt(record.reference())
		if info.State.Subjects[subject] == 0 && !slices.Contains(needed, subject) {
			if _, err := session.js.Publish(ctx, subject, record.body); err != nil {
				return err
			}
		}
		written.Kept[label], needed = record.reference(), append(needed, subject)
	}
	text, _ := json.Marshal(written) // Numbers always can be.
	if _, err := session.js.Publish(ctx, s.indexAt(), text); err != nil {
		return err
	}
	s.stored = kept
	return purgeKeys(ctx, bucket, info, func(subject string) bool { return slices.Contains(needed, subject) })
}
