package durable

import (
	"cmp"
	"sync"
	"unsafe"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

// decoded is the event of a record. The pod's Subscriptions share it, so it is never changed.
type decoded struct {
	message delivery.Message
	// key orders the event, unless a Subscription takes one from the data.
	key string
	// unreadable says why there is no message.
	unreadable error
}

// sourceEvent is what the Subscriptions to an EventSource share of a record. Its payload is decoded before the rest,
// which the partitions that only look for the key do without.
type sourceEvent struct {
	lazy envelope.Lazy
	once sync.Once
	decoded
}

func openSourceEvent(record *bus.Record) *sourceEvent {
	return bus.Derive(record.Memo, func() *sourceEvent {
		e := &sourceEvent{lazy: record.Event}
		e.lazy.DecodePayload()
		return e
	})
}

// decodeStored reads a message of a store.
func decodeStored(record *bus.Record) *decoded {
	return bus.Derive(record.Memo, func() *decoded {
		e, passedOn, recordKey, err := event.ReadFromStore(record.Body)
		message := delivery.Message{Event: e, Headers: delivery.PassedOn(passedOn), Acknowledged: true, Stored: true}
		return &decoded{message: message, key: cmp.Or(e.Key(event.PartitionKey), recordKey), unreadable: err}
	})
}

// decode reads a message of a store, or else of the bus's own stream.
func (c *consumer) decode(record *bus.Record) *decoded {
	if c.isChannel {
		return decodeStored(record)
	}
	e := openSourceEvent(record)
	e.once.Do(func() {
		e.message, e.unreadable = delivery.Message{Acknowledged: true, Stored: true}, record.Malformed
		if e.unreadable == nil {
			e.message.Event, e.unreadable = event.FromEnvelope(&e.lazy)
		}
	})
	return &e.decoded
}

// dataOf returns the data of a record's event.
func (c *consumer) dataOf(record *bus.Record) []byte {
	if c.isChannel {
		return event.StoredData(record.Body)
	}
	return openSourceEvent(record).lazy.Attributes().Data
}

// storedKey returns the key that decode would for a record of a store. It must not outlive the record.
func (c *consumer) storedKey(record *bus.Record) string {
	key := event.StoredKey(record.Body, event.PartitionKey)
	if len(key) == 0 && c.hasRecordKeys {
		return c.decode(record).key
	}
	return unsafe.String(unsafe.SliceData(key), len(key)) //nolint:gosec // A record is never changed.
}
