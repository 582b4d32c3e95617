package event

import (
	"errors"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// FromEnvelope returns an event from a bus, with its payload as plain data.
func FromEnvelope(lazy *envelope.Lazy) (Event, error) {
	data, err := lazy.Payload()
	if err != nil {
		return Event{}, err
	}
	given, e := lazy.Attributes(), Event{Headers: make(wire.Headers, 0, 8), Data: data}
	add := func(name, text string) {
		if text != "" {
			e.add(name, text)
		}
	}
	add("ce-specversion", given.SpecVersion)
	add("ce-id", given.ID)
	add("ce-source", given.Source)
	add("ce-type", given.Type)
	add("ce-subject", given.Subject)
	if !given.Time.IsZero() {
		add("ce-time", given.Time.Format(time.RFC3339Nano))
	}
	if !(wire.Header{Name: contentType, Value: given.DataContentType}).IsValid() {
		return Event{}, errors.New("datacontenttype is not a media type")
	}
	if given.DataContentType != "" {
		e.Headers = append(e.Headers, wire.Header{Name: contentType, Value: given.DataContentType})
	}
	return e, e.validate()
}
