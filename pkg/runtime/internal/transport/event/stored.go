package event

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"strings"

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
	stored := append(make([]byte, 0, e.HeaderSize()+Event{Headers: passedOn}.HeaderSize()+len(e.Data)), storedVersion)
	add := func(kind byte, header wire.Header) {
		stored = append(binary.AppendUvarint(append(stored, kind), uint64(len(header.Name))), header.Name...)
		stored = append(binary.AppendUvarint(stored, uint64(len(header.Value))), header.Value...)
	}
	for _, header := range e.Headers {
		if e.valueOf(header).kind == literal {
			add(literalAttribute, header)
		} else {
			add(textAttribute, header)
		}
	}
	for _, header := range passedOn {
		add(passedOnHeader, header)
	}
	// In this form a reader that does not know a mark passes over it.
	for _, header := range e.Marks() {
		add(passedOnHeader, header)
	}
	return append(append(stored, endOfHeaders), e.Data...)
}

// ReadStored undoes Stored. It validates the event again, since whoever can reach the bus can write to the stream.
func ReadStored(stored []byte) (e Event, passedOn wire.Headers, err error) {
	if len(stored) == 0 || stored[0] != storedVersion {
		return Event{}, nil, errNotStored
	}
	rest, isWhole, isMarked := stored[1:], true, false
	text := func() string {
		length, size := binary.Uvarint(rest)
		isWhole = isWhole && size > 0 && length <= uint64(len(rest)-size) //nolint:gosec // Uvarint has read no more than there is.
		if !isWhole {
			return ""
		}
		value := rest[size:][:length]
		rest = rest[size+len(value):]
		return string(value)
	}
	for len(rest) > 0 && rest[0] != endOfHeaders {
		kind := rest[0]
		rest = rest[1:]
		header := wire.Header{Name: text(), Value: text()}
		switch {
		case !isWhole || !header.IsValid():
			return Event{}, nil, errNotStored
		case kind == passedOnHeader && header == encodedMark:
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
	if len(rest) == 0 {
		return Event{}, nil, errNotStored
	}
	e.Data = rest[1:]
	e.readValues(isMarked)
	return e, passedOn, e.validate()
}

func isLiteral(value string) bool {
	return json.Valid([]byte(value)) && !strings.ContainsAny(value, `"{[`)
}
