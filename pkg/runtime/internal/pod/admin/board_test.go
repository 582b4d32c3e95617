package admin

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strconv"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

func ask(t *testing.T, board *Board, cursor string) (report podstatus.Report) {
	t.Helper()
	recorder := httptest.NewRecorder()
	board.ServeHTTP(recorder, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/status?cursor="+cursor, nil))
	assert.NoError(t, json.Unmarshal(recorder.Body.Bytes(), &report))
	return report
}

func TestAPollWaitsForAChangeAndReturnsOnlyThat(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		board := NewBoard()
		board.SetChannel(podstatus.Channel{Key: routes.Key{Name: "kept"}})
		board.SetChannel(podstatus.Channel{Key: routes.Key{Name: "removed"}})
		first := ask(t, board, "")
		assert.True(t, first.Complete)
		assert.Len(t, first.Channels, 2)

		answers := make(chan podstatus.Report, 1)
		go func() { answers <- ask(t, board, first.Cursor) }()
		synctest.Wait()
		assert.Empty(t, answers)

		board.SetChannel(podstatus.Channel{Key: routes.Key{Name: "removed"}, Removed: true})
		second := <-answers
		assert.False(t, second.Complete)
		assert.Equal(t, []podstatus.Channel{{Key: routes.Key{Name: "removed"}, Removed: true}}, second.Channels)
		assert.Equal(t, second.Cursor, ask(t, board, second.Cursor).Cursor, "without a change the poll ends empty")
	})
}

func TestACursorThatIsTooOldOrFromAnotherProcessGetsEverything(t *testing.T) {
	board := NewBoard()
	old := ask(t, board, "").Cursor
	for i := range keptChanges + 1 {
		board.SetChannel(podstatus.Channel{Key: routes.Key{Name: strconv.Itoa(i % 3)}})
	}
	for _, cursor := range []string{old, ask(t, NewBoard(), "").Cursor, "nonsense", board.epoch + "-1"} {
		report := ask(t, board, cursor)
		assert.True(t, report.Complete, cursor)
		assert.Len(t, report.Channels, 3)
	}
}
