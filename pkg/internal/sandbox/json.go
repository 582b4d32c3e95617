package sandbox

import (
	"bytes"
	"encoding/json"
	"errors"

	"github.com/tidwall/gjson"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
)

// ErrNotJSON is the error for a payload that paths and scripts cannot read.
var ErrNotJSON = errors.New("the payload is not valid JSON")

// IsJSON reports whether a payload is valid, and nested no deeper than encoding/json allows.
func IsJSON(data []byte) bool {
	const tooShortToBeTooDeep = 20_000
	if len(data) < tooShortToBeTooDeep {
		return gjson.ValidBytes(data) // It is several times faster.
	}
	return json.Valid(data)
}

// About what decoded values take, beside their texts.
const (
	decodedItem   = 3 * ItemSize
	decodedObject = 24 * ItemSize
)

// Decode reads JSON into maps, lists, texts, booleans, nil, and what convert makes of each number.
// Unlike encoding/json it stops when the result outgrows the run's memory.
func (b *Budget) Decode(data []byte, convert func(number.Text) any) (any, error) {
	if !IsJSON(data) {
		return nil, ErrNotJSON
	}
	if err := b.Hold(len(data)); err != nil {
		return nil, err
	}
	value := b.decode(gjson.ParseBytes(data), convert, 0)
	return value, b.err
}

// DecodePayload is Decode for a run's input. The larger that is, the more memory the run may hold.
func (b *Budget) DecodePayload(data []byte, convert func(number.Text) any) (any, error) {
	b.memory.payload = len(data)
	return b.Decode(data, convert)
}

// DecodeObject is DecodePayload for a script, which takes only an object.
func (b *Budget) DecodeObject(data []byte, convert func(number.Text) any) (map[string]any, error) {
	value, _ := b.DecodePayload(data, convert)
	object, isObject := value.(map[string]any)
	if b.err == nil && !isObject {
		return nil, errors.New("the payload is not a JSON object")
	}
	return object, b.err
}

func (b *Budget) decode(value gjson.Result, convert func(number.Text) any, depth int) any {
	if depth > MaxDepth {
		b.err = ErrTooLarge
		return nil
	}
	switch {
	case value.Type == gjson.Number:
		return convert(number.Text(value.Raw))
	case value.IsArray():
		list := []any{}
		value.ForEach(func(_, item gjson.Result) bool {
			list = append(list, b.decode(item, convert, depth+1))
			return b.Hold(decodedItem) == nil
		})
		return list
	case value.IsObject():
		object := map[string]any{}
		value.ForEach(func(key, item gjson.Result) bool {
			object[key.Str] = b.decode(item, convert, depth+1)
			return b.Hold(decodedItem) == nil
		})
		_ = b.Hold(decodedObject) // The caller sees b.err.
		return object
	}
	return value.Value()
}

// Encode writes a value as JSON. It leaves <, > and & as they are.
func Encode(value any) ([]byte, error) {
	var result bytes.Buffer
	encoder := json.NewEncoder(&result)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	return bytes.TrimSuffix(result.Bytes(), []byte("\n")), nil
}
