package wire

import (
	"errors"
	"fmt"
	"io"
	"slices"
)

// Why a body was not read.
var (
	ErrTooLarge = errors.New("the body is too large")
	ErrNoRoom   = errors.New("the buffer is full")
)

// Body is a body that has not been read yet.
type Body struct {
	reader io.Reader
	length int // negative when it is not known
}

// Read returns the whole body. It asks reserve before it allocates, and reads nothing of a body that is known to pass limit.
func (b Body) Read(limit int, reserve func(size int) bool) ([]byte, error) {
	switch {
	case b.reader == nil || b.length == 0:
		return nil, nil
	case b.length < 0:
		return b.readUnknownLength(limit, reserve)
	case b.length > limit:
		return nil, ErrTooLarge
	case !reserve(b.length):
		return nil, ErrNoRoom
	}
	data := make([]byte, b.length)
	if _, err := io.ReadFull(b.reader, data); err != nil {
		return nil, fmt.Errorf("read the body: %w", err)
	}
	return data, nil
}

// readUnknownLength reads a body in pieces and joins them at the end, so one that is too large costs no more than limit.
func (b Body) readUnknownLength(limit int, reserve func(size int) bool) ([]byte, error) {
	const smallest, largest = 4 << 10, 1 << 20
	var pieces [][]byte
	for total := 0; total <= limit; {
		size := min(max(total, smallest), largest, limit+1-total)
		if !reserve(size) {
			return nil, ErrNoRoom
		}
		piece, n, err := make([]byte, size), 0, error(nil)
		for read := 0; n < size && err == nil; n += read {
			read, err = b.reader.Read(piece[n:])
		}
		pieces, total = append(pieces, piece[:n]), total+n
		if errors.Is(err, io.EOF) && total <= limit {
			return slices.Concat(pieces...), nil
		}
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, fmt.Errorf("read the body: %w", err)
		}
	}
	return nil, ErrTooLarge
}

// Prefix returns as much of the body's first size bytes as can be read.
func (b Body) Prefix(size int) []byte {
	if b.reader == nil {
		return nil
	}
	data, _ := io.ReadAll(io.LimitReader(b.reader, int64(size)))
	return data
}
