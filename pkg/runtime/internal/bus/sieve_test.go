package bus

import (
	"context"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// handedSource returns the batches that a test hands it.
type handedSource chan []*Record

func (s handedSource) Fetch(ctx context.Context) (Batch, error) {
	select {
	case records := <-s:
		return Batch{Records: records}, nil
	case <-ctx.Done():
		return Batch{}, ctx.Err()
	}
}

func (handedSource) Close() {}

// sieveByFirstByte gives each record to the reader that its body begins with, if there is one.
func sieveByFirstByte(readers, checkpointBytes int, matches *atomic.Int64) *Sieve {
	return &Sieve{Readers: readers, CheckpointBytes: checkpointBytes, Match: func(record *Record, buffer []int) []int {
		matches.Add(1)
		return append(buffer[:0], int(record.Body[0]))
	}}
}

// readAll has a follower for each of a sieve's readers read the batches, and returns what each has got.
// current may replace the sieve at any time.
func readAll(t *testing.T, current *atomic.Pointer[Sieve], batches [][]*Record, before func()) [][]Batch {
	feeds, source := &Feeds{Memory: DefaultFeedMemory, Patience: time.Hour}, make(handedSource)
	end, got := batches[len(batches)-1][0].Offset, make([][]Batch, current.Load().Readers)
	var followers []*Follower
	for i := range got {
		follower, err := feeds.Follow(t.Context(), Place{
			Stream: "store", At: Offsets{0}, Select: func() Selection { return Selection{current.Load(), i} },
			Open: func(context.Context, Interest, Offsets) (Source, error) { return source, nil },
		})
		require.NoError(t, err)
		t.Cleanup(follower.Close)
		followers = append(followers, follower)
	}
	var readers sync.WaitGroup
	for i, follower := range followers {
		readers.Go(func() {
			for {
				batch, err := follower.Next(t.Context())
				got[i] = append(got[i], batch)
				if err != nil {
					t.Error(err)
					return
				}
				if len(batch.Records) > 0 && batch.Records[len(batch.Records)-1].Offset == end {
					return
				}
			}
		})
	}
	for _, batch := range batches {
		before()
		source <- batch
	}
	readers.Wait()
	return got
}

// lastBatch has a hole before it, which wakes every reader.
func lastBatch(after int64) []*Record { return []*Record{{Offset: after + 2, Body: []byte{255}}} }

func TestAReaderGetsAllItsRecordsAndEveryHoleWhateverIsSifted(t *testing.T) {
	const readers = 5
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 1))
		batches, afterHole := randomBatches(random, 3*readers)
		var current atomic.Pointer[Sieve]
		replace := func() { current.Store(sieveByFirstByte(readers, 20*RecordBytes, new(atomic.Int64))) }
		replace()

		for i, got := range readAll(t, &current, batches, func() { disturb(random, replace) }) {
			var own []*Record
			next, holes := int64(0), map[int64]bool{}
			for _, batch := range got {
				for _, record := range batch.Records {
					if record.Offset > next && !batch.Sifted {
						holes[record.Offset] = true
					}
					if next = record.Offset + 1; !record.Foreign && int(record.Body[0]) == i {
						own = append(own, record)
					}
				}
				if len(batch.Records) > 0 {
					require.Zero(t, batch.Records[len(batch.Records)-1].Later, "a batch ends within a message; seed %d", seed)
				}
			}
			require.Equal(t, slices.DeleteFunc(slices.Concat(batches...), func(r *Record) bool { return int(r.Body[0]) != i }), own, "seed %d", seed)
			require.Equal(t, afterHole, holes, "seed %d", seed)
		}
	}
}

func TestARecordIsMatchedOnceAndIdleReadersGetTheSameCheckpoints(t *testing.T) {
	var batches [][]*Record
	for offset := range int64(100) {
		batches = append(batches, []*Record{{Offset: offset, Body: []byte{0}}})
	}
	var matches atomic.Int64
	var current atomic.Pointer[Sieve]
	current.Store(sieveByFirstByte(50, 25*RecordBytes, &matches))

	got := readAll(t, &current, append(batches, lastBatch(99)), func() {})
	assert.EqualValues(t, 100, matches.Load())
	for _, idle := range got[1:] {
		var checkpoints []int64
		for _, batch := range idle {
			for _, record := range batch.Records {
				if record.Checkpoint {
					checkpoints = append(checkpoints, record.Offset)
				}
				require.Equal(t, batch.Sifted, record.Foreign)
			}
		}
		require.Equal(t, []int64{24, 49, 74, 99}, checkpoints)
	}
}

func TestAReaderThatHasSleptThroughOthersRecordsGoesOnAfterThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var batches [][]*Record
		for offset, reader := range []byte{0, 0, 1, 0} {
			batches = append(batches, []*Record{{Offset: int64(offset), Later: 1, Body: []byte{reader}}, {Offset: int64(offset), Index: 1, Body: []byte{0}}})
		}
		var current atomic.Pointer[Sieve]
		current.Store(sieveByFirstByte(2, 1<<20, new(atomic.Int64)))

		got := readAll(t, &current, append(batches, lastBatch(3)), synctest.Wait)[1]
		require.Len(t, got, 3)
		assert.Equal(t, Batch{Records: []*Record{batches[2][0], {Offset: 2, Index: 1, Foreign: true}}, Sifted: true, Packed: 3}, got[0])
		assert.Equal(t, Batch{Records: []*Record{{Offset: 3, Index: 1, Foreign: true}}, Sifted: true, Packed: 1, Pending: 1}, got[1])
	})
}

func TestAFeedIsChargedForWhatItNotesOfEachReader(t *testing.T) {
	const readers = 1000
	sieve := &Sieve{Readers: readers, Match: func(*Record, []int) []int { return rand.Perm(readers) }}
	f := &feed{Feeds: &Feeds{}}
	for i := range readers {
		f.followers = append(f.followers, &Follower{place: Place{Select: func() Selection { return Selection{sieve, i} }}})
	}
	s := newSegment(Batch{Records: []*Record{{}}}, Offsets{0})
	f.sift(s)
	require.Len(t, s.wanted, readers)
	assert.Greater(t, s.memory(), readers*8)
}

// randomBatches returns records whose first byte is one of some kinds, and the offsets that follow a hole.
func randomBatches(random *rand.Rand, kinds int) (batches [][]*Record, afterHole map[int64]bool) {
	offset, afterHole := int64(-1), map[int64]bool{}
	for range 40 {
		var batch []*Record
		for range 1 + random.IntN(3) {
			if offset++; random.IntN(20) == 0 {
				offset++
				afterHole[offset] = true
			}
			for index, events := int32(0), 1+random.Int32N(4); index < events; index++ {
				batch = append(batch, &Record{Offset: offset, Index: index, Later: events - 1 - index, Body: []byte{byte(random.IntN(kinds))}})
			}
		}
		batches = append(batches, batch)
	}
	batches, afterHole[offset+2] = append(batches, lastBatch(offset)), true
	return batches, afterHole
}

// disturb sometimes replaces the sieve, and lets some readers begin to wait.
func disturb(random *rand.Rand, replace func()) {
	if random.IntN(5) == 0 {
		replace()
	}
	for range random.IntN(10) {
		runtime.Gosched()
	}
}
