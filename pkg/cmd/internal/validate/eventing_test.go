package validate

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

const (
	ofBroker = "broker: o, " + toURL
	toSink   = "sink: {uri: 'http://a'}"
	oneStep  = "steps: [{uri: 'http://a'}]"
	aSensor  = "{ref: {apiVersion: argoproj.io/v1alpha1, kind: Sensor, name: o}}"
)

func ofClass(class string) string {
	return "annotations: {eventing.knative.dev/broker.class: " + class + "}"
}

func brokerDefaults(text string) string {
	return systemConfigMap("config-br-defaults", "default-br-config: '"+text+"'")
}

func TestEachRuleOfBrokersFlowsSourcesAndSinksIsReportedOnceAtItsField(t *testing.T) {
	as := func(version, text string) string {
		group, _, _ := strings.Cut(text, "/")
		_, rest, _ := strings.Cut(text, ", kind:")
		return group + "/" + version + ", kind:" + rest
	}
	const config, keyed = "config: {apiVersion: v1, kind: ConfigMap, name: c, namespace: millrace-system}", "annotations: {millrace.dev/partition-key: a}"
	const topic, job = "bootstrapServers: ['k:9092'], ", "job: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}}"
	assertLastFindings(t, [][2]string{
		{object("Broker", "", ""), ""},
		{object("Broker", "", "delivery: {backoffMax: PT0S}"), "Invalid: spec.delivery.backoffMax"},
		{object("Broker", "", "delivery: {deadLetterSink: {uri: 'ftp://a'}}"), "Invalid: spec.delivery.deadLetterSink: the scheme"},
		{object("Broker", ofClass("RabbitMQBroker"), ""), "Unsupported: metadata.annotations.eventing.knative.dev/broker.class"},
		{object("Broker", ofClass("KafkaNamespaced"), ""), "Unsupported: metadata.annotations"},
		{object("Broker", "namespace: millrace-system, "+durable, ""), "Unsupported: metadata.namespace"},
		{object("Broker", "", config), ""},
		{systemConfigMap("c", "channel-template-spec: '{apiVersion: messaging.knative.dev/v1beta1, kind: KafkaChannel}'") + object("Broker", "", config), "Invalid: spec.config"},
		{systemConfigMap("c", "") + object("Broker", ofClass("Kafka"), config), "Invalid: spec.config: configmap/c: data.bootstrap.servers"},
		{systemConfigMap("config-sugar", "trigger-selector: all"), "Invalid: data: configmap millrace-system/config-sugar: the key trigger-selector"},
		{brokerDefaults("clusterDefualt: {}"), "Invalid: data: key default-br-config"},
		{brokerDefaults("clusterDefault: {brokerClass: RabbitMQBroker}") + object("Broker", "", ""), "Unsupported: metadata.annotations"},

		{object("Trigger", "", ofBroker), ""},
		{object("Trigger", "", toURL), "Invalid: spec.broker: is required"},
		{object("Trigger", "", ofBroker+", filters: [{all: [{cesql: 'a = '}]}]"), "Invalid: spec.filters[0].all[0].cesql"},
		{object("Trigger", "", "broker: o, subscriber: "+aSensor), "Invalid: spec.subscriber: Sensor shop/o: that kind has no address"},
		{object("Trigger", "", "broker: o, subscriber: {uri: 'https://a', audience: a}"), "Warning: spec.subscriber.audience"},
		{object("Trigger", "", "broker: o, subscriber: {uri: 'http://169.254.20.10'}"), "Warning: spec.subscriber: 169.254.20.10"},
		{object("Trigger", "", "broker: o, subscriber: {ref: {apiVersion: eventing.knative.dev/v1, kind: Broker, name: o}}"), "Invalid: spec.subscriber"},
		{object("Trigger", keyed, ofBroker), ""},
		{object("Broker", "", "") + object("Trigger", keyed, ofBroker), "Warning: metadata.annotations"},
		{object("Namespace", "name: shop, "+durable, "") + object("Broker", "", "") + object("Trigger", keyed, ofBroker), ""},
		{object("Broker", ofClass("Kafka"), "") + object("Trigger", "annotations: {kafka.eventing.knative.dev/delivery.order: a}", ofBroker), "Invalid: metadata.annotations"},
		{object("Broker", ofClass("RabbitMQBroker"), "") + object("Trigger", "", ofBroker), "Unsupported: spec.broker"},

		{object("Sequence", "", oneStep), ""},
		{object("Sequence", "", "steps: [{uri: 'http://a'}, "+aSensor+"]"), "Invalid: spec.steps[1]: Sensor shop/o"},
		{object("Sequence", "", oneStep+", channelTemplate: {apiVersion: v1, kind: InMemoryChannel}"), "Invalid: spec.channelTemplate: no CRD"},
		{object("Sequence", "", oneStep+", "+inMemory+"spec: {deliver: {}}}"), "Warning: spec.channelTemplate.spec.deliver"},
		{object("InMemoryChannel", "name: o-kn-sequence-0", "") + object("Sequence", "", oneStep), "Invalid: metadata.name: needs the name o-kn-sequence-0"},
		{object("Parallel", "", "branches: [{"+toURL+", filter: {uri: 'ftp://a'}}]"), "Invalid: spec.branches[0].filter: the scheme"},

		{object("PingSource", "", toSink+", schedule: often"), "Invalid: spec.schedule"},
		{object("PingSource", "", "sink: "+aSensor), "Invalid: spec.sink: Sensor shop/o"},
		{object("SinkBinding", "", "sink: "+aSensor+", subject: {apiVersion: apps/v1, kind: Deployment, name: d}"), "Invalid: spec.sink: Sensor shop/o"},
		{object("JobSink", "", job), ""},
		{object("KafkaSink", "", topic+"topic: 'a b'"), "Invalid: spec.topic"},
		{object("KafkaSink", "namespace: millrace-system", topic+"topic: a"), "Unsupported: metadata.namespace"},

		{as("v1beta2", object("PingSource", "", toSink)), ""},
		{as("v1alpha2", object("PingSource", "", toSink)), "Unsupported: apiVersion: not supported; use sources.knative.dev/v1"},
		{as("v1", object("KafkaSource", "", topic+"topics: [a], "+toSink)), ""},
		{object("KafkaSource", "", topic+"topics: [a], "+toSink), ""},
		{as("v1beta1", object("EventType", "", "type: a")), ""},
		{as("v1beta3", object("EventType", "", "attributes: [{name: type, required: true, value: a}, {name: source, required: true}, "+
			"{name: id, required: true}, {name: specversion, required: true}]")), ""},

		{"{apiVersion: eventing.knative.dev/v1alpha1, kind: EventTransform}", "Unsupported: kind"},
		{"{apiVersion: sources.knative.dev/v1alpha1, kind: IntegrationSource}", "Unsupported: kind"},
		{"{apiVersion: sinks.knative.dev/v1alpha1, kind: IntegrationSink}", "Unsupported: kind"},
		{"{apiVersion: eventing.knative.dev/v1, kind: Triger}", "Invalid: kind: is unknown (did you mean Trigger?)"},
		{"{apiVersion: triggers.tekton.dev/v1beta1, kind: Trigger}", ""},
	})
}

func TestABrokerComesBackWithItsDefaults(t *testing.T) {
	result := resultsOf(t, object("Broker", "", "")+brokerDefaults("namespaceDefaults: {shop: {eventBus: kept}}"))[0]
	require.Equal(t, Valid, result.Verdict, result.Lines())
	retries, _, _ := unstructured.NestedInt64(result.Object.Object, "spec", "delivery", "retry")
	assert.Equal(t, int64(10), retries)
	assert.Equal(t, "kept", result.Object.GetAnnotations()[names.BusAnnotation])
}

func TestKnativesOwnManifestsAreValidOrSayWhyNot(t *testing.T) {
	root := os.Getenv("MILLRACE_PUBLIC_MANIFESTS")
	if root == "" {
		t.Skip("MILLRACE_PUBLIC_MANIFESTS is not set")
	}
	refused, valid := refusedBelow(t, filepath.Join(root, "knative-eventing"), ".")
	assert.Equal(t, map[string]string{
		"apiserver-to-transform.yaml": "Unsupported kind",
		"eventpolicy.yaml":            "Unsupported kind",
		// These have their faults as they were published.
		"jobsink-invalid.yaml":      "Invalid spec.job.spec.template.spec.restartPolicy",
		"trigger-two-dialects.yaml": "Invalid spec.filters[0]",
	}, refused)
	assert.GreaterOrEqual(t, valid, 19)
}
