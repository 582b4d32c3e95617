package flow

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestATriggerIsShownAsFailingWhateverTheMessageSays(t *testing.T) {
	for name, c := range map[string]struct {
		message, failing string
		call, log        State
	}{
		"the message has no room for it":      {"trigger/call: refused; and 1 more", "call, log", NotReady, NotReady},
		"its held events are not mentioned":   {"trigger/call: refused", "call, log", NotReady, NotReady},
		"the message is reworded":             {"call fails", "call", NotReady, Ready},
		"a target's answer names another":     {"trigger/call: answered; trigger/log: no", "call", NotReady, Ready},
		"the status does not say which it is": {"trigger/call: refused", "", Unchecked, Unchecked},
	} {
		status := fmt.Sprintf(`status: {failingTriggers: [%s], conditions: [{type: Deployed, status: "True"},
			{type: Triggering, status: "False", reason: TriggerFailing, message: %q},
			{type: Ready, status: "False", reason: TriggerFailing, message: %[2]q}]}`, c.failing, c.message)
		g := Build(inventory(t, bus, source+ready, sensor("hook", "placed", status), app, appPods))
		states := map[string]State{}
		for _, n := range g.Nodes {
			states[n.Name] = n.State
		}
		assert.Equal(t, []State{NotReady, c.call, c.log}, []State{states["s"], states["s/call"], states["s/log"]}, name)
	}
}

func TestOneTriggersTargetDoesNotExplainTwoFailingTriggers(t *testing.T) {
	status := `status: {failingTriggers: [call, log], conditions: [{type: Deployed, status: "True"}, {type: Ready, status: "False", reason: TriggerFailing}]}`
	assert.Equal(t, []string{"sensor/s TriggerFailing > trigger/s/call > trigger/s/log", "service/app NoReadyEndpoints"},
		summaries(Build(inventory(t, bus, source+ready, sensor("hook", "placed", status), app))))
}
