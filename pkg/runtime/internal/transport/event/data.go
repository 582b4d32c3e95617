package event

import (
	"encoding/json"
	"errors"
	"unicode/utf8"

	"github.com/segmentio/asm/base64"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/rawjson"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// payload holds the members that make up an event's data, as they stand in the document.
type payload struct {
	data, dataBase64 []byte
	// encoding is CloudEvents 0.3's way to say that data is base64. In 1.0 it is an extension like any other.
	encoding string
}

func (r *documentReader) setData(e *Event, content payload) error {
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
		return r.setBase64(e, content.dataBase64, mediaType)
	case hasData && mediaType == "":
		e.Headers = append(e.Headers, wire.Header{Name: contentType, Value: "application/json"})
		e.Data, e.isDataJSON = content.data, true
	case hasData && content.data[0] == '"' && !isJSON(mediaType):
		r.setText(e, content.data, mediaType)
	case hasData || isJSON(mediaType):
		e.Data, e.isDataJSON = content.data, content.data != nil
	}
	return nil
}

func (r *documentReader) setText(e *Event, quoted []byte, mediaType string) {
	if !utf8.Valid(quoted) {
		e.Data, r.isCopy = []byte(textOf(quoted)), true
	} else if e.Data, r.isCopy = rawjson.Unquote(quoted); r.isCopy && r.keepsJSON && isText(mediaType) {
		e.jsonData = &jsonData{start: startOfData, value: quoted, end: endOfObject}
	}
}

func (r *documentReader) setBase64(e *Event, member []byte, mediaType string) error {
	r.isCopy = true
	if member[0] == '"' {
		encoded, hasEscapes := rawjson.Unquote(member)
		data := make([]byte, base64.StdEncoding.DecodedLen(len(encoded)))
		if size, err := base64.StdEncoding.Decode(data, encoded); err == nil {
			e.Data = data[:size]
			if r.keepsJSON && !hasEscapes && size > 0 && !isJSON(mediaType) && !isText(mediaType) {
				e.jsonData = e.asBase64(encoded, 0)
			}
			return nil
		}
	} else if data := new([]byte); json.Unmarshal(member, data) == nil { // That takes an array of bytes too.
		e.Data = *data
		return nil
	}
	return errors.New("data_base64 must be a string in base64")
}
