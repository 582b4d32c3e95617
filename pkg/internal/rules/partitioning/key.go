package partitioning

import (
	"strings"

	"github.com/tidwall/gjson"
)

// maxKey cuts a key to what a header can carry. Keys that were equal still are.
const maxKey = 2048

// KeyIn returns the key at a path from KeyOf: a string's text, the JSON of any other value, and "" for none or null.
// Later releases must find the same, since a key decides an event's partition.
func KeyIn(data []byte, path string) string {
	if path == "" {
		return ""
	}
	key := gjson.GetBytes(data, path).String()
	return strings.ToValidUTF8(key[:min(len(key), maxKey)], "")
}
