// Package backlog holds messages for the bus on behalf of origins that neither wait nor send again.
package backlog

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"hash/crc32"
	"slices"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	// Limit is how many bytes may wait. The message that reaches it is still taken, whatever its size.
	Limit = 64 << 20
	// overhead is charged for each message, so that tiny ones are bounded too.
	overhead = 192
)

// ErrFull is the cause given for a message that is dropped.
var ErrFull = fmt.Errorf("dropped, since %d MiB of messages already wait for the bus", Limit>>20)

// Mark identifies a message among those that two subscribers have both received.
type Mark struct {
	Received time.Time `json:"received"`
	// Sum is of the message's origin and body. It is zero in a mark that only gives a time.
	Sum uint32 `json:"sum,omitempty"`
}

// Entry is a message that waits.
type Entry struct {
	source.Message
	Mark
}

func (e *Entry) size() int { return len(e.Origin) + len(e.Body) + len(e.Payload) + overhead }

// Backlog is a queue with one reader. It is safe for concurrent use.
type Backlog struct {
	mutex   sync.Mutex
	changed *sync.Cond
	entries []*Entry
	size    int
	closed  bool
}

// New returns an empty backlog.
func New() *Backlog {
	b := &Backlog{}
	b.changed = sync.NewCond(&b.mutex)
	return b
}

// Add appends a message without waiting. It gives the message a key, so that each attempt to publish it has the same id.
func (b *Backlog) Add(message source.Message, received time.Time) (Mark, error) {
	sum := crc32.Update(crc32.ChecksumIEEE([]byte(message.Origin)), crc32.IEEETable, message.Body)
	entry := &Entry{message, Mark{received, max(sum, 1)}}
	entry.Key = cmp.Or(entry.Key, rand.Text())
	if entry.Err == nil {
		entry.Body = nil
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.closed || b.size >= Limit {
		return entry.Mark, ErrFull
	}
	b.entries, b.size = append(b.entries, entry), b.size+entry.size()
	b.changed.Signal()
	return entry.Mark, nil
}

// Await waits for an entry. It returns false once the backlog is closed and empty.
func (b *Backlog) Await() bool {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for len(b.entries) == 0 && !b.closed {
		b.changed.Wait()
	}
	return len(b.entries) > 0
}

// Front returns a batch of the oldest messages and their entries, which stay until Remove.
func (b *Backlog) Front() ([]*Entry, []source.Message) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	var batch source.Batch
	for i := 0; i < len(b.entries) && !batch.IsFull(); i++ {
		batch.Add(b.entries[i].Message)
	}
	return slices.Clone(b.entries[:len(batch.Messages)]), batch.Messages
}

// Remove takes out the first of the entries that Front has returned, unless CutAt has.
func (b *Backlog) Remove(entries []*Entry) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, entry := range entries {
		if len(b.entries) > 0 && b.entries[0] == entry {
			b.entries[0] = nil
			b.entries, b.size = b.entries[1:], b.size-entry.size()
		}
	}
}

// CutAt drops the message that another subscriber has marked, and all later ones. Of several that are alike, it
// goes by the nearest in time. If there is none, it drops what came more than skew after the mark.
func (b *Backlog) CutAt(mark Mark, skew time.Duration) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	match, late := -1, len(b.entries)
	distance := func(i int) time.Duration { return b.entries[i].Received.Sub(mark.Received).Abs() }
	for i, entry := range b.entries {
		if entry.Sum == mark.Sum && (match < 0 || distance(i) < distance(match)) {
			match = i
		}
		if entry.Received.Sub(mark.Received) > skew {
			late = min(late, i)
		}
	}
	cut := match
	if cut < 0 {
		cut = late
	}
	for _, entry := range b.entries[cut:] {
		b.size -= entry.size()
	}
	clear(b.entries[cut:])
	b.entries = b.entries[:cut]
}

// Close refuses further messages.
func (b *Backlog) Close() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	b.closed = true
	b.changed.Signal()
}
