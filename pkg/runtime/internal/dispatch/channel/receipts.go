package channel

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/cache"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

const (
	maxReceipts     = 20_000
	receiptLifetime = 15 * time.Minute
)

// receiptCache remembers which subscribers have an event that was refused, so that its resend reaches
// only the others. Forgetting costs only a duplicate.
type receiptCache struct{ entries *cache.LRUExpireCache }

func newReceiptCache() *receiptCache {
	return &receiptCache{entries: cache.NewLRUExpireCache(maxReceipts)}
}

// fingerprint identifies an event across resends. It covers the data and the key, in case a sender reuses an id, but not
// the time and the other extensions, which SDKs renew.
type fingerprint [sha256.Size]byte

func fingerprintOf(r *route, e event.Event) fingerprint {
	hash := sha256.New()
	_, _ = fmt.Fprintf(hash, "%q", []string{
		r.key.Namespace, r.name, e.Headers.Get("ce-source"), e.Headers.Get("ce-id"), e.Headers.Get("ce-type"), e.Headers.Get("ce-subject"),
		e.Key(event.PartitionKey),
	})
	hash.Write(e.Data)
	return fingerprint(hash.Sum(nil))
}

// receipt lists the queues that have one event, by id.
type receipt struct {
	event  fingerprint
	queues []string
}

// receipts has an entry for each event of a batch, or is nil when the channel has had no recent failure.
type receipts []receipt

func (r receipts) has(index int, q *queue) bool {
	return r != nil && slices.Contains(r[index].queues, q.id)
}

func (c *receiptCache) lookup(r *route, events []event.Event) receipts {
	if until := r.resendsUntil.Load(); until == 0 || time.Now().Unix() > until {
		return nil
	}
	found := make(receipts, len(events))
	for i, e := range events {
		found[i].event = fingerprintOf(r, e)
		if queues, known := c.entries.Get(found[i].event); known {
			found[i].queues, _ = queues.([]string)
		}
	}
	return found
}

func (c *receiptCache) record(r *route, events []event.Event, deliveries []batchDelivery) {
	for i, e := range events {
		var queues []string
		for j := range deliveries {
			if d := &deliveries[j]; d.has[i] {
				queues = append(queues, d.queue.id)
			}
		}
		if len(queues) > 0 {
			r.resendsUntil.Store(time.Now().Add(receiptLifetime).Unix())
			c.entries.Add(fingerprintOf(r, e), queues, receiptLifetime)
		}
	}
}

// forget removes events that every subscriber now has, so that a further copy is delivered to all again.
func (c *receiptCache) forget(settled receipts) {
	for _, r := range settled {
		if r.queues != nil {
			c.entries.Remove(r.event)
		}
	}
}
