// Package event reads and writes CloudEvents over HTTP.
//
// An Event is kept as binary mode carries it, so the common path checks headers and copies nothing.
package event

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	prefix      = "ce-"
	contentType = "content-type"
	// MaxAttributes bounds the attributes of one event, extensions included.
	MaxAttributes = 256
	// PartitionKey is the extension whose equal values keep their order.
	PartitionKey = "partitionkey"
)

// Event is a valid CloudEvent. It is never changed, so deliveries can share it.
type Event struct {
	// Headers holds the ce- headers and content-type. Those that came in binary mode are as their sender wrote them.
	Headers  wire.Headers
	Data     []byte
	values   []value
	jsonData *jsonData
	// isDataJSON means that Data is known to be valid JSON.
	isDataJSON bool
}

// With returns the event with a string attribute set.
func (e Event) With(name, text string) Event {
	header := prefix + name
	e.Headers = slices.DeleteFunc(slices.Clone(e.Headers), func(h wire.Header) bool { return h.Name == header })
	e.values = slices.DeleteFunc(slices.Clone(e.values), func(v value) bool { return v.header == header })
	return e.WithDefault(name, text, false)
}

// WithDefault returns the event with an integer or string extension added, unless it has one of that name.
func (e Event) WithDefault(name, text string, integer bool) Event {
	name = prefix + name
	if slices.ContainsFunc(e.Headers, func(h wire.Header) bool { return h.Name == name }) {
		return e
	}
	e.Headers, e.values = slices.Clip(e.Headers), slices.Clip(e.values)
	if integer {
		e.addLiteral(name, text)
	} else {
		e.add(name, text)
	}
	return e
}

// HeaderSize estimates the memory that the event holds besides its data.
func (e Event) HeaderSize() int {
	const perHeader = 32
	size := 0
	for _, header := range e.Headers {
		size += perHeader + len(header.Name) + len(header.Value)
	}
	for _, v := range e.values {
		size += perHeader + len(v.text)
	}
	return size
}

func (e Event) validate() error {
	if len(e.Headers) > MaxAttributes {
		return fmt.Errorf("the event has more than %d attributes", MaxAttributes)
	}
	for i, header := range e.Headers {
		if header.Name == contentType {
			continue
		}
		name := header.Name[len(prefix):]
		if err := validateAttribute(name, header.Value); err != nil {
			return err
		}
		for _, earlier := range e.Headers[:i] {
			if earlier.Name == header.Name {
				return fmt.Errorf("attribute %.60s is given twice", name)
			}
		}
	}
	for _, required := range [...]string{"ce-specversion", "ce-id", "ce-source", "ce-type"} {
		if e.Headers.Get(required) == "" {
			return fmt.Errorf("required attribute %s is missing or empty", required[len(prefix):])
		}
	}
	return nil
}

func validateAttribute(name, value string) error {
	valid, want := true, ""
	switch name {
	case "id", "type", "subject":
	case "specversion":
		valid, want = value == "1.0" || value == "0.3", "1.0 or 0.3"
	case "source", "schemaurl", "dataschema":
		valid, want = isURIReference(value), "a URI reference"
	case "time":
		_, err := time.Parse(time.RFC3339Nano, value)
		valid, want = err == nil, "an RFC 3339 time, such as 2026-01-31T08:00:00Z"
	case "data":
		return errors.New("data cannot be an attribute; in binary mode it is the body")
	default:
		if name == "" || strings.ContainsFunc(name, func(r rune) bool { return (r < 'a' || r > 'z') && (r < '0' || r > '9') }) {
			return fmt.Errorf("attribute name %.60q may hold only the letters a-z and digits", name)
		}
	}
	if valid || value == "" {
		return nil
	}
	return fmt.Errorf("attribute %s is %.60q; it must be %s", name, value, want)
}

func isURIReference(value string) bool {
	// Parsing allocates, and a plain path is always valid.
	if !strings.ContainsFunc(value, func(r rune) bool { return (r < '-' || r > '9') && (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') }) {
		return true
	}
	_, err := url.Parse(value)
	return err == nil
}

func isAttribute(header string) bool {
	return header == contentType || strings.HasPrefix(header, prefix)
}
