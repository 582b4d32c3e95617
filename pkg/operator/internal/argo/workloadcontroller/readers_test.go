package workloadcontroller

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

var three = podstatus.Unfinished{Count: 3, OldestID: "7", Cause: "answered 422"}

func activeWith(name string, reader podstatus.Reader) *podstatus.Health {
	return &podstatus.Health{Active: true, Readers: map[string]podstatus.Reader{name: reader}}
}

func TestFailedEventsShowUntilTheyAreDealtWithAndHoldUpNoRollout(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		const message = `trigger/t: 3 events have failed, the oldest with the id "7": answered 422`
		failed := activeWith("t", podstatus.Reader{Failed: three})
		f.serve(logger)
		f.report(failed)
		assert.Regexp(t, "^False EventsFailed: "+message+".*millrace events -n ns sensor/x", f.condition("NoFailedEvents"))
		assert.Contains(t, f.condition("Triggering"), "False TriggerFailing: "+message)
		assert.Equal(t, isTrue, f.condition("Ready"))
		before := f.objects.Status("x")

		f.objects.Merge("x", `{spec: {loggingFields: {team: a}}}`)
		f.report(&podstatus.Health{})
		time.Sleep(time.Minute)
		f.finishRolloutAs(podstatus.Health{Active: true})
		f.report(failed)
		assert.Equal(t, isTrue, f.condition("Ready"))
		assert.EqualValues(t, 2, f.history().Current().Number)
		for _, conditionType := range []string{"NoFailedEvents", "Triggering"} {
			assert.Equal(t, before.Condition(conditionType), f.objects.Status("x").Condition(conditionType), "it never changed")
		}

		time.Sleep(time.Minute)
		f.report(&podstatus.Health{Active: true})
		assert.Empty(t, f.objects.Status("x").Condition("NoFailedEvents").Reason)
		assert.Equal(t, isTrue, f.condition("Triggering"))
	})
}

func TestATriggerThatMakesNoProgressIsNotReadyButRollsOut(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serve(logger)
		f.objects.Merge("x", `{spec: {loggingFields: {team: a}}}`)
		f.finishRolloutAs(*activeWith("t", podstatus.Reader{Held: three, Gap: podstatus.Gap{Messages: 4, Noticed: time.Now()}}))
		assert.Contains(t, f.condition("EventsAccepted"), `False Failing: trigger/t: 3 events are held, the oldest with the id "7"`)
		assert.Contains(t, f.condition("Ready"), "False TriggerFailing: trigger/t: 3 events are held")
		assert.Equal(t, isTrue, f.condition("Deployed"))
		assert.Equal(t, isTrue, f.condition("RolledOut"))

		f.finishRollout()
		assert.Contains(t, f.condition("EventsAccepted"), "False Failing", "the new pod may not have tried yet")
		time.Sleep(time.Minute)
		assert.Equal(t, isTrue, f.condition("Ready"))
		assert.Contains(t, f.condition("NoEventsMissed"), "False Gap: trigger/t: eventbus/default dropped 4 messages")
		time.Sleep(24 * time.Hour)
		assert.Empty(t, f.objects.Status("x").Condition("NoEventsMissed").Reason)
	})
}

func TestASourcesFailedEventsAreCountedOnceForAllItsPods(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		failed := activeWith("a", podstatus.Reader{Failed: three})
		f.serve(webhook)
		f.report(failed)
		f.addPod("True", *failed)
		assert.Regexp(t, "^False EventsFailed: event/a: 3 events have failed[^;]*; list .* eventsource/x", f.condition("NoFailedEvents"))
		assert.Equal(t, isTrue, f.condition("Listening"))
		assert.Equal(t, isTrue, f.condition("Ready"))
	})
}
