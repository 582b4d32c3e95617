package channelcontroller

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

func TestEventBusReadySaysWhyEventsAreNotStored(t *testing.T) {
	for want, amend := range map[string]func(*podstatus.Bus){
		"False StoreFull: ": func(b *podstatus.Bus) { b.Stores["c"] = podstatus.Store{Open: true, Full: true} },
		"False StoreFailed: the channel's stream on eventbus/one: no space": func(b *podstatus.Bus) { b.Stores["c"] = podstatus.Store{Fault: "no space"} },
		"False EventBusUnreachable: pod n cannot use eventbus/one: refused": func(b *podstatus.Bus) { b.Fault = "refused" },
		"Unknown NoActiveDispatcher: ":                                      func(b *podstatus.Bus) { *b = podstatus.Bus{} },
		"Unknown Opening: ":                                                 func(b *podstatus.Bus) { delete(b.Stores, "c") },
	} {
		t.Run(want, func(t *testing.T) {
			runRouted(t, func(t *testing.T, f *routed) {
				f.create(durable)
				f.change(func() { f.amend = amend })
				time.Sleep(10 * time.Second)
				assert.Contains(t, f.condition("c", "EventBusReady"), want)
				assert.Contains(t, f.condition("c", "Ready"), want)
				f.change(func() { f.amend = nil })
				assert.Equal(t, isTrue, f.condition("c", "Ready"))
			})
		})
	}
}

func TestAShortElectionCostsNoWrite(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.create(durable)
		assert.Equal(t, "one", Get(t, f.imcs, "c").Status.Annotations[names.BusAnnotation])
		f.Requests()
		f.change(func() { f.amend = func(b *podstatus.Bus) { *b = podstatus.Bus{} } })
		f.change(func() { f.amend = nil })
		assert.Empty(t, f.Requests())
	})
}

func TestAFullStoreStillDeliversToItsSubscribers(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.create(`{metadata: {name: c, annotations: {millrace.dev/event-bus: one}}, spec: {subscribers: [{subscriberUri: "http://sink"}]}}`)
		f.change(func() { f.amend = func(b *podstatus.Bus) { b.Stores["c"] = podstatus.Store{Open: true, Full: true} } })
		assert.Equal(t, corev1.ConditionTrue, Get(t, f.imcs, "c").Status.Subscribers[0].Ready)

		f.change(func() { f.amend = func(b *podstatus.Bus) { clear(b.Subscriptions) } })
		assert.Contains(t, Get(t, f.imcs, "c").Status.Subscribers[0].Message, "has not opened a position")
	})
}

func TestAChannelOnKafkaNamesItsTopic(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.AddBus("ns", "kafka", `{kafka: {url: "broker:9092", topic: events}}`)
		f.change(func() { f.stores["kafka"] = map[string]podstatus.Store{} })
		f.create(durable)
		f.setBus("kafka")
		assert.Equal(t, []string{"kafka/c Open []"}, f.routes())
		assert.Equal(t, routes.ChannelTopic("events", "ns", "kafka", "", "c"), Get(t, f.imcs, "c").Status.Annotations[routing.TopicAnnotation])
		f.setBus("one")
		assert.NotContains(t, Get(t, f.imcs, "c").Status.Annotations, routing.TopicAnnotation)
	})
}

func TestABusThatCannotStoreAChannelIsRefusedAndTheFormerStreamKept(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.AddBus("ns", "new", `{}`)
		f.create(durable)
		f.change(func() { f.backlog = 1 })
		for bus, want := range map[string]string{"new": "False EventBusNotReady", "missing": "False EventBusNotFound"} {
			f.setBus(bus)
			assert.Contains(t, f.condition("c", "Ready"), want)
			assert.Equal(t, []string{"one/c Draining []"}, f.routes())
		}
		f.setBus("one")
		assert.Equal(t, []string{"one/c Open []"}, f.routes())
		assert.Equal(t, isTrue, f.condition("c", "Ready"))
	})
}

func TestTheOperatorsNamespaceGetsNoRoutes(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		imcs := f.Millrace.MessagingV1().InMemoryChannels(f.Namespace)
		f.AddBus(f.Namespace, "one", jetStream)
		Create(t, imcs, Parse[messagingv1.InMemoryChannel](t, durable))
		f.Settle()
		assert.Contains(t, Describe(Get(t, imcs, "c").Status.Status, "Ready"), "False Unsupported")
		assert.False(t, Exists(t, f.Kube.CoreV1().Secrets(f.Namespace), names.DispatcherRoutes))
	})
}

func TestAForeignSecretIsReportedAndLeftAlone(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		secrets := f.Kube.CoreV1().Secrets("ns")
		theirs := Create(t, secrets, Parse[corev1.Secret](t, `{metadata: {name: imc-dispatcher-routes}, data: {a: eA==}}`))
		f.create(durable)
		assert.Contains(t, f.condition("c", "EventBusReady"), "False RoutesNotWritten")
		assert.Equal(t, theirs, Get(t, secrets, theirs.Name))

		Delete(t, secrets, theirs.Name)
		f.Settle()
		assert.Equal(t, isTrue, f.condition("c", "Ready"))
	})
}

func TestRoutesThatDoNotFitLeaveTheLastInForce(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.create(durable)
		large := Parse[messagingv1.InMemoryChannel](t, strings.Replace(durable, "name: c", "name: large", 1))
		for i := range 11 {
			large.Spec.Subscribers = append(large.Spec.Subscribers, duckv1.SubscriberSpec{SubscriberURI: fmt.Sprint("http://sink/", i, strings.Repeat("x", 100<<10))})
		}
		Create(t, f.imcs, large)
		f.Settle()
		assert.Contains(t, f.condition("large", "EventBusReady"), "False RoutesTooLarge")
		assert.Equal(t, []string{"one/c Open []"}, f.routes())
		assert.Equal(t, isTrue, f.condition("c", "Ready"))
	})
}

func TestAnnotationsWithoutEffectAreNamed(t *testing.T) {
	for annotations, want := range map[string]string{
		`millrace.dev/max-age: 1h`:                                              "millrace.dev/max-age has no effect without millrace.dev/event-bus",
		`millrace.dev/event-bus: one, millrace.dev/max-age: soon`:               `millrace.dev/max-age is "soon"`,
		`millrace.dev/event-bus: one, messaging.knative.dev/async-handler: "1"`: "async-handler has no effect",
	} {
		notes := channelapi.IgnoredOnChannel(Parse[messagingv1.InMemoryChannel](t, `{metadata: {annotations: {`+annotations+`}}}`))
		assert.Contains(t, strings.Join(notes, "; "), want)
	}
	assert.Empty(t, channelapi.IgnoredOnChannel(Parse[messagingv1.InMemoryChannel](t, durable)))
}
