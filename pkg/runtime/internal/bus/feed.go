package bus

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

const (
	// DefaultFeedMemory is what the feeds of a client keep for slower readers, unless Options say otherwise.
	DefaultFeedMemory = 64 << 20
	// tailBytes is what a feed keeps that its own readers have passed, so that those of another feed can join it.
	tailBytes = 1 << 20
	// RecordBytes is about what a Record takes beyond its body.
	RecordBytes = 384
)

// Source is one read of a stream, on one kind of bus. Only its feed calls it, from one goroutine.
type Source interface {
	// Fetch returns the next records, or after a few seconds none. A failure is final.
	Fetch(context.Context) (Batch, error)
	Close()
}

// OpenSource starts a read of some events from a place. ctx lasts as long as the read.
type OpenSource func(ctx context.Context, events Interest, from Offsets) (Source, error)

// Batch is what one Fetch has brought.
type Batch struct {
	// Records are in the order of each partition. A message's events are never in two batches.
	Records []*Record
	// Pending counts the messages that the bus has after them.
	Pending int64
	// Floor, if set, is an offset of partition 0 before which the stream had dropped messages that may not have been fetched.
	Floor int64
	// Mark is any number of the source's own.
	Mark uint64
	// More has Fetch called again without waiting for a reader, since more may be on its way.
	More bool
	// Sifted means that a Sieve has left out records, and that the stream had no hole among them. Packed then counts
	// the records, left out or not, that were followed by another of the same message.
	Sifted bool
	Packed int64
}

// Feeds lets the readers of one client share their reads, and so the records and what is derived from them.
//
// A feed is one Source and the batches that it has fetched lately. Each reader is a Follower at a place in one feed, which
// fetches whenever a follower has reached its end. A follower that falls behind what the feed keeps moves to another, or
// opens one. It joins the feed ahead again as soon as that has kept its place. Readers that lag together share a feed too.
type Feeds struct {
	// Memory bounds what is kept for slower readers, and Patience is how long Next waits while only others' events come.
	Memory   int
	Patience time.Duration
	// derivedBytes is that of Options.
	derivedBytes func(size int) int

	kept atomic.Int64
	// mu guards streams, and all of their feeds and followers.
	mu      sync.Mutex
	streams map[any]*stream
	opened  int
}

// Configure sets the limits of a client's feeds, before their first use.
func (all *Feeds) Configure(options Options, timing Timing) {
	all.Memory, all.Patience, all.derivedBytes = cmp.Or(options.FeedMemory, DefaultFeedMemory), timing.Probe, options.DerivedBytes
}

// stream is the feeds of one stream that have not failed.
type stream struct {
	key   any
	feeds []*feed
	// version changes with feeds.
	version int
}

type feed struct {
	*Feeds

	stream *stream
	events Interest
	// number and start rank the feed among those that are equally far.
	number int
	start  Offsets

	// source or err is set once opened is closed.
	opened chan struct{}
	source Source
	err    error
	demand chan struct{}
	stop   context.CancelFunc

	followers []*Follower
	sleepers  sleepers
	// segments begins with the batch of the number first, and ends at the place end.
	segments     []*segment
	first, bytes int
	end          Offsets
	// latest is the last batch without its records. Before the first, Pending is unknown and counts as much.
	latest Batch

	// sifted is the size of what has been sifted since the time checkpointed. Only run uses them.
	sifted       int
	checkpointed time.Time
}

// segment is a batch in a feed.
type segment struct {
	Batch
	sifting

	from, to Offsets
	// names has each record's Name once, and ends a foreign copy of the last record of each partition.
	names []EventName
	ends  []*Record
	// bytes is the records' size, and derived about what their memos come to hold, since a payload is decoded from its envelope.
	bytes, derived int
}

func (s *segment) memory() int { return RecordBytes + s.bytes + s.derived }

func newSegment(batch Batch, from Offsets) *segment {
	s := &segment{Batch: batch, from: from, to: slices.Clone(from)}
	for _, record := range slices.Backward(batch.Records) {
		s.bytes += len(record.Body) + RecordBytes
		if record.Name != (EventName{}) {
			s.derived += len(record.Body)
		}
		if !record.Foreign && !slices.Contains(s.names, record.Name) {
			s.names = append(s.names, record.Name)
		}
		if record.Offset >= s.to[record.Partition] {
			end := record.Position()
			end.Foreign = true
			s.to[record.Partition], s.ends = record.Offset+1, append(s.ends, end)
		}
	}
	// A reader that joins later must not pass the dropped messages unawares.
	s.to[0] = max(s.to[0], batch.Floor)
	return s
}

// openFeed adds a feed to a stream, and opens its source in the background.
func (all *Feeds) openFeed(s *stream, events Interest, from Offsets, open OpenSource) *feed {
	ctx, stop := context.WithCancel(context.Background())
	all.opened++
	f := &feed{
		Feeds: all, stream: s, events: events, number: all.opened, start: slices.Clone(from), end: slices.Clone(from),
		opened: make(chan struct{}), demand: make(chan struct{}, 1), stop: stop, latest: Batch{Pending: BatchRecords}, checkpointed: time.Now(),
	}
	s.feeds, s.version = append(s.feeds, f), s.version+1
	go func() {
		err := f.run(ctx, open)
		f.mu.Lock()
		defer f.mu.Unlock()
		f.fail(err)
		if f.source == nil {
			close(f.opened)
		}
	}()
	return f
}

func (f *feed) run(ctx context.Context, open OpenSource) error {
	source, err := open(ctx, f.events, f.start)
	if err != nil {
		return err
	}
	defer source.Close()
	f.mu.Lock()
	f.source = source
	f.mu.Unlock()
	close(f.opened)
	for isWanted := false; ctx.Err() == nil; {
		if !isWanted {
			select {
			case <-f.demand:
			case <-ctx.Done():
				return ctx.Err()
			}
		}
		batch, err := source.Fetch(ctx)
		if err != nil {
			return err
		}
		s := newSegment(batch, f.end)
		if f.derivedBytes != nil {
			for _, record := range batch.Records {
				s.derived += f.derivedBytes(len(record.Body))
			}
		}
		f.sift(s)
		isWanted = f.add(s) || batch.More
	}
	return ctx.Err()
}

// add appends a segment, and reports whether a follower still waits. It wakes only those that have something to take,
// and moves the others past it, so a reader costs next to nothing while only others' events come.
func (f *feed) add(s *segment) (isWanted bool) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.err != nil {
		return false
	}
	select {
	case <-f.demand:
	default:
	}
	overdue, isForAll := time.Now().Add(-f.Patience), len(s.Records) == 0 && !s.More || s.Floor > 0 || s.isCheckpoint
	f.wakeSleepers(s, overdue)
	f.segments, f.end, f.latest = append(f.segments, s), s.to, s.Batch
	f.latest.Records = nil
	f.keep(s.memory())
	for _, reader := range f.followers[f.sleepers.count:] {
		if reader.waitingSince.IsZero() {
			continue
		}
		if records, isSifted := reader.candidates(s); isForAll || len(records) > 0 || reader.waitingSince.Before(overdue) {
			reader.wakeUp()
		} else {
			reader.pass(s, isSifted)
			isWanted = true
		}
	}
	f.trim()
	return isWanted || f.sleepers.count > 0
}

func (f *feed) keep(bytes int) {
	f.bytes += bytes
	f.kept.Add(int64(bytes))
}

// trim drops the segments that every follower has passed, and when memory is short those that only the foremost has.
func (f *feed) trim() {
	hindmost, foremost := f.first+len(f.segments), f.first
	if f.sleepers.count > 0 {
		foremost = hindmost
	}
	for _, reader := range f.followers[f.sleepers.count:] {
		if reader.next >= f.first {
			hindmost, foremost = min(hindmost, reader.next), max(foremost, reader.next)
		}
	}
	for f.first < foremost {
		after := f.bytes - f.segments[0].memory()
		isTail := len(f.stream.feeds) > 1 && (f.bytes <= tailBytes || after == 0) && f.segments[len(f.segments)-1].bytes > 0
		isShort := after > f.Memory/2 || after > tailBytes && f.kept.Load() > int64(f.Memory)
		if !isShort && (f.first >= hindmost || isTail) {
			return
		}
		f.keep(-f.segments[0].memory())
		f.segments[0], f.segments, f.first = nil, f.segments[1:], f.first+1
	}
}

// fail ends the feed. Its followers get the error once they have taken what it has kept.
func (f *feed) fail(err error) {
	if f.err != nil {
		return
	}
	f.err = err
	f.stop()
	s := f.stream
	s.feeds, s.version = slices.DeleteFunc(s.feeds, func(other *feed) bool { return other == f }), s.version+1
	if len(s.feeds) == 0 {
		delete(f.streams, s.key)
	}
	for _, reader := range slices.Clone(f.followers) { // Waking a sleeper changes their order.
		reader.wakeUp()
	}
}

// canServe reports whether the feed has kept a place, or is about to reach it.
func (f *feed) canServe(at Offsets) bool {
	oldest := f.end
	if len(f.segments) > 0 {
		oldest = f.segments[0].from
	}
	isAtHead := f.latest.Pending == 0 && slices.ContainsFunc(f.followers, func(r *Follower) bool { return !r.waitingSince.IsZero() })
	return at.distanceTo(oldest) == 0 && (isAtHead || f.end.distanceTo(at) <= BatchRecords)
}

// outranks says which of two feeds that are equally far is to remain.
func (f *feed) outranks(other *feed) bool {
	if isWider := f.events.covers(other.events); isWider != other.events.covers(f.events) {
		return isWider
	}
	if lead, lag := f.start.distanceTo(other.start), other.start.distanceTo(f.start); lead != lag {
		return lead > lag
	}
	return f.number < other.number
}

func (f *feed) wantMore() { sleep.Wake(f.demand) }
