package kafka

import (
	"encoding/json"
	"maps"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// replayLabel is, among the kept records of partition 0, a reference whose time identifies the last replay that was carried out.
	replayLabel = "_replayed"
	// maxMetadata is the brokers' default for offset.metadata.max.bytes.
	maxMetadata = 4096
)

// commit is what a group has committed for a partition.
type commit struct {
	position
	metadata commitMetadata
}

// commitMetadata is the metadata of a committed offset: one JSON object, with the kept records under their labels beside the
// other fields. The first release wrote only Kept. Later releases must read it.
type commitMetadata struct {
	Kept map[string]bus.Reference `json:"-"`
	// Short has, in place of Kept where that would be too long, each record's offset and Unix millisecond.
	Short map[string][2]int64 `json:"_kept,omitempty"`
	// Seen is that of the position.
	Seen int64 `json:"_seen,omitempty"`
	// Events has, in partition 0, the tags of the events that the subscription reads, with spaces between them.
	Events string `json:"_events,omitempty"`
	// Starts has, by offset, the tags of the events that are read only from there on.
	Starts map[int64]string `json:"_starts,omitempty"`
	// Ledger is all that the group of a store has.
	Ledger *ledgerEntry `json:"_ledger,omitempty"`
}

// tagOf returns a short digest of an event name, to fit in maxMetadata.
func tagOf(e bus.EventName) string { return bus.Digest(e.Source + "/" + e.Subject)[:8] }

// describe adds what is noted once for the whole subscription.
func (n *commitMetadata) describe(subscription *bus.Subscription, replayed time.Time) {
	for _, event := range subscription.Events {
		if tag := tagOf(event); !strings.Contains(n.Events, tag) {
			n.Events = strings.TrimSpace(n.Events + " " + tag)
		}
	}
	if !replayed.IsZero() {
		n.Kept[replayLabel] = bus.Reference{Stored: replayed.UnixNano()}
	}
}

func (n commitMetadata) replayed() time.Time {
	if at, noted := n.Kept[replayLabel]; noted {
		return time.Unix(0, at.Stored)
	}
	return time.Time{}
}

// reads tells whether the subscription read an event when the metadata was written.
func (n commitMetadata) reads(event bus.EventName) bool {
	return n.Events == "" || strings.Contains(n.Events, tagOf(event))
}

// startOf returns the offset from which an event is read, or 0 if it has no start of its own.
func (n commitMetadata) startOf(event bus.EventName) int64 {
	for offset, tags := range n.Starts {
		if strings.Contains(tags, tagOf(event)) {
			return offset
		}
	}
	return 0
}

func (m commit) encodeMetadata() string {
	n := m.metadata
	n.Seen = m.seen
	if text := n.encode(); len(text) <= maxMetadata {
		return text
	}
	n.Kept, n.Short = nil, map[string][2]int64{}
	for label, at := range m.metadata.Kept {
		n.Short[label] = [2]int64{at.Offset, time.Unix(0, at.Stored).UnixMilli()}
	}
	return n.encode()
}

// encode returns the JSON. It cannot fail, since numbers and strings always encode.
func (n commitMetadata) encode() string {
	fields := map[string]json.RawMessage{}
	for _, part := range []any{n, n.Kept} {
		text, _ := json.Marshal(part)
		var some map[string]json.RawMessage
		_ = json.Unmarshal(text, &some)
		maps.Copy(fields, some)
	}
	text, _ := json.Marshal(fields)
	return string(text)
}

// parseCommit decodes a committed offset. It ignores metadata that it cannot read, as of an offset that a person has set.
func parseCommit(offset int64, leaderEpoch int32, metadata string) commit {
	var found commitMetadata
	text := []byte(metadata)
	_ = json.Unmarshal(text, &found)
	var fields map[string]json.RawMessage
	_ = json.Unmarshal(text, &fields)
	found.Kept = map[string]bus.Reference{}
	for label, at := range found.Short {
		found.Kept[label] = bus.Reference{Offset: at[0], Stored: time.UnixMilli(at[1]).UnixNano()}
	}
	for label, field := range fields {
		var at bus.Reference
		if (label == replayLabel || !strings.HasPrefix(label, "_")) && json.Unmarshal(field, &at) == nil {
			found.Kept[label] = at
		}
	}
	return commit{position{offset, max(leaderEpoch+1, 0), found.Seen}, found}
}
