package traffic

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
)

// aim gives a session one Broker of each sort with a Trigger of the same name, and other objects, and sets its target.
func aim(t *testing.T, s *session, target string) *session {
	t.Helper()
	meta := func(name string) metav1.ObjectMeta { return metav1.ObjectMeta{Namespace: "shop", Name: name} }
	entry := func(kind, name string) flowsv1.ChannelStatus {
		return flowsv1.ChannelStatus{Channel: corev1.ObjectReference{APIVersion: "messaging.knative.dev/v1", Kind: kind, Name: name}}
	}
	addressed := duckv1.AddressStatus{Address: &duckv1.Address{URL: "http://a"}}
	objects := []runtime.Object{
		&flowsv1.Sequence{ObjectMeta: meta("s"), Status: flowsv1.SequenceStatus{ChannelStatuses: []flowsv1.ChannelStatus{entry("InMemoryChannel", "stored")}}},
		&flowsv1.Sequence{ObjectMeta: meta("new")},
		&flowsv1.Parallel{ObjectMeta: meta("p"), Status: flowsv1.ParallelStatus{IngressChannelStatus: entry("InMemoryChannel", "orders")}},
		&flowsv1.Parallel{ObjectMeta: meta("kafka"), Status: flowsv1.ParallelStatus{IngressChannelStatus: entry("KafkaChannel", "orders")}},
		&sinksv1alpha1.JobSink{ObjectMeta: meta("j"), Status: sinksv1alpha1.JobSinkStatus{AddressStatus: addressed}},
		&eventingv1alpha1.KafkaSink{ObjectMeta: meta("k"), Status: eventingv1alpha1.KafkaSinkStatus{AddressStatus: addressed}},
		&eventingv1alpha1.KafkaSink{ObjectMeta: meta("new")},
		&sourcesv1.PingSource{ObjectMeta: meta("p")},
		&sourcesv1beta1.KafkaSource{ObjectMeta: meta("k")},
		&eventingv1.Trigger{ObjectMeta: meta("orphan"), Spec: eventingv1.TriggerSpec{Broker: "gone"}},
	}
	for name, annotations := range map[string]map[string]string{
		"memory": nil, "durable": {names.BusAnnotation: "default"}, "kafka": {brokerapi.ClassAnnotation: "Kafka"}, "rabbit": {brokerapi.ClassAnnotation: "RabbitMQBroker"},
	} {
		broker := &eventingv1.Broker{ObjectMeta: meta(name), Spec: eventingv1.BrokerSpec{Config: &duckv1.Reference{Namespace: "knative-eventing", Name: "c"}}}
		broker.Annotations = annotations
		filters := []runtime.RawExtension{{Raw: []byte(`{"exact": {"type": "a", "n": "1"}}`)}}
		objects = append(objects, broker, &eventingv1.Trigger{ObjectMeta: meta(name), Spec: eventingv1.TriggerSpec{Broker: name, Filters: filters}})
	}
	client, _ := s.Millrace.(*fake.Clientset)
	for _, object := range objects {
		require.NoError(t, client.Tracker().Add(object))
	}
	var err error
	s.target, err = tailedKinds.Parse([]string{target})
	require.NoError(t, err)
	return s
}

func TestEachObjectIsFoundWhereItIsServed(t *testing.T) {
	for target, want := range map[string]string{
		"broker/memory":   "in system as broker/memory at /-/brokers/shop/memory",
		"broker/durable":  "in shop as broker/durable",
		"broker/kafka":    "in knative-eventing as broker/kafka",
		"broker/rabbit":   "the class RabbitMQBroker, whose events do not pass through Millrace",
		"trigger/memory":  "in system as trigger/memory",
		"trigger/durable": "in shop as broker/durable",
		"trigger/rabbit":  "the class RabbitMQBroker",
		"sequence/s":      "in shop as stored at /shop/stored",
		"sequence/new":    "has no first channel; see: millrace status -n shop sequence/new",
		"parallel/p":      "in system as orders at /shop/orders",
		"parallel/kafka":  "uses a KafkaChannel",
		"jobsink/j":       "in shop as jobsink/j at /-/jobsinks/shop/j",
		"kafkasink/k":     "in shop as kafkasink/k at /-/kafkasinks/shop/k",
		"kafkasink/new":   "has no address",
		"kafkasource/k":   "in shop as kafkasource/k",
		"pingsource/p":    "in system as pingsource/p",
	} {
		at, err := aim(t, newSession(nil), target).locate(t.Context())
		got := fmt.Sprintf("in %s as %s at %s", at.namespace, at.topic, at.path)
		if err != nil {
			got = err.Error()
		}
		assert.Contains(t, got, want, target)
	}
}

func TestAMissingBrokerIsNotTakenForADeletedTrigger(t *testing.T) {
	_, err := aim(t, newSession(nil), "trigger/orphan").locate(t.Context())
	require.ErrorContains(t, err, "the Broker of trigger/orphan does not exist")
	assert.False(t, apierrors.IsNotFound(err))
}

func TestTheTailOfADurableTriggerIsItsBrokersThroughItsFilter(t *testing.T) {
	pod := dispatcherPod("a")
	pod.Namespace, pod.Labels[names.DispatcherLabel] = "shop", "shop"
	s := aim(t, newSession(func(_ string, conn net.Conn) {
		hello, _ := bufio.NewReader(conn).ReadString('\n')
		assert.Equal(t, tapapi.Greeting+"shop/broker/durable\n", hello)
		fmt.Fprint(conn, `{} {"event": {"id": "other", "type": "b", "n": 1}} {"event": {"id": "wanted", "type": "a", "n": 1}}`)
	}, pod), "trigger/durable")
	var out strings.Builder
	require.NoError(t, s.tail(t.Context(), &printer{out: &out, remarks: io.Discard, count: 1}))
	assert.Contains(t, out.String(), "id=wanted")
}

func TestOnlyATriggerWhoseBrokerStoresHasFailedEvents(t *testing.T) {
	q := query{session: *aim(t, newSession(nil), "trigger/memory")}
	q.wantsStored = true
	_, err := q.list(t.Context(), q.request(1))
	require.ErrorContains(t, err, "broker/memory stores no events")
	assert.Equal(t, tapapi.TriggerKind, q.request(1).Kind)
}
