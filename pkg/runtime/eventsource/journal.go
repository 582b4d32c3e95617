package eventsource

import (
	"bytes"
	"compress/flate"
	"context"
	"crypto/rand"
	"encoding/binary"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"sync"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// recordBytes is the size, before compression, at which a record is closed.
	recordBytes = 1 << 20
	// recordCost is charged for each record, so that their number is bounded too.
	recordCost = 16 << 10
	// A journal is written anew when its records cost twice what its entries need, and this much more.
	journalSlack = 1 << 20
)

// journal keeps the entries of a source.Keeper on the bus. Each save adds a record of those that have changed.
// A rewrite adds all of them and then deletes the earlier records, oldest first, so a crash at any point leaves a whole.
//
// A record is deflated, and has for each entry the key's length, the key, the value's length plus one or 0
// for a removal, and the value. Lengths are varints. Later releases must read it.
type journal struct {
	aside *bus.Aside
	group string
	// author marks the records of this pod.
	author json.RawMessage

	mu      sync.Mutex
	entries map[string][]byte
	size    int
	// changed has the keys that wait for a save, in order, and isChanged the same as a set.
	changed   []string
	isChanged map[string]bool

	// saving keeps the writes in order, and guards the rest.
	saving  sync.Mutex
	records []*bus.Item
	// obsolete counts the first of records that a rewrite replaces, and cost is that of the others.
	obsolete, cost int
	// next is the record whose Put has failed. It is put again, since it may have been stored.
	next *bus.Item
}

func newJournal(aside *bus.Aside, group string) *journal {
	return &journal{aside: aside, group: group, author: json.RawMessage(`"` + rand.Text() + `"`), isChanged: map[string]bool{}}
}

// load reads the entries from the bus. It returns nil if this pod's own are still the latest, and then queues them for a
// rewrite, since they may be ahead of the bus's.
func (j *journal) load(ctx context.Context) (map[string][]byte, error) {
	j.saving.Lock()
	defer j.saving.Unlock()
	records, err := j.aside.List(ctx, j.group)
	if err != nil {
		return nil, err
	}
	if j.entries != nil && !j.isSupersededBy(records) {
		j.records, j.next = records, nil
		j.rewrite()
		return nil, nil //nolint:nilnil // That is no failure.
	}
	entries, cost := map[string][]byte{}, 0
	for _, record := range records {
		value, err := j.aside.Get(ctx, record)
		if err != nil && !errors.Is(err, bus.ErrGone) {
			return nil, err
		}
		size, err := applyRecord(entries, value)
		cost += size + recordCost
		if err != nil {
			klog.InfoS("A stored record of a listener's state is damaged, and is passed over", "cause", err)
		}
	}
	j.records, j.obsolete, j.cost, j.next = records, 0, cost, nil
	j.mu.Lock()
	defer j.mu.Unlock()
	j.entries, j.size, j.changed, j.isChanged = entries, 0, nil, map[string]bool{}
	for key, value := range entries {
		j.size += sizeOf(key, value)
	}
	return maps.Clone(entries), nil
}

// isSupersededBy reports whether the last record is another pod's, and one that this pod has not read.
func (j *journal) isSupersededBy(records []*bus.Item) bool {
	if len(records) == 0 {
		return false
	}
	last := records[len(records)-1]
	return !bytes.Equal(last.Summary, j.author) && !slices.ContainsFunc(j.records, func(read *bus.Item) bool { return read.Name == last.Name })
}

func sizeOf(key string, value []byte) int {
	if value == nil {
		return 0
	}
	return len(key) + len(value)
}

func (j *journal) keep(key string, value []byte) {
	j.mu.Lock()
	defer j.mu.Unlock()
	previous := j.entries[key]
	j.entries[key] = value
	if value == nil {
		delete(j.entries, key)
	}
	if (previous == nil) != (value == nil) || !bytes.Equal(previous, value) {
		j.size += sizeOf(key, value) - sizeOf(key, previous)
		j.markChanged(key)
	}
}

func (j *journal) markChanged(key string) {
	if !j.isChanged[key] {
		j.changed, j.isChanged[key] = append(j.changed, key), true
	}
}

func (j *journal) rewrite() {
	j.obsolete, j.cost = len(j.records), 0
	j.mu.Lock()
	defer j.mu.Unlock()
	for key := range j.entries {
		j.markChanged(key)
	}
}

// backlog returns how many entries wait for a save, and what all entries need.
func (j *journal) backlog() (changed, size int) {
	j.mu.Lock()
	defer j.mu.Unlock()
	return len(j.changed), j.size
}

// save stores the entries that have changed before the call.
func (j *journal) save(ctx context.Context, term bus.Term) error {
	j.saving.Lock()
	defer j.saving.Unlock()
	if _, size := j.backlog(); j.obsolete == 0 && j.cost > 2*size+journalSlack {
		j.rewrite()
	}
	for due, _ := j.backlog(); due > 0; {
		keys, record := j.take()
		if err := j.put(ctx, term, record); err != nil {
			j.requeue(keys)
			return err
		}
		due -= len(keys)
	}
	for j.obsolete > 0 {
		if err := term.Confirm(ctx); err != nil {
			return err
		}
		if err := j.aside.Delete(ctx, j.records[0]); err != nil {
			return err
		}
		j.obsolete, j.records = j.obsolete-1, j.records[1:]
	}
	return nil
}

// take makes a record of the first changes.
func (j *journal) take() (keys []string, record []byte) {
	j.mu.Lock()
	defer j.mu.Unlock()
	for len(j.changed) > 0 && len(record) < recordBytes {
		key := j.changed[0]
		keys, j.changed = append(keys, key), j.changed[1:]
		delete(j.isChanged, key)
		record = append(binary.AppendUvarint(record, uint64(len(key))), key...)
		if value, exists := j.entries[key]; exists {
			record = append(binary.AppendUvarint(record, uint64(len(value))+1), value...)
		} else {
			record = append(record, 0)
		}
	}
	return keys, record
}

func (j *journal) requeue(keys []string) {
	j.mu.Lock()
	defer j.mu.Unlock()
	later := j.changed
	j.changed, j.isChanged = nil, map[string]bool{}
	for _, key := range slices.Concat(keys, later) {
		j.markChanged(key)
	}
}

func (j *journal) put(ctx context.Context, term bus.Term, record []byte) error {
	var deflated bytes.Buffer
	writer, _ := flate.NewWriter(&deflated, flate.BestSpeed) // The level is valid, and a buffer takes all.
	_, _ = writer.Write(record)
	_ = writer.Close()
	if err := term.Confirm(ctx); err != nil {
		return err
	}
	if j.next == nil {
		j.next = &bus.Item{Group: j.group, Name: rand.Text(), Summary: j.author}
	}
	if err := j.aside.Put(ctx, j.next, deflated.Bytes()); err != nil {
		return err
	}
	j.records, j.cost, j.next = append(j.records, j.next), j.cost+len(record)+recordCost, nil
	return nil
}

// applyRecord returns the record's size before compression.
func applyRecord(entries map[string][]byte, deflated []byte) (size int, err error) {
	record, err := io.ReadAll(flate.NewReader(bytes.NewReader(deflated)))
	size = len(record)
	// field reads a length and as many bytes, less bias. It returns nil for a length below bias.
	field := func(bias uint64) (value []byte) {
		length, read := binary.Uvarint(record)
		record = record[max(read, 0):]
		if read <= 0 || length > uint64(len(record))+bias {
			err = io.ErrUnexpectedEOF
		} else if length >= bias {
			value, record = append([]byte{}, record[:length-bias]...), record[length-bias:]
		}
		return value
	}
	for err == nil && len(record) > 0 {
		switch key, value := string(field(0)), field(1); {
		case err != nil:
		case value == nil:
			delete(entries, key)
		default:
			entries[key] = value
		}
	}
	return size, err
}
