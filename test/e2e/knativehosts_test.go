//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// It replaces a Service that all Brokers share, so it runs alone.
func TestKnativesBrokerHostIsMadeOrAdoptedAndLeadsToEveryBroker(t *testing.T) {
	const host = "service/broker-ingress"
	s, knative, sink := newSpace(t), space{t, "knative-eventing"}, newSink(t, nil)
	s.apply(`{apiVersion: eventing.knative.dev/v1, kind: Broker, metadata: {name: b}}`)
	s.apply(`{apiVersion: eventing.knative.dev/v1, kind: Trigger, metadata: {name: t}, spec: {broker: b, subscriber: {uri: %q}}}`, sink.URL)
	s.awaitReady("broker/b", "trigger/t")
	arrives := func(authority string) {
		t.Helper()
		eventually(t, authority+" to take an event", func() bool { return send(t, "http://"+authority+"/"+s.name+"/b", authority) == accepted })
		assert.Equal(t, 1, sink.count(authority))
	}
	eventually(t, "the host", func() bool { return knative.exists(host) })
	arrives("broker-ingress.knative-eventing.svc.cluster.local")

	t.Cleanup(func() {
		knative.kubectl("delete", host)
		eventually(t, "the host to be made again", func() bool { return knative.field(host, ".spec.type") == "ExternalName" })
	})
	_, err := knative.try(asYAML(`{apiVersion: v1, kind: Service, metadata: {name: broker-ingress}, spec: {
		selector: {eventing.knative.dev/brokerRole: ingress}, ports: [{name: http, port: 80, targetPort: 8080}]}}`), "replace", "-f-")
	require.NoError(t, err)
	ip := knative.field(host, ".spec.clusterIP")
	eventually(t, "the adoption", func() bool { return strings.Contains(knative.field(host, ".spec.selector"), "millrace.dev/taken-over") })
	arrives(ip)
}
