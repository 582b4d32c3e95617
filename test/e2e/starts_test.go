//go:build e2e

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATriggerGetsEverythingSinceTheApplyOrEditThatMadeIt(t *testing.T) {
	t.Parallel()
	s, client, first, added := newSpace(t), newClient(t), newTarget(t), newTarget(t)
	trigger := func(name string, to *target) string {
		return fmt.Sprintf(`{template: {name: %s, http: {url: %q, payload: [`+fromBody+`]}}}`, name, to.URL, "n", "num")
	}
	// The selector keeps the Sensor's pod away until the source has acknowledged events.
	const manifest, held = `{apiVersion: argoproj.io/v1alpha1, kind: %s, metadata: {name: %s}, spec: {%s}}`, `, template: {nodeSelector: {held: "true"}}`
	s.apply("%s", fmt.Sprintf(manifest, "EventBus", "default", oneBus)+"\n---\n"+fmt.Sprintf(manifest, "EventSource", "in", hookSpec)+"\n---\n"+
		fmt.Sprintf(manifest, "Sensor", "act", onHook+", triggers: ["+trigger("first", first)+"]"+held))

	sent := 0
	send := func(count int) {
		for range count {
			sent++
			eventually(t, "an acknowledgement", func() bool {
				return postJSON(t, client, "http://in-eventsource-svc."+s.name+".svc.cluster.local:12000/hook", fmt.Sprintf(`{"n": "%d"}`, sent)) == ok
			})
		}
	}
	awaitFrom := func(from int, receiver *target) {
		for n := from; n <= sent; n++ {
			receiver.await(t, fmt.Sprintf(`{"num":"%d"}`, n))
		}
	}
	send(50)
	s.object("Sensor", "act", "%s, triggers: [%s]", onHook, trigger("first", first))
	send(28)
	awaitFrom(1, first)
	s.awaitCurrent("sensor/act")

	s.object("Sensor", "act", "%s, triggers: [%s, %s]", onHook, trigger("first", first), trigger("added", added))
	send(20)
	awaitFrom(79, added)
	_, isOld := added.bodies.Load(`{"num":"1"}`)
	assert.False(t, isOld, "that was stored before the edit")
}

func TestStoredEventsWaitWhileTheirSubscribersServiceIsGone(t *testing.T) {
	t.Parallel()
	s, receiver, dead := newSpace(t), newSink(t, unhurried), newSink(t, unhurried)
	s.bus(oneBus)
	s.channel("next", receiver.URL)
	url := s.storedChannel("c")
	service := func() {
		s.apply(`{apiVersion: v1, kind: Service, metadata: {name: sink}, spec: {type: ExternalName, externalName: imc-dispatcher.%s.svc.cluster.local}}`, system)
	}
	service()
	s.subscribe("s", "c", fmt.Sprintf(`subscriber: {ref: {apiVersion: v1, kind: Service, name: sink}, uri: /%s/next}, delivery: {deadLetterSink: {uri: %q}}`, s.name, dead.URL))
	s.awaitReady("sub/s")

	s.kubectl("delete", "service/sink")
	s.awaitCondition("sub/s", "ReferencesResolved", "False")
	s.awaitCondition("sub/s", "DeliveryReady", "True")
	require.Equal(t, accepted, send(t, url, "waiting"))
	service()
	eventually(t, "the event", func() bool { return receiver.count("waiting")+dead.count("waiting") > 0 })
	assert.Zero(t, dead.count("waiting"))
}

func TestAnEntryWrittenByHandKeepsItsEventsWhenTheOneBeforeItIsRemoved(t *testing.T) {
	t.Parallel()
	s, first := newSpace(t), newSink(t, nil)
	second, open := gatedSink(t)
	s.bus(oneBus)
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {name: c, annotations: {%s: default}},
		spec: {subscribers: [{subscriberUri: %q}, {subscriberUri: %q}]}}`, busAnnotation, first.URL, second.URL)
	s.awaitReady("imc/c")
	url := s.address("imc/c")
	require.Equal(t, accepted, send(t, url, "early"))
	eventually(t, "the event", func() bool { return first.count("early") > 0 })

	s.kubectl("patch", "imc/c", "--type=json", "-p", `[{"op": "remove", "path": "/spec/subscribers/0"}]`)
	s.awaitCurrent("imc/c")
	eventually(t, "the one entry to be ready", func() bool { return s.field("imc/c", ".status.subscribers[*].ready") == "True" })
	open()
	eventually(t, "the second entry's event", func() bool { return second.count("early") > 0 })
}
