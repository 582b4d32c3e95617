package event

import (
	"errors"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/wire"
)

// Unseal returns an event from a bus, with its payload as plain data.
func Unseal(sealed *envelope.Sealed) (Event, error) {
	data, err := sealed.Payload()
	if err != nil {
		return Event{}, err
	}
	given, e := sealed.Attributes(), Event{Headers: make(wire.Headers, 0, 8), Data: data}
	add := func(name, value string) {
		if value != "" {
			e.Headers = append(e.Headers, wire.Header{Name: name, Value: value})
		}
	}
	add("ce-specversion", encodeHeaderValue(given.SpecVersion))
	add("ce-id", encodeHeaderValue(given.ID))
	add("ce-source", encodeHeaderValue(given.Source))
	add("ce-type", encodeHeaderValue(given.Type))
	add("ce-subject", encodeHeaderValue(given.Subject))
	if !given.Time.IsZero() {
		add("ce-time", given.Time.Format(time.RFC3339Nano))
	}
	if !(wire.Header{Name: contentType, Value: given.DataContentType}).IsValid() {
		return Event{}, errors.New("datacontenttype is not a media type")
	}
	add(contentType, given.DataContentType)
	return e, e.validate()
}
