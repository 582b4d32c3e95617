package envelope

import (
	"bytes"
	"errors"
	"fmt"
	"strings"

	"github.com/segmentio/asm/base64"
)

// Lazy is an event whose payload is decoded only on demand, since most readers skip most events.
type Lazy struct {
	event   Event
	encoded []byte
}

var payloadMember = []byte(`,"data_base64":"`)

// Open reads the attributes of a document, which must not be changed afterwards.
func Open(document []byte) (Lazy, error) {
	if lazy, ok := openPlain(document); ok {
		return lazy, nil
	}
	event, err := Decode(document)
	return Lazy{event: event}, err
}

// Attributes returns the event, perhaps without its Data.
func (l *Lazy) Attributes() *Event { return &l.event }

// Payload returns what Decode gives as Data.
func (l *Lazy) Payload() ([]byte, error) {
	if l.encoded == nil {
		return l.event.Data, nil
	}
	// The decoder passes over line breaks, which a JSON string cannot hold.
	if bytes.IndexByte(l.encoded, '\n') >= 0 || bytes.IndexByte(l.encoded, '\r') >= 0 {
		return nil, errors.New("not a CloudEvent: data_base64 has a line break")
	}
	payload := make([]byte, base64.StdEncoding.DecodedLen(len(l.encoded)))
	size, err := base64.StdEncoding.Decode(payload, l.encoded)
	if err != nil {
		return nil, fmt.Errorf("not a CloudEvent: data_base64: %w", err)
	}
	return payload[:size], nil
}

// DecodePayload decodes the payload now, so that copies of l share it. One that is malformed stays so.
func (l *Lazy) DecodePayload() {
	if payload, err := l.Payload(); err == nil {
		l.event.Data, l.encoded = payload, nil
	}
}

// openPlain reads what sources write: known attributes, no spaces or escapes, and the payload last.
func openPlain(document []byte) (lazy Lazy, ok bool) {
	head, tail, _ := bytes.Cut(document, payloadMember)
	head, opens := bytes.CutPrefix(head, []byte(`{"`))
	lazy.encoded, ok = bytes.CutSuffix(tail, []byte(`"}`))
	if !opens || !ok || bytes.IndexByte(lazy.encoded, '"') >= 0 || bytes.IndexByte(lazy.encoded, '\\') >= 0 {
		return lazy, false
	}
	for _, c := range head {
		if c < ' ' || c > '~' || c == '\\' {
			return lazy, false
		}
	}
	event := &lazy.event
	for rest, more := string(head), true; more; {
		name, after, _ := strings.Cut(rest, `":"`)
		value, after, closed := strings.Cut(after, `"`)
		rest, more = strings.CutPrefix(after, `,"`)
		isKnown := event.set(name, value)
		if !closed || !more && rest != "" || !isKnown {
			return lazy, false
		}
	}
	return lazy, event.SpecVersion != "" && event.ID != "" && event.Source != "" && event.Type != ""
}

func (e *Event) set(name, value string) bool {
	switch name {
	case "specversion":
		e.SpecVersion = value
	case "id":
		e.ID = value
	case "source":
		e.Source = value
	case "type":
		e.Type = value
	case "subject":
		e.Subject = value
	case "datacontenttype":
		e.DataContentType = value
	case "time":
		return e.Time.UnmarshalText([]byte(value)) == nil
	default:
		return false
	}
	return true
}
