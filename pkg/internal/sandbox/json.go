package sandbox

import (
	"bytes"
	"encoding/json"
	"errors"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
)

// ErrNotJSON is the error for a payload that paths and scripts cannot read.
var ErrNotJSON = errors.New("the payload is not valid JSON")

// IsJSON reports whether a payload is valid, and nested no deeper than encoding/json allows.
func IsJSON(data []byte) bool {
	// gjson is several times faster, but has no limit on depth.
	const maxLevels = 10_000
	if len(data) < 2*maxLevels || bytes.Count(data, []byte("["))+bytes.Count(data, []byte("{")) <= maxLevels {
		return gjson.ValidBytes(data)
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
	result := b.decodeText(string(data), Decoding{Convert: convert})
	return result.value, b.err
}

// DecodeObject is DecodePayload for a script, which takes only an object.
func (b *Budget) DecodeObject(document *Document, how Decoding) (map[string]any, error) {
	value, _ := b.DecodePayload(document, how)
	object, isObject := value.(map[string]any)
	if b.err == nil && !isObject {
		return nil, errors.New("the payload is not a JSON object")
	}
	return object, b.err
}

// decoder reads valid JSON. If it stops, the budget has the error.
type decoder struct {
	budget  *Budget
	convert func(number.Text) any
	size    int
}

func (b *Budget) decodeText(text string, how Decoding) *decoded {
	d := decoder{budget: b, convert: how.Convert}
	if !d.hold(len(text)) {
		return &decoded{}
	}
	value := d.value(gjson.Parse(text), how.Selection, 0)
	return &decoded{value, d.size}
}

func (d *decoder) hold(bytes int) bool {
	d.size += bytes
	return d.budget.Hold(bytes) == nil
}

func (d *decoder) value(value gjson.Result, selection Selection, depth int) any {
	switch {
	case depth > MaxDepth:
		d.budget.err = ErrTooLarge
		return nil
	case value.Type == gjson.Number:
		return d.convert(number.Text(value.Raw))
	case value.IsArray():
		return d.list(value, selection, depth+1)
	case value.IsObject():
		return d.object(value, selection, depth+1)
	}
	return value.Value()
}

// list has nil for the items that are not selected, and ends after the last that is.
func (d *decoder) list(value gjson.Result, selection Selection, depth int) []any {
	list, left := []any{}, len(selection)
	value.ForEach(func(_, item gjson.Result) bool {
		if selection == nil {
			list = append(list, d.value(item, nil, depth))
		} else if inner, isSelected := selection[strconv.Itoa(len(list))]; isSelected {
			list, left = append(list, d.value(item, inner, depth)), left-1
		} else {
			list = append(list, nil)
		}
		return d.hold(decodedItem) && (selection == nil || left > 0)
	})
	return list
}

func (d *decoder) object(value gjson.Result, selection Selection, depth int) map[string]any {
	object := map[string]any{}
	value.ForEach(func(key, item gjson.Result) bool {
		inner, isSelected := selection[key.Str]
		if selection != nil && !isSelected {
			return true
		}
		object[key.Str] = d.value(item, inner, depth)
		return d.hold(decodedItem)
	})
	d.hold(decodedObject)
	return object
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
