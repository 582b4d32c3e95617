//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRunawayScriptsFailTheirEventsAndASmallPodLives(t *testing.T) {
	t.Parallel()
	s, receiver := newEditor(t).space, newTarget(t)
	s.bus(oneBus)
	s.object("EventSource", "in", hookSpec)
	const call = `{template: {name: t%d, conditions: %s, http: {url: %q, payload: [{src: {dependencyName: %[2]s, dataTemplate: %[4]q}}]}}}`
	const hoard = `{{ define "t" }}{{ template "t" (print . "x") }}{{ end }}{{ template "t" (repeat 1000000 "x") }}`
	triggers := []string{fmt.Sprintf(call, 0, "sound", receiver.URL, "{{ .Input.sum }}"), fmt.Sprintf(call, 1, "sound", receiver.URL, hoard)}
	for _, runaway := range strings.Fields("jq jq jq jq jq jq lua lua lua") {
		triggers = append(triggers, fmt.Sprintf(call, len(triggers), runaway, receiver.URL, "unreached"))
	}
	s.object("Sensor", "act", `template: {container: {resources: {limits: {memory: 256Mi}}}}, dependencies: [
		{name: sound, eventSourceName: in, eventName: hook, transform: {jq: "{sum: ([range(100000)] | add)}"}},
		{name: jq, eventSourceName: in, eventName: hook, transform: {jq: "def f: try f catch f; f"}},
		{name: lua, eventSourceName: in, eventName: hook, transform: {script: "local t = {} while true do t[#t + 1] = {a = 1} end"}}],
		triggers: [%s]`, strings.Join(triggers, ", "))
	url := s.hookURL("in")
	s.awaitCurrent("sensor/act")

	require.Equal(t, ok, postJSON(t, newClient(t), url, `{}`))
	receiver.await(t, "4999950000")
	for _, failed := range s.awaitUnfinished("editor-of-"+s.name, "sensor/act", "failed", 10) {
		assert.Regexp(t, "memory|allowance|out of time", failed.Answer, failed.Part)
	}
	assert.Equal(t, "0", s.kubectl("get", "pods", "-l", sensorPods, "-ojsonpath={.items[*].status.containerStatuses[*].restartCount}"))
}
