package source

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"

	"github.com/tidwall/pretty"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/rawjson"
)

// ErrNotJSON is a message that jsonBody cannot embed.
var ErrNotJSON = errors.New("jsonBody is set, and the message is not JSON")

// Body returns a message as a field for Payload: itself if it is to be JSON, and otherwise a base64 string.
func Body(message []byte, isJSON bool) any {
	if isJSON {
		return embedded(message)
	}
	return message
}

// embedded is JSON that Payload puts in its place, since the encoder takes several times as long to check and copy it.
type embedded []byte

// placeholder stands for the body until then. No other field has a list in a list, and no string a bare quote.
const placeholder = "[[]]"

func (embedded) MarshalJSON() ([]byte, error) { return []byte(placeholder), nil }

// Payload encodes a struct whose field "body" has the value body. It returns ErrNotJSON if that cannot be embedded.
func Payload(fields, body any) ([]byte, error) {
	message, isEmbedded := body.(embedded)
	if isEmbedded && !rawjson.Valid(message) {
		return nil, ErrNotJSON
	}
	payload, err := json.Marshal(fields)
	if err != nil || !isEmbedded {
		return payload, err
	}
	const name = `"body":`
	before, after, _ := bytes.Cut(payload, []byte(name+placeholder))
	return slices.Concat(before, []byte(name), escapeHTML(pretty.Ugly(message)), after), nil
}

// escapeHTML writes JSON as json.Marshal does, since a filter on an object's text sees the difference.
func escapeHTML(text []byte) []byte {
	const separators = 0xE2 // U+2028 and U+2029 begin with it.
	if !slices.ContainsFunc([]byte{'<', '>', '&', separators}, func(c byte) bool { return bytes.IndexByte(text, c) >= 0 }) {
		return text
	}
	var escaped bytes.Buffer
	json.HTMLEscape(&escaped, text)
	return escaped.Bytes()
}
