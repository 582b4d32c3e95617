package event

import (
	"slices"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const dataContentType = "datacontenttype"

func attributeOf(header string) string {
	if header == contentType {
		return dataContentType
	}
	return header[len(prefix):]
}

// Lookup returns the value of an attribute, datacontenttype included, and whether the event has it.
func (e *Event) Lookup(name string) (string, bool) {
	for _, header := range e.Headers {
		if attributeOf(header.Name) == name {
			return e.valueOf(header).text, true
		}
	}
	return "", false
}

// AttributeName returns the name of the attribute at an index, and "" past the last.
func (e *Event) AttributeName(index int) string {
	if index >= len(e.Headers) {
		return ""
	}
	return attributeOf(e.Headers[index].Name)
}

// Without returns the event without some attributes. It copies nothing if they are its last ones.
func (e Event) Without(names ...string) Event {
	isNamed := func(h wire.Header) bool { return slices.Contains(names, attributeOf(h.Name)) }
	for len(e.Headers) > 0 && isNamed(e.Headers[len(e.Headers)-1]) {
		e.Headers = slices.Clip(e.Headers[:len(e.Headers)-1])
	}
	if slices.ContainsFunc(e.Headers, isNamed) {
		e.Headers = slices.DeleteFunc(slices.Clone(e.Headers), isNamed)
	}
	if len(e.values) > 0 {
		e.values = slices.DeleteFunc(slices.Clone(e.values), func(v value) bool { return isNamed(wire.Header{Name: v.header}) })
	}
	return e
}

// Stamp makes headers the event's last attributes, in place of any of those names. Their values must need no encoding.
// It writes to the event's own memory, so only whoever has just read the event may call it.
func (e *Event) Stamp(headers ...wire.Header) {
	for _, header := range headers {
		if slices.ContainsFunc(e.Headers, func(h wire.Header) bool { return h.Name == header.Name }) {
			*e = e.Without(attributeOf(header.Name))
		}
	}
	e.Headers = append(e.Headers, headers...)
}
