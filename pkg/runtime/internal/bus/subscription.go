package bus

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

// Owner is the object that subscriptions belong to. One with another UID has none of them.
type Owner struct{ Kind, Namespace, Name, UID string }

// EventName is the name of an EventSource and of one of its events.
type EventName struct{ Source, Subject string }

// Subscription is a position on the bus that outlasts its readers. A new one starts at Starts, or else at new events.
type Subscription struct {
	Owner Owner
	// Name is any text, unique for the owner.
	Name string
	// Title names the reader in status, such as "Sensor shop/orders, trigger ship". It defaults to the owner and Name.
	// It is stored with the position. A managed bus reads a Sensor's name from its start, so that part must keep its form.
	Title  string
	Events []EventName
	// Labels lists those under which records may be kept, each a few letters and digits. Records under others are dropped.
	Labels []string
	// Predecessors names another program's JetStream consumers. A new subscription goes on where they stopped, and removes them.
	Predecessors []string
	// Starts has, for a position or an event that is new to the subscription, the time from which it reads.
	Starts map[EventName]time.Time
	// OnGap, if set, is told of messages that the bus dropped before they were read. With 0 it has lost its storage, or
	// its last messages. The count may include those of other subscriptions, where the bus can no longer tell whose they were.
	OnGap func(messages int64)
	// Window, if set, stands in place of Events, Labels and Predecessors.
	Window *Window
}

// Record is a message that has been read. It is not changed afterwards.
type Record struct {
	// Partition, Offset and Stored are the bus's identity of the message. On JetStream the offset is the stream's sequence.
	Partition int32
	Offset    int64
	Stored    time.Time

	// Foreign means that the record is not for this subscription, and is only to be acknowledged.
	Foreign bool
	// Event is valid unless the record is foreign, or Malformed says why not.
	Event     envelope.Lazy
	Malformed error

	// Body is the message as it was published. In a Store that is all that a record has.
	Body []byte
	// Shared keeps the record alive from which other readers take the same large body.
	Shared *Record
	// Epoch is, on Kafka, one more than the leader epoch under which it was stored, and 0 if that is unknown.
	Epoch int32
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

// NewRecord decodes a message, and marks it as foreign if the subscription does not read its event.
func (s *Subscription) NewRecord(partition int32, offset int64, stored time.Time, body []byte) *Record {
	record := &Record{Partition: partition, Offset: offset, Stored: stored, Body: body}
	record.Event, record.Malformed = envelope.Open(body)
	if record.Malformed == nil {
		record.Foreign = !s.Reads(record.Event.Attributes())
	}
	return record
}

// Reads reports whether an event is one for the subscription.
func (s *Subscription) Reads(event *envelope.Event) bool {
	if s.Window != nil {
		return event.Source == s.Window.Source
	}
	return slices.Contains(s.Events, EventName{Source: event.Source, Subject: event.Subject})
}

// ReportGap calls OnGap, if that is set.
func (s *Subscription) ReportGap(messages int64) {
	if s.OnGap != nil {
		s.OnGap(messages)
	}
}

// ID names the subscription in consumers, keys and groups, and begins with its owner's. Later releases must find them.
func (s *Subscription) ID() string { return s.Owner.ID() + Digest(s.Owner.UID+"/"+s.Name) }

// ID identifies the owner's name, under any UID. It ends in a hyphen.
func (o Owner) ID() string { return Digest(o.Kind+"/"+o.Namespace+"/"+o.Name) + "-" }

// Digest returns 16 hexadecimal digits that stand for a text in names on the bus.
func Digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))[:16] }
