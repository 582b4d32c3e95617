package kafka

import (
	"context"
	"errors"
	"strings"

	"github.com/twmb/franz-go/pkg/kerr"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// positions implements bus.Positions on the offsets of groups.
type positions struct {
	*client

	owner bus.Owner
}

func (p positions) List(ctx context.Context) (map[string][]bus.Partition, error) {
	groups, err := p.admin.ListGroups(ctx)
	listed := map[string][]bus.Partition{}
	for group := range groups {
		name, isOwn := strings.CutPrefix(group, p.groupsOf(p.owner))
		id, suffix := bus.WholeIDIn(name)
		if partition, ok := bus.ParsePartition(suffix); ok && isOwn {
			listed[id] = append(listed[id], partition)
		}
	}
	return listed, firstShardError(err)
}

func (p positions) Has(ctx context.Context, s *bus.Subscription) (bool, error) {
	commits, err := p.topicOf(s).fetchCommits(ctx, p.groupOf(s))
	return len(commits) > 0, err
}

// Copy loads each former position as its reader would, and so with the present events and after a replay that is due.
func (p positions) Copy(ctx context.Context, reader *bus.Subscription, from, to []bus.Partition) error {
	var first *groupCursor
	for _, partition := range from {
		s := reader.In(partition)
		former := &groupCursor{client: p.client, subscription: *s, topic: p.topicOf(s), group: p.groupOf(s)}
		if _, err := former.Load(ctx); err != nil {
			return err
		}
		if first == nil {
			first = former
		} else if err := first.rewindTo(former); err != nil {
			return err
		}
	}
	first.kept = nil
	for _, partition := range to {
		first.group = p.groupOf(reader.In(partition))
		if err := first.store(ctx); err != nil {
			return err
		}
	}
	return nil
}

// rewindTo moves a loaded cursor back to wherever another is behind it.
func (c *groupCursor) rewindTo(other *groupCursor) error {
	if other.topicID != c.topicID || len(other.committed) != len(c.committed) {
		return errTopicChanged
	}
	for number, at := range other.committed {
		if at.offset < c.committed[number].offset {
			c.committed[number] = at
		}
		starts := c.starts[number]
		for event, start := range other.starts[number] {
			starts[event] = min(starts[event], start)
		}
	}
	if other.replayed.Before(c.replayed) {
		c.replayed = other.replayed
	}
	return nil
}

// Remove deletes the group. A user who may not do that may still commit the offset -1, which stands for none.
func (p positions) Remove(ctx context.Context, s *bus.Subscription) error {
	_, err := p.admin.DeleteGroup(ctx, p.groupOf(s))
	if errors.Is(err, kerr.GroupIDNotFound) {
		return nil
	} else if !errors.Is(err, kerr.GroupAuthorizationFailed) {
		return firstShardError(err)
	}
	id, partitions, err := p.topicOf(s).describe(ctx)
	if err != nil {
		return err
	}
	none := make([]commit, partitions)
	for number := range none {
		none[number].offset = -1
	}
	return p.topicOf(s).storeCommits(ctx, p.groupOf(s), id, none)
}
