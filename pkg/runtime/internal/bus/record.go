package bus

import (
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

// Record is a message that has been read. It is not changed afterwards, since a pod's readers may share it.
type Record struct {
	// Partition, Offset and Stored are the bus's identity of the message. On JetStream the offset is the stream's sequence.
	Partition int32
	Offset    int64
	Stored    time.Time
	// Index is an event's place in a message that packs several, and Later the number of those after it.
	Index, Later int32

	// Name says which readers of a feed get the record. Without one, all do.
	Name EventName
	// Foreign means that the record is not for this subscription, and is only to be acknowledged.
	Foreign bool
	// Checkpoint marks a foreign record whose position is to be stored soon. See Sieve.
	Checkpoint bool
	// Event is valid unless the record is foreign, or Malformed says why not.
	Event     envelope.Lazy
	Malformed error

	// Body is the message as it was published. In a Store that is all that a record has.
	Body []byte
	// Shared keeps the record alive from which other readers take the same large body.
	Shared *Record
	// Epoch is, on Kafka, one more than the leader epoch under which it was stored, and 0 if that is unknown.
	Epoch int32
	// Memo holds what readers have derived from the message. It may be nil.
	Memo *Memo
}

// OpenRecord decodes a message of the bus's own stream.
func OpenRecord(partition int32, offset int64, stored time.Time, body []byte) *Record {
	with := &struct {
		Record
		memo Memo
	}{Record: Record{Partition: partition, Offset: offset, Stored: stored, Body: body}}
	record := &with.Record
	record.Memo = &with.memo
	if record.Event, record.Malformed = envelope.Open(body); record.Malformed == nil {
		record.Name = EventName{Source: record.Event.Attributes().Source, Subject: record.Event.Attributes().Subject}
	}
	return record
}

// Position returns the record without its event, for acknowledging it later.
func (r *Record) Position() *Record {
	light := *r
	light.Event, light.Body, light.Memo, light.Shared = envelope.Lazy{}, nil, nil, nil
	return &light
}

// Kept is the records that a reader still needs although it has acknowledged them, by label.
type Kept map[string]*Record

// Reference is the stored form of a kept record. Later releases must read it.
type Reference struct {
	Offset int64 `json:"offset"`
	// Stored is in Unix nanoseconds.
	Stored int64 `json:"stored"`
}

// Reference returns what identifies the record within its partition.
func (r *Record) Reference() Reference { return Reference{r.Offset, r.Stored.UnixNano()} }
