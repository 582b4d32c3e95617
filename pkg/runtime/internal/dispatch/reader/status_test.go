package reader

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

func TestAReaderIsBehindUntilItHasFinishedTheOldEvents(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, func(context.Context, int) Verdict { time.Sleep(2 * time.Second); return Done })
		w.append(10, func(int) string { return "one" })
		reader := w.start()
		time.Sleep(1500 * time.Millisecond)
		assert.Equal(t, time.Unix(0, 0).UTC(), reader.Board.Shown().Behind)
		time.Sleep(showInterval)
		assert.Equal(t, time.Unix(5, 0).UTC(), reader.Board.Shown().Behind)
		time.Sleep(showInterval)
		assert.Zero(t, reader.Board.Shown())
	})
}

func TestAReaderThatFiltersOutOldEventsIsBehindAndOneThatKeepsUpIsNot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		reader := newWorld(t, nil).start()
		time.Sleep(inspectInterval / 2)
		for _, age := range []time.Duration{time.Hour, 0} {
			require.True(t, reader.Add(t.Context(), &bus.Record{Stored: time.Now().Add(-age)}, nil, 0))
			time.Sleep(inspectInterval)
			assert.Equal(t, age == 0, reader.Board.Shown().Behind.IsZero())
		}
	})
}
