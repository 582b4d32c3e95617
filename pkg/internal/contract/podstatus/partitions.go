package podstatus

import (
	"cmp"
	"math/bits"
	"slices"
	"strconv"
	"strings"
)

// MaxPartitions is the most that a reader can have.
const MaxPartitions = 64

// Partitions says which of a reader's partitions are served. The zero value is the whole reader, as earlier releases
// report it, so a pod that serves none says Partitions{Of: n}.
type Partitions struct {
	Of int `json:"of"`
	// Served has bit i set for partition i.
	Served uint64 `json:"served,omitempty"`
}

// OnePartition returns the partition of that index. With of at most 1 that is the whole.
func OnePartition(index, of int) Partitions { return Partitions{Of: max(of, 1), Served: 1 << index} }

func (p Partitions) explicit() Partitions {
	if p.Of == 0 {
		return OnePartition(0, 1)
	}
	return p
}

// Count returns how many are served.
func (p Partitions) Count() int { return bits.OnesCount64(p.explicit().Served) }

// IsWhole reports whether every partition is served.
func (p Partitions) IsWhole() bool { return p.Count() >= p.explicit().Of }

// Missing names those that are not served, such as "partitions 0, 2 of 3". It is "" for a reader that has only one.
func (p Partitions) Missing() string {
	var missing []string
	for i := range min(p.Of, MaxPartitions) {
		if p.Served&(1<<i) == 0 {
			missing = append(missing, strconv.Itoa(i))
		}
	}
	switch {
	case p.Of <= 1 || len(missing) == 0:
		return ""
	case len(missing) == 1:
		return "partition " + missing[0] + " of " + strconv.Itoa(p.Of)
	}
	return "partitions " + strings.Join(missing, ", ") + " of " + strconv.Itoa(p.Of)
}

// Cover returns the reports of one reader that count, and the partitions that they serve together.
//
// Pods report at different moments. So one that adds no partition to those before it is left out, and while the number
// of partitions changes, only the reports of the number that is best served count.
func Cover[T any](reports []T, partitionsOf func(T) Partitions) (counted []T, all Partitions) {
	byCount := map[int]uint64{}
	for _, report := range reports {
		p := partitionsOf(report).explicit()
		byCount[p.Of] |= p.Served
	}
	for _, report := range reports {
		of := partitionsOf(report).explicit().Of
		if p := (Partitions{of, byCount[of]}); all.Of == 0 || p.Count()*all.Of > all.Count()*p.Of {
			all = p
		}
	}
	widestFirst := slices.SortedStableFunc(slices.Values(reports), func(a, b T) int { return cmp.Compare(partitionsOf(b).Count(), partitionsOf(a).Count()) })
	var seen uint64
	for _, report := range widestFirst {
		if p := partitionsOf(report).explicit(); p.Of == all.Of && p.Served&^seen != 0 {
			counted, seen = append(counted, report), seen|p.Served
		}
	}
	all.Of = max(all.Of, 1)
	return counted, all
}

// MergeReaders returns the reports of one reader, from several partitions or pods, as one. Without any, none is served.
func MergeReaders(reports ...Reader) (all Reader) {
	reports, all.Partitions = Cover(reports, func(r Reader) Partitions { return r.Partitions })
	for _, r := range reports {
		all.Failed, all.Held = all.Failed.plus(r.Failed), all.Held.plus(r.Held)
		// Every partition sees the same gap, so they do not add up.
		if r.Gap.Noticed.After(all.Gap.Noticed) {
			all.Gap = r.Gap
		}
		if all.Behind.IsZero() || !r.Behind.IsZero() && r.Behind.Before(all.Behind) {
			all.Behind = r.Behind
		}
	}
	return all
}

func (u Unfinished) plus(other Unfinished) Unfinished {
	count := u.Count + other.Count
	if u.Count == 0 || other.Count > 0 && other.Oldest.Before(u.Oldest) {
		u = other
	}
	u.Count = count
	return u
}

// MergeSubscriptions is MergeReaders for the reports of one Subscription on one bus. Loaded is set only if all agree on it.
func MergeSubscriptions(reports ...Subscription) (all Subscription) {
	for _, s := range reports {
		all.Fault = cmp.Or(all.Fault, s.Fault)
	}
	counted, partitions := Cover(reports, func(s Subscription) Partitions { return s.Partitions })
	readers := make([]Reader, len(counted))
	for i, s := range counted {
		readers[i], all.Backlog, all.Unread = s.Reader, all.Backlog+s.Backlog, all.Unread+s.Unread
		if i == 0 {
			all.Loaded = s.Loaded
		} else if s.Loaded != all.Loaded {
			all.Loaded = ""
		}
	}
	all.Reader = MergeReaders(readers...)
	all.Partitions = partitions
	return all
}
