package reader

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
)

const (
	// maxText bounds the id, the answer and the origin in a summary. It is more than any of them usually has.
	maxText = 512

	// A reader or a source takes nothing new while this much is set aside.
	maxAside      = 100_000
	maxAsideBytes = 1 << 30
)

// errFull is why nothing new is taken.
var errFull = fmt.Errorf("%d events or %d GiB are set aside, so no new ones are taken; retry or skip them", maxAside, maxAsideBytes>>30)

// summary describes an event that is set aside. Later releases must read it.
type summary struct {
	ID    string       `json:"id"`
	Key   string       `json:"key,omitempty"`
	State tapapi.State `json:"state"`
	// Time, Partition, Offset and Index are the record's.
	Time      time.Time `json:"time"`
	Partition int32     `json:"partition,omitempty"`
	Offset    int64     `json:"offset,omitempty"`
	Index     int32     `json:"index,omitempty"`
	// Rank grows with each event that a reader sets aside, and so gives the order within a key.
	Rank int64 `json:"rank,omitempty"`
	// Epoch is Config.Epoch when the record was read.
	Epoch    string `json:"epoch,omitempty"`
	Attempts int    `json:"attempts,omitempty"`
	Answer   string `json:"answer,omitempty"`
	// Since is when the target first failed it.
	Since time.Time `json:"since,omitzero"`
	// Part and Origin are a source's.
	Part   string `json:"part,omitempty"`
	Origin string `json:"origin,omitempty"`
}

func (s summary) encode() json.RawMessage {
	s.ID, s.Answer, s.Origin = clip(s.ID), clip(s.Answer), clip(s.Origin)
	text, _ := json.Marshal(s) // Every field can be.
	return text
}

func (s *summary) event() tapapi.Event {
	return tapapi.Event{ID: clip(s.ID), Key: s.Key, State: s.State, Part: s.Part, Time: s.Time, Attempts: s.Attempts, Answer: s.Answer, Origin: s.Origin}
}

// compare puts the older event first.
func (s *summary) compare(other *summary) int {
	return cmp.Or(s.Time.Compare(other.Time), cmp.Compare(s.Offset, other.Offset), cmp.Compare(s.Index, other.Index), cmp.Compare(s.ID, other.ID))
}

// storable returns a key that JSON keeps as it is, and that fits a summary. Keys stay equal or different.
func storable(key string) string {
	if len(key) <= maxText && utf8.ValidString(key) {
		return key
	}
	return clip(key) + "#" + nameOf(key)
}

func clip(text string) string { return strings.ToValidUTF8(text[:min(len(text), maxText)], "") }

// nameOf is an event's name among those that are set aside. Later releases must give the same.
func nameOf(parts ...any) string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", fmt.Sprintln(parts...)))
	return hex.EncodeToString(sum[:12])
}

// selector returns a function that reports whether a request selects an event.
func selector(request tapapi.Request) func(*summary) bool {
	ids := map[string]bool{}
	for _, id := range request.IDs {
		ids[clip(id)] = true
	}
	return func(s *summary) bool {
		return (request.State == "" || request.State == s.State) && (len(ids) == 0 || ids[clip(s.ID)])
	}
}

// note adds an event to a response. Callers pass the oldest first.
func note(response *tapapi.Response, request tapapi.Request, s *summary) {
	response.Count++
	if len(response.Events) < request.Limit {
		response.Events = append(response.Events, s.event())
	}
}

// tally sums up events for status.
type tally struct {
	count  int
	oldest *summary
}

func (t *tally) add(s *summary) {
	t.count++
	if t.oldest == nil || s.compare(t.oldest) < 0 {
		t.oldest = s
	}
}

func (t *tally) sum() podstatus.Unfinished {
	if t.count == 0 {
		return podstatus.Unfinished{}
	}
	return podstatus.Unfinished{Count: t.count, OldestID: clip(t.oldest.ID), Oldest: t.oldest.Time.UTC(), Cause: t.oldest.Answer}
}
