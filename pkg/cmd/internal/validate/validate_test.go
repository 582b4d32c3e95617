package validate

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/millrace-dev/millrace/pkg/internal/base/manifest"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// object returns one document. The metadata follows the name o, and the spec may be empty.
func object(kindName, metadata, spec string) string {
	apiVersion := "v1"
	for _, k := range kinds.Ours {
		if k.Kind == kindName {
			apiVersion = k.GroupVersion().String()
		}
	}
	if !strings.HasPrefix(metadata, "name: ") {
		metadata = "name: o, " + metadata
	}
	return "---\n{apiVersion: " + apiVersion + ", kind: " + kindName + ", metadata: {" + metadata + "}, spec: {" + spec + "}}\n"
}

func systemConfigMap(name, data string) string {
	return "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + ", namespace: millrace-system}, data: {" + data + "}}\n"
}

func resultsOf(t *testing.T, text string) []Result {
	t.Helper()
	objects, err := (&manifest.Files{Paths: []string{"-"}}).Read(strings.NewReader(text))
	require.NoError(t, err)
	results, err := Objects(t.Context(), objects, "shop")
	require.NoError(t, err)
	return results
}

const (
	toChannel  = "channel: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: o}, "
	toURL      = "subscriber: {uri: 'http://a'}"
	durable    = "annotations: {millrace.dev/event-bus: o}"
	inMemory   = "channelTemplate: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, "
	dottedHook = "eventBusName: o, webhook: {a.b: {port: '80', endpoint: /, method: POST}}"
	stream     = "name: o, rabbitmqClusterReference: {name: r}"
	consumer   = "superStreamReference: {name: o}, consumerPodSpec: "
	federated  = "annotations: {application-networking.k8s.aws/federation: amazon-vpc-lattice}"
	onService  = "targetRef: {group: '', kind: Service, name: o}"
)

func TestEachRuleIsReportedOnceAtItsField(t *testing.T) {
	kafka, jetStream := object("EventBus", "", "kafka: {url: 'k:9092'}"), object("EventBus", "", "jetstream: {}")
	twoPorts := object("Service", "", "ports: [{name: a, port: 1}, {name: b, port: 2}]")
	entries := func(metadata, list string) string {
		return object("InMemoryChannel", metadata, "subscribers: ["+list+"]")
	}
	settings := func(data string) string { return systemConfigMap("config-imc-event-dispatcher", data) }
	defaults := func(text string) string {
		return systemConfigMap("default-ch-webhook", "default-ch-config: '"+text+"'")
	}
	from := func(kind string) string { return object("Subscription", "", "channel: {name: o, "+kind+"}, "+toURL) }
	to := func(kind string) string {
		return object("Subscription", "", toChannel+"subscriber: {ref: {name: o, "+kind+"}}")
	}
	const entry, linkLocal = "{subscriberUri: 'http://a'}, ", "'http://169.254.20.10'"
	const namedAddress = "{ref: {apiVersion: v1, kind: Service, name: o, address: https}}"
	kafkaByDefault := defaults("clusterDefault: {apiVersion: messaging.knative.dev/v1beta1, kind: KafkaChannel}")
	assertLastFindings(t, [][2]string{
		{object("InMemoryChannel", "name: Upper", ""), "Invalid: metadata.name: Invalid value"},
		{object("InMemoryChannel", "labels: {a: 1}", ""), "Invalid: metadata: "},
		{object("InMemoryChannel", "lables: {}", ""), "Invalid: metadata.lables: is an unknown field (did you mean labels?)"},
		{object("InMemoryChannel", "", "delivery: {retry: many}"), "Invalid: spec.delivery.retry: Invalid value: \"string\": must be of type integer"},
		{object("InMemoryChannel", "", "delivery: {backoffDelay: 3s}"), "must be an ISO 8601 duration"},
		{object("InMemoryChannel", "", "delivery: null"), ""},
		{object("InMemoryChannel", "", "delivery: {deadLetterSink: {uri: 'ftp://a'}}"), "Invalid: spec.delivery.deadLetterSink: the scheme"},
		{object("InMemoryChannel", "annotations: {eventing.knative.dev/scope: world}", ""), "Invalid: metadata.annotations: annotation eventing.knative.dev/scope"},
		{object("InMemoryChannel", "annotations: {millrace.dev/eventbus: o}", ""), "Warning: metadata.annotations.millrace.dev/eventbus: has no effect on this kind (did you mean millrace.dev/event-bus?)"},
		{object("InMemoryChannel", "namespace: millrace-system, "+durable, ""), "Unsupported: metadata.namespace"},
		{object("InMemoryChannel", "", "delivery: {retry: 1, retry: 2}"), `Warning: line 2: key "retry" already set`},
		{jetStream + object("InMemoryChannel", durable, ""), ""},
		{kafka + object("Channel", durable, ""), ""},
		{object("Channel", "", "channelTemplate: {apiVersion: messaging.knative.dev/v1, kind: Channel}"), "Invalid: spec.channelTemplate: a Channel cannot"},
		{object("Channel", "", "channelTemplate: {apiVersion: messaging.knative.dev/v1beta1, kind: KafkaChannel, spec: {numPartitions: 3}}"), ""},
		{object("Channel", "", inMemory+"spec: {delivery: {retry: -1}}}"), "Invalid: spec.channelTemplate.spec.delivery.retry: is -1"},
		{object("Channel", "", inMemory+"spec: {deliver: {}}}"), "Warning: spec.channelTemplate.spec.deliver: is an unknown field (did you mean delivery?)"},
		{entries("", entry+entry), ""},
		{entries(durable, entry+entry), ""},
		{entries("", "{uid: u, replyUri: 'http://a'}, {uid: u, replyUri: 'http://b'}"), "Invalid: spec.subscribers[1]: uid: an earlier"},
		{entries("", entry+"{name: a}"), "subscriberUri or replyUri is required"},
		{entries("", "{replyUri: 'ftp://a'}"), "Invalid: spec.subscribers[0]: reply: the scheme"},
		{entries("", "{subscriberUri: 'https://a', subscriberCACerts: none}"), "Invalid: spec.subscribers[0]: subscriber: CACerts"},
		{entries("", "{subscriberUri: 'http://a', delivery: {timeout: PT0S}}"), "timeout"},
		{entries("", "{subscriberUri: 'http://a', delivery: {deadLetterSink: {ref: {apiVersion: v1, kind: Service, name: o}}}}"), "only a Subscription can use ref"},
		{entries("", "{subscriberUri: "+linkLocal+"}"), "Warning: spec.subscribers[0]: subscriber: 169.254.20.10"},
		{object("Channel", "", inMemory+"spec: {subscribers: [{name: a}]}}"), "subscriberUri or replyUri is required"},
		{object("Channel", "", inMemory+"spec: {subscribers: [{replyUri: 'ftp://a'}]}}"), "Invalid: spec.channelTemplate.spec.subscribers[0]: reply: the scheme"},
		{object("Channel", "", "delivery: {deadLetterSink: {uri: "+linkLocal+"}}"), "Warning: spec.delivery.deadLetterSink: 169.254.20.10"},
		{object("Subscription", "", toChannel+"subscriber: {uri: "+linkLocal+"}"), "Warning: spec.subscriber: 169.254.20.10: link-local"},
		{object("Subscription", "", toChannel+toURL+", reply: {uri: "+linkLocal+"}"), "Warning: spec.reply: 169.254.20.10"},
		{settings("AllowedNetworks: 169.254.20.10/32") + object("Subscription", "", toChannel+"subscriber: {uri: "+linkLocal+"}"), ""},
		{settings("MaxEventSize: 1Mi"), ""},
		{settings("MaxEventSize: large"), "Invalid: data: key MaxEventSize"},
		{settings("MaxIdleConnections: 5"), "put numbers in quotes"},
		{strings.Replace(settings("MaxEventSize: large"), "millrace-system", "knative-eventing", 1), ""},
		{kafkaByDefault, ""},
		{systemConfigMap("default-ch-webhook", ""), "Invalid: data: the key default-ch-config is missing"},
		{defaults("namespaceDefaults: {other: {kind: A}}"), "which that of other lacks"},
		{defaults("namespaceDefaults: {other: {kind: A}}") + object("Channel", "", ""), ""},
		{defaults("clusterDefualt: {}") + object("Channel", "", ""), "Invalid: spec.channelTemplate: is not set, and configmap/default-ch-webhook"},
		{kafkaByDefault + object("Channel", durable, "") +
			object("Subscription", "annotations: {millrace.dev/partition-key: a}", strings.Replace(toChannel, "InMemory", "", 1)+toURL), "Warning: metadata.annotations"},
		{object("Subscription", "", toURL), "Invalid: spec.channel: Required value"},
		{object("Subscription", "", toChannel+"subscriber: {uri: 'https://a', CACerts: none}"), "Invalid: spec.subscriber: CACerts"},
		{object("Subscription", "", toChannel+"subscriber: {uri: 'https://a', audience: a}"), "Warning: spec.subscriber.audience: OIDC"},
		{object("Subscription", "", toChannel+"subscriber: "+namedAddress), "Warning: spec.subscriber.ref.address: has no effect on a Service"},
		{object("Subscription", "", toChannel+toURL+", reply: "+namedAddress), "Warning: spec.reply.ref.address"},
		{object("Subscription", "", toChannel+toURL+", delivery: {deadLetterSink: "+namedAddress+"}"), "Warning: spec.delivery.deadLetterSink.ref.address"},
		{object("Subscription", "", toChannel+"subscriber: "+strings.Replace(namedAddress, "v1", "serving.knative.dev/v1", 1)), ""},
		{object("Subscription", "", strings.Replace(toChannel, "name: o", "name: o, address: a", 1)+toURL), "Warning: spec.channel.address"},
		{object("Channel", "", "delivery: {deadLetterSink: "+namedAddress+"}"), "Warning: spec.delivery.deadLetterSink.ref.address"},
		{entries("", entry+"{subscriberUri: 'http://a', auth: {serviceAccountName: a}}"), "Warning: spec.subscribers[1].auth: OIDC"},
		{entries("", "{uid: u, subscriberUri: 'http://a', auth: {serviceAccountName: a}}"), ""},
		{object("InMemoryChannel", "annotations: {a: "+strings.Repeat("a", manifest.MaxSize)+"}", ""), "Invalid: is larger than the 3 MiB that the API server takes"},
		{object("Subscription", "annotations: {millrace.dev/partition-key: a.b, millrace.dev/partitions: '64'}", toChannel+toURL), ""},
		{object("Subscription", "annotations: {millrace.dev/partitions: '0'}", toChannel+toURL), "Invalid: metadata.annotations: annotation millrace.dev/partitions"},
		{"{apiVersion: v1, kind: ConfigMap, metadata: {name: imc-dispatcher, namespace: shop}, data: {replicas: '0'}}", "Invalid: data: key replicas"},
		{object("Subscription", "annotations: {millrace.dev/partition-key: 'a.#'}", toChannel+toURL), "Invalid: metadata.annotations: annotation millrace.dev/partition-key"},
		{object("InMemoryChannel", "", "") + object("Subscription", "annotations: {millrace.dev/partition-key: a}", toChannel+toURL), "Warning: metadata.annotations"},
		{twoPorts + object("Subscription", "", toChannel+"subscriber: {ref: {apiVersion: v1, kind: Service, name: o}}"), "Invalid: spec.subscriber: Service shop/o: it has no TCP port 80"},
		{object("EventBus", "", "jetstream: {replicas: 2}"), "Invalid: spec.jetstream.replicas: is 2"},
		{object("EventBus", "", "jetstreamExotic: {url: nats, accessSecret: {name: s}}"), "Invalid: spec.jetstreamExotic.accessSecret.key"},
		{strings.Replace(jetStream, "spec:", "replicas: 3, spec:", 1), "Invalid: replicas: is an unknown field"},
		{object("EventSource", "", "sqs: {a: {}}"), "Unsupported: spec.sqs"},
		{kafka + object("EventSource", "", dottedHook), ""},
		{jetStream + object("EventSource", "", dottedHook), "Invalid: spec.webhook.a.b: \"a.b\" cannot be part of a JetStream subject"},
		{object("EventSource", "", dottedHook), "Warning: spec.webhook.a.b: "},
		{kafka + object("EventSource", "annotations: {millrace.dev/progress-deadline-seconds: 5m}", dottedHook), "Warning: metadata.annotations.millrace.dev/progress"},
		{object("Sensor", "", "dependencies: [{name: d, eventSourceName: s, eventName: e, filter: {script: a}}], triggers: [{template: {name: t, log: {}}}]"),
			"Invalid: spec.dependencies[0].filter: is an unknown field (did you mean filters?)"},
		{object("SuperStream", "", stream+", routingKeys: [a]"), "Invalid: spec.routingKeys: has 1 keys"},
		{object("SuperStream", "annotations: {millrace.dev/max-age: 7d}", stream), "Invalid: metadata.annotations.millrace.dev/max-age"},
		{object("SuperStream", "annotations: {millrace.dev/addressable: 'no'}", stream), "Warning: metadata.annotations"},
		{object("SuperStreamConsumer", "", consumer+"{default: {containers: [{imag: a}]}}"), "Invalid: spec.consumerPodSpec.default: unknown field \"containers[0].imag\" (did you mean image?)"},
		{object("SuperStreamConsumer", "", consumer+"{}"), "Invalid: spec.consumerPodSpec: no partition"},
		{object("SuperStream", "", stream) + object("SuperStreamConsumer", "", consumer+"{default: {}, perRoutingKey: {eu: {}}}"), "Warning: spec.consumerPodSpec.perRoutingKey.eu"},
		{object("SuperStreamConsumer", "", consumer+"{perRoutingKey: {a/b: {}}}"), "Invalid: spec.superStreamReference: the partition o-a/b"},
		{object("ServiceExport", "", ""), "Invalid: metadata.annotations: the export is not served"},
		{twoPorts + object("ServiceExport", federated, "exportedPorts: [{port: 1, routeType: HTTP}]"), ""},
		{twoPorts + object("ServiceExport", federated, "exportedPorts: [{port: 3, routeType: HTTP}]"), "Invalid: spec.exportedPorts[0]"},
		{object("TargetGroupPolicy", "", onService+", healthCheck: {path: x}"), "Invalid: spec.healthCheck.path"},
		{object("TargetGroupPolicy", "name: a", onService) + object("TargetGroupPolicy", "name: b", onService), "Invalid: spec.targetRef: the policy a"},
		{object("Millrace", "", ""), "must be named cluster"},
		{object("Millrace", "name: cluster", "observedConfig: {a: 1}"), "Warning: spec.observedConfig"},
		{"{apiVersion: argoproj.io/v1alpha1, kind: Eventsource}", "Invalid: kind: is unknown (did you mean EventSource?)"},
		{"{apiVersion: messaging.knative.dev, kind: Channel}", "Invalid: apiVersion: is unknown (did you mean messaging.knative.dev/v1?)"},
		{"{apiVersion: application-networking.k8s.aws/v1alpha1, kind: ServiceImport}", "Unsupported: kind: not supported; Millrace does not serve ServiceImport"},
		{"{apiVersion: eventing.knative.dev/v1alpha1, kind: EventPolicy}", "Unsupported: kind"},
		{"{apiVersion: messaging.knative.dev/v1alpha1, kind: Sequence}", "Unsupported: kind"},
		{"{apiVersion: messaging.knative.dev/v1beta1, kind: Channel}", "Unsupported: apiVersion"},
		{"{apiVersion: argoproj.io/v1alpha1, kind: Gateway}", "Unsupported: kind"},
		{object("SuperStream", "", stream) + "---\n{apiVersion: rabbitmq.com/v1beta1, kind: Queue}", "Unsupported: kind"},
		{object("SuperStream", "", stream) + "---\n{apiVersion: rabbitmq.com/v1beta1, kind: RabbitmqCluster}", ""},
		{"{apiVersion: rabbitmq.com/v1beta1, kind: Queue}", ""},
		{"{apiVersion: messaging.knative.dev/v1beta1, kind: KafkaChannel}", "Unsupported: kind"},
		{"{apiVersion: messaging.knative.dev/v1alpha1, kind: NatsJetStreamChannel}", ""},
		{"{apiVersion: serving.knative.dev/v1, kind: Service}", ""},
		{"{apiVersion: argoproj.io/v1alpha1, kind: Workflow}", ""},
		{"{apiVersion: argoproj.io/v1alpha1, kind: Application}", ""},
		{"{apiVersion: argoproj.io/v1alpha1, kind: Rollout}", ""},
		{"{apiVersion: gateway.networking.k8s.io/v1, kind: Gateway}", ""},
		{from("apiVersion: v1, kind: Channel"), "Invalid: spec.channel: no CRD defines the kind Channel (did you mean messaging.knative.dev/v1?)"},
		{from("group: '', kind: Channel"), "Invalid: spec.channel: no CRD"},
		{from("apiVersion: v1, kind: Service"), "Invalid: spec.channel: no CRD"},
		{from("apiVersion: messaging.knative.dev/v1, kind: InMemoryChanel"), "(did you mean InMemoryChannel?)"},
		{from("apiVersion: messaging.knative.dev/v1beta1, kind: Channel"), "Invalid: spec.channel: the kind Channel is not served as"},
		{from("apiVersion: eventing.knative.dev/v1, kind: Broker"), "Invalid: spec.channel: the kind Broker is no channel"},
		{from("apiVersion: argoproj.io/v1alpha1, kind: Sensor"), "Invalid: spec.channel: the kind Sensor is no channel"},
		{from("apiVersion: argoproj.io/v1alpha1, kind: EventSource"), ""},
		{from("group: messaging.knative.dev, kind: Channel"), ""},
		{from("apiVersion: messaging.knative.dev/v1beta1, kind: KafkaChannel"), ""},
		{to("apiVersion: v1, kind: Channel"), "Invalid: spec.subscriber: Channel shop/o: no CRD"},
		{to("apiVersion: apps/v1, kind: Deployment"), "Invalid: spec.subscriber: Deployment shop/o: no CRD"},
		{to("apiVersion: argoproj.io/v1alpha1, kind: EventSource"), "Invalid: spec.subscriber: EventSource shop/o: that kind has no address"},
		{to("apiVersion: eventing.knative.dev/v1, kind: Broker"), ""},
		{to("apiVersion: rabbitmq.com/v1alpha1, kind: SuperStream"), ""},
		{object("Channel", "", "channelTemplate: {apiVersion: v1, kind: InMemoryChannel}"), "Invalid: spec.channelTemplate: no CRD"},
		{object("Channel", "", "channelTemplate: {apiVersion: messaging.knative.dev/v1beta1, kind: InMemoryChannel}"), "is not served as"},
		{object("InMemoryChannel", "", "") + object("Channel", "", ""), "Invalid: metadata.name: is also that of the InMemoryChannel"},
		{object("InMemoryChannel", "ownerReferences: [{apiVersion: messaging.knative.dev/v1, kind: Channel, name: o, uid: u, controller: true}]", "") +
			object("Channel", "", ""), ""},
		{object("InMemoryChannel", "", "delivery: {backoffDelay: PT1S, backoffMax: PT2S}"), ""},
		{object("InMemoryChannel", "", "delivery: {backoffMax: PT0S}"), "Invalid: spec.delivery.backoffMax"},
		{"{apiVersion: multicluster.x-k8s.io/v1alpha1, kind: ServiceExport}", ""},
	})
}

// assertLastFindings takes manifests, each with the one finding on their last object. An empty one means none.
func assertLastFindings(t *testing.T, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		results := resultsOf(t, c[0])
		last := results[len(results)-1]
		if c[1] == "" {
			assert.Empty(t, last.Lines(), c[0])
		} else if assert.Len(t, last.Lines(), 1, c[0]) {
			assert.Contains(t, last.Lines()[0], c[1], c[0])
		}
		assert.Equal(t, c[1] != "" && !strings.HasPrefix(c[1], "Warning"), last.IsRefused(), c[0])
	}
}

func TestAFieldIsNamedWholeWhateverItsKeysContain(t *testing.T) {
	for _, key := range []string{"a b", "a: b"} {
		results := resultsOf(t, object("SuperStreamConsumer", "", consumer+"{perRoutingKey: {'"+key+"': {typo: 1}}}"))
		var fields []string
		for _, finding := range results[0].Findings {
			fields = append(fields, finding.Field)
		}
		assert.Contains(t, fields, "spec.consumerPodSpec.perRoutingKey."+key)
	}
}

func TestAValidObjectComesBackAsItWouldBeStored(t *testing.T) {
	text := strings.Replace(object("SuperStream", "", stream), "spec:", "status: {fromAnotherOperator: 1}, spec:", 1)
	result := resultsOf(t, text)[0]
	require.Equal(t, Valid, result.Verdict, result.Lines())
	partitions, _, _ := unstructured.NestedInt64(result.Object.Object, "spec", "partitions")
	assert.Equal(t, int64(3), partitions)
	assert.Equal(t, "shop", result.Object.GetNamespace())
}

// refusedBelow checks each file by itself, and returns the first finding of each object that is refused.
func refusedBelow(t *testing.T, root string, folders ...string) (refused map[string]string, valid int) {
	t.Helper()
	var paths []string
	for _, folder := range folders {
		paths = append(paths, filepath.Join(root, folder))
	}
	objects, err := (&manifest.Files{Paths: paths, Recursive: true}).Read(nil)
	refused = map[string]string{}
	unreadable, _ := errors.AsType[manifest.Errors](err)
	for _, fault := range unreadable {
		if name, _ := filepath.Rel(root, fault.Position.File); Unreadable(fault).IsRefused() {
			refused[name] = fault.Err.Error()
		}
	}
	byFile := map[string][]manifest.Object{}
	for _, o := range objects {
		byFile[o.Position.File] = append(byFile[o.Position.File], o)
	}
	for file, objects := range byFile {
		results, err := Objects(t.Context(), objects, "default")
		require.NoError(t, err)
		for _, result := range results {
			if result.IsRefused() {
				name, _ := filepath.Rel(root, file)
				refused[name] = string(result.Verdict) + " " + result.Findings[0].Field
			} else if result.Verdict == Valid {
				valid++
			}
		}
	}
	return refused, valid
}

func TestTheExamplesAreValid(t *testing.T) {
	refused, valid := refusedBelow(t, "../../../..", "examples")
	assert.Empty(t, refused)
	assert.Greater(t, valid, 20)
}

func TestPublicManifestsAreValidOrSayWhyNot(t *testing.T) {
	root := os.Getenv("MILLRACE_PUBLIC_MANIFESTS")
	if root == "" {
		t.Skip("MILLRACE_PUBLIC_MANIFESTS is not set")
	}
	refused, valid := refusedBelow(t, root, "argo", "knative", "lattice", "rabbitmq")
	const unfederated = "Invalid metadata.annotations"
	assert.Equal(t, map[string]string{
		"argo/eventbus-nats-exotic.yaml": "Unsupported spec.nats.exotic",
		"argo/eventsource-aws-sqs.yaml":  "Unsupported spec.sqs",
		"argo/eventsource-minio.yaml":    "Unsupported spec.minio",
		"argo/eventsource-slack.yaml":    "Unsupported spec.slack",
		// The others have these faults as they were published.
		"argo/eventbus-kafka.yaml":                             "apiVersion: is required",
		"knative/subscription-retryafter-no-channel.yaml":      "Invalid spec.channel",
		"knative/subscription-timeout-no-channel.yaml":         "Invalid spec.channel",
		"lattice/docs/service-export-https-override.yaml":      unfederated,
		"lattice/docs/service-export-port-annotation.yaml":     unfederated,
		"lattice/docs/service-export-two-ports.yaml":           unfederated,
		"lattice/docs/service-export-with-policy.yaml":         unfederated,
		"lattice/docs/target-group-policy-https-override.yaml": unfederated,
	}, refused)
	assert.Greater(t, valid, 60)
}
