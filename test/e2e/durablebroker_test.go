//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const storedBroker = `{apiVersion: eventing.knative.dev/v1, kind: Broker, metadata: {name: b, annotations: {millrace.dev/event-bus: default}}}`

// storedTrigger returns a Trigger of the Broker b. With a type of "" it takes every event.
func storedTrigger(name, eventType, url string) string {
	return fmt.Sprintf(`{apiVersion: eventing.knative.dev/v1, kind: Trigger, metadata: {name: %s},
		spec: {broker: b, filter: {attributes: {type: %q}}, subscriber: {uri: %q}}}`, name, eventType, url)
}

// replyWithSameID answers an event that is no reply with one of the type "reply".
func replyWithSameID(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Ce-Type") != "reply" {
		for name, value := range map[string]string{"Ce-Specversion": "1.0", "Ce-Id": r.Header.Get("Ce-Id"), "Ce-Source": "/replier", "Ce-Type": "reply"} {
			w.Header().Set(name, value)
		}
	}
}

func TestADurableBrokerOutlivesItsDispatcherAndLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	s, replier, replies, idle := newSpace(t), newSink(t, replyWithSameID), newSink(t, nil), newSink(t, nil)
	hung, open := gatedSink(t)
	b := s.bus(oneBus)
	s.apply(storedBroker)
	for _, trigger := range []string{
		storedTrigger("replier", "", replier.URL), storedTrigger("replies", "reply", replies.URL),
		storedTrigger("hung", "reply", hung.URL), storedTrigger("idle", "unsent", idle.URL),
	} {
		s.apply("%s", trigger)
	}
	s.awaitReady("broker/b", "trigger/replier", "trigger/replies", "trigger/hung", "trigger/idle")
	traffic := startLoadAt(t, s.address("broker/b"), 200)
	require.Len(t, b.channelStreams(), 1)

	require.NoError(t, syscall.Kill(s.pods(dispatcherPods)[0].PID(), syscall.SIGKILL))
	s.kubectl("delete", "dispatcherroutes", "--all")
	assert.NotEmpty(t, traffic.finishStored(t, replies), "the kill should have hit some senders")
	eventually(t, "the hung Trigger's backlog", func() bool { return len(s.field("trigger/hung", ".status.backlog")) >= len("100") })
	open()
	eventually(t, "the backlog to be delivered", func() bool {
		return !slices.ContainsFunc(traffic.acknowledged, func(id string) bool { return hung.count(id) == 0 })
	})
	assert.Zero(t, idle.count(traffic.acknowledged[0]))

	s.kubectl("delete", "broker/b")
	s.awaitGone("deployment/imc-dispatcher", "secret/imc-dispatcher-routes")
	assert.Empty(t, b.channelStreams())
}
