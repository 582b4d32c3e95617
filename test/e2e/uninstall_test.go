//go:build e2e

package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/standin/lattice"
)

// uninstallSteps returns the commands that the manual gives.
func uninstallSteps(t *testing.T) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/install.md")
	require.NoError(t, err)
	_, section, _ := strings.Cut(string(page), "## Uninstalling")
	_, steps, found := strings.Cut(section, "```sh\n")
	require.True(t, found)
	steps, _, _ = strings.Cut(steps, "```")
	return steps
}

func TestUninstallingByTheManualKeepsTheDataAndBlocksNoDeletion(t *testing.T) {
	s, sys, aws := newSpace(t), systemSpace(t), newCloud(t, lattice.Options{})
	s.object("EventBus", "default", oneBus)
	s.object("EventSource", "in", `service: {ports: [{port: 12000}]}, webhook: {hook: {port: "12000", endpoint: /hook, method: POST}}`)
	s.object("Sensor", "out", `dependencies: [{name: d, eventSourceName: in, eventName: hook}], triggers: [{template: {name: log, log: {}}}]`)
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: Channel, metadata: {name: c, annotations: {millrace.dev/event-bus: default}}}`)
	s.subscribe("s", "c", `subscriber: {uri: "`+newSink(t, nil).URL+`"}`)
	s.apply("%s", policyFor("shop", "protocol: HTTP"))
	aws.exportShop(s, 1)
	s.rabbitSecret(brokers.RabbitMQ(t, nodeAddress, brokers.WithStreams()), brokers.Password)
	s.superStream("orders", 1)
	s.kubectl("annotate", "superstream/orders", "millrace.dev/deletion-policy=Delete")
	s.consumer("orders", `image: "localhost/pause:1"`)
	s.apply(`{apiVersion: eventing.knative.dev/v1, kind: Broker, metadata: {name: b}}`)
	const toBroker = `sink: {ref: {apiVersion: eventing.knative.dev/v1, kind: Broker, name: b}}`
	s.apply(`{apiVersion: sources.knative.dev/v1, kind: PingSource, metadata: {name: p}, spec: {%s}}`, toBroker)
	s.apply(`{apiVersion: sources.knative.dev/v1, kind: SinkBinding, metadata: {name: b},
		spec: {subject: {apiVersion: batch/v1, kind: CronJob, selector: {matchLabels: {app: none}}}, %s}}`, toBroker)

	guarded := []string{"sinkbinding/b", "eb/default", "es/in", "sensor/out", "sub/s", "superstream/orders", shopExport}
	objects := append([]string{"channel/c", "imc/c", "broker/b", "pingsource/p", consumerObject}, guarded...)
	s.awaitReady(objects...)
	for _, object := range guarded {
		eventually(t, "the finalizer of "+object, func() bool { return s.field(object, ".metadata.finalizers") != "" })
	}

	image := sys.field("deployment/millrace-operator", ".spec.template.spec.containers[0].image")
	t.Cleanup(func() {
		must(t, "", "../../hack/deploy", image)
		awaitDispatcher(t, 1)
	})
	must(t, "set -e; cd ../..\n"+uninstallSteps(t), "bash")

	assert.False(t, sys.exists("namespace/"+system))
	assert.NotContains(t, sys.kubectl("get", "clusterroles,clusterrolebindings,crds,mutatingadmissionpolicies,validatingadmissionpolicies", "-oname"), "millrace")
	for _, object := range append(objects, "targetgrouppolicy/shop") {
		assert.True(t, s.exists(object), object)
		assert.Empty(t, s.field(object, ".metadata.finalizers"), object)
	}
	assert.ElementsMatch(t, []string{"deployment.apps/shop", "statefulset.apps/eventbus-default-js", "service/shop", "service/eventbus-default-js-svc"},
		strings.Fields(s.kubectl("get", "deployments,statefulsets,services", "-oname")))
	assert.NotContains(t, s.kubectl("get", "serviceaccounts,rolebindings,poddisruptionbudgets", "-oname"), "imc-dispatcher")
	assert.True(t, s.exists("secret/imc-dispatcher-routes"), "a later install needs it to find the stored events")
	assert.Len(t, aws.groups(s, "shop"), 1)

	// With no operator, a finalizer that was left would hold this up for good.
	s.kubectl("delete", "namespace", s.name)
}
