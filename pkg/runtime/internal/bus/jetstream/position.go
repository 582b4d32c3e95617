package jetstream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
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
	text, err := json.Marshal(at)
	if err == nil {
		_, err = js.Publish(ctx, positionSubject(subscription), text)
	}
	return err
}
