package jetstream

import (
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// awaitedAfter is how long a reader counts as awaited once it is no longer listed, for its pod to be elected and store its position.
const awaitedAfter = time.Minute

// abandonedAfter is how long a Sensor that is no longer listed still holds events after its last pod.
const abandonedAfter = 10 * time.Minute

// Expected is what the operator has said of the readers: which may have no position yet, and which exist.
// Its zero value knows of none, and takes none for gone.
type Expected struct {
	listed  map[busspec.Awaited]*expectation
	readers busspec.Readers
}

type expectation struct {
	lastListed time.Time
	// from is the first sequence that the reader needs in the stream that was made at created, once there is one.
	from    uint64
	created time.Time
}

// Update takes the operator's list as it is now.
func (e *Expected) Update(readers busspec.Readers, now time.Time) {
	e.readers = readers
	if e.listed == nil {
		e.listed = map[busspec.Awaited]*expectation{}
	}
	for _, one := range readers.Awaited {
		if e.listed[one] == nil {
			e.listed[one] = &expectation{}
		}
		e.listed[one].lastListed = now
	}
	maps.DeleteFunc(e.listed, func(_ busspec.Awaited, x *expectation) bool { return now.Sub(x.lastListed) > awaitedAfter })
}

// needs returns what the awaited readers need whose position is not in stored, or lacks their event.
func (e *Expected) needs(ctx context.Context, stream jetstream.Stream, stored map[string]position) (needs []need, err error) {
	info, byReader := stream.CachedInfo(), map[string][]position{}
	for key, at := range stored {
		id, _ := bus.WholeIDIn(strings.TrimPrefix(key, keptSubjects))
		byReader[id] = append(byReader[id], at)
	}
	for one, x := range e.listed {
		reader := bus.Subscription{Owner: bus.Owner{Kind: one.Kind, Namespace: one.Namespace, Name: one.Owner, UID: one.UID}, Name: one.Name}
		subject := subjectOf(bus.EventName{Source: one.Source, Subject: one.Event})
		lacks := func(at position) bool { return !slices.Contains(at.Subjects, subject) }
		if parts := byReader[reader.WholeID()]; len(parts) > 0 && !slices.ContainsFunc(parts, lacks) {
			continue
		}
		if x.from == 0 || x.from > info.State.LastSeq || !x.created.Equal(info.Created) {
			if x.from, err = firstSince(ctx, stream, one.Since); err != nil {
				return nil, err
			}
			x.created = info.Created
		}
		needs = append(needs, need{reader: one.Title + " (not started yet)", subjects: []string{subject}, from: x.from})
	}
	slices.SortFunc(needs, func(a, b need) int { return strings.Compare(a.reader, b.reader) })
	return needs, nil
}

// sensorInTitle finds the Sensor in the title of a position, and in the description of a consumer of the first release.
var sensorInTitle = regexp.MustCompile(`^[Ss]ensor ([^/ ]+)/([^,: ]+)`)

// withoutAbandoned leaves out what a Sensor has left behind when it moved to another bus, or failed to clean up.
// The list may be stale, so the Sensor must also have had no active pod for a while. Whatever cannot be traced to a
// Sensor of the bus's own namespace stays.
func (e *Expected) withoutAbandoned(ctx context.Context, js jetstream.JetStream, needs []need, now time.Time) (live []need, err error) {
	if e.readers.Sensors == nil {
		return needs, nil
	}
	for _, n := range needs {
		isGone := false
		if found := sensorInTitle.FindStringSubmatch(n.reader); found != nil && found[1] == e.readers.Namespace && !slices.Contains(e.readers.Sensors, found[2]) {
			if owner := (bus.Owner{Kind: "sensor", Namespace: found[1], Name: found[2]}); strings.HasPrefix(n.id, owner.ID()) {
				active, err := lastActive(ctx, js, owner)
				if err != nil {
					return nil, err
				}
				isGone = now.Sub(active) > abandonedAfter
			}
		}
		if !isGone {
			live = append(live, n)
		}
	}
	return live, nil
}

// lastActive returns when a pod last claimed or gave up an owner's election, or the zero time.
func lastActive(ctx context.Context, js jetstream.JetStream, owner bus.Owner) (time.Time, error) {
	elections, err := leaderStream(ctx, js, "KV_"+ElectionBucket)
	if err != nil {
		return time.Time{}, ignoreNotFound(err)
	}
	claim, err := elections.GetLastMsgForSubject(ctx, electionSubjects+owner.Election())
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return time.Time{}, nil
	} else if err != nil {
		return time.Time{}, err
	}
	return claim.Time, nil
}
