package channelcontroller

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	kubefake "k8s.io/client-go/kubernetes/fake"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/brokercontroller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/knative/kafkacontroller"
)

// onKafka also runs the controllers of Brokers and of Kafka's kinds. The namespace has a ConfigMap, its Secret, and a
// pod that serves whatever its routes say.
type onKafka struct {
	*fixture

	namespace string
	// The fixture's lock guards amend, which changes the report of each topic and reader, and deleted.
	amend   func(*podstatus.Kafka)
	deleted []string
}

func runOnKafka(t *testing.T, namespace string, test func(*testing.T, *onKafka)) {
	t.Helper()
	run(t, func(t *testing.T, base *fixture) {
		f := &onKafka{fixture: base, namespace: namespace}
		for _, crd := range slices.Concat(components.Eventing.CRDs, components.Kafka.CRDs, components.Channels.CRDs) {
			if !Exists(t, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), crd) {
				f.Install(crd)
			}
		}
		Create(t, f.Kube.CoreV1().Secrets(namespace), Parse[corev1.Secret](t, `{metadata: {name: auth}, data: {user: YW5u, password: c2VzYW1l}}`))
		Create(t, f.Kube.CoreV1().ConfigMaps(namespace), Parse[corev1.ConfigMap](t, `{metadata: {name: kafka}, data: {bootstrap.servers: "kafka:9092",
   default.topic.partitions: "3", default.topic.replication.factor: "1", auth.secret.ref.name: auth}}`))
		f.setFault("k", f.serve)
		f.addEndpoints(namespace)
		f.addPod(namespace, "k", corev1.ConditionTrue)
		f.Start(brokercontroller.New)
		f.Start(kafkacontroller.New)
		test(t, f)
	})
}

func (f *onKafka) routesIn(namespace string) []routes.Kafka {
	var document routes.Document
	kube, _ := f.Kube.(*kubefake.Clientset)
	object, _ := kube.Tracker().Get(corev1.SchemeGroupVersion.WithResource("secrets"), namespace, names.DispatcherRoutes)
	if secret, exists := object.(*corev1.Secret); exists {
		assert.NoError(f.T, json.Unmarshal(secret.Data[routes.SecretKey], &document))
	}
	return document.Kafka
}

func (f *onKafka) serve(report *podstatus.Report) error {
	report.Routes = &podstatus.Routes{Kafka: map[string]podstatus.Kafka{}}
	add := func(id, name, digest string, isDiscarded bool) {
		served := podstatus.Kafka{Loaded: digest, Removed: isDiscarded}
		if f.amend != nil {
			f.amend(&served)
		}
		if report.Routes.Kafka[id] = served; isDiscarded && !slices.Contains(f.deleted, name) {
			f.deleted = append(f.deleted, name)
		}
	}
	for _, route := range f.routesIn(f.namespace) {
		if route.Topic != nil {
			add(route.ID, route.Topic.Name, podstatus.TopicDigest(route), route.Discarded && route.Topic.Owned)
		}
		for _, reader := range route.Readers {
			add(reader.ID, reader.Group, podstatus.ReaderDigest(route.Connection, reader), reader.Discarded)
		}
	}
	return nil
}

func (f *onKafka) report(amend func(*podstatus.Kafka)) {
	f.mu.Lock()
	f.amend = amend
	f.mu.Unlock()
	time.Sleep(time.Minute)
}

func (f *onKafka) gone() []string {
	time.Sleep(time.Minute)
	f.mu.Lock()
	defer f.mu.Unlock()
	return slices.Clone(f.deleted)
}

func (f *onKafka) addBroker(namespace, name string) {
	Create(f.T, f.Millrace.EventingV1().Brokers(namespace), Parse[eventingv1.Broker](f.T, fmt.Sprintf(`{metadata: {name: %s, finalizers: [brokers.eventing.knative.dev],
  annotations: {eventing.knative.dev/broker.class: Kafka}}, spec: {config: {apiVersion: v1, kind: ConfigMap, name: kafka, namespace: %s}}}`, name, f.namespace)))
	Create(f.T, f.Millrace.EventingV1().Triggers(namespace), Parse[eventingv1.Trigger](f.T,
		fmt.Sprintf(`{metadata: {name: t}, spec: {broker: %s, subscriber: {uri: "http://sink"}}}`, name)))
	time.Sleep(time.Minute)
}

func (f *onKafka) brokerStatus(namespace, name string) duckv1.Status {
	return Get(f.T, f.Millrace.EventingV1().Brokers(namespace), name).Status.Status
}

func (f *onKafka) triggerStatus() duckv1.Status {
	return Get(f.T, f.Millrace.EventingV1().Triggers("ns"), "t").Status.Status
}

func (f *onKafka) assertAtRest() {
	f.T.Helper()
	f.Requests()
	time.Sleep(time.Minute)
	assert.Empty(f.T, f.Requests())
}

func TestAKafkaBrokerIsServedWhereKnativesSecretIsAndTakesItsTopicAlong(t *testing.T) {
	runOnKafka(t, names.KnativeNamespace, func(t *testing.T, f *onKafka) {
		f.addBroker("ns", "b")
		assert.Equal(t, isTrue, Describe(f.brokerStatus("ns", "b"), "Ready"))
		assert.Equal(t, isTrue, Describe(f.triggerStatus(), "Ready"))
		assert.Equal(t, "knative-broker-ns-b", f.brokerStatus("ns", "b").Annotations["default.topic"])
		assert.Equal(t, "knative-trigger-ns-t", f.triggerStatus().Annotations["group.id"])
		assert.Equal(t, "imc-dispatcher.knative-eventing.svc.cluster.local", Get(t, f.Kube.CoreV1().Services("ns"), "b-kn-broker").Spec.ExternalName)
		assert.Equal(t, "sesame", f.routesIn(f.namespace)[0].Connection.Keys["auth/password"])
		assert.False(t, Exists(t, f.Kube.CoreV1().Secrets("ns"), names.DispatcherRoutes))
		assert.False(t, Exists(t, f.Kube.AppsV1().Deployments("ns"), dispatcher))
		f.assertAtRest()

		f.report(func(r *podstatus.Kafka) { r.Fault = "cannot reach kafka:9092" })
		assert.Contains(t, Describe(f.brokerStatus("ns", "b"), "Ready"), "False PublishingFailed: pod knative-eventing/k: cannot reach")
		f.report(nil)

		Delete(t, f.Millrace.EventingV1().Triggers("ns"), "t")
		assert.Equal(t, []string{"knative-trigger-ns-t"}, f.gone())
		assert.Empty(t, f.routesIn(f.namespace)[0].Readers)
		Delete(t, f.Millrace.EventingV1().Brokers("ns"), "b")
		assert.Equal(t, []string{"knative-trigger-ns-t", "knative-broker-ns-b"}, f.gone())
		assert.False(t, Exists(t, f.Kube.AppsV1().Deployments(f.namespace), dispatcher))
	})
}

func TestNothingOnKafkaIsDeletedForWhatIsMerelyMissing(t *testing.T) {
	runOnKafka(t, "ns", func(t *testing.T, f *onKafka) {
		f.addBroker("ns", "b")
		served := f.routesIn("ns")
		require.Len(t, served, 1)
		for what, lose := range map[string]func(){
			"the routes":          func() { Delete(t, f.Kube.CoreV1().Secrets("ns"), names.DispatcherRoutes) },
			"the DispatcherRoute": func() { Delete(t, f.Millrace.OperatorV1alpha1().DispatcherRoutes("ns"), "b-kn-broker") },
		} {
			lose()
			assert.Empty(t, f.gone(), what)
			assert.Equal(t, served, f.routesIn("ns"), what)
		}
		Delete(t, f.Kube.CoreV1().ConfigMaps("ns"), "kafka")
		assert.Empty(t, f.gone())
		assert.Equal(t, served, f.routesIn("ns"))
		assert.Contains(t, Describe(f.brokerStatus("ns", "b"), "Ready"), "False InvalidConfig: spec.config: configmap ns/kafka does not exist")
		assert.Equal(t, "knative-broker-ns-b", f.brokerStatus("ns", "b").Annotations["default.topic"])

		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) { spec.Components.Kafka = operatorv1alpha1.ComponentDisabled })
		Delete(t, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), kinds.Broker.CRD())
		Delete(t, f.Millrace.EventingV1().Brokers("ns"), "b")
		assert.Empty(t, f.gone())
		assert.Equal(t, served, f.routesIn("ns"), "what a disabled component ran is left as it is")
		f.Install(kinds.Broker.CRD())
		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) { spec.Components.Kafka = operatorv1alpha1.ComponentEnabled })
		assert.Empty(t, f.gone(), "the Broker went with its CRD")
		assert.Empty(t, f.routesIn("ns"))
	})
}

func TestTwoBrokersNeverShareADefaultTopic(t *testing.T) {
	runOnKafka(t, names.KnativeNamespace, func(t *testing.T, f *onKafka) {
		f.addBroker("a", "b-c")
		f.addBroker("a-b", "c")
		assert.Equal(t, isTrue, Describe(f.brokerStatus("a", "b-c"), "Ready"))
		assert.Contains(t, Describe(f.brokerStatus("a-b", "c"), "Ready"), "False Conflict: topic knative-broker-a-b-c is that of broker a/b-c")
		require.Len(t, f.routesIn(f.namespace), 1)
		assert.Equal(t, "a", f.routesIn(f.namespace)[0].Namespace)

		Edit(t, f.Millrace.EventingV1().Brokers("a"), "b-c", func(b *eventingv1.Broker) { b.Annotations[kafkaapi.ExternalTopicAnnotation] = "not-lent" })
		time.Sleep(time.Minute)
		assert.Len(t, f.routesIn(f.namespace), 1, "the first is still served on the topic")
	})
}

func TestATriggerPastItsNamespacesShareOfKnativesDispatcherIsToldSoAndHoldsUpNoOther(t *testing.T) {
	runOnKafka(t, names.KnativeNamespace, func(t *testing.T, f *onKafka) {
		f.addBroker("ns", "b")
		triggers := f.Millrace.EventingV1().Triggers("ns")
		for name, size := range map[string]int{"large": kafkaapi.SharedRoom / 2, "small": 1} {
			Create(t, triggers, Parse[eventingv1.Trigger](t,
				fmt.Sprintf(`{metadata: {name: %s}, spec: {broker: b, subscriber: {uri: "http://sink/%s"}}}`, name, strings.Repeat("a", size))))
		}
		ready := func(name string) string { return Describe(Get(t, triggers, name).Status.Status, "Ready") }
		time.Sleep(15 * time.Second)
		assert.Equal(t, isTrue, ready("small"))
		assert.Contains(t, ready("large"), "False RoutesTooLarge")

		Edit(t, triggers, "large", func(trigger *eventingv1.Trigger) { trigger.Spec.Subscriber.URI = "http://sink" })
		time.Sleep(time.Minute)
		assert.Equal(t, isTrue, ready("large"))
	})
}

func TestAKafkaSourceWaitsForItsSinkAndTellsOfFailedEvents(t *testing.T) {
	runOnKafka(t, "ns", func(t *testing.T, f *onKafka) {
		sources := f.Millrace.SourcesV1beta1().KafkaSources("ns")
		status := func() sourcesv1beta1.KafkaSourceStatus { time.Sleep(time.Minute); return Get(t, sources, "s").Status }
		Create(t, sources, Parse[sourcesv1beta1.KafkaSource](t, `{metadata: {name: s, finalizers: [kafkasources.sources.knative.dev]},
   spec: {bootstrapServers: ["kafka:9092"], topics: [orders], consumers: 2, sink: {ref: {apiVersion: v1, kind: Service, name: sink}}}}`))
		assert.Contains(t, Describe(status().Status, "Ready"), "False NotFound: spec.sink")
		assert.Nil(t, f.routesIn("ns")[0].Readers[0].Entry)

		Create(t, f.Kube.CoreV1().Services("ns"), Parse[corev1.Service](t, `{metadata: {name: sink}, spec: {ports: [{port: 80}]}}`))
		ready := status()
		assert.Equal(t, isTrue, Describe(ready.Status, "Ready"))
		assert.Equal(t, ready.SinkURI, f.routesIn("ns")[0].Readers[0].Entry.SubscriberURI)
		assert.EqualValues(t, 2, ready.Consumers)
		f.assertAtRest()

		f.report(func(r *podstatus.Kafka) { r.Backlog, r.Failed = 5, podstatus.Unfinished{Count: 1, OldestID: "7"} })
		assert.Contains(t, Describe(status().Status, "NoFailedEvents"), "millrace events -n ns kafkasource/s")
		assert.Equal(t, new(int64(5)), status().Backlog)

		group := ready.Annotations["group.id"]
		require.True(t, strings.HasPrefix(group, "knative-kafka-source-"))
		Delete(t, sources, "s")
		assert.Equal(t, []string{group}, f.gone())
		assert.False(t, Exists(t, sources, "s"))
		assert.False(t, Exists(t, f.Kube.AppsV1().Deployments("ns"), dispatcher))
	})
}

func TestAKafkaSinkKeepsKnativesAddressUntilItTakesEventsAndItsTopicForGood(t *testing.T) {
	runOnKafka(t, "ns", func(t *testing.T, f *onKafka) {
		const knatives = "http://kafka-sink-ingress.knative-eventing.svc.cluster.local/ns/s"
		sinks := f.Millrace.EventingV1alpha1().KafkaSinks("ns")
		f.report(func(r *podstatus.Kafka) { r.Loaded = "" })
		Create(t, sinks, Parse[eventingv1alpha1.KafkaSink](t, `{metadata: {name: s}, spec: {bootstrapServers: ["kafka:9092"], topic: out,
   numPartitions: 1, replicationFactor: 1, auth: {secret: {ref: {name: auth}}}}}`))
		EditStatus(t, sinks, "s", func(s *eventingv1alpha1.KafkaSink) { s.Status.Address = &duckv1.Address{URL: knatives} })
		time.Sleep(time.Minute)
		assert.Contains(t, Describe(Get(t, sinks, "s").Status.Status, "Ready"), "Unknown Connecting")
		assert.Equal(t, knatives, Get(t, sinks, "s").Status.Address.URL)

		f.report(nil)
		assert.Equal(t, isTrue, Describe(Get(t, sinks, "s").Status.Status, "Ready"))
		assert.Equal(t, "http://s-kn-kafkasink.ns.svc.cluster.local", Get(t, sinks, "s").Status.Address.URL)
		assert.Equal(t, operatorv1alpha1.DispatcherRouteSpec{Kind: "kafkasink", Name: "s", Service: "s-kn-kafkasink"},
			Get(t, f.Millrace.OperatorV1alpha1().DispatcherRoutes("ns"), "s-kn-kafkasink").Spec)
		f.assertAtRest()

		Delete(t, sinks, "s")
		assert.Empty(t, f.gone())
		assert.Empty(t, f.routesIn("ns"))
	})
}
