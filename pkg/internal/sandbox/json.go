package sandbox

import (
	"encoding/json"
	"errors"

	"github.com/tidwall/gjson"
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

// Object decodes a payload for a script.
func Object(data []byte) (map[string]any, error) {
	var object map[string]any
	if json.Unmarshal(data, &object) != nil {
		return nil, errors.New("the payload is not a JSON object")
	}
	return object, nil
}
