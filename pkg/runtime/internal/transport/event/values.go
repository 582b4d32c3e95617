package event

import (
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// value is an attribute that its header does not describe in full. The usual event has none.
type value struct {
	header, text string
	kind         valueKind
}

type valueKind int

const (
	// literal came as a JSON number or boolean.
	literal valueKind = iota + 1
	// encoded fits no header, so we have percent-encoded it.
	encoded
	// unencoded came in a header as it stands, and some SDKs would misread that.
	unencoded
	// ambiguous came in a header that its sender may or may not have percent-encoded. Passed on untouched, it is read
	// as it would be without us. Its text is for where a choice must be made.
	ambiguous
)

// encodedMark tells another dispatcher, or the reader of a store, that we wrote the percent-escapes in an event's headers.
var encodedMark = wire.Header{Name: "millrace-encoded", Value: "true"}

func (e Event) valueOf(header wire.Header) value {
	for _, v := range e.values {
		if v.header == header.Name {
			return v
		}
	}
	return value{header: header.Name, text: header.Value}
}

func (e Event) has(kind valueKind) bool {
	return slices.ContainsFunc(e.values, func(v value) bool { return v.kind == kind })
}

// Attribute returns the value of an attribute, or "".
func (e Event) Attribute(name string) string {
	header := prefix + name
	return e.valueOf(wire.Header{Name: header, Value: e.Headers.Get(header)}).text
}

// Key is Attribute for what orders events: equal headers give equal keys, whatever the events' other attributes are.
func (e Event) Key(name string) string {
	header := prefix + name
	v := e.valueOf(wire.Header{Name: header, Value: e.Headers.Get(header)})
	if v.kind == unencoded {
		return likelyValue(name, e.Headers.Get(header))
	}
	return v.text
}

// NeedsStructured reports whether some SDK would misread the event in binary mode.
func (e Event) NeedsStructured() bool { return e.has(encoded) || e.has(unencoded) || e.HoldsEvents() }

// HoldsEvents reports whether the data is itself an event, which in binary mode a reader would take for the whole.
func (e Event) HoldsEvents() bool {
	mediaType := strings.TrimSpace(e.Headers.Get(contentType))
	return len(mediaType) >= len(eventTypes) && strings.EqualFold(mediaType[:len(eventTypes)], eventTypes)
}

// Marks returns what must go with Headers for Read to give the same values again.
func (e Event) Marks() wire.Headers {
	if e.has(encoded) {
		return wire.Headers{encodedMark}
	}
	return nil
}

// add appends an attribute whose value is known.
func (e *Event) add(header, text string) {
	e.Headers = append(e.Headers, wire.Header{Name: header, Value: e.encode(header, text)})
}

// addLiteral appends an attribute that is a JSON number or boolean.
func (e *Event) addLiteral(header, text string) {
	e.Headers = append(e.Headers, wire.Header{Name: header, Value: text})
	e.values = append(e.values, value{header, text, literal})
}

// encode returns the header's value for a text, and notes the text if they differ.
func (e *Event) encode(header, text string) string {
	if fitsHeader(text) {
		return text
	}
	e.values = append(e.values, value{header, text, encoded})
	return percentEncode(text)
}

func isUnfit(header wire.Header) bool { return !fitsHeader(header.Value) && header.Name != contentType }

// readValues works out what the headers of a binary-mode event stand for. A sender encodes all of them or none.
func (e *Event) readValues(isMarked bool) {
	if !slices.ContainsFunc(e.Headers, isUnfit) {
		return
	}
	// A time has no % of its own.
	encodes := isMarked || strings.Contains(e.Headers.Get("ce-time"), "%")
	mayEncode := !slices.ContainsFunc(e.Headers, func(h wire.Header) bool { return isUnfit(h) && !mayBeEncoded(h.Value) })
	for i, header := range e.Headers {
		switch {
		case !isUnfit(header):
		case encodes:
			e.Headers[i].Value = e.encode(header.Name, headerText(percentDecode(header.Value)))
		case mayEncode:
			e.values = append(e.values, value{header.Name, likelyValue(header.Name[len(prefix):], header.Value), ambiguous})
		default:
			e.values = append(e.values, value{header.Name, headerText(header.Value), unencoded})
		}
	}
}
