package event

import (
	"encoding/binary"
	"errors"
	"strings"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/rawjson"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// storedVersion begins an event in a channel's stream. Later releases must read every version.
const storedVersion = 1

// Each header in the stored form begins with what it is.
const (
	endOfHeaders = iota
	textAttribute
	literalAttribute
	passedOnHeader
)

var errNotStored = errors.New("not an event that a dispatcher has stored")

// Stored returns the form in which a channel's stream holds the event and the headers that travel with it.
func (e Event) Stored(passedOn wire.Headers) []byte {
	marks := e.Marks()
	stored := make([]byte, 0, 2+storedSize(e.Headers)+storedSize(passedOn)+storedSize(marks)+len(e.Data))
	stored = append(stored, storedVersion)
	for _, header := range e.Headers {
		if e.valueOf(header).kind == literal {
			stored = appendHeader(stored, literalAttribute, header)
		} else {
			stored = appendHeader(stored, textAttribute, header)
		}
	}
	for _, header := range passedOn {
		stored = appendHeader(stored, passedOnHeader, header)
	}
	// In this form a reader that does not know a mark passes over it.
	for _, header := range marks {
		stored = appendHeader(stored, passedOnHeader, header)
	}
	return append(append(stored, endOfHeaders), e.Data...)
}

// storedSize returns the most that headers take in the stored form.
func storedSize(headers wire.Headers) int {
	const kindAndLengths = 1 + 2*binary.MaxVarintLen16
	size := 0
	for _, header := range headers {
		size += kindAndLengths + len(header.Name) + len(header.Value)
	}
	return size
}

func appendHeader(stored []byte, kind byte, header wire.Header) []byte {
	stored = append(binary.AppendUvarint(append(stored, kind), uint64(len(header.Name))), header.Name...)
	return append(binary.AppendUvarint(stored, uint64(len(header.Value))), header.Value...)
}

// headerScanner walks the headers of a stored event.
type headerScanner struct {
	stored []byte
	// end is where the current header ends.
	end         int
	kind        byte
	name, value []byte
}

// next moves to the next header. It fails after the last, and at one that is cut short.
func (s *headerScanner) next() bool {
	if s.end == 0 {
		if len(s.stored) == 0 || s.stored[0] != storedVersion {
			return false
		}
		s.end = 1
	}
	if s.end == len(s.stored) || s.stored[s.end] == endOfHeaders {
		return false
	}
	name, rest, hasName := cutText(s.stored[s.end+1:])
	value, rest, hasValue := cutText(rest)
	if !hasName || !hasValue {
		return false
	}
	s.kind, s.name, s.value, s.end = s.stored[s.end], name, value, len(s.stored)-len(rest)
	return true
}

// isAtData reports whether next has failed because the headers are complete.
func (s *headerScanner) isAtData() bool {
	return s.end > 0 && s.end < len(s.stored) && s.stored[s.end] == endOfHeaders
}

func (s *headerScanner) isAttribute(name string) bool {
	return s.kind != passedOnHeader && len(s.name) == len(prefix)+len(name) &&
		string(s.name[:len(prefix)]) == prefix && string(s.name[len(prefix):]) == name
}

func (s *headerScanner) isMark() bool {
	return s.kind == passedOnHeader && string(s.name) == encodedMark.Name && string(s.value) == encodedMark.Value
}

// cutText splits off a text that follows its length.
func cutText(from []byte) (text, rest []byte, isWhole bool) {
	length, size := binary.Uvarint(from)
	if size <= 0 || length > uint64(len(from)-size) { //nolint:gosec // Uvarint has read no more than there is.
		return nil, nil, false
	}
	return from[size:][:length], from[size:][length:], true
}

// ReadStored undoes Stored. It validates the event again, since whoever can reach the bus can write to the stream.
// The data is part of stored. All headers share one string, so clone a value that is to outlive the event.
func ReadStored(stored []byte) (e Event, passedOn wire.Headers, err error) {
	scanner, attributes := headerScanner{stored: stored}, 0
	for scanner.next() {
		if scanner.kind != passedOnHeader {
			attributes++
		}
	}
	if !scanner.isAtData() {
		return Event{}, nil, errNotStored
	}
	text, isMarked := string(stored[:scanner.end]), false
	// inText finds a part of stored in its copy. Parts run to the end of the same array, so capacity tells their place.
	inText := func(part []byte) string { return text[cap(stored)-cap(part):][:len(part)] }
	e = Event{Headers: make(wire.Headers, 0, min(attributes, MaxAttributes)), Data: stored[scanner.end+1:]}
	for scanner = (headerScanner{stored: stored}); scanner.next(); {
		switch kind, header := scanner.kind, (wire.Header{Name: inText(scanner.name), Value: inText(scanner.value)}); {
		case !header.IsValid():
			return Event{}, nil, errNotStored
		case scanner.isMark():
			isMarked = true
		case kind == passedOnHeader:
			passedOn = append(passedOn, header)
		case kind > passedOnHeader || !isAttribute(header.Name) || kind == literalAttribute && !isLiteral(header.Value):
			return Event{}, nil, errNotStored
		case kind == literalAttribute:
			e.addLiteral(header.Name, header.Value)
		default:
			e.Headers = append(e.Headers, header)
		}
	}
	e.readValues(isMarked)
	return e, passedOn, e.validate()
}

// StoredKey returns what Key would for the event that ReadStored gives, and validates nothing. The result is part of
// stored, unless the value has to be decoded, which is the only case that allocates.
func StoredKey(stored []byte, name string) []byte {
	for scanner := (headerScanner{stored: stored}); scanner.next(); {
		if !scanner.isAttribute(name) {
			continue
		}
		if fitsHeader(scanner.value) {
			return scanner.value
		}
		// What such a header stands for depends on the others.
		e, _, _ := ReadStored(stored)
		return []byte(e.Key(name))
	}
	return nil
}

func isLiteral(value string) bool {
	return rawjson.Valid([]byte(value)) && !strings.ContainsAny(value, `"{[`)
}

// StoredData returns the Data of the event that ReadStored gives, and validates nothing.
func StoredData(stored []byte) []byte {
	scanner := headerScanner{stored: stored}
	for scanner.next() { // It is only the end that counts.
	}
	if !scanner.isAtData() {
		return nil
	}
	return stored[scanner.end+1:]
}
