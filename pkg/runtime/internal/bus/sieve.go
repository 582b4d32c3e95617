package bus

import (
	"slices"
	"time"
)

const (
	// A feed sifts once 1 in siftShare of a sieve's readers follow it. Fewer are better off with their own filters.
	siftShare = 16
	// restsPerProbe is how many resting readers of a store, on average, inspect or commit in each Timing.Probe.
	restsPerProbe = 64
	// maxRestProbes bounds a rest.
	maxRestProbes = 30
	// wantedBytes is about what a segment takes to note a record for one reader, since the lists grow by doubling.
	wantedBytes = 16
)

// Sieve has the filters of a store's readers. With it a feed matches each record once, and wakes only the readers that
// want it. A reader must still apply its own filter, since it gets every record of a batch that was not sifted.
//
// The others pass over records without storing their positions, until the feed marks a checkpoint. They then all store
// the same position, and so can share one read after a crash.
type Sieve struct {
	// Readers is the number of filters.
	Readers int
	// Match returns the indexes of those that want a record. It may overwrite buffer.
	Match func(record *Record, buffer []int) []int
	// CheckpointBytes is how much may be read between checkpoints. Until the next, none of that can be purged.
	CheckpointBytes int
}

// Selection is a reader's filter in a Sieve. The zero value wants every record. A reader that waits notices another only
// when the others' Sieve is replaced too, or after a few seconds.
type Selection struct {
	Sieve *Sieve
	Index int
}

// rest returns how long a reader that has nothing to do may go without an inspection or a commit.
func (s *Sieve) rest(probe time.Duration) time.Duration {
	if s == nil {
		return 0
	}
	return min(time.Duration(s.Readers)*probe/restsPerProbe, maxRestProbes*probe)
}

// sifting is what a Sieve has made of a segment.
type sifting struct {
	sieve *Sieve
	// wanted has the records of each reader that has any, by its index.
	wanted map[int][]*Record
	// packed is as in Batch.
	packed       int64
	isCheckpoint bool
}

// commonSieve returns the sieve of the feed's followers, or nil if too few have one.
func (f *feed) commonSieve() (sieve *Sieve) {
	f.mu.Lock()
	defer f.mu.Unlock()
	users := 0
	for _, reader := range f.followers {
		if own := reader.selection().Sieve; own != nil && (sieve == nil || own == sieve) {
			if sieve, users = own, users+1; users > 1 && users*siftShare >= sieve.Readers {
				return sieve
			}
		}
	}
	return nil
}

// sift matches a segment's records. It leaves out one with a hole, which each reader has to notice.
func (f *feed) sift(s *segment) {
	if len(s.Records) == 0 {
		return
	}
	sieve := f.commonSieve()
	if sieve == nil || s.hasHole() {
		return
	}
	s.sieve, s.wanted = sieve, map[int][]*Record{}
	var readers []int
	for _, record := range s.Records {
		readers = sieve.Match(record, readers)
		for _, index := range readers {
			s.wanted[index] = append(s.wanted[index], record)
		}
		s.derived += len(readers) * wantedBytes
		if record.Later > 0 {
			s.packed++
		}
	}
	f.sifted += s.bytes
	rest := sieve.rest(f.Patience)
	if f.sifted >= sieve.CheckpointBytes || rest > f.Patience && time.Since(f.checkpointed) >= rest {
		s.isCheckpoint, f.sifted, f.checkpointed = true, 0, time.Now()
		for _, end := range s.ends {
			end.Checkpoint = true
		}
	}
}

func (s *segment) hasHole() bool {
	next := slices.Clone(s.from)
	for _, record := range s.Records {
		if record.Offset > next[record.Partition] {
			return true
		}
		next[record.Partition] = record.Offset + 1
	}
	return false
}

func (r *Follower) selection() Selection {
	if r.place.Select == nil {
		return Selection{}
	}
	return r.place.Select()
}

// candidates returns those records of a segment that may be the reader's, and whether its sieve has chosen them.
func (r *Follower) candidates(s *segment) (records []*Record, isSifted bool) {
	if s.sieve != nil {
		if own := r.selection(); own.Sieve == s.sieve {
			return s.wanted[own.Index], true
		}
	}
	if !slices.ContainsFunc(s.names, r.events.has) {
		return nil, false
	}
	return s.Records, false
}
