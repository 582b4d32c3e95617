package durable

import (
	"strings"

	"github.com/tidwall/gjson"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/event"
)

const (
	// maxKey cuts a key from the data to what a header can carry. Keys that were equal still are.
	maxKey = 2048
	// taskCost stands for a task and its record.
	taskCost = 512
)

// taskOf reads a record of a channel's stream, or else of the bus's own.
func taskOf(record *bus.Record, isChannel bool, keyPath string) (_ *task, err error) {
	t := &task{record: record, message: delivery.Message{Acknowledged: true}}
	e := &t.message.Event
	switch {
	case isChannel:
		*e, t.message.Headers, err = event.ReadStored(record.Body())
		t.message.Headers = delivery.PassedOn(t.message.Headers)
	case record.Malformed != nil:
		err = record.Malformed
	default:
		*e, err = event.Unseal(&record.Event)
		t.size = len(e.Data)
	}
	if err != nil {
		return nil, err
	}
	if key := keyAt(e.Data, keyPath); key != "" {
		*e = e.With(event.PartitionKey, key)
	}
	t.key = e.Attribute(event.PartitionKey)
	t.size += taskCost + len(record.Body()) + e.HeaderSize()
	return t, nil
}

// keyAt returns a string's text, the JSON of any other value, and "" for none or null.
func keyAt(data []byte, path string) string {
	if path == "" {
		return ""
	}
	key := gjson.GetBytes(data, path).String()
	return strings.ToValidUTF8(key[:min(len(key), maxKey)], "")
}
