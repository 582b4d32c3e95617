package bus

import (
	"hash/crc32"
	"unsafe"
)

// Partition is one of the parts into which a reader's events are divided by key. The zero value is the whole.
// It has nothing to do with the partitions of a Kafka topic.
type Partition struct {
	Index, Of int
	// Keying stands for Subscription.KeyedBy. Share sets it.
	Keying string
}

// Has reports whether an event belongs to the partition. One without a key goes by its place on the bus.
// Later releases must divide in the same way, since each partition has its own position.
func (p Partition) Has(key string, offset int64, index int32) bool {
	switch {
	case p.Of <= 1:
		return true
	case key == "":
		return (offset+int64(index))%int64(p.Of) == int64(p.Index)
	default:
		return int64(crc32.ChecksumIEEE(unsafe.Slice(unsafe.StringData(key), len(key))))%int64(p.Of) == int64(p.Index) //nolint:gosec // It is only read, and a copy would be made for every event.
	}
}
