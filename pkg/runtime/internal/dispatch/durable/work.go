package durable

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/rules/partitioning"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

// work is a stored event on its way to a Subscription. It is set aside as the message that the bus had.
type work struct {
	*decoded

	consumer *consumer
	body     []byte
	// dataKey, if set, replaces the event's partitionkey.
	dataKey  string
	isRepeat bool
}

// workFor returns a record's work, or nil if it has none for this partition. Every replica reads every record, so
// it finds the key first, and decodes no more than that takes. With isShared the work has a copy of the event.
func (c *consumer) workFor(events *reader.Reader, record *bus.Record, v *version, isShared bool) *work {
	if record.Malformed != nil {
		c.log(record.Malformed, "A message on the bus is no event, and is passed over")
	}
	if record.Foreign || record.Malformed != nil {
		return nil
	}
	dataKey := ""
	if v.route.PartitionKey != "" {
		dataKey = partitioning.KeyIn(c.dataOf(record), v.route.PartitionKey)
	}
	key := dataKey
	if key == "" && c.isChannel && events.Partition.Of > 1 {
		key = c.storedKey(record)
	}
	if !events.Owns(key, record) || !v.wants(record) {
		return nil
	}
	if isShared {
		record = &bus.Record{Body: bytes.Clone(record.Body)}
	}
	return &work{decoded: c.decode(record), consumer: c, body: record.Body, dataKey: dataKey}
}

// sharesMemory reports whether the first of some records would keep alive a pack with events that the reader is not
// charged for: another partition's, or those that a Trigger does not match.
func sharesMemory(events *reader.Reader, records []*bus.Record, v *version) bool {
	first := records[0]
	count := int(first.Index+first.Later) + 1
	if count == 1 {
		return false
	}
	return events.Partition.Of > 1 || len(records) < count || slices.ContainsFunc(records[:count], func(record *bus.Record) bool {
		return record.Offset != first.Offset || record.Foreign || !v.wants(record)
	})
}

// restoreWork returns the work of a message that was set aside.
func (c *consumer) restoreWork(body []byte, keyPath string) *work {
	record := &bus.Record{Body: body}
	if !c.isChannel {
		record.Event, record.Malformed = envelope.Open(body)
	}
	d := c.decode(record)
	return &work{decoded: d, consumer: c, body: body, dataKey: partitioning.KeyIn(d.message.Event.Data, keyPath), isRepeat: true}
}

// size is the memory that the work holds.
func (w *work) size() int {
	size := len(w.body) + w.message.Event.HeaderSize()
	if !w.consumer.isChannel {
		size += len(w.message.Event.Data)
	}
	return size
}

func (w *work) Encode() []byte { return w.body }

// Attempt makes one round of the Subscription's retries.
func (w *work) Attempt(ctx context.Context) reader.Result {
	target := w.consumer.version.Load().target
	switch {
	case w.unreadable != nil:
		return reader.Result{Verdict: reader.Rejected, Answer: fmt.Sprint("the stored message cannot be read: ", w.unreadable)}
	case target == nil:
		return reader.Result{Verdict: reader.Interrupted, Answer: "the subscriber cannot be resolved"}
	case w.isRepeat:
		target.Metrics.Retried.Add(1)
	}
	w.isRepeat = true
	message := w.message
	if w.dataKey != "" {
		message.Event = message.Event.With(event.PartitionKey, w.dataKey)
	}
	if w.consumer.isTrigger() {
		message.Broker = w.consumer
	}
	err := w.consumer.Deliverer.Deliver(ctx, target, message)
	if err != nil && ctx.Err() == nil {
		w.consumer.log(err, "A delivery has failed")
	}
	return ResultOf(ctx, target, err)
}

// ResultOf says what the outcome of delivering a stored event means for its reader.
func ResultOf(ctx context.Context, target *delivery.Target, err error) reader.Result {
	if err == nil {
		return reader.Result{Verdict: reader.Done}
	} else if ctx.Err() != nil {
		return reader.Result{Verdict: reader.Interrupted}
	}
	result := reader.Result{Verdict: reader.Unanswered, Answer: target.Explain(err), Retries: delivery.Retries(err), MaxPause: target.Policy.MaxDelay}
	if target.Rejects(err) {
		result.Verdict = reader.Rejected
	} else if delivery.WasAnswered(err) {
		result.Verdict = reader.Refused
	}
	return result
}
