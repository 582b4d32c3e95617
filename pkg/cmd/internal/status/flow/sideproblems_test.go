package flow

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func TestUnfinishedEventsAreProblemsOfObjectsThatAreReady(t *testing.T) {
	const (
		isReady = `{type: Deployed, status: "True"}, {type: Ready, status: "True"}`
		failed  = `{type: NoFailedEvents, status: "False", severity: Warning, reason: EventsFailed, message: "trigger/call: 2 failed. To deal with them, retry"}`
		held    = `{type: EventsAccepted, status: "False", severity: Warning, reason: Failing, message: "trigger/call: held"}`
		gap     = `{type: NoEventsMissed, status: "False", severity: Warning, reason: Gap, message: "dropped"}`
		stuck   = `{type: Deployed, status: "True"}, {type: Ready, status: "False", reason: TriggerFailing, message: "trigger/call: held"},
			{type: Triggering, status: "False", message: "trigger/call: held"}, ` + held
	)
	with := func(conditions string) string { return fmt.Sprintf("status: {conditions: [%s]}", conditions) }
	toApp := func(conditions string) string {
		return sub("a", ref(kinds.EventSource, "hook"), to(kinds.Service, "app"), with(conditions))
	}
	for name, c := range map[string]struct{ objects, want []string }{
		"each is one": {
			[]string{toApp(isReady + "," + failed + "," + held + "," + gap), app, appPods},
			[]string{"subscription/a EventsFailed", "subscription/a Failing", "subscription/a Gap"},
		},
		"a subscriber that is down explains held events, but not failed ones": {
			[]string{toApp(isReady + "," + failed + "," + held), app},
			[]string{"subscription/a EventsFailed", "service/app NoReadyEndpoints > subscription/a"},
		},
		"a Sensor's held events are told once": {
			[]string{sensor("hook", "placed", "status: {failingTriggers: [call], conditions: ["+stuck+","+failed+"]}"), app, appPods},
			[]string{"sensor/s TriggerFailing > trigger/s/call", "sensor/s EventsFailed"},
		},
	} {
		g := Build(inventory(t, append(c.objects, bus, source+ready)...))
		assert.Equal(t, c.want, summaries(g), name)
	}

	triggering := `{type: Triggering, status: "False", message: "trigger/call: 2 failed. To deal with them, retry"}`
	g := Build(inventory(t, bus, source+ready, app, appPods, sensor("hook", "placed", with(isReady+","+failed+","+triggering))))
	require.Equal(t, []string{"sensor/s EventsFailed"}, summaries(g))
	assert.Equal(t, "trigger/call: 2 failed", g.Problems[0].Cause)
	assert.Contains(t, g.Problems[0].Fix, "millrace events -n shop sensor/s --state failed")
	for _, n := range g.Nodes {
		assert.Equal(t, Ready, n.State, n.ID)
		assert.Empty(t, n.Warnings, n.ID)
	}
}

func TestABusThatAReaderFillsIsAProblem(t *testing.T) {
	g := Build(inventory(t, `eb/default status: {conditions: [{type: Ready, status: "True"},
		{type: RoomLeft, status: "False", reason: Filling, message: "sensor/slow holds 60%"}]}`))
	require.Equal(t, []string{"eventbus/default Filling"}, summaries(g))
	assert.Equal(t, "sensor/slow holds 60%", g.Problems[0].Cause)
	assert.Contains(t, g.Problems[0].Fix, "give the bus more room")
}

func TestRefusedRequestsAndAbsentPathsAreProblemsOfObjectsThatAreReady(t *testing.T) {
	status := func(conditionType, reason string) string {
		return fmt.Sprintf(`status: {conditions: [{type: Deployed, status: "True"}, {type: Ready, status: "True"},
			{type: %s, status: "False", reason: %s, message: why}]}`, conditionType, reason)
	}
	g := Build(inventory(t, bus, source+status("RequestsAuthenticated", "AuthenticationFailing"), app, appPods,
		sensor("hook", "placed", status("FilterPathsFound", "PathAbsent"))))
	require.Equal(t, []string{"eventsource/hook AuthenticationFailing", "sensor/s PathAbsent"}, summaries(g))
	assert.Contains(t, g.Problems[0].Fix, "give the sender the value")
	assert.Contains(t, g.Problems[1].Fix, "kubectl edit -n shop sensor/s")
}
