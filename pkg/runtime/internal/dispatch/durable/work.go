package durable

import (
	"context"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

// maxKey cuts a key from the data to what a header can carry. Keys that were equal still are.
const maxKey = 2048

// work is a stored event on its way to a Subscription. It is set aside as the message that the bus had.
type work struct {
	consumer *consumer
	body     []byte
	message  delivery.Message
	// unreadable says why there is no message.
	unreadable error
	isRepeat   bool
}

// newWork reads a message of a channel's store, or else of the bus's own stream. lazy may be nil.
func (c *consumer) newWork(body []byte, lazy *envelope.Lazy, keyPath string) *work {
	w := &work{consumer: c, body: body, message: delivery.Message{Acknowledged: true, Stored: true}}
	e := &w.message.Event
	if c.isChannel {
		*e, w.message.Headers, w.unreadable = event.ReadStored(body)
		w.message.Headers = delivery.PassedOn(w.message.Headers)
	} else {
		if lazy == nil {
			lazy = new(envelope.Lazy)
			*lazy, w.unreadable = envelope.Open(body)
		}
		if w.unreadable == nil {
			*e, w.unreadable = event.FromEnvelope(lazy)
		}
	}
	if key := keyAt(e.Data, keyPath); key != "" {
		*e = e.With(event.PartitionKey, key)
	}
	return w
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
	err := w.consumer.Deliverer.Deliver(ctx, target, w.message)
	if err == nil {
		return reader.Result{Verdict: reader.Done}
	} else if ctx.Err() != nil {
		return reader.Result{Verdict: reader.Interrupted}
	}
	w.consumer.log(err, "A delivery has failed")
	result := reader.Result{Verdict: reader.Unanswered, Answer: target.Explain(err), Retries: delivery.Retries(err), MaxPause: target.Policy.MaxDelay}
	if target.Rejects(err) {
		result.Verdict = reader.Rejected
	} else if delivery.WasAnswered(err) {
		result.Verdict = reader.Refused
	}
	return result
}

// keyAt returns a string's text, the JSON of any other value, and "" for none or null.
func keyAt(data []byte, path string) string {
	if path == "" {
		return ""
	}
	key := gjson.GetBytes(data, path).String()
	return strings.ToValidUTF8(key[:min(len(key), maxKey)], "")
}
