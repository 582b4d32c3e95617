package bus_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func series(name string, first, last int) (ids []string) {
	for number := first; number <= last; number++ {
		ids = append(ids, fmt.Sprint(name, number))
	}
	return ids
}

func TestOnlyAnAcknowledgementMovesThePositionAndTheKeptRecords(t *testing.T) {
	inEachShop(t, func(t *testing.T, s *shop) {
		r := s.open(triggerOf("a"))
		s.send("a1", "a2")
		r.kept = bus.Kept{"held": r.take()}
		r.finish().expect("a2")
		s.send("a3")
		r.expect("a3")
		// The reader stores its position again when it reconnects.
		s.cut(true)
		s.cut(false)
		s.send("a4")
		r.expect("a4").stop()

		r = s.open(triggerOf("a"))
		require.Contains(t, r.kept, "held")
		assert.Equal(t, "a1", idOf(r.kept["held"]))
		r.kept = nil
		r.expect("a2", "a3").finish().stop()
		assert.Empty(t, s.open(triggerOf("a")).expect("a4").kept)
	})
}

func TestReconnectionsAheadOfTheAcknowledgementsRepeatAndSkipNothing(t *testing.T) {
	inEachShop(t, func(t *testing.T, s *shop) {
		r := s.open(triggerOf("a"))
		for round := range 3 {
			ids := series("a", 200*round+1, 200*round+200)
			s.send(ids[:100]...)
			r.expect(ids[:50]...)
			s.cut(true)
			s.send(ids[100:]...)
			s.cut(false)
			r.expect(ids[50:]...)
		}
		assert.Empty(t, r.reported())
	})
}

func TestTheBacklogCountsOnlyUnreadRecords(t *testing.T) {
	inEachShop(t, func(t *testing.T, s *shop) {
		r := s.open(triggerOf("a"))
		s.send("a1")
		r.expect("a1")
		s.send("a2", "a3", "a4")
		awaitValue(t, 3, r.Backlog)
		r.expect("a2", "a3", "a4")
		awaitValue(t, 0, r.Backlog)
	})
}

func TestANewReaderGetsEachEventFromItsStart(t *testing.T) {
	inEachShop(t, func(_ *testing.T, s *shop) {
		subscription := triggerOf("a", "b", "c")
		s.send("a1", "b1", "c1")
		subscription.Starts = map[bus.EventName]time.Time{named("a"): moment()}
		s.send("a2", "b2", "c2")
		subscription.Starts[named("b")] = moment()
		s.send("a3", "b3", "c3")

		s.open(subscription).expect("a2").finish().stop()
		// The starts are stored, and a later time for a known event changes nothing.
		subscription.Starts[named("a")] = moment()
		s.send("c4")
		s.open(subscription).expect("a3", "b3", "c4")
	})
}

func TestAnEventAddedToAReaderIsReadFromItsEditAndNothingRepeats(t *testing.T) {
	inEachShop(t, func(_ *testing.T, s *shop) {
		r, edited := s.open(triggerOf("a")), triggerOf("a", "b")
		s.send("a1", "b1")
		edited.Starts = map[bus.EventName]time.Time{named("b"): moment()}
		s.send("b2", "a2", "b3", "a3")
		r.expect("a1", "a2").finish().stop()

		s.open(edited).expect("b2").finish().stop()
		s.open(edited).expect("b3", "a3")
	})
}

func TestAnEventAddedToAReaderThatIsBehindGetsNothingFromBeforeItsEdit(t *testing.T) {
	inEachShop(t, func(_ *testing.T, s *shop) {
		s.open(triggerOf("a")).stop()
		s.send("a1", "b1", "c1")
		edited := triggerOf("a", "b", "c")
		edited.Starts = map[bus.EventName]time.Time{named("b"): moment()}
		s.send("b2", "c2")
		r := s.open(edited)
		s.send("c3")
		r.expect("a1", "b2", "c3")
	})
}

func TestAStartInTheFutureSkipsNoNewEvent(t *testing.T) {
	inEachShop(t, func(_ *testing.T, s *shop) {
		s.send("a1")
		subscription := triggerOf("a")
		subscription.Starts = map[bus.EventName]time.Time{named("a"): time.Now().Add(time.Hour)}
		s.open(subscription).stop()
		s.send("a2")
		s.open(subscription).expect("a2")
	})
}

func TestABatchStaysSmallOnABusThatTakesLargeMessages(t *testing.T) {
	t.Parallel()
	s := jetStreamShop(t, bustest.JetStream(t, func(options *server.Options) { options.MaxPayload = 32 << 20 }), "")
	r, sizes := s.open(wholeShop()), []int{600 << 10, 600 << 10, 3 << 20, 3 << 20, 600 << 10}
	for i, size := range sizes {
		require.NoError(t, s.source.Publish(t.Context(), bus.Message{ID: fmt.Sprint(i), Source: "shop", Subject: "a", Body: make([]byte, size)}))
	}
	for _, size := range sizes {
		assert.Len(t, r.take().Body, size)
		for _, record := range r.ahead {
			size += len(record.Body)
		}
		assert.LessOrEqual(t, size, bus.BatchBytes)
	}
}
