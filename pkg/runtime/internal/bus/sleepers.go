package bus

import (
	"slices"
	"time"
)

// sleepers is the followers that wait at a feed's end under one Sieve. A segment that the sieve has sifted costs nothing
// for those that it has no record for: they catch up with the feed when they are woken.
type sleepers struct {
	sieve *Sieve
	// count is their number. They are the first of the feed's followers, and byIndex has them by their Selection.
	count   int
	byIndex map[int][]*Follower
	// since is when the first fell asleep.
	since time.Time
	// ends has the last end of each partition that they have slept through, and packed the sum of the segments' packed.
	ends   map[int32]*Record
	packed int64
}

// slumber is a sleeper's index in its sieve, and the sleepers' packed when it fell asleep.
type slumber struct {
	index  int
	packed int64
}

// fallAsleep makes a sleeper of a follower that has begun to wait, if it can be one.
func (r *Follower) fallAsleep() {
	own, all := r.selection(), &r.feed.sleepers
	if own.Sieve == nil || all.count > 0 && own.Sieve != all.sieve {
		return
	}
	if all.count == 0 {
		*all = sleepers{sieve: own.Sieve, byIndex: map[int][]*Follower{}, since: r.waitingSince, ends: map[int32]*Record{}}
	}
	r.slumber, all.byIndex[own.Index] = slumber{own.Index, all.packed}, append(all.byIndex[own.Index], r)
	r.feed.swap(r.slot, all.count)
	all.count++
}

// endSleep moves a sleeper to the end of its feed. It does nothing to another follower.
func (r *Follower) endSleep() {
	f, all := r.feed, &r.feed.sleepers
	if r.slot >= all.count {
		return
	}
	all.count--
	f.swap(r.slot, all.count)
	all.byIndex[r.slumber.index] = slices.DeleteFunc(all.byIndex[r.slumber.index], func(other *Follower) bool { return other == r })
	if r.isAtEnd() {
		return
	}
	for _, end := range all.ends {
		r.passEnd(end)
	}
	r.next, r.mark, r.sifted, r.packed = f.first+len(f.segments), f.latest.Mark, true, r.packed+all.packed-r.slumber.packed
}

func (f *feed) swap(i, j int) {
	f.followers[i], f.followers[j] = f.followers[j], f.followers[i]
	f.followers[i].slot, f.followers[j].slot = i, j
}

// wakeSleepers wakes those that have to take a segment which is about to be added, and has the others sleep through it.
func (f *feed) wakeSleepers(s *segment, overdue time.Time) {
	all := &f.sleepers
	if s.sieve != all.sieve || s.isCheckpoint || s.Floor > 0 || all.since.Before(overdue) {
		for all.count > 0 {
			f.followers[all.count-1].wakeUp()
		}
	}
	if all.count == 0 {
		return
	}
	for index := range s.wanted {
		for len(all.byIndex[index]) > 0 {
			all.byIndex[index][0].wakeUp()
		}
	}
	for _, end := range s.ends {
		all.ends[end.Partition] = end
	}
	all.packed += s.packed
}
