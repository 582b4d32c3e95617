package sensor

import (
	"crypto/sha256"
	"encoding/hex"
	"strconv"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// key gathers what identifies a firing. A release that changed it would repeat the objects of the firings that it takes over.
type key []byte

// newKey takes the trigger's identity, and what sets the firing off.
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
