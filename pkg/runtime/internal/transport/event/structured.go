package event

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/rawjson"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// stringAttributes may not be numbers or booleans.
var stringAttributes = []string{
	"specversion", "id", "source", "type", "subject", "time", "datacontenttype", "dataschema", "schemaurl",
}

// documentReader reads events in JSON. It passes over their data once, and copies it only to decode it.
type documentReader struct {
	text []byte
	// maxDepth bounds the nesting of a member's value.
	maxDepth int
	// keepsJSON has an event hold on to the JSON that its data was decoded from.
	keepsJSON bool
	// isCopy tells whether the last event's data is a copy, and not a part of text.
	isCopy bool
}

// errSyntax stands for a mistake in the JSON until encoding/json has been asked what it is.
var errSyntax = errors.New("the event is not valid JSON: it must be one complete object")

func readStructured(body []byte) (Event, error) { return (&documentReader{text: body}).readOne() }

func (r *documentReader) readOne() (Event, error) {
	r.maxDepth = rawjson.MaxDepth
	event, content, end, err := r.readMembers(0)
	if err == nil && len(event.Headers) <= MaxAttributes && len(bytes.TrimSpace(r.text[end:])) > 0 {
		err = errSyntax
	}
	if errors.Is(err, errSyntax) {
		err = explainSyntax(r.text)
	}
	if err != nil {
		return Event{}, err
	}
	return r.complete(event, content)
}

// explainSyntax returns the first mistake in an object, as the standard decoder words it.
func explainSyntax(object []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(object))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		if _, err = decoder.Token(); err == nil {
			err = decoder.Decode(new(json.RawMessage))
		}
	}
	if err != nil {
		return fmt.Errorf("the event is not valid JSON: %w", err)
	}
	return errSyntax
}

// readMembers reads the object at i, and returns the index after it. It stops early in one with too many attributes.
func (r *documentReader) readMembers(i int) (event Event, content payload, end int, err error) {
	c, i := rawjson.Next(r.text, i)
	if c != '{' {
		return event, content, 0, errors.New("a structured event must be a JSON object")
	}
	if c, end = rawjson.Next(r.text, i+1); c == '}' {
		return event, content, end + 1, nil
	}
	event.Headers = make(wire.Headers, 0, 8)
	for c = ','; c == ',' && len(event.Headers) <= MaxAttributes; c, i = rawjson.Next(r.text, i) {
		var name, value []byte
		if name, value, i = r.memberAt(i + 1); i < 0 {
			return event, content, 0, errSyntax
		}
		if err := event.addMember(strings.ToLower(textOf(name)), value, &content); err != nil {
			return event, content, 0, err
		}
	}
	if c != '}' && len(event.Headers) <= MaxAttributes {
		err = errSyntax
	}
	return event, content, i + 1, err
}

// memberAt returns the name and the value that follow i, as they stand, and the index after them or else -1.
func (r *documentReader) memberAt(i int) (name, value []byte, end int) {
	if name, i = r.valueAt(i); i < 0 || name[0] != '"' {
		return nil, nil, -1
	}
	c, i := rawjson.Next(r.text, i)
	if c != ':' {
		return nil, nil, -1
	}
	value, end = r.valueAt(i + 1)
	return name, value, end
}

func (r *documentReader) valueAt(i int) (value []byte, end int) {
	_, i = rawjson.Next(r.text, i)
	if end = rawjson.SkipValue(r.text, i, r.maxDepth); end < 0 {
		return nil, -1
	}
	return r.text[i:end:end], end
}

// textOf decodes a JSON string. As in encoding/json, each byte that is not UTF-8 becomes U+FFFD.
func textOf(quoted []byte) string {
	text, _ := rawjson.Unquote(quoted)
	if !utf8.Valid(text) {
		return string(bytes.Runes(text))
	}
	return string(text)
}

// complete gives an event its data, and validates it.
func (r *documentReader) complete(event Event, content payload) (Event, error) {
	r.isCopy = false
	if err := r.setData(&event, content); err != nil {
		return Event{}, err
	}
	if r.keepsJSON && r.isCopy {
		event, _ = event.WithJSONData()
		event.jsonData.size += cap(event.Data)
	}
	if err := event.validate(); err != nil {
		return Event{}, err
	}
	if (Event{Headers: event.Headers}).HeaderSize() > wire.MaxHeaderSize {
		return Event{}, fmt.Errorf("the attributes are larger than %d bytes; move large values into data", wire.MaxHeaderSize)
	}
	return event, nil
}

func (e *Event) addMember(name string, value []byte, content *payload) error {
	switch {
	case name == "data":
		content.data = value
		return nil
	case string(value) == "null":
		return nil
	case name == "data_base64":
		content.dataBase64 = value
		return nil
	case value[0] == '{' || value[0] == '[':
		return fmt.Errorf("attribute %.60q must be a string, a number or a boolean", name)
	case value[0] != '"' && slices.Contains(stringAttributes, name):
		return fmt.Errorf("attribute %s must be a string", name)
	case value[0] != '"':
		e.addLiteral(prefix+name, string(value))
		return nil
	}

	switch text := textOf(value); {
	case name == "datacontentencoding" && strings.EqualFold(text, "base64"):
		content.encoding = text
	case name != "datacontenttype":
		e.add(prefix+name, text)
	case !(wire.Header{Name: contentType, Value: text}).IsValid() || e.Headers.Get(contentType) != "":
		return errors.New("attribute datacontenttype must be one media type, such as application/json")
	case text != "":
		e.Headers = append(e.Headers, wire.Header{Name: contentType, Value: text})
	}
	return nil
}
