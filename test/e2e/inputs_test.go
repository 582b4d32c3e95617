//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestStatusShowsAWrongTokenAndAnAbsentPathUntilAnEventGetsThrough(t *testing.T) {
	t.Parallel()
	s, client := newEditor(t).space, newClient(t)
	user := "editor-of-" + s.name
	s.object("EventBus", "default", oneBus)
	s.kubectl("create", "secret", "generic", "hook", "--from-literal=token=right")
	s.object("EventSource", "in", `service: {ports: [{port: 12000}]},
		webhook: {hook: {port: "12000", endpoint: /hook, method: POST, authSecret: {name: hook, key: token}}}`)
	s.object("Sensor", "act", `triggers: [{template: {name: log, log: {}}}],
		dependencies: [{name: hook, eventSourceName: in, eventName: hook, filters: {data: [{path: body.sum, type: number, value: ["1"]}]}}]`)
	hook := s.hookURL("in")
	s.awaitCurrent("sensor/act")
	assertProblem := func(want string) {
		out, code := s.cli(user, "", "status")
		assert.Equal(t, 1, code)
		assert.Regexp(t, want, out)
	}

	require.Equal(t, "401 Unauthorized", postJSON(t, client, hook, `{}`, "Authorization", "Bearer wrong"))
	s.awaitCondition("es/in", "RequestsAuthenticated", "False AuthenticationFailing: webhook/hook")
	assertProblem(`(?s)eventsource/in \(AuthenticationFailing\).*authSecret.*give the sender`)

	for range 3 {
		require.Equal(t, ok, postJSON(t, client, hook, `{"total": 1}`, "Authorization", "Bearer right"))
	}
	s.awaitCondition("sensor/act", "FilterPathsFound", "False PathAbsent: dependency/hook")
	assertProblem(`(?s)sensor/act \(PathAbsent\).*body\.sum.*correct the path`)

	require.Equal(t, ok, postJSON(t, client, hook, `{"sum": 1}`, "Authorization", "Bearer right"))
	s.awaitNoProblem(user)
	assert.Regexp(t, "[0-9a-f]{16}", s.field("es/in", ".status.confirmed"))
}

func TestAResourceSourceSeesALabelChangeAndNoSecretValue(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	b := s.bus(oneBus)
	s.allow("list,watch", "secrets")
	s.object("EventSource", "in", `resource: {done: {namespace: %s, version: v1, resource: secrets, eventTypes: [ADD, UPDATE, DELETE],
		filter: {labels: [{key: phase, value: Succeeded}]}}}`, s.name)
	s.awaitCurrent("es/in")
	for _, phase := range []string{"Running", "Succeeded"} {
		s.apply(`{apiVersion: v1, kind: Secret, metadata: {name: job, labels: {phase: %s}}, stringData: {key: hunter2}}`, phase)
	}
	payload := string(b.await("done", `"type":"UPDATE"`).Data())
	assert.Regexp(t, `"body":.*"phase":"Succeeded".*"oldBody":.*"phase":"Running"`, payload)
	assert.NotRegexp(t, `hunter2|aHVudGVyMg`, payload)
	assert.Len(t, b.read(), 1)
}
