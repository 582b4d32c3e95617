//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestASensorsReplicasShareATriggerAndKeepEachKeysOrderThroughACrash(t *testing.T) {
	t.Parallel()
	const keys = 24
	s, client := newEditor(t).space, newClient(t)
	var mu sync.Mutex
	// rounds has the number of rounds that have reached each key, and firers the pods' addresses.
	rounds, firers := [keys]int{}, map[string]bool{}
	receiver := unstartedSink(t, nil)
	receiver.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var event struct{ Key, Round int }
		if json.NewDecoder(r.Body).Decode(&event) != nil {
			return // Its sender was killed.
		}
		mu.Lock()
		defer mu.Unlock()
		assert.LessOrEqual(t, event.Round, rounds[event.Key], "an event of key %d has overtaken another", event.Key)
		host, _, _ := net.SplitHostPort(r.RemoteAddr)
		rounds[event.Key], firers[host] = max(rounds[event.Key], event.Round+1), true
		if event.Round == 0 {
			w.WriteHeader(http.StatusUnprocessableEntity)
		}
	})
	receiver.Start()

	s.bus(oneBus)
	s.object("EventSource", "in", hookSpec)
	s.apply(`{apiVersion: argoproj.io/v1alpha1, kind: Sensor,
		metadata: {name: act, annotations: {millrace.dev/partition-key: body.key, millrace.dev/partitions: "4"}},
		spec: {`+onHook+`, replicas: 2, triggers: [{atLeastOnce: true, template: {name: call, http: {url: %q,
		payload: [{src: {dependencyName: hook, dataKey: body}}]}}}]}}`, receiver.URL)
	url := s.hookURL("in")
	s.awaitCurrent("sensor/act")

	sent := 0
	sendRound := func() {
		for key := range keys {
			require.Equal(t, ok, postJSON(t, client, url, fmt.Sprintf(`{"key": %d, "round": %d}`, key, sent)))
		}
		sent++
	}
	locked := func(holds func() bool) bool {
		mu.Lock()
		defer mu.Unlock()
		return holds()
	}
	eventually(t, "both pods to fire", func() bool {
		sendRound()
		return locked(func() bool { return len(firers) == 2 })
	})
	allFailed := func() bool {
		return strings.Contains(s.condition("sensor/act", "NoFailedEvents"), fmt.Sprintf("trigger/call: %d events have failed", keys))
	}
	eventually(t, "status to count the failed events of both pods", allFailed)

	sendRound()
	require.NoError(t, syscall.Kill(s.pods(sensorPods)[0].PID(), syscall.SIGKILL))
	for range 10 {
		sendRound()
	}
	eventually(t, "every event", func() bool { return locked(func() bool { return slices.Min(rounds[:]) == sent }) })
	s.awaitUnfinished("editor-of-"+s.name, "sensor/act", "failed", keys)
	s.awaitReady("sensor/act")
	eventually(t, "status to count them still", allFailed)
}
