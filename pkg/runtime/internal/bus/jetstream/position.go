package jetstream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"strconv"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// position is where a subscription stands, under its key <subscription>.position in KeptBucket. Later releases must read it.
type position struct {
	// Next is the first sequence that is not finished, and 0 when there is no position.
	Next uint64 `json:"next"`
	// Seen is a time, by the server's clock, at which the stream existed and had all messages before Next.
	// A stream that was created later has replaced it, and a message that was stored later is new whatever its sequence.
	Seen time.Time `json:"seen,omitzero"`
	// Within says how far the message at Next is finished, if that packs several events.
	Within within `json:"within,omitzero"`
	// Replayed identifies the last replay that was carried out.
	Replayed time.Time `json:"replayed,omitzero"`
	// Starts has Next and Seen for the subjects that are read only from a later position.
	Starts map[string]position `json:"starts,omitempty"`
	// Kept names the copies of the kept records, by label.
	Kept map[string]bus.Reference `json:"kept,omitempty"`

	// Stream and Subjects say which messages the reader needs, and Reader names it for people. The first release stored none of them.
	Stream   string   `json:"stream,omitempty"`
	Subjects []string `json:"subjects,omitempty"`
	Reader   string   `json:"reader,omitempty"`
}

// within is a place among the events of a message.
type within struct {
	bus.Reference

	// Next is the index of the first that is not finished.
	Next int32 `json:"next"`
}

func (w within) isPast(record *bus.Record) bool {
	return record.Index < w.Next && record.Reference() == w.Reference
}

// plainPosition is a position without its own decoding.
type plainPosition position

// quotedPosition is how a position in a store is written. The first release would pass over packed events as
// unreadable. It cannot read Next as text, and so leaves the store alone if one of its pods is elected during an upgrade.
type quotedPosition struct {
	plainPosition

	Next uint64 `json:"next,string"`
}

// UnmarshalJSON takes Next as a number or as text.
func (p *position) UnmarshalJSON(text []byte) error {
	read := struct {
		*plainPosition

		Next json.Number `json:"next"`
	}{(*plainPosition)(p), "0"}
	err := json.Unmarshal(text, &read)
	if err == nil {
		p.Next, err = strconv.ParseUint(read.Next.String(), 10, 64)
	}
	return err
}

// isLostWith tells whether the stream has been replaced. One that has messages from before it was created is a copy, and goes on.
func (p position) isLostWith(info *jetstream.StreamInfo) bool {
	isCopy := info.State.Msgs > 0 && !p.Seen.IsZero() && !info.State.FirstTime.After(p.Seen)
	return info.Created.After(p.Seen) && !isCopy
}

// in returns the position in the stream that there is now, as far as info tells. resolve also notices sequences that were used again.
func (p position) in(info *jetstream.StreamInfo) uint64 {
	if p.isLostWith(info) {
		return 1
	}
	return min(p.Next, info.State.LastSeq+1)
}

// loadPosition reads the position under a subject of KeptBucket. Its Next is 0 if there is none.
func loadPosition(ctx context.Context, bucket jetstream.Stream, subject string) (at position, err error) {
	message, err := bucket.GetLastMsgForSubject(ctx, subject)
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return at, nil
	} else if err != nil {
		return at, err
	}
	if err := json.Unmarshal(message.Data, &at); err != nil {
		return at, fmt.Errorf("the stored position is damaged; delete the Sensor or Subscription and create it again: %w", err)
	}
	return at, nil
}

func storePosition(ctx context.Context, js jetstream.JetStream, subscription *bus.Subscription, at position) error {
	at.Stream, at.Subjects, at.Reader = streamOf(subscription), subjectsOf(subscription), titleOf(subscription)
	at.Starts = maps.Clone(at.Starts)
	maps.DeleteFunc(at.Starts, func(_ string, start position) bool { return start.Next <= at.Next })
	if at.Within.Offset != int64(at.Next) { //nolint:gosec // It is a sequence.
		at.Within = within{}
	}
	var stored any = at
	if readsStore(subscription) {
		stored = quotedPosition{plainPosition(at), at.Next}
	}
	text, err := json.Marshal(stored)
	if err == nil {
		_, err = js.Publish(ctx, positionSubject(subscription), text)
	}
	return err
}
