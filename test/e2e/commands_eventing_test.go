//go:build e2e

package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnEditorSendsTailsRetriesAndReplaysThroughABrokerAndASequence(t *testing.T) {
	t.Parallel()
	var mended atomic.Bool
	s, step := newSpace(t), newSink(t, nil)
	picky := newSink(t, func(w http.ResponseWriter, _ *http.Request) {
		if !mended.Load() {
			w.WriteHeader(http.StatusUnprocessableEntity)
		}
	})
	user := "editor-of-" + s.name
	s.kubectl("create", "rolebinding", "editor", "--clusterrole=edit", "--user="+user)
	s.object("EventBus", "default", oneBus)
	s.apply(storedBroker)
	s.apply("%s", storedTrigger("bill", "order", picky.URL))
	s.apply(`{apiVersion: flows.knative.dev/v1, kind: Sequence, metadata: {name: s, annotations: {eventing.knative.dev/scope: namespace}},
		spec: {steps: [{uri: %q}]}}`, step.URL)
	s.apply(`{apiVersion: sources.knative.dev/v1, kind: PingSource, metadata: {name: p},
		spec: {schedule: "* * * * * *", sink: {ref: {apiVersion: eventing.knative.dev/v1, kind: Broker, name: b}}}}`)
	s.awaitReady("trigger/bill", "sequence/s", "pingsource/p")

	assert.Contains(t, s.mustCLI("", "", "tail", "pingsource/p", "--count=1", "--timeout=1m"), "dev.knative.sources.ping")
	assert.Contains(t, s.mustCLI(user, "", "tail", "broker/b", "--count=1", "--timeout=1m"), "dev.knative.sources.ping")
	for to, tailed := range map[string]string{"broker/b": "trigger/bill", "sequence/s": "sequence/s"} {
		tail := s.tail(user, tailed, "--count=1", "--timeout=1m")
		tail.await("tailing ", 1)
		s.mustCLI(user, "", "send", to, "--type=order", "--id=first")
		require.NoError(t, tail.cmd.Wait())
		assert.Contains(t, tail.output(), "order id=first")
	}
	assert.Equal(t, 1, step.count("first"))

	eventually(t, "the event to fail", func() bool { return strings.Contains(s.mustCLI(user, "", "events", "trigger/bill"), " failed ") })
	var status string
	eventually(t, "status to name the failed event", func() bool {
		status, _ = s.cli(user, "", "status")
		return strings.Contains(status, "Problem 1 of 1: trigger/bill (EventsFailed)")
	})
	assert.Regexp(t, `(?s)pingsource/p .*broker/b .*durable.*trigger/bill .*if type is order.*sequence/s .*step 0: http`, status)
	assert.NotContains(t, status, "kn-sequence")

	mended.Store(true)
	tried := picky.count("first")
	s.mustCLI(user, "", "retry", "trigger/bill", "--all")
	eventually(t, "the retry", func() bool { return picky.count("first") > tried })
	s.mustCLI(user, "", "replay", "trigger/bill", "--since=10m")
	eventually(t, "the replay", func() bool { return picky.count("first") > tried+1 })
}
