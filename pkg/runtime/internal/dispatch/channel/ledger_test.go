package channel

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

func TestWhoHasARefusedEventIsForgottenPastTheLedgersSizeOrLifetime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g, r, served := newLedger(), &route{routeState: &routeState{}}, &lane{id: "served"}
		numbered := func(id int) []event.Event { return []event.Event{event.Event{}.With("id", strconv.Itoa(id))} }
		isKnown := func(id int) bool { return g.recall(r, numbered(id)).has(0, served) }
		for id := range ledgerEntries + 1 {
			g.remember(r, numbered(id), []errand{{lane: served, done: 1}}, nil)
		}
		assert.False(t, isKnown(0))

		time.Sleep(ledgerLifetime)
		assert.True(t, isKnown(1))
		time.Sleep(time.Millisecond)
		assert.False(t, isKnown(1))
	})
}
