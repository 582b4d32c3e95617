//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const (
	// Few customers put several orders of each under way at once, which is when they could overtake one another.
	customers = 50
	// largeTotal is where the example's Sensor begins.
	largeTotal = 1000
)

// order is the body of a request. Each customer's numbers count up from 1.
type order struct {
	Customer string `json:"customer"`
	Number   int    `json:"order"`
	Total    int    `json:"total"`
}

func (o order) String() string {
	return fmt.Sprintf(`{"customer":%q,"order":%d,"total":%d}`, o.Customer, o.Number, o.Total)
}

// shoppers are the customers. Each repeats an order until it is acknowledged, and only then sends the next.
type shoppers struct {
	t      *testing.T
	client *http.Client
	url    string

	mu     sync.Mutex
	placed []order
}

func newShoppers(t *testing.T, url string) *shoppers {
	return &shoppers{t: t, client: newClient(t), url: url}
}

func (s *shoppers) acknowledged() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.placed)
}

// order returns when a number of orders are acknowledged. It calls meanwhile after a third of them.
func (s *shoppers) order(count int, meanwhile func()) (refused int) {
	s.t.Helper()
	var senders sync.WaitGroup
	var refusals atomic.Int64
	before := s.acknowledged()
	for customer := range customers {
		senders.Go(func() {
			for number := before/customers + 1; number <= (before+count)/customers; number++ {
				o := order{Customer: fmt.Sprint("c", customer), Number: number, Total: 25}
				if (number+customer)%100 == 0 {
					o.Total = largeTotal
				}
				if !s.insist(o, &refusals) {
					return
				}
				if s.note(o) == before+count/3 {
					meanwhile()
				}
			}
		})
	}
	senders.Wait()
	require.Equal(s.t, before+count, s.acknowledged())
	return int(refusals.Load())
}

func (s *shoppers) insist(o order, refusals *atomic.Int64) bool {
	for deadline := time.Now().Add(patience); ; time.Sleep(100 * time.Millisecond) {
		answer := postJSON(s.t, s.client, s.url, o.String())
		if answer == ok || time.Now().After(deadline) {
			return assert.Equal(s.t, ok, answer, "%s", o)
		}
		refusals.Add(1)
	}
}

func (s *shoppers) note(o order) (acknowledged int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.placed = append(s.placed, o)
	return len(s.placed)
}

// orderBook is where the consumers post what they read.
type orderBook struct {
	url string

	mu   sync.Mutex
	seen map[order]bool
	// latest and home, its partition, are by customer; lastNews is by partition.
	latest   map[string]int
	home     map[string]string
	lastNews map[string]time.Time
	strays   map[string]bool
	counts   orderTally
}

type orderTally struct {
	consumed, repeats, partitions int
	// disorder has the first deliveries that did not follow their predecessor's.
	disorder []order
	strays   []string
	// pause is the longest time of the round for which a partition brought no new order.
	pause time.Duration
}

func newOrderBook(t *testing.T) *orderBook {
	b := &orderBook{
		seen: map[order]bool{}, latest: map[string]int{}, home: map[string]string{}, lastNews: map[string]time.Time{}, strays: map[string]bool{},
	}
	endpoint := unstartedSink(t, nil)
	endpoint.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var data struct{ Body order }
		if err := json.NewDecoder(r.Body).Decode(&data); err != nil {
			// A killed consumer's request may be cut short.
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		b.enter(data.Body, r.Header.Get("Partition"))
	})
	endpoint.Start()
	b.url = endpoint.URL
	return b
}

func (b *orderBook) enter(o order, partition string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if home, known := b.home[o.Customer]; known && home != partition {
		b.strays[o.Customer] = true
	}
	if b.home[o.Customer] = partition; b.seen[o] {
		b.counts.repeats++
		return
	}
	if o.Number != b.latest[o.Customer]+1 {
		b.counts.disorder = append(b.counts.disorder, o)
	}
	if last, known := b.lastNews[partition]; known {
		b.counts.pause = max(b.counts.pause, time.Since(last))
	}
	b.seen[o], b.latest[o.Customer], b.lastNews[partition] = true, o.Number, time.Now()
}

func (b *orderBook) beginRound() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.counts.pause = 0
	for partition := range b.lastNews {
		b.lastNews[partition] = time.Now()
	}
}

func (b *orderBook) tally() orderTally {
	b.mu.Lock()
	defer b.mu.Unlock()
	tally := b.counts
	tally.consumed, tally.partitions, tally.strays = len(b.seen), len(b.lastNews), slices.Sorted(maps.Keys(b.strays))
	return tally
}

// await waits for a number of different orders, for as long as new ones keep coming.
func (b *orderBook) await(t *testing.T, count int) orderTally {
	t.Helper()
	for consumed := b.tally().consumed; consumed < count; consumed = b.tally().consumed {
		eventually(t, fmt.Sprint("the last ", count-consumed, " of ", count, " orders"), func() bool { return b.tally().consumed > consumed })
	}
	return b.tally()
}

func (b *orderBook) lacks(orders []order) []order {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(orders), func(o order) bool { return b.seen[o] })
}
