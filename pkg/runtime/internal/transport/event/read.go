package event

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/rawjson"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// Mode is the way in which a message carries events.
type Mode int

// The modes of the HTTP binding.
const (
	NotAnEvent Mode = iota
	Binary
	Structured
	Batch
	// UnknownFormat is structured mode in a format other than JSON.
	UnknownFormat
)

// The bounds of one batch. Short attributes take far more memory than JSON, so their sum has one too.
const (
	maxBatch           = 10_000
	maxBatchAttributes = 200_000
)

const (
	// eventTypes begins the media type of every format of event.
	eventTypes     = "application/cloudevents"
	structuredType = eventTypes + "+json"
	batchType      = eventTypes + "-batch+json"
)

// ModeOf tells the mode from the headers alone.
func ModeOf(headers wire.Headers) Mode {
	switch mediaType := mediaTypeOf(headers.Get(contentType)); {
	case mediaType == structuredType:
		return Structured
	case mediaType == batchType:
		return Batch
	case headers.Get("ce-specversion") != "":
		return Binary
	case strings.HasPrefix(mediaType, eventTypes):
		return UnknownFormat
	}
	return NotAnEvent
}

func mediaTypeOf(contentType string) string {
	mediaType, _, _ := strings.Cut(contentType, ";")
	return strings.ToLower(strings.TrimSpace(mediaType))
}

// Describing returns the headers that Read and wire.Decompress go by.
func Describing(headers wire.Headers) wire.Headers {
	return slices.DeleteFunc(slices.Clone(headers), func(h wire.Header) bool {
		return !isAttribute(h.Name) && h.Name != "content-encoding" && h.Name != encodedMark.Name
	})
}

// Read returns the events of a message, or says what is wrong with the first bad one. Their data may be part of body.
func Read(headers wire.Headers, body []byte) ([]Event, error) { return read(headers, body, false) }

// ReadForJSON is Read for events that will be written as JSON. They keep their data in that form too, so they hold more
// memory than the body does. WithJSONData says how much.
func ReadForJSON(headers wire.Headers, body []byte) ([]Event, error) {
	return read(headers, body, true)
}

func read(headers wire.Headers, body []byte, keepsJSON bool) ([]Event, error) {
	var event Event
	var err error
	switch ModeOf(headers) {
	case Binary:
		event, err = readBinary(headers, body)
	case Structured:
		if body, err = wire.Text(headers, body); err == nil {
			event, err = (&documentReader{text: body, keepsJSON: keepsJSON}).readOne()
		}
	case Batch:
		if body, err = wire.Text(headers, body); err == nil {
			return (&documentReader{text: body, keepsJSON: keepsJSON}).readBatch()
		}
	case UnknownFormat:
		err = errors.New("JSON is the only structured format; send " + structuredType + " or use binary mode")
	case NotAnEvent:
		err = errors.New("not a CloudEvent: send the headers ce-specversion, ce-id, ce-source and ce-type, or Content-Type: " + structuredType)
	}
	if err != nil {
		return nil, err
	}
	return []Event{event}, nil
}

func readBinary(headers wire.Headers, body []byte) (Event, error) {
	event := Event{Headers: make(wire.Headers, 0, len(headers)), Data: body}
	for _, header := range headers {
		// The binding forbids ce-datacontenttype, but some SDKs send it beside Content-Type.
		if header.Name == "ce-datacontenttype" {
			if headers.Get(contentType) != "" {
				continue
			}
			header.Name = contentType
		}
		if isAttribute(header.Name) {
			event.Headers = append(event.Headers, header)
		}
	}
	event.readValues(headers.Get(encodedMark.Name) != "")
	return event, event.validate()
}

func (r *documentReader) readBatch() ([]Event, error) {
	r.maxDepth = rawjson.MaxDepth - 2
	events, err := r.readElements()
	if errors.Is(err, errSyntax) || err != nil && !rawjson.Valid(r.text) {
		return nil, errors.New("a batch must be a valid JSON array of events")
	}
	return events, err
}

func (r *documentReader) readElements() ([]Event, error) {
	c, i := rawjson.Next(r.text, 0)
	if c != '[' {
		return nil, errSyntax
	}
	var events []Event
	var inBody []int
	if c, end := rawjson.Next(r.text, i+1); c == ']' {
		i = end
	}
	for attributes := 0; r.text[i] != ']'; {
		event, content, end, err := r.readMembers(i + 1)
		if err == nil {
			event, err = r.complete(event, content)
		}
		if err != nil {
			return nil, fmt.Errorf("event at index %d of the batch: %w", len(events), err)
		}
		attributes += len(event.Headers)
		if len(events) == maxBatch || attributes > maxBatchAttributes {
			return nil, fmt.Errorf("the batch has more than %d events or %d attributes; split it", maxBatch, maxBatchAttributes)
		}
		if !r.isCopy {
			inBody = append(inBody, len(events))
		}
		events = append(events, event)
		if c, i = rawjson.Next(r.text, end); c != ',' && c != ']' {
			return nil, errSyntax
		}
	}
	if _, end := rawjson.Next(r.text, i+1); end < len(r.text) {
		return nil, errSyntax
	}
	// Data that is part of the body would keep all of that in memory beside the other events' copies.
	if len(inBody) < len(events) && !r.keepsJSON {
		for _, index := range inBody {
			events[index].Data = bytes.Clone(events[index].Data)
		}
	}
	return events, nil
}
