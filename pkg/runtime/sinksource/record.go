package sinksource

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"sync"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
)

const (
	// maxRecordSize leaves room for metadata within the API server's 1 MiB.
	maxRecordSize   = 900 << 10
	maxUnpackedSize = 64 << 20
)

// progress is what passes from pod to pod, by the key of a PingSource or a watch. Later releases must read it.
type progress struct {
	Positions map[string]string `json:"positions"`
	// Entries are those of a source.Keeper.
	Entries map[string]map[string]string `json:"entries,omitempty"`
}

func (p progress) encode() []byte {
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_ = json.NewEncoder(writer).Encode(p) // Neither strings nor a buffer can fail.
	_ = writer.Close()
	return packed.Bytes()
}

// record is the progress of one term, in memory. It is safe for concurrent use.
type record struct {
	// wake asks for a write ahead of time.
	wake chan struct{}

	mu sync.Mutex
	progress
	handover *sourcepod.Handover
	// changes counts those that are worth a write, and saved those that have had one. stored is closed by each write.
	changes, saved int
	stored         chan struct{}
	// hasMoved means that a position has passed over nothing but time.
	hasMoved bool
}

func newRecord() *record {
	return &record{
		wake: make(chan struct{}, 1), stored: make(chan struct{}),
		progress: progress{Positions: map[string]string{}, Entries: map[string]map[string]string{}},
	}
}

// decodeRecord returns an empty record beside an error.
func decodeRecord(packed []byte, handover string) (*record, error) {
	r := newRecord()
	if handover != "" {
		if err := json.Unmarshal([]byte(handover), &r.handover); err != nil {
			return newRecord(), err
		}
	}
	if len(packed) == 0 {
		return r, nil
	}
	var stored progress
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	if err == nil {
		err = json.NewDecoder(io.LimitReader(reader, maxUnpackedSize)).Decode(&stored)
	}
	if err != nil {
		return newRecord(), err
	}
	maps.Copy(r.Positions, stored.Positions)
	maps.Copy(r.Entries, stored.Entries)
	return r, nil
}

// snapshot is a record as it is to be written.
type snapshot struct {
	packed      []byte
	changes     int
	hasHandover bool
	// size is that before any entries were left out, and incomplete says that they were.
	size       int
	incomplete error
}

func (r *record) snapshot() snapshot {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.hasMoved = false
	s := snapshot{packed: r.encode(), changes: r.changes, hasHandover: r.handover != nil}
	if s.size = len(s.packed); s.size > maxRecordSize {
		s.packed = progress{Positions: r.Positions}.encode()
		s.incomplete = fmt.Errorf("the names of the watched objects take more than %d KiB and are not stored, so deletions are missed "+
			"if no pod runs for minutes; narrow the selectors, or divide the resources among several sources", maxRecordSize>>10)
	}
	return s
}

func (r *record) markSaved(changes int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.saved = changes
	close(r.stored)
	r.stored = make(chan struct{})
}

func (r *record) unsaved() (hasChanged, hasMoved bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.changes > r.saved, r.hasMoved
}

// flush waits until all changes so far are stored, and reports whether they are.
func (r *record) flush(ctx context.Context) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	for wanted := r.changes; r.saved < wanted && ctx.Err() == nil; {
		stored := r.stored
		r.mu.Unlock()
		sleep.Wake(r.wake)
		select {
		case <-stored:
		case <-ctx.Done():
		}
		r.mu.Lock()
	}
	return ctx.Err() == nil
}

func (r *record) position(key string) string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.Positions[key]
}

func (r *record) positions() map[string]string {
	r.mu.Lock()
	defer r.mu.Unlock()
	return maps.Clone(r.Positions)
}

// setPosition moves a position. One that is not urgent may wait minutes for its write, unless it is the first.
func (r *record) setPosition(key, position string, isUrgent bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch old := r.Positions[key]; {
	case old == position:
	case isUrgent || old == "":
		r.changes++
	default:
		r.hasMoved = true
	}
	r.Positions[key] = position
}

func (r *record) entries(key string) map[string][]byte {
	r.mu.Lock()
	defer r.mu.Unlock()
	entries := make(map[string][]byte, len(r.Entries[key]))
	for name, value := range r.Entries[key] {
		entries[name] = []byte(value)
	}
	return entries
}

// setEntry removes an entry whose value is empty.
func (r *record) setEntry(key, name, value string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch entries := r.Entries[key]; {
	case entries[name] == value:
		return
	case value == "":
		delete(entries, name)
	case entries == nil:
		r.Entries[key] = map[string]string{name: value}
	default:
		entries[name] = value
	}
	r.changes++
}

// forget removes the positions and entries of some keys.
func (r *record) forget(isGone func(key string) bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	before := len(r.Positions) + len(r.Entries)
	maps.DeleteFunc(r.Positions, func(key, _ string) bool { return isGone(key) })
	maps.DeleteFunc(r.Entries, func(key string, _ map[string]string) bool { return isGone(key) })
	if len(r.Positions)+len(r.Entries) < before {
		r.changes++
	}
}

// takeHandover has seed set the positions that follow from a handover, which may be nil, and then forgets that.
func (r *record) takeHandover(seed func(*sourcepod.Handover)) {
	r.mu.Lock()
	handover := r.handover
	r.mu.Unlock()
	seed(handover)
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.handover != nil {
		r.handover = nil
		r.changes++
	}
}
