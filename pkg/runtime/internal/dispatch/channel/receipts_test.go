package channel

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

func TestWhoHasARefusedEventIsForgottenPastTheCachesSizeOrLifetime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, r, served := newReceiptCache(), &route{routeState: &routeState{}}, &queue{id: "served"}
		numbered := func(id int) []event.Event { return []event.Event{event.Event{}.With("id", strconv.Itoa(id))} }
		isKnown := func(id int) bool { return c.lookup(r, numbered(id)).has(0, served) }
		for id := range maxReceipts + 1 {
			c.record(r, numbered(id), []batchDelivery{{queue: served, has: []bool{true}}})
		}
		assert.False(t, isKnown(0))

		time.Sleep(receiptLifetime)
		assert.True(t, isKnown(1))
		time.Sleep(time.Millisecond)
		assert.False(t, isKnown(1))
	})
}
