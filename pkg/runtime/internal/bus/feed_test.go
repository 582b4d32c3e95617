package bus

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// log is a stream in memory. Its records take turns over the partitions.
type log struct {
	partitions int
	fetched    atomic.Int64

	mu      sync.Mutex
	records []*Record
}

func (l *log) append(subject string, size int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	at := len(l.records)
	l.records = append(l.records, &Record{
		Partition: int32(at % l.partitions), Offset: int64(at / l.partitions), Name: EventName{"shop", subject}, Body: padding[:size],
	})
}

var padding = make([]byte, 1<<20)

type logSource struct {
	*log
	events Interest
	from   Offsets
	next   int
}

func (s *logSource) Fetch(context.Context) (batch Batch, err error) {
	s.mu.Lock()
	for ; s.next < len(s.records) && len(batch.Records) < 7; s.next++ {
		if record := s.records[s.next]; s.events.has(record.Name) && record.Offset >= s.from[record.Partition] {
			batch.Records = append(batch.Records, record)
		}
	}
	batch.Pending = int64(len(s.records) - s.next)
	s.mu.Unlock()
	if s.fetched.Add(int64(len(batch.Records))); len(batch.Records) == 0 {
		time.Sleep(time.Millisecond)
	}
	return batch, nil
}

func (*logSource) Close() {}

func (l *log) follow(t *testing.T, feeds *Feeds, subjects ...string) *Follower {
	place := Place{Stream: l, At: make(Offsets, l.partitions), Unfiltered: l.partitions > 1, Open: func(_ context.Context, events Interest, from Offsets) (Source, error) {
		return &logSource{log: l, events: events, from: from}, nil
	}}
	for _, subject := range subjects {
		place.Events = append(place.Events, EventName{"shop", subject})
	}
	follower, err := feeds.Follow(t.Context(), place)
	require.NoError(t, err)
	t.Cleanup(follower.Close)
	return follower
}

// takeOwn returns at least a number of records that are not foreign.
func takeOwn(t *testing.T, follower *Follower, count int) (own []*Record) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for len(own) < count {
		batch, err := follower.Next(ctx)
		if err != nil {
			t.Error(err) // It may run beside the test's own goroutine.
			break
		}
		for _, record := range batch.Records {
			if !record.Foreign {
				own = append(own, record)
			}
		}
	}
	return own
}

func TestFollowersAtAnyPaceGetExactlyTheirRecordsInOrder(t *testing.T) {
	t.Parallel()
	for seed := range uint64(30) {
		random := rand.New(rand.NewPCG(seed, 1))
		stream, feeds := &log{partitions: 1 + 2*random.IntN(2)}, &Feeds{Memory: 1 << (16 + random.IntN(10)), Patience: time.Second}
		subjects, counts := make([]string, 1500), map[string]int{}
		for i := range subjects {
			subjects[i] = string("aaaabbc"[random.IntN(7)])
			counts[subjects[i]]++
			counts[""]++
		}
		var reading sync.WaitGroup
		for reader := range uint64(8) {
			wanted := [][]string{{"a"}, {"a", "b"}, {"b", "c"}, {"c"}, {""}}[random.IntN(5)]
			follower, total := stream.follow(t, feeds, wanted...), 0
			for _, subject := range wanted {
				total += counts[subject]
			}
			reading.Go(func() {
				random, last := rand.New(rand.NewPCG(seed, reader)), Offsets{-1, -1, -1}
				for total > 0 && !t.Failed() {
					for _, record := range takeOwn(t, follower, 1) {
						assert.True(t, follower.events.has(record.Name) && record.Offset > last[record.Partition], "seed %d", seed)
						last[record.Partition], total = record.Offset, total-1
					}
					switch random.IntN(40) {
					case 0:
						time.Sleep(time.Duration(reader) * time.Millisecond)
					case 1:
						follower.Leave()
					}
				}
				assert.Zero(t, total, "seed %d", seed)
				follower.Close()
			})
		}
		for _, subject := range subjects {
			stream.append(subject, 1<<random.IntN(16))
			runtime.Gosched()
		}
		reading.Wait()
		assert.Zero(t, feeds.kept.Load(), "seed %d", seed)
		assert.Empty(t, feeds.streams, "seed %d", seed)
	}
}

func TestFollowersOfOneBacklogShareOneRead(t *testing.T) {
	t.Parallel()
	stream, feeds := &log{partitions: 1}, &Feeds{Memory: DefaultFeedMemory, Patience: time.Second}
	for range 700 {
		stream.append("a", 100)
		stream.append("unread", 100)
	}
	var followers []*Follower
	for range 50 {
		followers = append(followers, stream.follow(t, feeds, "a"))
	}
	for _, follower := range followers {
		assert.Len(t, takeOwn(t, follower, 700), 700)
	}
	assert.EqualValues(t, 700, stream.fetched.Load())
}

func TestAFollowerThatLagsHoldsNoMemoryAndSharesAgainOnceItHasCaughtUp(t *testing.T) {
	t.Parallel()
	stream, feeds := &log{partitions: 1}, &Feeds{Memory: 4 << 20, Patience: time.Second}
	fast, slow := stream.follow(t, feeds, "a"), stream.follow(t, feeds, "a")
	for range 100 {
		stream.append("a", 200<<10)
		takeOwn(t, fast, 1)
		require.Less(t, feeds.kept.Load(), int64(feeds.Memory))
	}
	assert.Len(t, takeOwn(t, slow, 100), 100)
	assert.EqualValues(t, 200, stream.fetched.Load())
	for range 100 {
		stream.append("a", 100)
		takeOwn(t, fast, 1)
		takeOwn(t, slow, 1)
	}
	assert.LessOrEqual(t, stream.fetched.Load(), int64(302))
}

func TestAFeedThatFailsGivesWhatItHasKeptAndThenItsError(t *testing.T) {
	t.Parallel()
	stream, feeds, broken := &log{partitions: 1}, &Feeds{Memory: DefaultFeedMemory, Patience: time.Second}, errors.New("broken")
	first, second := stream.follow(t, feeds, "a"), stream.follow(t, feeds, "a")
	stream.append("a", 1)
	takeOwn(t, first, 1)
	first.Fail(broken)
	assert.Len(t, takeOwn(t, second, 1), 1)
	_, err := second.Next(t.Context())
	require.ErrorIs(t, err, broken)
	assert.Len(t, takeOwn(t, stream.follow(t, feeds, "a"), 1), 1, "a new follower gets a new feed")
}

func TestAnInterestHasNoNameThatAnotherIncludes(t *testing.T) {
	t.Parallel()
	names := Interest{{"shop", "b"}, {"till", "x"}, {"shop", ""}, {"till", "x"}, {"shop", "a"}}
	assert.Equal(t, "[{shop } {till x}]", fmt.Sprint(names.normalized()))
}

func TestAFollowerThatHasLostItsPlaceGetsItsFeedsErrorAndOpensNoOther(t *testing.T) {
	t.Parallel()
	stream, feeds, broken := &log{partitions: 1}, &Feeds{Memory: 1 << 20, Patience: time.Second}, errors.New("replaced")
	fast, slow := stream.follow(t, feeds, "a"), stream.follow(t, feeds, "a")
	for range 10 {
		stream.append("a", 200<<10)
		takeOwn(t, fast, 1)
	}
	fast.Fail(broken)
	_, err := slow.Next(t.Context())
	assert.ErrorIs(t, err, broken)
}

func TestAFeedThatHasPassedDroppedMessagesDoesNotServeAPlaceBeforeThem(t *testing.T) {
	t.Parallel()
	passed := &feed{end: newSegment(Batch{Floor: 50}, Offsets{10}).to}
	assert.False(t, passed.canServe(Offsets{10}))
	assert.True(t, passed.canServe(Offsets{50}))
}
