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
	ledgerEntries  = 20_000
	ledgerLifetime = 15 * time.Minute
)

// ledger remembers which subscribers have an event that was refused, so that its resend reaches
// only the others. Forgetting costs only a duplicate.
type ledger struct{ entries *cache.LRUExpireCache }

func newLedger() *ledger { return &ledger{entries: cache.NewLRUExpireCache(ledgerEntries)} }

// fingerprint covers the data, in case a sender reuses an id. It leaves out the time and the extensions, which SDKs renew on a resend.
type fingerprint [sha256.Size]byte

func fingerprintOf(channel key, e event.Event) fingerprint {
	hash := sha256.New()
	_, _ = fmt.Fprintf(hash, "%q", []string{
		channel.namespace, channel.name, e.Headers.Get("ce-source"), e.Headers.Get("ce-id"), e.Headers.Get("ce-type"), e.Headers.Get("ce-subject"),
	})
	hash.Write(e.Data)
	return fingerprint(hash.Sum(nil))
}

// receipt lists the lanes that have one event, by id.
type receipt struct {
	event fingerprint
	lanes []string
}

// receipts has an entry for each event of a parcel, or is nil when the channel has had no recent failure.
type receipts []receipt

func (r receipts) has(index int, l *lane) bool {
	return r != nil && slices.Contains(r[index].lanes, l.id)
}

func (g *ledger) recall(r *route, events []event.Event) receipts {
	if until := r.resendsUntil.Load(); until == 0 || time.Now().Unix() > until {
		return nil
	}
	found := make(receipts, len(events))
	for i, e := range events {
		found[i].event = fingerprintOf(r.key, e)
		if lanes, known := g.entries.Get(found[i].event); known {
			found[i].lanes, _ = lanes.([]string)
		}
	}
	return found
}

func (g *ledger) remember(r *route, events []event.Event, errands []errand, earlier receipts) {
	for i, e := range events {
		var lanes []string
		for _, errand := range errands {
			if i < errand.done || earlier.has(i, errand.lane) {
				lanes = append(lanes, errand.lane.id)
			}
		}
		if len(lanes) > 0 {
			r.resendsUntil.Store(time.Now().Add(ledgerLifetime).Unix())
			g.entries.Add(fingerprintOf(r.key, e), lanes, ledgerLifetime)
		}
	}
}

// settle forgets events that every subscriber now has. Sending one again is then the sender's own wish.
func (g *ledger) settle(settled receipts) {
	for _, r := range settled {
		if r.lanes != nil {
			g.entries.Remove(r.event)
		}
	}
}
