package event

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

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

// Read returns the events of a message, or says what is wrong with the first bad one.
func Read(headers wire.Headers, body []byte) ([]Event, error) {
	var event Event
	var err error
	switch ModeOf(headers) {
	case Binary:
		event, err = readBinary(headers, body)
	case Structured:
		if body, err = wire.Text(headers, body); err == nil {
			event, err = readStructured(body)
		}
	case Batch:
		if body, err = wire.Text(headers, body); err == nil {
			return readBatch(body)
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

func readBatch(body []byte) ([]Event, error) {
	decoder := json.NewDecoder(bytes.NewReader(body))
	if start, err := decoder.Token(); err != nil || start != json.Delim('[') || !json.Valid(body) {
		return nil, errors.New("a batch must be a valid JSON array of events")
	}
	var events []Event
	for attributes := 0; decoder.More(); {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return nil, err
		}
		event, err := readStructured(raw)
		if err != nil {
			return nil, fmt.Errorf("event at index %d of the batch: %w", len(events), err)
		}
		attributes += len(event.Headers)
		if len(events) == maxBatch || attributes > maxBatchAttributes {
			return nil, fmt.Errorf("the batch has more than %d events or %d attributes; split it", maxBatch, maxBatchAttributes)
		}
		events = append(events, event)
	}
	return events, nil
}
