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

// keyPrefix begins the subjects of the subscription's keys.
func (c *streamCursor) keyPrefix() string { return keptSubjects + c.subscription.ID() + "." }

// copySubject is where a kept record has its copy, since the stream may drop the original at any time.
func (c *streamCursor) copySubject(r bus.Reference) string {
	return fmt.Sprintf("%s%d-%d", c.keyPrefix(), r.Offset, r.Stored)
}

func (c *streamCursor) loadKept(ctx context.Context, bucket jetstream.Stream, references map[string]bus.Reference) (bus.Kept, error) {
	session, err := c.client.session(ctx)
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
		if !slices.Contains(c.subscription.Labels, label) {
			continue
		}
		switch message, err := bucket.GetLastMsgForSubject(ctx, c.copySubject(at)); {
		case errors.Is(err, jetstream.ErrMsgNotFound):
			klog.InfoS("A held event is no longer on the bus", "name", c.subscription.Name)
		case err != nil:
			return nil, err
		default:
			kept[label] = session.large.record(StreamName, at.Offset, time.Unix(0, at.Stored), message.Data)
		}
	}
	return kept, nil
}

// store writes the copies that are missing, then the position, which names the kept records and so changes with them
// at once, and then removes the copies that are no longer needed.
func (c *streamCursor) store(ctx context.Context) error {
	session, err := c.client.session(ctx)
	if err != nil {
		return err
	}
	c.stored.Kept = map[string]bus.Reference{}
	for label, record := range c.kept {
		c.stored.Kept[label] = record.Reference()
	}
	if c.copied != nil && maps.Equal(c.kept, c.copied) {
		return storePosition(ctx, session.js, &c.subscription, c.stored)
	}
	c.copied = nil // A write that fails may still have happened.
	bucket, err := c.client.keptBucket(ctx)
	if err != nil {
		return err
	}
	info, err := bucket.Info(ctx, jetstream.WithSubjectFilter(c.keyPrefix()+"*"))
	if err != nil {
		return err
	}
	var needed []string
	for _, record := range c.kept {
		subject := c.copySubject(record.Reference())
		if info.State.Subjects[subject] == 0 && !slices.Contains(needed, subject) {
			if err := session.storeCopy(ctx, subject, record.Body); err != nil {
				return err
			}
		}
		needed = append(needed, subject)
	}
	if err := storePosition(ctx, session.js, &c.subscription, c.stored); err != nil {
		return err
	}
	c.copied = bus.Kept{}
	maps.Copy(c.copied, c.kept)
	return purgeKeys(ctx, bucket, info, func(subject string) bool {
		name := strings.TrimPrefix(subject, c.keyPrefix())
		isCopy := strings.Trim(name, "0123456789-") == ""
		return slices.Contains(needed, subject) || !isCopy && name != releasedIndex
	})
}

func (s *session) storeCopy(ctx context.Context, subject string, body []byte) error {
	return s.send(ctx, len(body), func(own *session) error {
		_, err := own.js.Publish(ctx, subject, body)
		return err
	})
}
