package jetstream

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
)

const (
	// Above shortAt of a limit or of the disk, the older finished events are purged, and above urgentAt all of them.
	shortAt, urgentAt = 0.5, 0.75
	// grace is how long events outlast Replay's amounts while there is room, for new readers that the servers have not heard of.
	grace = 5 * time.Minute
	// purgeInterval spaces out the purges while there is room.
	purgeInterval = 5 * time.Second
	// purgeTimeout allows for a purge that reads gigabytes.
	purgeTimeout = time.Minute
	// subjectPause is how many times its duration a purge by subject is followed by none, since it blocks the stream.
	subjectPause = 5
)

// Retention says which finished events the bus's stream keeps.
type Retention struct {
	// Stream has the limits that are wanted, which may be lower than those in force.
	Stream busspec.Stream
	Replay busspec.Replay
	Disk   Disk
	// Young is the age below which no event is purged for the Disk, since Expected hears of a new reader only later.
	Young    time.Duration
	Expected Expected
	// Refused means that an event has just not fitted.
	Refused bool
}

// Purger removes finished events from the bus's stream, and never others. Several may work on one stream.
//
// It purges from the front, which is cheap, up to the first unfinished event. Where a slow reader holds the front, it
// purges the other subjects one by one.
type Purger struct {
	created time.Time
	// marks has the stream's end at some times of the last grace, and at the latest one before that.
	marks []streamEnd
	// aged is the first sequence that was young enough at agedAt.
	aged   uint64
	agedAt time.Time
	// subjects is what earlier passes have learnt.
	subjects map[string]*subjectState

	lastPass, subjectsFrom time.Time
}

type streamEnd struct {
	at  time.Time
	end uint64
}

type subjectState struct {
	// purged is a sequence before which the subject has no messages.
	purged uint64
	// next is its first message from askedFrom on.
	askedFrom, next uint64
}

// Purge makes one pass, and returns the share of the stream's limits that is taken afterwards.
func (p *Purger) Purge(ctx context.Context, js jetstream.JetStream, r Retention) (used float64, err error) {
	stream, err := leaderStream(ctx, js, StreamName)
	if err != nil {
		return 0, err
	}
	info := stream.CachedInfo()
	if info.Config.Metadata[PurgesKey] == "" {
		return 0, nil // Readers would take a purge for a gap.
	}
	p.observe(info)
	limits := configure(info.Config, r.Stream)
	used = usedOf(info.State, limits)
	ofLimits := used
	if r.Refused && (limits.MaxMsgs > 0 || limits.MaxBytes > 0) {
		ofLimits = 1
	}
	pressure := max(ofLimits, float64(r.Disk))
	if pressure <= shortAt && info.TimeStamp.Sub(p.lastPass) < purgeInterval {
		return used, nil
	}
	p.lastPass = info.TimeStamp
	keepFrom, err := p.keepFrom(ctx, stream, r.Replay, ofLimits)
	if forDisk := keepUnder(float64(r.Disk), info.State); err == nil && forDisk > keepFrom {
		var young uint64
		young, err = firstSince(ctx, stream, info.TimeStamp.Add(-r.Young))
		keepFrom = max(keepFrom, min(forDisk, young))
	}
	if err != nil || keepFrom <= max(info.State.FirstSeq, 1) {
		return used, err
	}
	if err := p.purgeBefore(ctx, js, stream, keepFrom, r, pressure); err != nil {
		return used, err
	}
	if info, err = stream.Info(ctx); err != nil {
		return used, err
	}
	return usedOf(info.State, configure(info.Config, r.Stream)), nil
}

func (p *Purger) observe(info *jetstream.StreamInfo) {
	latest := streamEnd{at: info.State.LastTime, end: info.State.LastSeq + 1}
	if !p.created.Equal(info.Created) || len(p.marks) > 0 && latest.end < p.marks[len(p.marks)-1].end {
		*p = Purger{created: info.Created, subjects: map[string]*subjectState{}}
	}
	if len(p.marks) == 0 || latest.end > p.marks[len(p.marks)-1].end {
		p.marks = append(p.marks, latest)
	}
	for len(p.marks) > 1 && info.TimeStamp.Sub(p.marks[1].at) >= grace {
		p.marks = p.marks[1:]
	}
}

// keepFrom returns the sequence before which no finished event is to stay.
func (p *Purger) keepFrom(ctx context.Context, stream jetstream.Stream, replay busspec.Replay, pressure float64) (from uint64, err error) {
	info := stream.CachedInfo()
	held, end := info.State, info.State.LastSeq+1
	if held.Msgs == 0 {
		return 0, nil
	}
	// The search reads from the disk, so events may grow a twentieth older.
	if age := replay.Age; age > 0 && info.TimeStamp.Sub(held.FirstTime) > age && info.TimeStamp.Sub(p.agedAt) > age/20 {
		if p.aged, err = firstSince(ctx, stream, info.TimeStamp.Add(-age)); err != nil {
			return 0, err
		}
		p.agedAt = info.TimeStamp
	}
	from = p.aged
	if kept := keptOf(replay, held); kept < end && info.TimeStamp.Sub(p.marks[0].at) >= grace {
		from = max(from, min(end-kept, p.marks[0].end))
	}
	return max(from, keepUnder(pressure, held)), nil
}

// keepUnder returns the sequence before which a stream gives up its finished events, when a share of the room is taken.
func keepUnder(pressure float64, held jetstream.StreamState) uint64 {
	switch end := held.LastSeq + 1; {
	case pressure > urgentAt:
		return end
	case pressure > shortAt:
		return end - held.Msgs*2/3
	}
	return 0
}

// keptOf returns the number of events that are kept for replay.
func keptOf(replay busspec.Replay, held jetstream.StreamState) uint64 {
	kept := cmp.Or(replay.Msgs, ^uint64(0))
	if replay.Bytes > 0 && held.Bytes > 0 {
		kept = min(kept, replay.Bytes/max(held.Bytes/held.Msgs, 1))
	}
	return kept
}

func (p *Purger) purgeBefore(ctx context.Context, js jetstream.JetStream, stream jetstream.Stream, keepFrom uint64, r Retention, pressure float64) error {
	needs, info, err := needsOf(ctx, js, stream, r.Expected)
	if err != nil || !info.Created.Equal(p.created) || info.State.LastSeq+1 < keepFrom {
		return err
	}
	counts := info.State.Subjects
	maps.DeleteFunc(p.subjects, func(subject string, _ *subjectState) bool { return counts[subject] == 0 })
	// Readers of a stream that drops events take a front that has passed them for a gap, whatever their subjects.
	drops := info.Config.Discard == jetstream.DiscardOld
	front, before := keepFrom, map[string]uint64{}
	for subject := range counts {
		if before[subject], err = p.firstUnfinished(ctx, stream, subject, slowest(needs, subject, keepFrom).from, keepFrom); err != nil {
			return err
		}
		front = min(front, before[subject])
	}
	for _, n := range needs {
		if drops {
			front = min(front, n.from)
		}
	}
	// Up to sequence 1 would mean everything.
	if front > max(info.State.FirstSeq, 1) {
		if err := purgeStream(ctx, stream, jetstream.WithPurgeSequence(front)); err != nil {
			return err
		}
	}
	if drops {
		return nil
	}
	return p.purgeSubjects(ctx, stream, info, max(front, info.State.FirstSeq, 1), before, r.Replay, pressure)
}

// purgeSubjects purges each subject up to its sequence in before, beginning with the largest.
func (p *Purger) purgeSubjects(ctx context.Context, stream jetstream.Stream, info *jetstream.StreamInfo, front uint64, before map[string]uint64, replay busspec.Replay, pressure float64) error {
	counts := info.State.Subjects
	end, kept := info.State.LastSeq+1, keptOf(replay, info.State)
	for _, subject := range slices.SortedFunc(maps.Keys(counts), func(a, b string) int { return cmp.Compare(counts[b], counts[a]) }) {
		state, upTo := p.stateOf(subject), before[subject]
		if pressure <= shortAt && counts[subject] <= kept {
			upTo = min(upTo, p.aged)
		}
		// The server reads all that the subject has, so unless room is urgent a fair part of that must go.
		from := max(state.purged, front)
		isWorthIt := upTo > from && (pressure > urgentAt || upTo-from >= (end-from)/4 || from < p.aged)
		if !isWorthIt || time.Now().Before(p.subjectsFrom) {
			continue
		}
		began := time.Now()
		if err := purgeStream(ctx, stream, jetstream.WithPurgeSubject(subject), jetstream.WithPurgeSequence(upTo)); err != nil {
			return err
		}
		state.purged = upTo
		if time.Since(began) > purgeInterval/50 {
			p.subjectsFrom = time.Now().Add(subjectPause * time.Since(began))
		}
	}
	return nil
}

func purgeStream(ctx context.Context, stream jetstream.Stream, options ...jetstream.StreamPurgeOpt) error {
	ctx, cancel := context.WithTimeout(ctx, purgeTimeout)
	defer cancel()
	return stream.Purge(ctx, options...)
}

func (p *Purger) stateOf(subject string) *subjectState {
	if p.subjects[subject] == nil {
		p.subjects[subject] = &subjectState{}
	}
	return p.subjects[subject]
}

// firstUnfinished returns a subject's first message from a position on, but at most limit. The position of a reader
// whose subjects are quiet may be old although it has finished everything.
func (p *Purger) firstUnfinished(ctx context.Context, stream jetstream.Stream, subject string, position, limit uint64) (uint64, error) {
	if position >= limit {
		return limit, nil
	}
	state := p.stateOf(subject)
	if position < state.askedFrom || position > state.next || state.next == 0 {
		next, err := messageFrom(ctx, stream, position, subject)
		if next == nil {
			return limit, err
		}
		state.askedFrom, state.next = position, next.Sequence
	}
	return min(state.next, limit), nil
}
