package readerstatus

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

var (
	orders = reasons.Object{Kind: "sensor", Namespace: "shop", Name: "orders"}
	noon   = time.Date(2026, 1, 2, 12, 0, 0, 0, time.UTC)
)

func TestMessagesGiveTheCountTheOldestIDAndTheCommands(t *testing.T) {
	messages := Describe(orders, PartsOf(map[string]podstatus.Reader{
		"mail": {Failed: podstatus.Unfinished{Count: 1, OldestID: "9"}, Gap: podstatus.Gap{Noticed: noon}},
		"job": {
			Failed: podstatus.Unfinished{Count: 3, OldestID: "7", Cause: "422"},
			Held:   podstatus.Unfinished{Count: 2, OldestID: strings.Repeat("x", 9999), Cause: strings.Repeat("y", 9999)},
			Gap:    podstatus.Gap{Messages: 5, Noticed: noon.Add(-time.Hour)},
		},
	}, "trigger/", "default"))
	assert.Equal(t, `trigger/job: 3 events have failed, the oldest with the id "7": 422; trigger/mail: 1 event has failed, with the id "9"`,
		reasons.WithoutFix(messages[NoFailedEvents], reasons.EventsFailed))
	assert.Regexp(t, "millrace retry.*millrace skip.*millrace events -n shop sensor/orders --state failed$", messages[NoFailedEvents])
	assert.Regexp(t, `^trigger/job: 2 events are held, the oldest with the id "x{128}": y{400}\. .* --state held$`, messages[EventsAccepted])
	assert.Equal(t, "trigger/mail: eventbus/default lost its storage, and with it whatever had not been read; noticed at 2026-01-02T12:00:00Z",
		messages[NoEventsMissed])
	assert.Empty(t, Describe(orders, []Part{{}}))
}

func TestAConditionEndsOnlyWhenASettledPodNoLongerReportsIt(t *testing.T) {
	var memory Memory
	var stored Messages
	held := Messages{EventsAccepted: "held"}
	for _, step := range []struct {
		second         int
		reporter       string
		reported, want Messages
		again          time.Duration
	}{
		{0, "a", held, held, 0},
		{100, "", nil, held, 0},
		{900, "", nil, held, 0},
		{901, "b", nil, held, settling},
		{905, "b", held, held, 0},
		{950, "b", nil, Messages{}, 0},
		{960, "b", held, held, 0},
		{970, "c", nil, held, settling},
		{985, "c", nil, Messages{}, 0},
	} {
		var again time.Duration
		stored, again = memory.Next(stored, step.reported, step.reporter, noon.Add(time.Duration(step.second)*time.Second))
		assert.Equal(t, step.want, stored, step.second)
		assert.Equal(t, step.again, again, step.second)
	}
}

func TestAGapStaysForADayWhicheverPodNoticedIt(t *testing.T) {
	gap := Describe(orders, []Part{{Reader: podstatus.Reader{Gap: podstatus.Gap{Messages: 1, Noticed: noon}}}})
	next, again := new(Memory).Next(gap, nil, "b", noon.Add(time.Hour))
	assert.Equal(t, gap, next)
	assert.Equal(t, 23*time.Hour, again)
	next, _ = new(Memory).Next(gap, nil, "", noon.Add(gapLife))
	assert.Empty(t, next)
}
