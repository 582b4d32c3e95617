package event

import (
	"bytes"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"github.com/segmentio/asm/base64"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/rawjson"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// StructuredHeaders goes with the body that Structured returns.
var StructuredHeaders = wire.Headers{{Name: contentType, Value: structuredType}}

// jsonData is an event's data as the last member of its JSON form: value, between start and end.
type jsonData struct {
	start      string
	value, end []byte
	// size is the memory that having both value and the data adds.
	size int
}

const startOfData = `,"data":`

var endOfObject, endOfString = []byte("}"), []byte(`"}`)

// WithJSONData prepares the data for Structured once, for all deliveries. It also returns the memory that this takes.
func (e Event) WithJSONData() (Event, int) {
	if e.jsonData == nil {
		e.jsonData = e.encodeData()
	}
	return e, e.jsonData.size
}

// Structured returns the event in the JSON format, and the memory that this call took.
func (e Event) Structured() (wire.Pieces, int) {
	head := append(make([]byte, 0, e.HeaderSize()), '{')
	for i, header := range e.Headers {
		if i > 0 {
			head = append(head, ',')
		}
		head = append(appendQuoted(head, attributeOf(header.Name)), ':')
		if v := e.valueOf(header); v.kind == literal {
			head = append(head, v.text...)
		} else {
			head = appendQuoted(head, headerText(v.text))
		}
	}

	size := 0
	if e.jsonData == nil {
		e, size = e.WithJSONData()
	}
	head = append(head, e.jsonData.start...)
	return wire.Pieces{head, e.jsonData.value, e.jsonData.end}, size + cap(head)
}

func (e Event) encodeData() *jsonData {
	switch mediaType := mediaTypeOf(e.Headers.Get(contentType)); {
	case len(e.Data) == 0:
		return &jsonData{end: endOfObject}
	case isJSON(mediaType) && (e.isDataJSON || rawjson.Valid(e.Data)) && utf8.Valid(e.Data):
		return &jsonData{start: startOfData, value: e.Data, end: endOfObject}
	case isText(mediaType) && utf8.Valid(e.Data):
		// Text with control characters goes in base64, since JSON would take six bytes for each.
		if content, ok := rawjson.Escape(e.Data); ok {
			data := &jsonData{start: startOfData + `"`, value: content, end: endOfString}
			if len(content) > len(e.Data) {
				data.size = len(content)
			}
			return data
		}
	}
	encoded := make([]byte, base64.StdEncoding.EncodedLen(len(e.Data)))
	base64.StdEncoding.Encode(encoded, e.Data)
	return e.asBase64(encoded, len(encoded))
}

func (e Event) asBase64(encoded []byte, size int) *jsonData {
	data := &jsonData{start: `,"data_base64":"`, value: encoded, end: endOfString, size: size}
	if e.Attribute("specversion") == "0.3" {
		data.start = `,"datacontentencoding":"base64","data":"`
	}
	return data
}

func appendQuoted(to []byte, text string) []byte {
	if content, ok := rawjson.Escape([]byte(text)); ok && utf8.ValidString(text) {
		return append(append(append(to, '"'), content...), '"')
	}
	return append(to, quote(text)...)
}

func quote(text string) []byte {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // A string always encodes.
	return bytes.TrimSuffix(out.Bytes(), []byte("\n"))
}

func isJSON(mediaType string) bool {
	return strings.HasSuffix(mediaType, "/json") || strings.HasSuffix(mediaType, "+json")
}

func isText(mediaType string) bool {
	return !isJSON(mediaType) &&
		(strings.HasPrefix(mediaType, "text/") || strings.HasSuffix(mediaType, "/xml") || strings.HasSuffix(mediaType, "+xml"))
}
