package sensor

import (
	"crypto/sha256"
	"encoding/hex"
	"strconv"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// key is the input of the hash that identifies a firing. If a release changed it, firings in flight would create their objects twice.
type key []byte

// newKey starts a key with the trigger's identity and the cause of the firing.
func newKey(scope, cause string) key { return key(append(make([]byte, 0, 256), scope...)).text(cause) }

// with adds a dependency's record. Its time and id tell it from one at the same place of a bus that has been replaced.
func (k key) with(dependency string, record *bus.Record) key {
	return k.text(dependency).number(int64(record.Partition)).number(record.Offset).number(record.Stored.UnixNano()).text(record.Event.Attributes().ID)
}

func (k key) text(text string) key { return append(k.number(int64(len(text))), text...) }

func (k key) number(number int64) key { return append(strconv.AppendInt(k, number, 10), ':') }

func (k key) String() string {
	sum := sha256.Sum256(k)
	return hex.EncodeToString(sum[:16])
}
