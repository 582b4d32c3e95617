//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASensorThatStartsLateFillsTheBusWhichRefusesUntilItHasCaughtUp(t *testing.T) {
	t.Parallel()
	s, client, receiver := newSpace(t), newClient(t), newTarget(t)
	s.object("Sensor", "act", onHook+`, template: {nodeSelector: {%s: "true"}},
		triggers: [{template: {name: post, http: {url: %q, method: POST, payload: [`+fromBody+`]}}}]`, s.name, receiver.URL, "n", "number")
	s.bus(`jetstream: {replicas: 1, settings: "max_file_store: 16MB"}`)
	s.object("EventSource", "in", hookSpec)
	// It has a position, and so must not hold the bus as one that is awaited.
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: Subscription, metadata: {name: prompt},
		spec: {channel: {apiVersion: argoproj.io/v1alpha1, kind: EventSource, name: in}, subscriber: {uri: %q}}}`, newTarget(t).URL)
	s.awaitReady("sub/prompt")
	url := s.hookURL("in")
	eventually(t, "the server to hear of the readers", func() bool {
		awaited, _ := os.ReadFile(fmt.Sprintf("/proc/%d/root/etc/nats-config/awaited.json", s.pods(busPods)[0].PID()))
		return strings.Contains(string(awaited), "trigger post") && strings.Contains(string(awaited), "prompt")
	})

	taken := 0
	post := func() string {
		answer := postJSON(t, client, url, fmt.Sprintf(`{"n": "%d", "padding": %q}`, taken, strings.Repeat("x", 100<<10)))
		if answer == ok {
			taken++
		}
		return answer
	}
	answer := ok
	for ; answer == ok; answer = post() {
		require.Less(t, taken, 200, "the bus does not push back")
	}
	assert.Contains(t, answer, "503")
	assert.Contains(t, s.awaitCondition("eb/default", "RoomLeft", "False Full"), "Sensor "+s.name+"/act, trigger post")

	s.kubectl("label", "nodes", "--all", s.name+"=true")
	t.Cleanup(func() { _, _ = s.try("", "label", "nodes", "--all", s.name+"-") })
	eventually(t, "room on the bus", func() bool { return post() == ok })
	for n := range taken {
		receiver.await(t, fmt.Sprintf(`{"number":"%d"}`, n))
	}
	eventually(t, "the warning to end", func() bool { return !strings.Contains(s.kubectl("get", "eb/default", "-o", "yaml"), "RoomLeft") })
}
