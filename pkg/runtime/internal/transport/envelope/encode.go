// Package envelope is the form of an event on the bus: a CloudEvent as a JSON document, with its payload in base64.
package envelope

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/segmentio/asm/base64"
)

// maxEncoded is the largest payload that goes into data_base64. JetStream stores 32 MiB, so a larger one is written
// as JSON in data, which CloudEvents allows as well.
const maxEncoded = 23 << 20

// Encoder makes the events of one event name.
type Encoder struct {
	// names goes into each id, and attributes into each document.
	names      string
	attributes []byte
}

// NewEncoder takes the type of a source, the name of its EventSource and that of its event.
func NewEncoder(sourceType, source, subject string) *Encoder {
	attributes := AppendString([]byte(`,"source":`), source)
	attributes = AppendString(append(attributes, `,"type":`...), sourceType)
	attributes = AppendString(append(attributes, `,"subject":`...), subject)
	attributes = append(attributes, `,"datacontenttype":"application/json"`...)
	return &Encoder{names: fmt.Sprintf("%q%q", source, subject), attributes: attributes}
}

// ID returns 32 hex digits: the same for the same names and key, and a random UUID without a key.
func (e *Encoder) ID(key string) string {
	var id [sha256.Size]byte
	if key != "" {
		id = sha256.Sum256([]byte(e.names + key))
	} else {
		_, _ = rand.Read(id[:16]) // It never fails.
		id[6], id[8] = id[6]&0x0f|0x40, id[8]&0x3f|0x80
	}
	var digits [32]byte
	hex.Encode(digits[:], id[:16])
	return string(digits[:])
}

// Append adds an event's document to buffer.
func (e *Encoder) Append(buffer []byte, id string, at time.Time, payload []byte) []byte {
	buffer = AppendString(append(buffer, `{"specversion":"1.0","id":`...), id)
	buffer = append(buffer, e.attributes...)
	buffer = at.UTC().AppendFormat(append(buffer, `,"time":"`...), time.RFC3339Nano)
	if len(payload) > maxEncoded && json.Valid(payload) {
		return append(append(append(slices.Grow(buffer, len(payload)+16), `","data":`...), payload...), '}')
	}
	size := base64.StdEncoding.EncodedLen(len(payload))
	buffer = append(slices.Grow(buffer, size+32), `","data_base64":"`...)
	base64.StdEncoding.Encode(buffer[len(buffer):][:size], payload)
	return append(buffer[:len(buffer)+size], `"}`...)
}

// AppendString adds text to buffer as a JSON string.
func AppendString(buffer []byte, text string) []byte {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == '"' || c == '\\' {
			escaped, _ := json.Marshal(text) // It cannot fail for a string.
			return append(buffer, escaped...)
		}
	}
	return append(append(append(buffer, '"'), text...), '"')
}
