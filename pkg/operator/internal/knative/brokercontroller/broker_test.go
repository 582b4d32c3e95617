package brokercontroller

import (
	"errors"
	"testing"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func (f *fixture) setDefaults(namespace, text string) {
	f.T.Helper()
	f.setConfigMap(namespace, brokerapi.DefaultsName, brokerapi.DefaultsKey, text)
}

func TestABareBrokerGetsClassConfigAndTenRetriesWithNoConfigMapAndThenCostsNoRequest(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addBroker(`{}`)
		f.addTrigger("t", toURI)
		b := f.broker()
		assert.Equal(t, brokerapi.DefaultClass, b.Annotations[brokerapi.ClassAnnotation])
		assert.Equal(t, *Parse[eventingv1.BrokerSpec](t, `{config: {apiVersion: v1, kind: ConfigMap, namespace: knative-eventing, name: config-br-default-channel},
  delivery: {retry: 10, backoffPolicy: exponential, backoffDelay: PT0.2S}}`), b.Spec)
		assert.Equal(t, isTrue, f.brokerReady())
		assert.Equal(t, ourHost, b.Status.Address.URL)
		assert.Equal(t, "imc-dispatcher.system.svc.cluster.local", Get(t, f.Kube.CoreV1().Services("ns"), "b-kn-broker").Spec.ExternalName)
		assert.Equal(t, "system", f.route().Spec.Dispatcher)
		assert.Equal(t, isTrue, f.ofTrigger("t", "Ready"))
		assert.Equal(t, "b", Get(t, f.triggers, "t").Labels[brokerapi.BrokerLabel])
		assert.Empty(t, f.EventsSeen())

		f.Requests()
		f.restart()
		assert.Empty(t, f.Requests())
	})
}

func TestAnotherClassAndItsTriggersGetDefaultsAndKeepTheirControllersStatus(t *testing.T) {
	for _, class := range []string{"RabbitMQBroker", "Kafka"} {
		run(t, func(t *testing.T, f *fixture) {
			f.addTrigger("early", toRef)
			require.Contains(t, f.ofTrigger("early", "Ready"), "False BrokerDoesNotExist")
			f.addBroker(`{metadata: {annotations: {eventing.knative.dev/broker.class: ` + class + `}, finalizers: [brokers.eventing.knative.dev]},
  status: {conditions: [{type: Ready, status: "False", reason: Theirs}]}}`)
			Create(t, f.triggers, Parse[eventingv1.Trigger](t, `{metadata: {name: t}, spec: {broker: b, `+toRef+`}, status: {subscriberUri: "http://theirs"}}`))
			f.Settle()

			assert.Equal(t, "False Theirs: ", f.brokerReady())
			assert.EqualValues(t, 10, *f.broker().Spec.Delivery.Retry)
			assert.Len(t, f.broker().Finalizers, 1)
			trigger := Get(t, f.triggers, "t")
			assert.Equal(t, eventingv1.TriggerStatus{SubscriberURI: "http://theirs"}, trigger.Status)
			assert.Equal(t, []string{"b", "ns"}, []string{trigger.Labels[brokerapi.BrokerLabel], trigger.Spec.Subscriber.Ref.Namespace})
			assert.Zero(t, Get(t, f.triggers, "early").Status)
			assert.False(t, f.hasRoute() || Exists(t, f.Kube.CoreV1().Services("ns"), "b-kn-broker"))
		})
	}
}

func TestTheClassKafkaIsServedOnceItsComponentIsActiveAndNeverFromMemory(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addBroker(`{metadata: {annotations: {eventing.knative.dev/broker.class: Kafka}}, spec: {config: {apiVersion: v1, kind: ConfigMap, name: kafka}}}`)
		f.addTrigger("t", toURI)
		f.installKafka()
		assert.Empty(t, f.route().Spec.Dispatcher)
		assert.NotNil(t, f.routed()["t"].Entry)
		assert.Equal(t, "imc-dispatcher.ns.svc.cluster.local", Get(t, f.Kube.CoreV1().Services("ns"), "b-kn-broker").Spec.ExternalName)
		assert.Regexp(t, "^False .*kafka", f.brokerReady())
		assert.Regexp(t, "^False .*broker/b", f.ofTrigger("t", "Ready"))
	})
}

func TestNeitherNewDefaultsNorAReplacedManifestMoveABroker(t *testing.T) {
	for _, bus := range []string{"", "first"} {
		run(t, func(t *testing.T, f *fixture) {
			f.setDefaults(names.KnativeNamespace, `clusterDefault: {eventBus: "`+bus+`"}`)
			f.addBroker(`{}`)
			before := f.broker()
			require.Equal(t, bus, f.route().Spec.Bus)

			f.setDefaults(f.Namespace, `clusterDefault: {brokerClass: Other, eventBus: second, apiVersion: v1, kind: ConfigMap, name: new, delivery: {retry: 1}}`)
			assert.Equal(t, before, f.broker())
			f.editBroker(func(b *eventingv1.Broker) { b.Annotations, b.Spec = nil, eventingv1.BrokerSpec{} })
			assert.Equal(t, before.Annotations, f.broker().Annotations)
			assert.Equal(t, before.Spec.Config, f.broker().Spec.Config)
			assert.EqualValues(t, 1, *f.broker().Spec.Delivery.Retry, "the operator's namespace comes before Knative's")
			assert.EqualValues(t, 1, f.route().Generation)

			f.editBroker(func(b *eventingv1.Broker) { b.Annotations[names.BusAnnotation] = "" })
			assert.Empty(t, f.route().Spec.Bus)
		})
	}
}

func TestANamespacesAnnotationMakesItsNewBrokersDurable(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		Edit(t, f.Kube.CoreV1().Namespaces(), "ns", func(n *corev1.Namespace) { n.Annotations = map[string]string{names.BusAnnotation: "bus"} })
		f.addBroker(`{metadata: {annotations: {millrace.dev/max-age: 1h}}}`)
		route := f.route()
		assert.Equal(t, []string{"bus", "ns", "1h"}, []string{route.Spec.Bus, route.Spec.Dispatcher, route.Annotations["millrace.dev/max-age"]})
		assert.Contains(t, f.brokerReady(), "False EventBusNotFound")
	})
}

func TestFaultyDefaultsHoldBackOnlyTheBrokersThatNeedThem(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		Create(t, f.brokers, &eventingv1.Broker{ObjectMeta: metav1.ObjectMeta{Name: "old"}})
		f.Settle()
		f.setDefaults(f.Namespace, `clusterDefault: {eventBuss: x}`)
		f.addBroker(`{}`)
		assert.Regexp(t, `^False DefaultsFailed: .*system/config-br-defaults.*eventBuss`, f.brokerReady())
		assert.False(t, f.hasRoute())
		f.restart()
		assert.Equal(t, isTrue, Describe(Get(t, f.brokers, "old").Status.Status, "Ready"))

		f.setDefaults(f.Namespace, `clusterDefault: {eventBus: x}`)
		assert.Equal(t, "x", f.route().Spec.Bus)
	})
}

func TestATemplateThatStoresEventsIsNotServedFromMemoryUntilItsAuthorSaysSo(t *testing.T) {
	const kafkaChannel = `{apiVersion: messaging.knative.dev/v1beta1, kind: KafkaChannel}`
	run(t, func(t *testing.T, f *fixture) {
		f.setConfigMap(names.KnativeNamespace, "config-br-default-channel", "channel-template-spec", kafkaChannel)
		f.addBroker(`{}`)
		f.addTrigger("t", toURI)
		assert.Regexp(t, "^False ChannelTemplateFailed: .*KafkaChannel.*millrace.dev/event-bus", f.brokerReady())
		assert.Contains(t, f.ofTrigger("t", "Ready"), "False ChannelTemplateFailed")
		assert.Nil(t, f.broker().Status.Address)
		assert.False(t, f.hasRoute())

		f.editBroker(func(b *eventingv1.Broker) { b.Annotations[names.BusAnnotation] = "" })
		assert.Equal(t, isTrue, f.ofTrigger("t", "Ready"))

		f.editBroker(func(b *eventingv1.Broker) { delete(b.Annotations, names.BusAnnotation) })
		f.addTrigger("later", toURI)
		assert.Contains(t, f.brokerReady(), "False ChannelTemplateFailed: events are kept in memory only")
		assert.Len(t, f.routed(), 2)
	})
}

const servedByKnative = `{metadata: {annotations: {eventing.knative.dev/broker.class: MTChannelBasedBroker}}, status: {
  address: {url: "http://broker-ingress.knative-eventing.svc.cluster.local/ns/b"},
  annotations: {knative.dev/channelAPIVersion: messaging.knative.dev/v1, knative.dev/channelName: b-kne-trigger, knative.dev/channelKind: `

func TestKnativesBrokerGetsNoDefaultBusAndKeepsItsAddressUntilEveryTriggerIsServed(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.setDefaults(f.Namespace, `clusterDefault: {eventBus: x}`)
		f.stop()
		f.addBroker(servedByKnative + `InMemoryChannel}}}`)
		Create(t, f.triggers, Parse[eventingv1.Trigger](t, `{metadata: {name: t}, spec: {broker: b, `+toRef+`}, status: {subscriberUri: "http://theirs"}}`))
		f.start()
		assert.Empty(t, f.route().Spec.Bus)
		assert.Regexp(t, "^Unknown TakingOver: .*trigger/t", f.brokerReady())
		assert.Equal(t, "http://theirs", Get(t, f.triggers, "t").Status.SubscriberURI)

		f.freeze(true)
		f.addSink()
		assert.Contains(t, f.broker().Status.Address.URL, "broker-ingress")
		f.freeze(false)
		assert.Equal(t, ourHost, f.broker().Status.Address.URL)
		assert.Equal(t, isTrue, f.ofTrigger("t", "Ready"))
	})
}

func TestKnativesIngressPostsToOurAddressOnceWeServeTheBrokerAndUntilItHasStopped(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		const key = "knative.dev/channelAddress"
		pods := f.Kube.CoreV1().Pods("knative-eventing")
		Create(t, pods, Parse[corev1.Pod](t, `metadata: {name: ingress, labels: {app.kubernetes.io/component: broker-ingress}}`))
		f.freeze(true)
		f.addBroker(servedByKnative + `InMemoryChannel, ` + key + `: "http://channel"}}}`)
		assert.Equal(t, "http://channel", f.broker().Status.Annotations[key])
		f.freeze(false)
		assert.Equal(t, ourHost, f.broker().Status.Annotations[key])
		Delete(t, pods, "ingress")
		f.Settle()
		assert.NotContains(t, f.broker().Status.Annotations, key)
	})
}

func TestKnativesBrokerOnAKafkaChannelIsLeftAtItsAddressAlsoWithoutItsConfigMap(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addBroker(servedByKnative + `KafkaChannel}}}`)
		f.restart()
		assert.Contains(t, f.brokerReady(), "False ChannelTemplateFailed: its KafkaChannel b-kne-trigger")
		assert.Contains(t, f.broker().Status.Address.URL, "broker-ingress")
		assert.False(t, f.hasRoute())
	})
}

func TestAForeignServiceIsReportedAndLeftAlone(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		services := f.Kube.CoreV1().Services("ns")
		foreign := Create(t, services, &corev1.Service{ObjectMeta: metav1.ObjectMeta{Name: "b-kn-broker"}})
		f.addBroker(`{}`)
		assert.Contains(t, f.brokerReady(), "False BrokerServiceFailed: Service ns/b-kn-broker exists")
		assert.Nil(t, f.broker().Status.Address)
		assert.Equal(t, foreign, Get(t, services, foreign.Name))
		Delete(t, services, foreign.Name)
		f.Settle()
		assert.Equal(t, isTrue, f.brokerReady())
	})
}

func TestARouteThatIsDeletedOrEditedComesBackAndOneThatIsRefusedIsReported(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addBroker(`{}`)
		f.addTrigger("t", toURI)
		client, before := f.Millrace.OperatorV1alpha1().DispatcherRoutes("ns"), f.route()
		Delete(t, client, before.Name)
		f.Settle()
		assert.Equal(t, before.Spec, f.route().Spec)
		damaged := f.route()
		damaged.Spec.Broker = []byte("x")
		_, err := client.Update(t.Context(), damaged, metav1.UpdateOptions{})
		require.NoError(t, err)
		f.Settle()
		assert.Equal(t, before.Spec, f.route().Spec)
		assert.Equal(t, isTrue, f.ofTrigger("t", "Ready"))

		f.Refuse("update dispatcherroutes", apierrors.NewBadRequest("denied"))
		f.addTrigger("new", toURI)
		assert.Contains(t, f.brokerReady(), "False RoutesNotWritten")
		assert.Contains(t, f.ofTrigger("new", "Ready"), "False RoutesNotWritten")
		assert.Equal(t, isTrue, f.ofTrigger("t", "Ready"))
		f.Refuse("", nil)
		f.Settle()
		f.Settle()
		assert.Equal(t, isTrue, f.ofTrigger("new", "Ready"))
	})
}

func TestANamespaceThatCannotBeReadGivesNoBrokerInMemory(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.Refuse("get namespaces", apierrors.NewInternalError(errors.New("down")))
		f.addBroker(`{}`)
		assert.Contains(t, f.brokerReady(), "False DefaultsFailed")
		assert.False(t, f.hasRoute())
	})
}

func TestRemovedTakesTheServiceAndKeepsTheRoute(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addBroker(`{}`)
		f.addTrigger("t", toURI)
		f.SetState(operatorv1.Removed)
		assert.Contains(t, f.brokerReady(), "False Removed")
		assert.Contains(t, f.ofTrigger("t", "Ready"), "False Removed")
		assert.Equal(t, duckv1.AddressStatus{}, f.broker().Status.AddressStatus)
		assert.False(t, Exists(t, f.Kube.CoreV1().Services("ns"), "b-kn-broker"))
		assert.Len(t, f.routed(), 1)
		f.SetState(operatorv1.Managed)
		assert.Equal(t, isTrue, f.ofTrigger("t", "Ready"))
	})
}

func TestSugarCreatesTheBrokersOfSelectedNamespacesAndTriggers(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addTrigger("t", toURI)
		f.setConfigMap(names.KnativeNamespace, brokerapi.SugarName, "namespace-selector", "matchLabels: {sweet: sure}")
		assert.False(t, Exists(t, f.brokers, "default") || Exists(t, f.brokers, "b"))
		Edit(t, f.Kube.CoreV1().Namespaces(), "ns", func(n *corev1.Namespace) { n.Labels = map[string]string{"sweet": "sure"} })
		f.Settle()
		Delete(t, f.brokers, "default")
		f.Settle()
		assert.True(t, Exists(t, f.brokers, "default"))

		f.setConfigMap(f.Namespace, brokerapi.SugarName, "trigger-selector", "[")
		assert.Contains(t, f.Condition("BrokerControllerDegraded"), "trigger-selector must be a label selector")
		f.setConfigMap(f.Namespace, brokerapi.SugarName, "trigger-selector", "{}")
		assert.Equal(t, isTrue, f.ofTrigger("t", "Ready"))
	})
}
