package event

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"strings"
	"unicode/utf8"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// StructuredHeaders goes with the body that Structured returns.
var StructuredHeaders = wire.Headers{{Name: contentType, Value: structuredType}}

// jsonData is an event's data as the last member of its JSON form: value, between start and end.
type jsonData struct {
	start      string
	value, end []byte
	// size is the memory that value takes besides the data itself.
	size int
}

var endOfObject, endOfString = []byte("}"), []byte(`"}`)

// WithJSONData prepares the data for Structured once, for all deliveries. It also returns the memory that this takes.
func (e Event) WithJSONData() (Event, int) {
	e.jsonData = e.encodeData()
	return e, e.jsonData.size
}

// Structured returns the event in the JSON format, and the memory that this call took.
func (e Event) Structured() (wire.Pieces, int) {
	head := append(make([]byte, 0, e.HeaderSize()), '{')
	for i, header := range e.Headers {
		name, isAttribute := strings.CutPrefix(header.Name, prefix)
		if !isAttribute {
			name = "datacontenttype"
		}
		if i > 0 {
			head = append(head, ',')
		}
		head = append(append(head, quote(name)...), ':')
		if v := e.valueOf(header); v.kind == literal {
			head = append(head, v.text...)
		} else {
			head = append(head, quote(headerText(v.text))...)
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
	case isJSON(mediaType) && json.Valid(e.Data) && utf8.Valid(e.Data):
		return &jsonData{start: `,"data":`, value: e.Data, end: endOfObject}
	case isText(mediaType) && utf8.Valid(e.Data) && !bytes.ContainsFunc(e.Data, takesSixBytes):
		text := quote(string(e.Data))
		return &jsonData{start: `,"data":`, value: text, end: endOfObject, size: len(text)}
	}
	data := &jsonData{start: `,"data_base64":"`, value: base64.StdEncoding.AppendEncode(nil, e.Data), end: endOfString}
	data.size = len(data.value)
	if e.Attribute("specversion") == "0.3" {
		data.start = `,"datacontentencoding":"base64","data":"`
	}
	return data
}

// takesSixBytes reports whether JSON writes a character as \u00XX, which lets a text grow to more than twice its size.
func takesSixBytes(r rune) bool { return r < ' ' && r != '\t' && r != '\r' && r != '\n' }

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
