//go:build e2e

package e2e

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/streams"
)

const (
	consumerObject = "superstreamconsumer/billing"
	bySecret       = `rabbitmqClusterReference: {connectionSecret: {name: rabbitmq}}`
	restrictedPod  = `securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}}`
	restricted     = `securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}`
)

func (s space) rabbitSecret(rabbit *brokers.RabbitMQServer, password string) {
	s.apply(`{apiVersion: v1, kind: Secret, metadata: {name: rabbitmq}, stringData: {uri: %q, streamUri: "rabbitmq-stream://%s", username: %s, password: %s}}`,
		rabbit.ManagementURL(), rabbit.StreamAddress, brokers.Username, password)
}

func (s space) superStream(name string, partitions int) {
	s.t.Helper()
	s.apply(`{apiVersion: rabbitmq.com/v1alpha1, kind: SuperStream, metadata: {name: %[1]s}, spec: {name: %[1]s, partitions: %d, %s}}`, name, partitions, bySecret)
}

// unaddressedStream starts no dispatcher, so the namespace has only the consumers' Pods.
func (s space) unaddressedStream(name string, partitions int) {
	s.t.Helper()
	s.apply(`{apiVersion: rabbitmq.com/v1alpha1, kind: SuperStream, metadata: {name: %[1]s, annotations: {millrace.dev/addressable: "false"}},
		spec: {name: %[1]s, partitions: %d, %s}}`, name, partitions, bySecret)
}

func (s space) consumer(stream, container string) {
	s.t.Helper()
	s.apply(`{apiVersion: rabbitmq.com/v1alpha1, kind: SuperStreamConsumer, metadata: {name: billing}, spec: {superStreamReference: {name: %s},
		consumerPodSpec: {default: {automountServiceAccountToken: false, %s, containers: [{name: main, %s, %s}]}}}}`, stream, restrictedPod, restricted, container)
}

// The tests share one broker, which is slow to start.
func TestSuperStreams(t *testing.T) {
	rabbit := brokers.RabbitMQ(t, nodeAddress, brokers.WithStreams())
	for name, test := range map[string]func(*testing.T, *brokers.RabbitMQServer){
		"no two processes share a partition and every message is consumed in order": testConsumersUnderFaults,
		"partitions take linear writes and then none":                               testSomePartitions,
		"a full quota lets an equal Pod in and keeps the old one from a bigger":     testQuota,
		"the example runs once its password is right":                               testStreamExample,
		"the public manifests apply unchanged":                                      testPublicStreams,
		"an address takes events by key through growth and a restart":               testStreamAsDestination,
	} {
		t.Run(name, func(t *testing.T) { test(t, rabbit) })
	}
}

func testConsumersUnderFaults(t *testing.T, rabbit *brokers.RabbitMQServer) {
	s, receiver, endpoint := newSpace(t), streams.NewReceiver(), unstartedSink(t, nil)
	endpoint.Config.Handler = receiver
	endpoint.Start()
	// The broker's own exclusion is off, so only the operator keeps the processes apart.
	roll := func(version string) {
		s.consumer("ledger", fmt.Sprintf(`image: "localhost/millrace:dev", command: [millrace-runtime, consume, --post, %q, --presence, --no-single-active],
			readinessProbe: {httpGet: {path: /readyz, port: 8080}, periodSeconds: 1}, env: [{name: VERSION, value: %s},
			{name: STREAM_URI, value: "rabbitmq-stream://%s"}, {name: STREAM_USERNAME, value: %s}, {name: STREAM_PASSWORD, value: %s}]`,
			endpoint.URL, version, rabbit.StreamAddress, brokers.Username, brokers.Password))
	}
	awaitProcesses := func(count int) {
		eventually(t, fmt.Sprint(count, " processes to have started"), func() bool { return receiver.Processes() >= count })
	}
	s.rabbitSecret(rabbit, brokers.Password)
	s.unaddressedStream("ledger", 3)
	roll("first")
	s.awaitCurrent(consumerObject)
	publisher := streams.NewPublisher(t, rabbit, "ledger")

	roll("second")
	s.awaitCurrent(consumerObject)
	evicted := metav1.ObjectMeta{Namespace: s.name, Name: s.field(consumerObject, ".status.partitions[1].pod")}
	require.NoError(t, kube.PolicyV1().Evictions(s.name).Evict(t.Context(), &policyv1.Eviction{ObjectMeta: evicted}))
	awaitProcesses(3 + 3 + 1)

	s.unaddressedStream("ledger", 4)
	s.awaitCurrent("superstream/ledger")
	publisher.Reload()
	awaitProcesses(7 + 1)

	roll("third")
	awaitProcesses(8 + 1)
	require.NoError(t, syscall.Kill(systemSpace(t).pods(operatorPods)[0].PID(), syscall.SIGKILL))
	awaitProcesses(8 + 4)
	s.awaitCurrent(consumerObject)

	sent := publisher.Stop()
	require.Len(t, sent, 4)
	count := func(numbers map[string][]int) int { return len(slices.Concat(slices.Collect(maps.Values(numbers))...)) }
	eventually(t, "every message", func() bool { return count(receiver.Received()) >= count(sent) })
	t.Logf("%d messages, %d processes", count(sent), receiver.Processes())
	assert.Equal(t, sent, receiver.Received())
	assert.Empty(t, receiver.Overlaps())
	assert.Equal(t, 12, receiver.Processes())
	eventually(t, "the lag", func() bool { return len(strings.Fields(s.field(consumerObject, ".status.partitions[*].lag"))) == 4 })
	assert.Contains(t, s.kubectl("get", "events", "--field-selector=reason=SuccessfulDelete"), "its PodSpec has changed")

	// The API server would refuse this Pod, so those that run stay.
	s.consumer("ledger", `image: ""`)
	assert.Contains(t, s.awaitCondition(consumerObject, "Ready", "False FailedReconcileSuperStreamConsumerPod"), "the old Pod stays")
	assert.Len(t, s.pods("rabbitmq.com/super-stream=ledger"), 4)
}

func testSomePartitions(t *testing.T, rabbit *brokers.RabbitMQServer) { testPartitions(t, rabbit, 15) }

func testPartitions(t *testing.T, rabbit *brokers.RabbitMQServer, partitions int) {
	s := newSpace(t)
	s.rabbitSecret(rabbit, brokers.Password)
	assertAtRest(t)
	before, start := apiRequests(t), time.Now()
	s.unaddressedStream("many", partitions)
	s.consumer("many", `image: "localhost/pause:1"`)
	for step := 30; step < partitions; step += 30 { // Each step has its own patience.
		eventually(t, fmt.Sprint(step, " Pods"), func() bool {
			time.Sleep(2 * time.Second)
			return strings.Count(s.field(consumerObject, ".status.partitions[*].state"), "Ready") >= step
		})
	}
	s.awaitCondition(consumerObject, "Ready", fmt.Sprintf("True SuccessfulCreateOrUpdate: %d of %[1]d", partitions))
	after, writes := apiRequests(t), 0
	for _, request := range []string{"POST pods/", "PUT superstreams/status", "PUT superstreamconsumers/status"} {
		writes += after[request] - before[request]
	}
	t.Logf("%d partitions were Ready after %.0f s and %d writes", partitions, time.Since(start).Seconds(), writes)
	assert.GreaterOrEqual(t, writes, partitions)
	assert.LessOrEqual(t, writes, 4*partitions, "a create each, and a status for each of at most three changes")
	assertAtRest(t)

	s.kubectl("delete", consumerObject)
	eventually(t, "the Pods to go", func() bool { return s.field("pods", ".items[*].metadata.name") == "" })
}

func testQuota(t *testing.T, rabbit *brokers.RabbitMQServer) {
	s := newSpace(t)
	roll := func(memory string) {
		s.consumer("tight", `image: "localhost/pause:1", resources: {requests: {memory: `+memory+`}}`)
	}
	// The API server names only the first quota that a Pod exceeds.
	for name, hard := range map[string]string{"count": "pods: 1", "memory": "requests.memory: 20Mi"} {
		s.apply(`{apiVersion: v1, kind: ResourceQuota, metadata: {name: %s}, spec: {hard: {%s}}}`, name, hard)
	}
	s.rabbitSecret(rabbit, brokers.Password)
	s.unaddressedStream("tight", 1)
	for _, memory := range []string{"16Mi", "20Mi"} {
		roll(memory)
		s.awaitCurrent(consumerObject)
	}
	assert.NotEmpty(t, s.field("superstream/tight", ".status.claim"))

	running := s.field("pods", ".items[*].metadata.uid")
	roll("21Mi")
	assert.Contains(t, s.awaitCondition(consumerObject, "Ready", "False FailedReconcileSuperStreamConsumerPod"), "quota memory has room for 20Mi")
	assert.Equal(t, running, s.field("pods", ".items[*].metadata.uid"))
}

func testStreamExample(t *testing.T, rabbit *brokers.RabbitMQServer) {
	s := newSpace(t)
	s.rabbitSecret(rabbit, "not-the-password")
	s.kubectl("apply", "-f", "../../examples/superstream.yaml")
	refusal := s.awaitCondition("superstream/orders", "Ready", "False FailedCreateOrUpdate")
	assert.Contains(t, refusal, "password")
	assert.NotContains(t, refusal, "not-the-password")
	s.awaitCondition(consumerObject, "Ready", "False SuperStreamNotReady")

	s.rabbitSecret(rabbit, brokers.Password)
	s.awaitReady("superstream/orders", consumerObject)
	publisher := streams.NewPublisher(t, rabbit, "orders")
	eventually(t, "a message", func() bool {
		return strings.Contains(s.kubectl("logs", "-l", "rabbitmq.com/super-stream=orders"), `"orders-2"`)
	})
	publisher.Stop()
}

// testPublicStreams stands in for the RabbitMQ Cluster Operator: it writes the CRD, the Secret and the status that it would.
func testPublicStreams(t *testing.T, rabbit *brokers.RabbitMQServer) {
	directory := os.Getenv("MILLRACE_PUBLIC_MANIFESTS")
	if directory == "" {
		t.Skip("MILLRACE_PUBLIC_MANIFESTS is not set")
	}
	file := func(name string) string {
		return filepath.Join(directory, "rabbitmq", "single-active-consumer-operator", name)
	}
	s := newSpace(t)
	s.kubectl("label", "--overwrite", "namespace", s.name, "pod-security.kubernetes.io/enforce=baseline")
	s.kubectl("apply", "-f", file("superstream.yaml"), "-f", file("superstreamconsumer.yaml"), "-f", file("rabbitmq.com_v1alpha1_superstreamconsumer.yaml"))
	s.kubectl("apply", "-f", file("../messaging-topology-operator/superstream.yaml"))
	assert.Contains(t, s.awaitCondition("superstream/orders", "Ready", "False"), "RabbitmqCluster")

	s.applyForTest(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: rabbitmqclusters.rabbitmq.com},
		spec: {group: rabbitmq.com, scope: Namespaced, names: {kind: RabbitmqCluster, plural: rabbitmqclusters}, versions: [{name: v1beta1, served: true, storage: true,
		schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`)
	s.kubectl("wait", "--for=condition=Established", "crd/rabbitmqclusters.rabbitmq.com")
	s.kubectl("apply", "-f", file("rabbitmq.yaml"))
	s.rabbitSecret(rabbit, brokers.Password)
	s.kubectl("patch", "rabbitmqcluster/billing", "--type=merge", "-p", fmt.Sprintf(`{"metadata": {"annotations": {"rabbitmq.com/operator-connection-uri": %q}},
		"status": {"binding": {"name": "rabbitmq"}, "defaultUser": {"serviceReference": {"name": "billing"}}}}`, rabbit.ManagementURL()))
	s.awaitReady("superstream/orders")

	// Their image cannot be pulled here, so the Pods are only counted.
	eventually(t, "three Pods for each consumer", func() bool {
		return len(strings.Fields(s.kubectl("get", "pods", "-oname", "-l", "rabbitmq.com/super-stream=orders"))) == 6
	})
	s.awaitCondition("superstreamconsumer/consumer", "Ready", "False PodsNotReady: 0 of 3")
}

func TestTheSchemaRefusesABadSuperStreamByItsField(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	apply := func(spec string) (string, error) {
		return s.try(asYAML(`{apiVersion: rabbitmq.com/v1alpha1, kind: SuperStream, metadata: {name: s}, spec: {name: s, `+spec+`}}`), "apply", "-f-")
	}
	refuses := func(spec, message string) {
		out, err := apply(spec)
		require.Error(t, err, spec)
		assert.Contains(t, out, message)
	}
	refuses(`partitions: 0, `+bySecret, "spec.partitions")
	refuses(`partitions: 2, routingKeys: [a, a], `+bySecret, "spec.routingKeys[1]: Duplicate value")
	refuses(`rabbitmqClusterReference: {name: a, connectionSecret: {name: b}}`, "exactly one of name and connectionSecret")

	out, err := apply(`partitions: 2, routingKeys: [a, b], ` + bySecret)
	require.NoError(t, err, out)
	refuses(`partitions: 1, routingKeys: [a, b], `+bySecret, "partitions may only grow")
	refuses(`partitions: 3, routingKeys: [a, b], `+bySecret, "partitions cannot exceed the number of routingKeys")
	refuses(`partitions: 2, routingKeys: [a], `+bySecret, "routingKeys can only be appended to")
	refuses(`partitions: 2, routingKeys: [b, a], `+bySecret, "routingKeys can only be appended to")
	refuses(`partitions: 2, `+bySecret, "routingKeys can be neither added nor removed")
	refuses(`partitions: 2, routingKeys: [a, b], vhost: other, `+bySecret, "vhost cannot change")
	out, err = apply(`partitions: 3, routingKeys: [a, b, c], ` + bySecret)
	require.NoError(t, err, out)

	// One that was stored with too few keys can be mended from either side.
	s.kubectl("delete", "superstream/s")
	for _, spec := range []string{`partitions: 5, routingKeys: [a], `, `partitions: 5, routingKeys: [a, b], `, `partitions: 2, routingKeys: [a, b], `} {
		out, err = apply(spec + bySecret)
		require.NoError(t, err, out)
	}
}
