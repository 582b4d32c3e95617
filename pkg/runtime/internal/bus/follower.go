package bus

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

var errUnfollowed = errors.New("the read has no reader left")

// Place says what a reader wants of the feeds.
type Place struct {
	// Stream identifies the stream, and must be comparable. It must change whenever offsets may have been used again.
	Stream any
	At     Offsets
	Events Interest
	// Unfiltered means that a source brings all events, whatever it is asked for.
	Unfiltered bool
	Open       OpenSource
	// Select is that of the Subscription.
	Select func() Selection
}

// Follower is a reader's place in a feed. It is not safe for concurrent use.
type Follower struct {
	feeds  *Feeds
	place  Place
	events Interest
	wake   chan struct{}

	// The lock of the feeds guards the rest. next is the number of the segment to take, and mark that of the one before.
	feed *feed
	next int
	mark uint64
	// waitingSince is set while Next waits at the feed's end.
	waitingSince time.Time
	// slot is its index among the feed's followers.
	slot    int
	slumber slumber
	// passed has for each partition the end of the others' records that were passed over since the last batch.
	passed []*Record
	// sifted and packed are the next batch's Sifted and Packed.
	sifted bool
	packed int64
	// others are the feeds that have all its events, as of the stream's version.
	others  []*feed
	version int
}

// Follow returns a follower once it has a feed that is open.
func (all *Feeds) Follow(ctx context.Context, place Place) (*Follower, error) {
	place.At = slices.Clone(place.At)
	r := &Follower{feeds: all, place: place, events: place.Events, wake: make(chan struct{}, 1), passed: make([]*Record, len(place.At))}
	all.mu.Lock()
	r.rejoin()
	all.mu.Unlock()
	if _, err := r.Source(ctx); err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Source returns that of the feed, once it is open.
func (r *Follower) Source(ctx context.Context) (Source, error) {
	select {
	case <-r.feed.opened:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	r.feeds.mu.Lock()
	defer r.feeds.mu.Unlock()
	return r.feed.source, r.feed.err
}

// Next returns the reader's next records, or after a few seconds none. Where it has passed over others' records, a foreign
// one stands for them. Pending includes what the feed has kept. After a failure the follower is to be closed.
func (r *Follower) Next(ctx context.Context) (Batch, error) {
	for isWoken := false; ; isWoken = true {
		batch, isReady, err := r.poll(isWoken)
		if isReady || err != nil {
			return batch, err
		}
		select {
		case <-r.wake:
		case <-ctx.Done():
			r.feeds.mu.Lock()
			r.stopWaiting()
			r.feeds.mu.Unlock()
			return Batch{}, ctx.Err()
		}
	}
}

// poll takes a batch, or else has the follower woken for the next one.
func (r *Follower) poll(isWoken bool) (batch Batch, isReady bool, err error) {
	r.feeds.mu.Lock()
	defer r.feeds.mu.Unlock()
	if r.next < r.feed.first {
		// After a failure the offsets may mean something else, which only the reader's cursor can find out.
		if r.feed.err != nil {
			return Batch{}, false, r.feed.err
		}
		r.rejoin()
	} else if r.isAtEnd() && r.feed.err == nil {
		if better := r.betterFeed(); better != nil {
			r.moveTo(better)
		}
	}
	if r.isAtEnd() && r.feed.err != nil {
		return Batch{}, false, r.feed.err
	}
	if batch = r.take(); isWoken || len(batch.Records) > 0 || batch.Floor > 0 {
		r.waitingSince = time.Time{}
		return batch, true, nil
	}
	select {
	case <-r.wake:
	default:
	}
	if r.feed.err != nil {
		return Batch{}, false, r.feed.err
	}
	r.waitingSince = time.Now()
	r.fallAsleep()
	r.feed.wantMore()
	return Batch{}, false, nil
}

// Take is Next for what the feed has kept. It does not wait.
func (r *Follower) Take() Batch {
	r.feeds.mu.Lock()
	defer r.feeds.mu.Unlock()
	if r.next < r.feed.first {
		return Batch{}
	}
	return r.take()
}

// take returns the reader's records of the next segments. A segment with a Floor begins a batch, a checkpoint ends one,
// and sifted segments share none with others.
func (r *Follower) take() (batch Batch) {
	f := r.feed
	for bytes := 0; !r.isAtEnd() && len(batch.Records) < BatchRecords; {
		s := f.segments[r.next-f.first]
		own, isSifted := r.ownOf(s)
		isOtherKind := len(s.Records) > 0 && isSifted != r.sifted
		if len(batch.Records) > 0 && (s.Floor > 0 || bytes+s.bytes > BatchBytes) || isOtherKind && r.hasAny(batch) {
			break
		}
		batch.Floor, bytes = max(batch.Floor, s.Floor), bytes+s.bytes
		r.pass(s, isSifted)
		batch.Records = r.appendOwn(batch.Records, own)
		if s.isCheckpoint && r.hasAny(batch) {
			break
		}
	}
	batch.Sifted, batch.Packed, r.sifted, r.packed = r.sifted, r.packed, false, 0
	for partition, end := range r.passed {
		if end != nil {
			batch.Records, r.passed[partition] = append(batch.Records, end), nil
		}
	}
	batch.Pending, batch.Mark = f.latest.Pending, r.mark
	for _, s := range f.segments[r.next-f.first:] {
		batch.Pending += int64(len(s.Records))
	}
	// Otherwise the next fetch trims, which saves each of many followers a look at all the others.
	if len(f.followers) == 1 {
		f.trim()
	}
	return batch
}

// hasAny reports whether a batch that is being taken has records, or will have foreign ones.
func (r *Follower) hasAny(batch Batch) bool {
	return len(batch.Records) > 0 || slices.ContainsFunc(r.passed, func(end *Record) bool { return end != nil })
}

// appendOwn adds the reader's records to a batch's, where they stand for the foreign ones before them.
func (r *Follower) appendOwn(records, own []*Record) []*Record {
	for _, record := range own {
		if end := r.passed[record.Partition]; end != nil && end.Offset <= record.Offset && record.Later == 0 {
			r.passed[record.Partition] = nil
		}
	}
	if records == nil {
		return slices.Clip(own)
	}
	return append(records, own...)
}

// ownOf returns the records of a segment that are the reader's. They are a slice of the segment's if all candidates are.
func (r *Follower) ownOf(s *segment) (own []*Record, isSifted bool) {
	isOwn := func(record *Record) bool {
		return !record.Foreign && record.Offset >= r.place.At[record.Partition] && (len(s.names) == 1 || r.events.has(record.Name))
	}
	candidates, isSifted := r.candidates(s)
	other := slices.IndexFunc(candidates, func(record *Record) bool { return !isOwn(record) })
	if other < 0 {
		return candidates, isSifted
	}
	own = slices.Clone(candidates[:other])
	for _, record := range candidates[other:] {
		if isOwn(record) {
			own = append(own, record)
		}
	}
	return own, isSifted
}

// pass moves past a segment.
func (r *Follower) pass(s *segment, isSifted bool) {
	if len(s.Records) > 0 {
		r.sifted = isSifted
	}
	if isSifted {
		r.packed += s.packed
	}
	for _, end := range s.ends {
		r.passEnd(end)
	}
	r.place.At[0] = max(r.place.At[0], s.Floor)
	r.next, r.mark = r.next+1, s.Mark
}

func (r *Follower) passEnd(end *Record) {
	if end.Offset >= r.place.At[end.Partition] {
		r.passed[end.Partition], r.place.At[end.Partition] = end, end.Offset+1
	}
}

func (r *Follower) isAtEnd() bool { return r.next == r.feed.first+len(r.feed.segments) }

func (r *Follower) stopWaiting() {
	r.endSleep()
	r.waitingSince = time.Time{}
}

func (r *Follower) wakeUp() {
	r.stopWaiting()
	sleep.Wake(r.wake)
}

// FollowerState is where a follower stands in its feed.
type FollowerState struct {
	// IsAtEnd means that it has taken all that the feed has fetched, and IsDropped that the feed no longer has its place.
	IsAtEnd, IsDropped bool
	// IsWider means that the feed reads others' events too.
	IsWider bool
	// Mark is that of the last batch that it has passed, and Kept counts its records in the later ones.
	Mark uint64
	Kept int64
}

// State returns where the follower stands.
func (r *Follower) State() FollowerState {
	r.feeds.mu.Lock()
	defer r.feeds.mu.Unlock()
	state := FollowerState{IsAtEnd: r.isAtEnd(), IsDropped: r.next < r.feed.first, IsWider: !r.events.covers(r.feed.events), Mark: r.mark}
	for _, s := range r.feed.segments[max(r.next-r.feed.first, 0):] {
		own, _ := r.ownOf(s)
		state.Kept += int64(len(own))
	}
	return state
}

// SkipTo moves on in a partition, past offsets that are known to hold nothing for the reader.
func (r *Follower) SkipTo(partition int32, offset int64) {
	r.feeds.mu.Lock()
	defer r.feeds.mu.Unlock()
	r.place.At[partition] = max(r.place.At[partition], offset)
}

// Leave moves to a new feed of the reader's own events, which begins at its place. Next may join another again.
func (r *Follower) Leave() {
	r.feeds.mu.Lock()
	defer r.feeds.mu.Unlock()
	r.open(r.events)
}

func (r *Follower) open(events Interest) {
	if r.place.Unfiltered {
		events = nil
	}
	r.moveTo(r.feeds.openFeed(r.stream(), events, r.place.At, r.place.Open))
}

// Fail ends the feed, for all its followers.
func (r *Follower) Fail(err error) {
	r.feeds.mu.Lock()
	defer r.feeds.mu.Unlock()
	r.feed.fail(err)
}

// Close ends the follower, and its feed if it was the last.
func (r *Follower) Close() {
	r.feeds.mu.Lock()
	defer r.feeds.mu.Unlock()
	r.moveTo(nil)
}

func (r *Follower) stream() *stream {
	all := r.feeds
	if all.streams == nil {
		all.streams = map[any]*stream{}
	}
	if all.streams[r.place.Stream] == nil {
		all.streams[r.place.Stream] = &stream{key: r.place.Stream}
	}
	return all.streams[r.place.Stream]
}

// rejoin moves to a feed that can serve the follower's place, or opens one. A new one also reads the events of the
// followers that share some with this one, so that one read can serve them all.
func (r *Follower) rejoin() {
	events := r.events
	for _, f := range r.stream().feeds {
		if f.events.covers(r.events) && f.canServe(r.place.At) {
			r.moveTo(f)
			return
		}
		if f.events.overlaps(r.events) && f.end.distanceTo(r.place.At)+r.place.At.distanceTo(f.end) <= BatchRecords {
			events = slices.Concat(events, f.events).normalized()
		}
	}
	r.open(events)
}

// betterFeed returns one that has fetched further than the follower's, or that is as far and outranks it.
func (r *Follower) betterFeed() *feed {
	if s := r.feed.stream; r.version != s.version {
		r.version, r.others = s.version, slices.DeleteFunc(slices.Clone(s.feeds), func(f *feed) bool { return !f.events.covers(r.events) })
	}
	for _, f := range r.others {
		if f == r.feed || f.source == nil || !f.canServe(r.place.At) {
			continue
		}
		isAhead := r.place.At.distanceTo(f.end) > 0 && f.events.covers(r.feed.events)
		if isAhead || f.outranks(r.feed) && (f.latest.Pending == 0 || f.end.distanceTo(r.place.At) == 0) {
			return f
		}
	}
	return nil
}

// moveTo changes the feed, or with nil ends it.
func (r *Follower) moveTo(to *feed) {
	from := r.feed
	if from != nil {
		last := len(from.followers) - 1
		from.swap(r.slot, last) // Neither is a sleeper.
		from.followers[last], from.followers = nil, from.followers[:last]
	}
	if r.feed, r.others, r.version = to, nil, 0; to != nil {
		to.followers, r.slot, r.next, r.mark = append(to.followers, r), len(to.followers), to.first, 0
		if len(to.segments) == 0 {
			r.mark = to.latest.Mark
		}
	}
	if from != nil && len(from.followers) == 0 {
		from.fail(errUnfollowed)
		from.keep(-from.bytes)
		from.segments = nil
	}
}
