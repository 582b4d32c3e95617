package bus

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/internal/busspec"
)

// awaitedAfter is how long a reader counts as awaited once it is no longer listed, for its pod to be elected and store its position.
const awaitedAfter = time.Minute

// Expected is the readers that may have no position yet. Its zero value is empty.
type Expected struct {
	listed map[busspec.Awaited]*expectation
}

type expectation struct {
	lastListed time.Time
	// from is the first sequence that the reader needs in the stream that was made at created, once there is one.
	from    uint64
	created time.Time
}

// Update takes the operator's list as it is now.
func (e *Expected) Update(awaited []busspec.Awaited, now time.Time) {
	if e.listed == nil {
		e.listed = map[busspec.Awaited]*expectation{}
	}
	for _, one := range awaited {
		if e.listed[one] == nil {
			e.listed[one] = &expectation{}
		}
		e.listed[one].lastListed = now
	}
	maps.DeleteFunc(e.listed, func(_ busspec.Awaited, x *expectation) bool { return now.Sub(x.lastListed) > awaitedAfter })
}

// needs stands in for the positions that are not among those stored, by key, or that lack an event.
func (e *Expected) needs(ctx context.Context, stream jetstream.Stream, stored map[string]position) (needs []need, err error) {
	if e == nil {
		return nil, nil
	}
	info := stream.CachedInfo()
	for one, x := range e.listed {
		reader := Subscription{Owner: Owner{Kind: one.Kind, Namespace: one.Namespace, Name: one.Owner, UID: one.UID}, Name: one.Name}
		subject := EventName{one.Source, one.Event}.subject()
		if slices.Contains(stored[reader.positionAt()].Subjects, subject) {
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
