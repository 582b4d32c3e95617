package takeovercontroller

import (
	"context"
	"fmt"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	kubefake "k8s.io/client-go/kubernetes/fake"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	clienttesting "k8s.io/client-go/testing"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

const (
	allWell    = "True AsExpected: "
	mirrorName = "broker-ingress-millrace-ipv4"
)

type fixture struct {
	*Fake

	stop   func()
	loaded atomic.Pointer[[]podstatus.Channel]
}

// run starts with our own CRDs, and a cluster dispatcher that has one ready pod.
func run(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	Test(t, func(t *testing.T, fake *Fake) {
		f := &fixture{Fake: fake}
		f.loaded.Store(&[]podstatus.Channel{})
		f.FetchReport = func(context.Context, *corev1.Pod, string) (podstatus.Report, error) {
			time.Sleep(time.Second)
			return podstatus.Report{Complete: true, Channels: *f.loaded.Load()}, nil
		}
		crds := slices.Concat(components.Channels.CRDs, components.Eventing.CRDs, components.Kafka.CRDs)
		f.Install(slices.Compact(slices.Sorted(slices.Values(crds)))...)
		identity := operand.Dispatcher{Namespace: "system"}.Identity()
		Create(t, f.Kube.AppsV1().Deployments("system"), &appsv1.Deployment{ObjectMeta: identity})
		Create(t, f.Kube.CoreV1().Pods("system"), RunningPod("a", corev1.PodTemplateSpec{ObjectMeta: identity}, corev1.ConditionTrue))
		Create(t, f.Kube.DiscoveryV1().EndpointSlices("system"), Parse[discoveryv1.EndpointSlice](t, `
metadata: {name: entrance, labels: {app.kubernetes.io/managed-by: millrace, kubernetes.io/service-name: knative-hosts}}
addressType: IPv4
endpoints: [{addresses: [192.0.2.1], conditions: {ready: true}}]`))
		f.stop = f.Start(New)
		test(t, f)
	})
}

func (f *fixture) hosts() coreclient.ServiceInterface {
	return f.Kube.CoreV1().Services(names.KnativeNamespace)
}

func (f *fixture) addBroker(name, class string) *eventingv1.Broker {
	broker := &eventingv1.Broker{ObjectMeta: metav1.ObjectMeta{Name: name, Annotations: map[string]string{brokerapi.ClassAnnotation: class}}}
	defer f.Settle()
	return Create(f.T, f.Millrace.EventingV1().Brokers("shop"), broker)
}

func (f *fixture) setAddress(broker, url string) {
	EditStatus(f.T, f.Millrace.EventingV1().Brokers("shop"), broker, func(b *eventingv1.Broker) { b.Status.Address = &duckv1.Address{URL: url} })
	f.Settle()
}

func (f *fixture) setEventing(state operatorv1alpha1.ComponentState) {
	f.Configure(func(spec *operatorv1alpha1.MillraceSpec) { spec.Components.Eventing = state })
}

// runKnative makes a Broker "default" with one Trigger as Knative does, and leaves it to Knative.
func (f *fixture) runKnative() {
	t := f.T
	Edit(t, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), kinds.Broker.CRD(), func(crd *apiextensionsv1.CustomResourceDefinition) {
		crd.Labels = nil
	})
	f.Settle()
	Create(t, f.hosts(), Parse[corev1.Service](t, `
metadata: {name: broker-ingress}
spec:
  clusterIP: 198.51.100.7
  selector: {eventing.knative.dev/brokerRole: ingress}
  ports: [{name: http, port: 80, targetPort: 8080}, {name: https, port: 443, targetPort: 8443}]`))
	for _, program := range []string{takeover.KnativeIngress, takeover.KnativeFilter} {
		template := corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{"app.kubernetes.io/component": program}}}
		Create(t, f.Kube.CoreV1().Pods(names.KnativeNamespace), RunningPod(program, template, corev1.ConditionTrue))
	}
	broker := f.addBroker("default", brokerapi.DefaultClass)
	Create(t, f.Millrace.MessagingV1().InMemoryChannels("shop"), &messagingv1.InMemoryChannel{ObjectMeta: metav1.ObjectMeta{
		Name: "default-kne-trigger", OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(broker, kinds.Broker.GroupVersionKind())},
	}})
	for name, owners := range map[string]string{"users": "", "knatives": "{apiVersion: eventing.knative.dev/v1, kind: Trigger, name: t, uid: u, controller: true}"} {
		Create(t, f.Millrace.MessagingV1().Subscriptions("shop"), Parse[messagingv1.Subscription](t, fmt.Sprintf(`
metadata: {name: %s, ownerReferences: [%s]}
spec: {channel: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: default-kne-trigger}}`, name, owners)))
	}
	f.setAddress("default", "http://broker-ingress.knative-eventing.svc.cluster.local/shop/default")
}

// serveBroker does what the Broker's controller does, and returns the report of a pod that has loaded the route.
func (f *fixture) serveBroker() *[]podstatus.Channel {
	key := routes.Key{Kind: routes.BrokerKind, Namespace: "shop", Name: "default"}
	route := Create(f.T, f.Millrace.OperatorV1alpha1().DispatcherRoutes("shop"), &operatorv1alpha1.DispatcherRoute{ObjectMeta: metav1.ObjectMeta{Name: key.ObjectName()}})
	f.Settle()
	f.setAddress("default", "http://default-kn-broker.shop.svc.cluster.local")
	return &[]podstatus.Channel{{Key: key, UID: route.UID, Generation: route.Generation}}
}

func (f *fixture) takeOver() {
	f.runKnative()
	f.setEventing(operatorv1alpha1.ComponentEnabled)
	f.loaded.Store(f.serveBroker())
	f.Settle()
	require.Equal(f.T, allWell, f.Condition(hostsServed))
}

func (f *fixture) stopKnative(program string) {
	Delete(f.T, f.Kube.CoreV1().Pods(names.KnativeNamespace), program)
	f.Settle()
}

func (f *fixture) assertConverged() {
	f.Requests()
	time.Sleep(5 * time.Minute)
	f.stop()
	f.Start(New)
	assert.Empty(f.T, f.Requests())
}

func TestEachHostIsMadeOnceAnObjectNeedsIt(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addBroker("other", "RabbitMQBroker")
		assert.False(t, Exists(t, f.Kube.CoreV1().Services("system"), entranceName))

		for host, add := range map[string]func(){
			"broker-ingress":       func() { f.addBroker("a", "") },
			"kafka-broker-ingress": func() { f.addBroker("b", brokerapi.KafkaClass) },
			"job-sink": func() {
				Create(t, f.Millrace.SinksV1alpha1().JobSinks("shop"), Parse[sinksv1alpha1.JobSink](t, `metadata: {name: c}`))
			},
			"kafka-sink-ingress": func() {
				Create(t, f.Millrace.EventingV1alpha1().KafkaSinks("shop"), Parse[eventingv1alpha1.KafkaSink](t, `metadata: {name: d}`))
			},
		} {
			require.False(t, Exists(t, f.hosts(), host), host)
			add()
			f.Settle()
			assert.Equal(t, "knative-hosts.system.svc.cluster.local", Get(t, f.hosts(), host).Spec.ExternalName)
		}
		assert.Equal(t, 8081, Get(t, f.Kube.CoreV1().Services("system"), entranceName).Spec.Ports[0].TargetPort.IntValue())
		assert.Equal(t, allWell, f.Condition(hostsServed))
		f.assertConverged()

		f.SetState(operatorv1.Removed)
		assert.False(t, Exists(t, f.hosts(), "broker-ingress"))
		assert.False(t, Exists(t, f.Kube.CoreV1().Services("system"), entranceName))
	})
}

func TestAMissingNamespaceIsMadeAndOneThatIsGoingIsWaitedFor(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		kube, _ := f.Kube.(*kubefake.Clientset)
		var terminating atomic.Bool
		terminating.Store(true)
		kube.PrependReactor("create", "services", func(action clienttesting.Action) (bool, runtime.Object, error) {
			if action.GetNamespace() != names.KnativeNamespace {
				return false, nil, nil
			}
			if terminating.Load() {
				err := apierrors.NewForbidden(corev1.Resource("services"), "broker-ingress", assert.AnError)
				err.ErrStatus.Details.Causes = []metav1.StatusCause{{Type: corev1.NamespaceTerminatingCause}}
				return true, nil, err
			}
			_, err := kube.Tracker().Get(corev1.SchemeGroupVersion.WithResource("namespaces"), "", names.KnativeNamespace)
			return err != nil, nil, err
		})
		f.addBroker("default", "")
		assert.Contains(t, f.Condition(hostsServed), "False NamespaceTerminating")
		assert.Equal(t, "False AsExpected: ", f.Condition("TakeoverControllerDegraded"))

		terminating.Store(false)
		f.Settle()
		assert.True(t, Exists(t, f.hosts(), "broker-ingress"))
	})
}

func TestAServiceThatIsNotKnativesIsReportedAndLeftAlone(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		theirs := Create(t, f.hosts(), Parse[corev1.Service](t, `{metadata: {name: broker-ingress}, spec: {type: ExternalName, externalName: example.com}}`))
		f.addBroker("default", "")
		assert.Contains(t, f.Condition(hostsServed), "False ForeignObject: broker-ingress.knative-eventing: Service knative-eventing/broker-ingress exists")
		f.SetState(operatorv1.Removed)
		assert.Equal(t, theirs, Get(t, f.hosts(), "broker-ingress"))
	})
}

func TestKnativesHostMovesOnlyOnceEveryBrokerIsServedAndKeepsItsIP(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		mirrors := f.Kube.DiscoveryV1().EndpointSlices(names.KnativeNamespace)
		f.runKnative()
		assert.Empty(t, f.Condition(hostsServed))
		before := Get(t, f.hosts(), "broker-ingress")

		f.setEventing(operatorv1alpha1.ComponentEnabled)
		assert.Contains(t, f.Condition(hostsServed), "False WaitingForObjects: broker-ingress.knative-eventing: it leads to Knative")
		report := f.serveBroker()
		assert.Contains(t, f.Condition(hostsServed), "waits for shop/default", "the cluster dispatcher has not loaded the route")
		assert.Equal(t, before, Get(t, f.hosts(), "broker-ingress"))
		assert.False(t, Exists(t, mirrors, mirrorName))

		f.Requests()
		f.loaded.Store(report)
		f.Settle()
		assert.Equal(t, []string{"create endpointslices knative-eventing/" + mirrorName, "update services knative-eventing/broker-ingress"}, f.Writes())
		assert.Equal(t, allWell, f.Condition(hostsServed))
		adopted, mirror := Get(t, f.hosts(), "broker-ingress"), Get(t, mirrors, mirrorName)
		assert.Equal(t, "198.51.100.7", adopted.Spec.ClusterIP)
		assert.Contains(t, adopted.Spec.Selector, adoptedKey)
		assert.Equal(t, []discoveryv1.EndpointPort{{Name: new("http"), Protocol: new(corev1.ProtocolTCP), Port: new(int32(8081))}}, mirror.Ports)
		f.assertConverged()

		f.SetState(operatorv1.Removed)
		assert.Equal(t, before.Spec, Get(t, f.hosts(), "broker-ingress").Spec)
		assert.False(t, Exists(t, mirrors, mirrorName))
	})
}

func TestAnAdoptedHostFollowsTheDispatchersPodsEvenWhileEventingIsDisabled(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.takeOver()
		f.setEventing(operatorv1alpha1.ComponentDisabled)
		replaced := []discoveryv1.Endpoint{{Addresses: []string{"192.0.2.2"}, Conditions: discoveryv1.EndpointConditions{Ready: new(false)}}}
		Edit(t, f.Kube.DiscoveryV1().EndpointSlices("system"), "entrance", func(s *discoveryv1.EndpointSlice) { s.Endpoints = replaced })
		f.Settle()
		assert.Equal(t, replaced, Get(t, f.Kube.DiscoveryV1().EndpointSlices(names.KnativeNamespace), mirrorName).Endpoints)
		f.setEventing(operatorv1alpha1.ComponentEnabled)
		assert.Contains(t, f.Condition(hostsServed), "False NoReadyPod")
	})
}

func TestABrokerThatIsNotServedHoldsUpNoOtherOnceKnativeHasStopped(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.runKnative()
		f.setEventing(operatorv1alpha1.ComponentEnabled)
		f.stopKnative(takeover.KnativeIngress)
		f.stopKnative(takeover.KnativeFilter)
		assert.True(t, isAdopted(Get(t, f.hosts(), "broker-ingress")))
		assert.Contains(t, f.Condition(leftoversRemoved), "False WaitingForObjects: these Brokers keep their channels until Millrace serves them: shop/default")
		assert.True(t, Exists(t, f.Millrace.MessagingV1().InMemoryChannels("shop"), "default-kne-trigger"))
	})
}

func TestKnativesChannelStaysUntilItsIngressAndFilterHaveStopped(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.takeOver()
		stored := map[string]string{"knative.dev/channelAddress": "http://channel", "other": "x"}
		assert.Equal(t, map[string]string{"knative.dev/channelAddress": "http://channel"}, takeover.KnativeChannelAnnotations(t.Context(), f.Cluster, stored))

		f.Requests()
		f.stopKnative(takeover.KnativeIngress)
		assert.Empty(t, takeover.KnativeChannelAnnotations(t.Context(), f.Cluster, stored))
		assert.Contains(t, f.Condition(leftoversRemoved), "False KnativeRunning")
		assert.Equal(t, []string{"delete pods knative-eventing/broker-ingress"}, f.Writes())

		f.stopKnative(takeover.KnativeFilter)
		assert.False(t, Exists(t, f.Millrace.MessagingV1().InMemoryChannels("shop"), "default-kne-trigger"))
		assert.False(t, Exists(t, f.Millrace.MessagingV1().Subscriptions("shop"), "knatives"))
		assert.True(t, Exists(t, f.Millrace.MessagingV1().Subscriptions("shop"), "users"))
		assert.Equal(t, allWell, f.Condition(leftoversRemoved))
	})
}

func TestADurableChannelOfKnativesBrokerStaysWithItsEvents(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.takeOver()
		channels := f.Millrace.MessagingV1().InMemoryChannels("shop")
		Edit(t, channels, "default-kne-trigger", func(c *messagingv1.InMemoryChannel) {
			c.Annotations = map[string]string{names.BusAnnotation: "default"}
		})
		f.stopKnative(takeover.KnativeIngress)
		f.stopKnative(takeover.KnativeFilter)
		assert.True(t, Exists(t, channels, "default-kne-trigger"))
		assert.Contains(t, f.Condition(leftoversRemoved), "False StoredEvents: these InMemoryChannels store events: shop/default-kne-trigger")
		assert.True(t, Exists(t, f.Millrace.MessagingV1().Subscriptions("shop"), "knatives"))
	})
}

func TestAConversionWebhookIsNamedWithTheCommandThatEndsItAndItsCRDIsNotEdited(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		convert := func(strategy apiextensionsv1.ConversionStrategyType) {
			for _, kind := range []*kinds.Resource{kinds.PingSource, kinds.EventType} {
				Edit(t, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), kind.CRD(), func(crd *apiextensionsv1.CustomResourceDefinition) {
					crd.Labels, crd.Spec.Conversion = nil, &apiextensionsv1.CustomResourceConversion{Strategy: strategy}
				})
			}
			f.Requests()
			f.setEventing(operatorv1alpha1.ComponentEnabled)
			assert.Equal(t, []string{"update millraces /cluster"}, f.Writes())
		}
		convert(apiextensionsv1.WebhookConverter)
		assert.Contains(t, f.Condition(versionsReadable), "False ConversionWebhook")
		assert.Contains(t, f.Condition(versionsReadable),
			"kubectl label crd eventtypes.eventing.knative.dev pingsources.sources.knative.dev app.kubernetes.io/managed-by=millrace")
		convert(apiextensionsv1.NoneConverter)
		assert.Equal(t, allWell, f.Condition(versionsReadable))
	})
}
