//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryPodFitsItsNamespacesLimitRangeAlsoWhenThatChanges(t *testing.T) {
	t.Parallel()
	s, subscriber := newSpace(t), newSink(t, nil)
	limit := func(memory string) {
		s.apply(`{apiVersion: v1, kind: LimitRange, metadata: {name: limits}, spec: {limits: [
			{type: Container, max: {memory: %s}, min: {cpu: 25m}, maxLimitRequestRatio: {memory: 8}},
			{type: Pod, max: {cpu: 1}}, {type: PersistentVolumeClaim, max: {storage: 1Gi}}]}}`, memory)
	}
	limit("1Gi")
	s.object("EventBus", "default", oneBus)
	s.object("EventSource", "in", `calendar: {tick: {interval: 1h}}`)
	s.object("Sensor", "out", `dependencies: [{name: d, eventSourceName: in, eventName: tick}], triggers: [{template: {name: log, log: {}}}]`)
	address := s.storedChannel("c", subscriber.URL)
	s.awaitReady("es/in", "sensor/out")
	sendLarge := func(id string) string {
		return post(newClient(t), newEvent(t.Context(), address, id, strings.NewReader(strings.Repeat("x", 5<<20))))
	}
	assert.Equal(t, accepted, sendLarge("large"))
	eventually(t, "the event", func() bool { return subscriber.count("large") == 1 })

	limit("256Mi")
	eventually(t, "pods with the new limit", func() bool {
		return s.field("pods", ".items[*].spec.containers[0].resources.limits.memory") == "256Mi 256Mi 256Mi 256Mi"
	})
	eventually(t, "the channel to take events", func() bool { return send(t, address, "small") == accepted })
	eventually(t, "the event", func() bool { return subscriber.count("small") > 0 })
	assert.Equal(t, "413 Request Entity Too Large", sendLarge("too large"), "a buffer of 64Mi takes events of 4Mi")
}

func TestAnAPIServerThatFailsIsAnErrorInTheLogAndThenShowsInStatus(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	s.channel("c")
	wasLogged := expectErrors(t, s.name+`.*failed calling webhook|failed calling webhook.*`+s.name)
	s.applyForTest(fmt.Sprintf(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: %[1]s},
		webhooks: [{name: down.example.com, sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {namespace: %[1]s, name: missing}},
			namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[1]s}},
			rules: [{apiGroups: [messaging.knative.dev], apiVersions: [v1], resources: [inmemorychannels], operations: [UPDATE]}]}]}`, s.name))
	eventually(t, "the webhook", func() bool {
		_, err := s.try("", "label", "imc/c", "a=b", "--dry-run=server")
		return err != nil
	})

	s.subscribe("s", "c", `subscriber: {uri: "`+newSink(t, nil).URL+`"}`)
	s.awaitCondition("sub/s", "Ready", "False PhysicalChannelSyncFailed: Internal error occurred")
	eventually(t, "the error in the log", wasLogged)
	s.kubectl("delete", "validatingwebhookconfiguration", s.name)
	s.awaitReady("sub/s")
}
