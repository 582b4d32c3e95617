package number

import (
	"bytes"
	"encoding/json"
	"strings"
)

// MayBeIn reports whether JSON may have a number with more digits than a float64 keeps. It allocates nothing.
func MayBeIn(text []byte) bool {
	run := 0
	for i, c := range text {
		if (c < '0' || c > '9') && c != '.' {
			run = 0
			continue
		}
		run++
		if run == floatDigits+1 && (i < run || strings.IndexByte(":,[- \t\r\n", text[i-run]) >= 0) {
			return true
		}
	}
	return false
}

// Decode reads JSON, and keeps the digits of its numbers.
func Decode(text []byte) (value any, err error) {
	// Unmarshal also has the say on invalid text, since a Decoder stops after the first value.
	if !MayBeIn(text) || !json.Valid(text) {
		err = json.Unmarshal(text, &value)
		return value, err
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	err = decoder.Decode(&value)
	return parseAll(value), err
}

func parseAll(value any) any {
	switch value := value.(type) {
	case json.Number:
		if parsed, isNumber := Parse(string(value)); isNumber {
			return parsed
		}
	case []any:
		for i, item := range value {
			value[i] = parseAll(item)
		}
	case map[string]any:
		for key, member := range value {
			value[key] = parseAll(member)
		}
	}
	return value
}
