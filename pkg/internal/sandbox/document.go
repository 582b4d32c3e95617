package sandbox

import (
	"sync"
	"unsafe"
	"weak"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
)

// Document is a payload that is checked and decoded once for all who read it. It is safe for concurrent use.
type Document struct {
	data []byte

	check  sync.Once
	isJSON bool

	// mu is held while a value is decoded. Only the runs that use one keep it alive, so it counts in their memory alone.
	mu     sync.Mutex
	values map[string]weak.Pointer[decoded]
}

type decoded struct {
	value any
	// size is what decoding it has counted.
	size int
}

// NewDocument takes data, which must not be changed afterwards.
func NewDocument(data []byte) *Document { return &Document{data: data} }

// Bytes returns the payload, which must not be changed.
func (d *Document) Bytes() []byte { return d.data }

// Text returns the payload without copying it.
func (d *Document) Text() string {
	return unsafe.String(unsafe.SliceData(d.data), len(d.data)) //nolint:gosec // The data never changes.
}

// IsJSON is that function's answer for the payload.
func (d *Document) IsJSON() bool {
	d.check.Do(func() { d.isJSON = IsJSON(d.data) })
	return d.isJSON
}

// Decoding says how a program wants its input.
type Decoding struct {
	Selection Selection
	// Convert gives the value of a number.
	Convert func(number.Text) any
	// SharedAs, if set, promises that the value is never changed. Equal decodings have the same name, and no others do.
	SharedAs string
}

// DecodePayload is Decode for a run's input. The larger that is, the more memory the run may hold.
// A value that is shared counts as if this run had decoded it.
func (b *Budget) DecodePayload(document *Document, how Decoding) (any, error) {
	b.memory.payload = len(document.data)
	if !document.IsJSON() {
		return nil, ErrNotJSON
	}
	if how.SharedAs == "" {
		result := b.decodeText(document.Text(), how)
		return result.value, b.err
	}
	document.mu.Lock()
	defer document.mu.Unlock()
	if b.input = document.values[how.SharedAs].Value(); b.input != nil {
		return b.input.value, b.Hold(b.input.size)
	}
	b.input = b.decodeText(document.Text(), how)
	if b.err == nil {
		if document.values == nil {
			document.values = map[string]weak.Pointer[decoded]{}
		}
		document.values[how.SharedAs] = weak.Make(b.input)
	}
	return b.input.value, b.err
}
