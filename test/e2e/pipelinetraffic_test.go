//go:build e2e && stress

package e2e

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

// steadyRate is in events a second, for the webhook and for each channel.
const steadyRate = 100

// eventPath is one way from a sender to a receiver.
type eventPath struct {
	name               string
	delivered, refused func() int
	// owed takes what has been acknowledged by now. Its result counts how much of that has yet to arrive.
	owed func() func() int
}

func channelPath(name string, traffic *load, receiver *sink) eventPath {
	return eventPath{
		name: name,
		delivered: func() int {
			receiver.mu.Lock()
			defer receiver.mu.Unlock()
			return len(receiver.seen)
		},
		refused: func() (count int) {
			traffic.mu.Lock()
			defer traffic.mu.Unlock()
			for _, times := range traffic.refusals {
				count += times
			}
			return count
		},
		owed: func() func() int {
			traffic.mu.Lock()
			defer traffic.mu.Unlock()
			ids := slices.Clone(traffic.acknowledged)
			return func() int {
				ids = slices.DeleteFunc(ids, func(id string) bool { return receiver.count(id) > 0 })
				return len(ids)
			}
		},
	}
}

func orderPath(name string, senders *shoppers, refusals *atomic.Int64, book *orderBook) eventPath {
	return eventPath{
		name:      name,
		delivered: func() int { return book.tally().consumed },
		refused:   func() int { return int(refusals.Load()) },
		owed: func() func() int {
			senders.mu.Lock()
			defer senders.mu.Unlock()
			orders := slices.Clone(senders.placed)
			return func() int {
				orders = book.lacks(orders)
				return len(orders)
			}
		},
	}
}

// keepOrdering has the customers take turns until the test ends, and returns the count of refused requests.
func (s *shoppers) keepOrdering() *atomic.Int64 {
	const turn = time.Second / steadyRate
	var senders sync.WaitGroup
	var refusals atomic.Int64
	s.t.Cleanup(senders.Wait)
	for customer := range customers {
		time.Sleep(turn)
		senders.Go(func() {
			next := order{Customer: fmt.Sprint("c", customer), Number: 1, Total: 25}
			every(s.t.Context(), customers*turn, func() {
				if postJSON(s.t, s.client, s.url, next.String()) != ok {
					refusals.Add(1)
					return
				}
				s.note(next)
				next.Number++
			})
		})
	}
	return &refusals
}

func every(ctx context.Context, interval time.Duration, do func()) {
	for ticks := time.Tick(interval); ctx.Err() == nil; <-ticks {
		do()
	}
}

// disturbance is what a path has gone through since it began to be watched.
type disturbance struct {
	refused int
	// pause is the longest time for which nothing new arrived.
	pause time.Duration
}

// watch returns a function that ends the watch.
func (p eventPath) watch(t *testing.T) func() disturbance {
	ctx, stop := context.WithCancel(t.Context())
	refused, delivered, news := p.refused(), p.delivered(), time.Now()
	var seen disturbance
	var watching sync.WaitGroup
	watching.Go(func() {
		every(ctx, 50*time.Millisecond, func() {
			seen.pause = max(seen.pause, time.Since(news))
			if now := p.delivered(); now > delivered {
				delivered, news = now, time.Now()
			}
		})
	})
	return func() disturbance {
		stop()
		watching.Wait()
		seen.refused = p.refused() - refused
		return seen
	}
}

// awaitFlow waits for each path to deliver a number of seconds' worth of events.
func awaitFlow(t *testing.T, seconds int, paths ...eventPath) {
	t.Helper()
	wanted := make([]int, len(paths))
	for i, p := range paths {
		wanted[i] = p.delivered() + seconds*steadyRate
	}
	for i, p := range paths {
		eventually(t, "events to arrive by the "+p.name, func() bool { return p.delivered() >= wanted[i] })
	}
}

// awaitAcknowledged fails if an event that has been acknowledged so far never arrives.
func (p eventPath) awaitAcknowledged(t *testing.T) {
	t.Helper()
	missing := p.owed()
	// A backlog may take any time, as long as it shrinks.
	for left := missing(); left > 0; left = missing() {
		eventually(t, fmt.Sprint("the last ", left, " acknowledged events of the ", p.name), func() bool { return missing() < left })
	}
}
