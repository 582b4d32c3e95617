package calendar

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	clocktesting "k8s.io/utils/clock/testing"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
)

var noon = time.Date(2026, time.March, 7, 12, 0, 0, 0, time.UTC)

type pod struct {
	*sourcetest.Sink

	t        *testing.T
	clock    *clocktesting.FakeClock
	listener source.Listener
}

func standby(t *testing.T, now time.Time, env source.Env, spec eventsv1alpha1.CalendarSource) *pod {
	t.Helper()
	clock := clocktesting.NewFakeClock(now)
	env.Clock = clock
	listener, err := New(env, spec)
	require.NoError(t, err)
	return &pod{t: t, clock: clock, listener: listener}
}

func (p *pod) activate() *pod {
	p.Sink = sourcetest.Start(p.t, p.listener)
	return p
}

func (p *pod) awaitSleep() {
	p.t.Helper()
	require.Eventually(p.t, p.clock.HasWaiters, time.Minute, time.Millisecond)
}

func (p *pod) pass(d time.Duration) {
	p.t.Helper()
	p.awaitSleep()
	p.clock.Step(d)
}

// fired returns the UTC times of all events, once the listener has nothing more to do.
func (p *pod) fired(layout string) (times []string) {
	p.t.Helper()
	p.awaitSleep()
	for _, event := range p.Events() {
		var body payload
		require.NoError(p.t, json.Unmarshal(event.Payload, &body))
		slot, err := time.Parse("2006-01-02 15:04:05 -0700 MST", body.EventTime)
		require.NoError(p.t, err)
		times = append(times, slot.Format(layout))
	}
	return times
}

func TestASlotFiresOnceAndNotEarlyWithItsOwnTime(t *testing.T) {
	t.Parallel()
	env := source.Env{Metadata: map[string]string{"team": "a"}}
	p := standby(t, noon, env, eventsv1alpha1.CalendarSource{Schedule: "30 * * * *", Timezone: "Europe/Paris"}).activate()
	p.pass(30*time.Minute - time.Millisecond)
	assert.Empty(t, p.fired(time.TimeOnly))
	p.pass(7 * time.Second)
	event := p.Next()
	assert.JSONEq(t, `{"eventTime": "2026-03-07 12:30:00 +0000 UTC", "metadata": {"team": "a"}}`, string(event.Payload))
	assert.Equal(t, "2026-03-07T12:30:00Z", event.Key)

	p.pass(-time.Minute)
	p.pass(2 * time.Minute)
	assert.Len(t, p.fired(time.TimeOnly), 1, "a clock that was set back repeats nothing")
}

func TestADailySlotFiresOnTheDayThatSkipsItsHour(t *testing.T) {
	t.Parallel()
	p := standby(t, noon, source.Env{}, eventsv1alpha1.CalendarSource{Schedule: "30 2 * * *", Timezone: "America/New_York"}).activate()
	p.pass(24 * time.Hour)
	p.pass(24 * time.Hour)
	assert.Equal(t, []string{"Mar 8 07:00", "Mar 9 06:30"}, p.fired("Jan 2 15:04"))
}

func TestAnExcludedDayIsADayOfTheTimeZone(t *testing.T) {
	t.Parallel()
	p := standby(t, noon, source.Env{}, eventsv1alpha1.CalendarSource{
		Interval: "6h", Timezone: "Asia/Tokyo", ExclusionDates: []string{"EXDATE:20260308T230000Z"},
	}).activate()
	p.pass(24 * time.Hour)
	p.pass(12 * time.Hour)
	assert.Equal(t, []string{"Mar 8 18:00", "Mar 9 00:00"}, p.fired("Jan 2 15:04"))
}

func TestSlotsThatFallDueInAnOutageFireInOrder(t *testing.T) {
	t.Parallel()
	p := standby(t, noon, source.Env{}, eventsv1alpha1.CalendarSource{Interval: "1m"}).activate()
	p.Block()
	p.pass(time.Minute)
	p.AwaitBlocked()
	p.clock.Step(time.Minute)
	p.Refuse()
	_ = p.AwaitFailure(sourcetest.ErrRefused.Error())
	p.clock.Step(time.Minute)
	p.Unblock()
	assert.Equal(t, []string{"12:01", "12:02", "12:03"}, p.fired("15:04"))
}

func TestSlotsFireHoweverLateTheyAre(t *testing.T) {
	t.Parallel()
	p := standby(t, noon, source.Env{}, eventsv1alpha1.CalendarSource{Interval: "12h"}).activate()
	p.awaitSleep()
	p.Stop()
	p.clock.Step(49 * time.Hour)
	assert.Equal(t, []string{"Mar 8 00:00", "Mar 8 12:00", "Mar 9 00:00", "Mar 9 12:00"}, p.activate().fired("Jan 2 15:04"))
	assert.Empty(t, p.Skipped())
}

func TestAnExclusionThatIsRemovedAfterItsDayFiresNothing(t *testing.T) {
	t.Parallel()
	spec := eventsv1alpha1.CalendarSource{Interval: "24h", ExclusionDates: []string{"EXDATE:20260308T000000Z"}}
	old := standby(t, noon, source.Env{}, spec).activate()
	old.pass(24 * time.Hour)
	old.awaitSleep()
	spec.ExclusionDates = nil
	next := standby(t, noon.Add(24*time.Hour), source.Env{}, spec)
	next.Sink = old.HandOver(next.listener)
	assert.Empty(t, next.fired(time.DateOnly))
}

func TestPodsAgreeOnSlotsAndAHandoverMissesNone(t *testing.T) {
	t.Parallel()
	spec := eventsv1alpha1.CalendarSource{Interval: "10s"}
	old := standby(t, noon.Add(3*time.Second), source.Env{}, spec).activate()
	old.pass(20 * time.Second)
	assert.Equal(t, []string{"12:00:10", "12:00:20"}, old.fired(time.TimeOnly))

	successor := standby(t, noon.Add(17*time.Second), source.Env{}, spec)
	successor.clock.Step(15 * time.Second)
	assert.Equal(t, []string{"12:00:20", "12:00:30"}, successor.activate().fired(time.TimeOnly))
	assert.Equal(t, old.Events()[1].Key, successor.Events()[0].Key, "the bus can tell that it is a repeat")
}

func TestALongStandbyLooksBackOnlyBriefly(t *testing.T) {
	t.Parallel()
	p := standby(t, noon, source.Env{}, eventsv1alpha1.CalendarSource{Interval: "20s"})
	p.clock.Step(time.Hour)
	assert.Equal(t, []string{"12:59:40", "13:00:00"}, p.activate().fired(time.TimeOnly))
}

func TestAPositionSparesWhatWasFiredAndNothingElse(t *testing.T) {
	t.Parallel()
	for position, want := range map[string][]string{
		"2026-03-07T11:59:40Z": {"12:00:00"},
		"2026-03-07T11:58:40Z": {"11:59:00", "11:59:20", "11:59:40", "12:00:00"},
		"2026-03-08T00:00:00Z": nil,
		"damaged":              nil,
	} {
		p := standby(t, noon, source.Env{}, eventsv1alpha1.CalendarSource{Interval: "20s"})
		p.listener.(source.Resumer).Resume(position)
		assert.Equal(t, want, p.activate().fired(time.TimeOnly), position)
		assert.Equal(t, "2026-03-07T12:00:00Z", p.Position())
	}
}

func TestSlotsThatASpecWithoutCatchupLeavesOutAreCounted(t *testing.T) {
	t.Parallel()
	for position, want := range map[string]int{"2026-03-07T10:00:00Z": 1, "2026-03-07T11:00:00Z": 0} {
		p := standby(t, noon.Add(-time.Minute), source.Env{}, eventsv1alpha1.CalendarSource{
			Interval: "1h", Persistence: &eventsv1alpha1.CalendarPersistence{Catchup: &eventsv1alpha1.Catchup{}},
		})
		p.listener.(source.Resumer).Resume(position)
		assert.Empty(t, p.activate().fired(time.TimeOnly))
		assert.Len(t, p.Skipped(), want, position)
	}
}
