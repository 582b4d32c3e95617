package envelope

import "sync"

// Buffer is memory for building a payload or a document in.
type Buffer struct{ Bytes []byte }

var buffers = sync.Pool{New: func() any { return new(Buffer) }}

// NewBuffer returns an empty buffer.
func NewBuffer() *Buffer {
	buffer, _ := buffers.Get().(*Buffer)
	return buffer
}

// Release lets the memory be used again, unless there is so much that it had better be freed.
func (b *Buffer) Release() {
	if cap(b.Bytes) <= 320<<10 {
		b.Bytes = b.Bytes[:0]
		buffers.Put(b)
	}
}
