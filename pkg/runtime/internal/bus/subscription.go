package bus

import (
	"crypto/sha256"
	"fmt"
	"time"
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
	// Select, if set, returns the filter of a store's reader as it is now. It is called often, and must not block.
	Select func() Selection
	// Partition is the part of the events that it reads. Each part has a position of its own.
	Partition Partition
	// KeyedBy is any text that changes with the way in which an event's key is found. That divides the events anew.
	KeyedBy string
}

// ReportGap calls OnGap, if that is set.
func (s *Subscription) ReportGap(messages int64) {
	if s.OnGap != nil {
		s.OnGap(messages)
	}
}

// ID names the subscription in consumers, keys and groups, and begins with its owner's. Later releases must find them.
func (s *Subscription) ID() string { return s.WholeID() + s.Partition.suffix() }

// WholeID is the ID of the undivided subscription, with which that of each partition begins.
func (s *Subscription) WholeID() string { return s.Owner.ID() + s.digest() }

func (s *Subscription) digest() string { return Digest(s.Owner.UID + "/" + s.Name) }

// WholeIDIn returns the WholeID with which a name on the bus begins, and the rest.
func WholeIDIn(name string) (id, rest string) {
	length := min(len(name), 2*digestLength+len("-"))
	return name[:length], name[length:]
}

// Partitions returns those into which Share divides a reader, as Duties.Readers returns that.
func (s *Subscription) Partitions() []Partition { return s.firstPartition().all() }

func (s *Subscription) firstPartition() Partition {
	switch {
	case s.Partition.Of <= 1 || len(s.Labels) > 0:
		return Partition{}
	case s.KeyedBy == "":
		return Partition{Of: s.Partition.Of}
	default:
		return Partition{Of: s.Partition.Of, Keying: Digest(s.KeyedBy)[:8]}
	}
}

// In returns the subscription of one of the reader's partitions.
func (s *Subscription) In(partition Partition) *Subscription {
	part := *s
	part.Partition = partition
	return &part
}

// ID identifies the owner's name, under any UID. It ends in a hyphen.
func (o Owner) ID() string { return Digest(o.Kind+"/"+o.Namespace+"/"+o.Name) + "-" }

const digestLength = 16

// Digest returns 16 hexadecimal digits that stand for a text in names on the bus.
func Digest(text string) string { return fmt.Sprintf("%x", sha256.Sum256([]byte(text)))[:digestLength] }
