package envelope

import (
	"bytes"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
)

// Sealed is an event whose payload need not be decoded, since most readers pass most events over.
type Sealed struct {
	event   Event
	encoded []byte
}

var payloadMember = []byte(`,"data_base64":"`)

// Open reads the attributes of a document, which must not be changed afterwards.
func Open(document []byte) (Sealed, error) {
	if sealed, ok := openPlain(document); ok {
		return sealed, nil
	}
	event, err := Decode(document)
	return Sealed{event: event}, err
}

// Attributes returns the event, perhaps without its Data.
func (s *Sealed) Attributes() *Event { return &s.event }

// Payload returns what Decode gives as Data.
func (s *Sealed) Payload() ([]byte, error) {
	if s.encoded == nil {
		return s.event.Data, nil
	}
	// The decoder passes over line breaks, which a JSON string cannot hold.
	if bytes.IndexByte(s.encoded, '\n') >= 0 || bytes.IndexByte(s.encoded, '\r') >= 0 {
		return nil, errors.New("not a CloudEvent: data_base64 has a line break")
	}
	payload, err := base64.StdEncoding.AppendDecode([]byte{}, s.encoded)
	if err != nil {
		return nil, fmt.Errorf("not a CloudEvent: data_base64: %w", err)
	}
	return payload, nil
}

// Unseal decodes the payload now, so that copies of s share it. One that is malformed stays so.
func (s *Sealed) Unseal() {
	if payload, err := s.Payload(); err == nil {
		s.event.Data, s.encoded = payload, nil
	}
}

// openPlain reads what sources write: known attributes, no spaces or escapes, and the payload last.
func openPlain(document []byte) (sealed Sealed, ok bool) {
	head, tail, _ := bytes.Cut(document, payloadMember)
	head, opens := bytes.CutPrefix(head, []byte(`{"`))
	sealed.encoded, ok = bytes.CutSuffix(tail, []byte(`"}`))
	if !opens || !ok || bytes.IndexByte(sealed.encoded, '"') >= 0 || bytes.IndexByte(sealed.encoded, '\\') >= 0 {
		return sealed, false
	}
	for _, c := range head {
		if c < ' ' || c > '~' || c == '\\' {
			return sealed, false
		}
	}
	event := &sealed.event
	for rest, more := string(head), true; more; {
		name, after, _ := strings.Cut(rest, `":"`)
		value, after, closed := strings.Cut(after, `"`)
		rest, more = strings.CutPrefix(after, `,"`)
		isKnown := event.set(name, value)
		if !closed || !more && rest != "" || !isKnown {
			return sealed, false
		}
	}
	return sealed, event.SpecVersion != "" && event.ID != "" && event.Source != "" && event.Type != ""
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
