package kafka

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/twmb/franz-go/pkg/kadm"
	"golang.org/x/sync/errgroup"
)

// parallelGroups bounds the groups whose offsets are fetched at a time.
const parallelGroups = 16

func (k *storeKeeper) isShort(held int64) bool { return held > k.plan.MaxBytes-k.plan.MaxMessage() }

func (k *storeKeeper) isAgeDue() bool {
	return k.policy.KnowsReaders && time.Since(k.aged) > k.plan.MaxAge/20
}

// purge deletes finished records: down to half of the limit from three quarters, and the old ones, a twentieth of the age at a time.
func (k *storeKeeper) purge(ctx context.Context, l *ledger, topic extent) error {
	held, _ := l.held()
	isShort, keepFrom, now := k.isShort(held), slices.Clone(topic.starts), time.Now()
	if k.isAgeDue() {
		young, err := k.positionsSince(ctx, topic, now.Add(-k.plan.MaxAge))
		if err != nil {
			return err
		}
		for number, at := range young {
			keepFrom[number] = max(keepFrom[number], at.offset)
		}
		k.aged = now
	}
	if !isShort && slices.Equal(keepFrom, topic.starts) {
		return nil
	}
	needed, err := k.firstNeeded(ctx, topic)
	if err != nil {
		return err
	}
	var finished int64
	for number, offset := range needed {
		finished += l.partitions[number].bytesBefore(offset)
	}
	for number, offset := range needed {
		if partition := &l.partitions[number]; isShort && finished > 0 {
			// Each partition gives up the same share of its finished records.
			surplus := scale(partition.bytesBefore(offset), min(held-k.plan.MaxBytes/2, finished), finished)
			keepFrom[number] = max(keepFrom[number], partition.offsetAfter(surplus))
		}
		keepFrom[number] = min(keepFrom[number], offset)
	}
	return k.deleteBefore(ctx, l, topic, keepFrom)
}

func (k *storeKeeper) deleteBefore(ctx context.Context, l *ledger, topic extent, keepFrom []int64) error {
	var offsets kadm.Offsets
	for number, offset := range keepFrom {
		if offset > topic.starts[number] {
			offsets.AddOffset(k.name, int32(number), offset, -1)
		}
	}
	deleted, err := k.client.admin.DeleteRecords(ctx, offsets)
	for number, answer := range deleted[k.name] {
		if err = cmp.Or(err, answer.Err); answer.Err == nil {
			l.partitions[number].dropBefore(keepFrom[number])
		}
	}
	return err
}

// firstNeeded returns for each partition the first offset that a reader has not finished. A reader that lacks a position
// needs everything: it is new, or its number of partitions is changing.
func (k *storeKeeper) firstNeeded(ctx context.Context, topic extent) ([]int64, error) {
	needed := slices.Clone(topic.ends)
	lower := func(positions []position) {
		for number, at := range positions {
			needed[number] = max(min(needed[number], at.offset), topic.starts[number])
		}
	}
	var groups []string
	for _, reader := range k.plan.Readers {
		for _, partition := range reader.Partitions() {
			groups = append(groups, k.client.groupOf(reader.In(partition)))
		}
	}
	stored := make([][]position, len(groups))
	fetches, fetching := errgroup.WithContext(ctx)
	fetches.SetLimit(parallelGroups)
	for i, group := range groups {
		fetches.Go(func() error {
			commits, err := k.fetchCommits(fetching, group)
			if err == nil && len(commits) > 0 {
				stored[i], err = positionsIn(commits, topic)
			}
			return err
		})
	}
	if err := fetches.Wait(); err != nil || slices.ContainsFunc(stored, func(positions []position) bool { return positions == nil }) {
		return topic.starts, err
	}
	// Readers that pass over the same records store the same positions.
	var distinct [][]position
	for _, positions := range stored {
		if !slices.ContainsFunc(distinct, func(other []position) bool { return slices.Equal(other, positions) }) {
			distinct = append(distinct, positions)
			lower(positions)
		}
	}
	// A position counts for less if its partition has lost records. Asking is needless while nothing can go.
	for i := 0; i < len(distinct) && !slices.Equal(needed, topic.starts); i++ {
		resolved, err := k.resolve(ctx, topic, distinct[i])
		if err != nil {
			return nil, err
		}
		lower(resolved)
	}
	return needed, nil
}
