package event

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// stringAttributes may not be numbers or booleans.
var stringAttributes = []string{
	"specversion", "id", "source", "type", "subject", "time", "datacontenttype", "dataschema", "schemaurl",
}

// payload holds the members that make up an event's data.
type payload struct {
	data, dataBase64 json.RawMessage
	// encoding is CloudEvents 0.3's way to say that data is base64. In 1.0 it is an extension like any other.
	encoding string
}

// readStructured reads an event in JSON, one member at a time, so that an object with endless members is refused early.
func readStructured(body []byte) (Event, error) {
	decoder := json.NewDecoder(bytes.NewReader(body))
	if start, err := decoder.Token(); err != nil || start != json.Delim('{') {
		return Event{}, errors.New("a structured event must be a JSON object")
	}
	var event Event
	var content payload
	for decoder.More() && len(event.Headers) <= MaxAttributes {
		key, err := decoder.Token()
		var value json.RawMessage
		if err == nil {
			err = decoder.Decode(&value)
		}
		if err != nil {
			return Event{}, fmt.Errorf("the event is not valid JSON: %w", err)
		}
		name, _ := key.(string)
		if err := event.addMember(strings.ToLower(name), value, &content); err != nil {
			return Event{}, err
		}
	}
	if rest := bytes.TrimSpace(body[decoder.InputOffset():]); len(event.Headers) <= MaxAttributes && string(rest) != "}" {
		return Event{}, errors.New("the event is not valid JSON: it must be one complete object")
	}
	if err := event.setData(content); err != nil {
		return Event{}, err
	}
	if err := event.validate(); err != nil {
		return Event{}, err
	}
	if (Event{Headers: event.Headers}).HeaderSize() > wire.MaxHeaderSize {
		return Event{}, fmt.Errorf("the attributes are larger than %d bytes; move large values into data", wire.MaxHeaderSize)
	}
	return event, nil
}

func (e *Event) addMember(name string, value json.RawMessage, content *payload) error {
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

	var text string
	if err := json.Unmarshal(value, &text); err != nil {
		return err
	}
	switch {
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

func (e *Event) setData(content payload) error {
	mediaType := mediaTypeOf(e.Headers.Get(contentType))
	if content.encoding != "" && e.Attribute("specversion") != "0.3" {
		e.Headers = append(e.Headers, wire.Header{Name: prefix + "datacontentencoding", Value: content.encoding})
	} else if content.encoding != "" && content.dataBase64 == nil {
		content.data, content.dataBase64 = nil, content.data
	}
	hasData := content.data != nil && string(content.data) != "null"
	switch {
	case content.dataBase64 != nil && hasData:
		return errors.New("data and data_base64 cannot both be set")
	case content.dataBase64 != nil:
		if err := json.Unmarshal(content.dataBase64, &e.Data); err != nil {
			return errors.New("data_base64 must be a string in base64")
		}
	case hasData && mediaType == "":
		e.Headers = append(e.Headers, wire.Header{Name: contentType, Value: "application/json"})
		e.Data = content.data
	case hasData && content.data[0] == '"' && !isJSON(mediaType):
		var text string
		if err := json.Unmarshal(content.data, &text); err != nil {
			return err
		}
		e.Data = []byte(text)
	case hasData || isJSON(mediaType):
		e.Data = content.data
	}
	return nil
}
