package subscriptioncontroller

import (
	"context"
	"math/bits"
	"sync/atomic"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

const (
	toSource = `channel: {apiVersion: argoproj.io/v1alpha1, kind: EventSource, name: in}, `
	aReplay  = `{"since":"2000-01-01T00:00:00Z","requested":"2000-01-01T01:00:00Z"}`
)

// storedFixture has the EventSource "in" on the bus named default, and a dispatcher pod that says what the test tells it to.
type storedFixture struct {
	*fixture

	// bus is what pod a says, and second what pod b does, if a test adds that.
	bus, second atomic.Pointer[podstatus.Bus]
}

func runStored(t *testing.T, test func(*testing.T, *storedFixture)) {
	t.Helper()
	run(t, func(t *testing.T, base *fixture) {
		f := &storedFixture{fixture: base}
		f.bus.Store(&podstatus.Bus{Active: true})
		f.stop()
		f.InstallArgoCRDs()
		f.AddBus("ns", "default", `{jetstream: {url: "nats://bus:4222"}}`)
		f.Argo(argospec.EventSource.GroupVersionResource, "EventSource", "ns").Add("in", `{}`)
		Create(t, f.Kube.CoreV1().Pods("ns"), RunningPod("a", corev1.PodTemplateSpec{ObjectMeta: operand.Dispatcher{Namespace: "ns"}.Identity()}, corev1.ConditionTrue))
		f.stop = f.Start(func(ctx context.Context, c *cluster.Cluster) factory.Controller {
			c.FetchReport = f.fetch
			return New(ctx, c)
		})
		test(t, f)
	})
}

func (f *storedFixture) fetch(_ context.Context, pod *corev1.Pod, _ string) (podstatus.Report, error) {
	time.Sleep(time.Second)
	bus := f.bus.Load()
	if pod.Name == "b" {
		bus = f.second.Load()
	}
	return podstatus.Report{Cursor: "1", Complete: true, Routes: &podstatus.Routes{Buses: map[string]podstatus.Bus{"default": *bus}}}, nil
}

// serve has the pod report on the route of the Subscription s as it is now.
func (f *storedFixture) serve(report podstatus.Subscription) {
	s := Get(f.T, f.subs, "s")
	report.Loaded = podstatus.RouteDigest(routeplan.RouteOf(s, nil, &duckv1.SubscriberSpec{Name: "s", UID: s.UID, Generation: s.Generation, SubscriberURI: "http://sink"}))
	f.bus.Store(&podstatus.Bus{Active: true, Subscriptions: map[string]podstatus.Subscription{string(s.UID): report}})
	f.Settle()
}

func (f *fixture) annotate(key, value string) {
	Edit(f.T, f.subs, "s", func(s *messagingv1.Subscription) { metav1.SetMetaDataAnnotation(&s.ObjectMeta, key, value) })
	f.Settle()
}

func (f *fixture) status() messagingv1.SubscriptionStatus { return Get(f.T, f.subs, "s").Status }

func (f *fixture) setChannelBus(bus string) {
	Edit(f.T, f.imcs, "c", func(imc *messagingv1.InMemoryChannel) { imc.Annotations = map[string]string{names.BusAnnotation: bus} })
	f.Settle()
}

func TestASubscriptionToASourceIsReadyOnlyWhileItsVeryRouteIsServed(t *testing.T) {
	runStored(t, func(t *testing.T, f *storedFixture) {
		f.subscribe("s", toSource+toURI)
		assert.Contains(t, f.ready(), "Unknown Opening")
		assert.Empty(t, Get(t, f.subs, "s").Finalizers)
		f.serve(podstatus.Subscription{})
		assert.Equal(t, isTrue, f.ready())

		f.annotate(kinds.PartitionKeyAnnotation, "body.id")
		assert.Contains(t, f.ready(), "Unknown Loading")
		f.serve(podstatus.Subscription{Fault: "no such topic"})
		assert.Equal(t, "False DeliveryFailed: on eventbus/default: no such topic", f.ready())
		f.serve(podstatus.Subscription{})
		assert.Equal(t, isTrue, f.ready())

		f.annotate(kinds.PartitionKeyAnnotation, "body.#")
		assert.Contains(t, f.ready(), "False InvalidSpec: annotation millrace.dev/partition-key")
	})
}

func TestAPartitionedSubscriptionIsReadyOnlyWhileThePodsTogetherServeAllOfIt(t *testing.T) {
	runStored(t, func(t *testing.T, f *storedFixture) {
		part := func(served uint64, failed int) podstatus.Subscription {
			return podstatus.Subscription{Backlog: 1, Unread: 30 * int64(bits.OnesCount64(served)), Reader: podstatus.Reader{
				Partitions: podstatus.Partitions{Of: 3, Served: served}, Failed: podstatus.Unfinished{Count: failed},
			}}
		}
		// serveOnSecond has pod b report on the route that pod a was last given.
		serveOnSecond := func(report podstatus.Subscription) {
			for id, first := range f.bus.Load().Subscriptions {
				report.Loaded = first.Loaded
				f.second.Store(&podstatus.Bus{Subscriptions: map[string]podstatus.Subscription{id: report}})
			}
			f.Settle()
		}
		f.second.Store(&podstatus.Bus{})
		Create(t, f.Kube.CoreV1().Pods("ns"), RunningPod("b", corev1.PodTemplateSpec{ObjectMeta: operand.Dispatcher{Namespace: "ns"}.Identity()}, corev1.ConditionTrue))
		f.subscribe("s", toSource+toURI)
		f.annotate(kinds.PartitionsAnnotation, "3")
		f.serve(podstatus.Subscription{})
		assert.Contains(t, f.ready(), "Unknown Loading", "a pod of an earlier release serves it whole")
		f.serve(part(0b101, 2))
		assert.Contains(t, f.ready(), "Unknown Opening: no pod serves partition 1 of 3")
		serveOnSecond(part(0b010, 3))
		assert.Equal(t, isTrue, f.ready())
		assert.Equal(t, new(int64(32)), f.status().Backlog)
		assert.Contains(t, Describe(f.status().Status, "NoFailedEvents"), "5 events have failed")

		f.Requests()
		f.second.Store(&podstatus.Bus{})
		f.Settle()
		serveOnSecond(part(0b010, 3))
		assert.Empty(t, f.Writes(), "a partition's move shows nowhere")

		f.annotate(kinds.ReplayAnnotation, aReplay)
		f.serve(part(0b101, 2))
		assert.NotContains(t, f.status().Annotations, kinds.ReplayAnnotation)
		serveOnSecond(part(0b010, 3))
		assert.Contains(t, f.status().Annotations, kinds.ReplayAnnotation)

		f.second.Store(&podstatus.Bus{})
		time.Sleep(20 * time.Second)
		assert.Contains(t, f.ready(), "Unknown Opening")

		f.annotate(kinds.PartitionsAnnotation, "65")
		assert.Contains(t, f.ready(), "False InvalidSpec: annotation millrace.dev/partitions")
	})
}

func TestASourceThatCannotBeAChannelIsNamed(t *testing.T) {
	for channel, want := range map[string]string{
		`apiVersion: argoproj.io/v1alpha1, name: other`:                "EventSource other does not exist",
		`apiVersion: argoproj.io/v1, name: in`:                         "spec.channel.apiVersion: set it to argoproj.io/v1alpha1",
		`apiVersion: argoproj.io/v1alpha1, name: in, namespace: other`: "False Unsupported: spec.channel.namespace",
	} {
		runStored(t, func(t *testing.T, f *storedFixture) {
			f.subscribe("s", `channel: {kind: EventSource, `+channel+`}, `+toURI)
			assert.Contains(t, f.ready(), want)
		})
	}
	runStored(t, func(t *testing.T, f *storedFixture) {
		f.subs = f.Millrace.MessagingV1().Subscriptions(f.Namespace)
		f.subscribe("s", toSource+toURI)
		assert.Contains(t, f.ready(), "False Unsupported")
	})
}

func TestBacklogFailuresAndGapsShowWithoutEndingReadiness(t *testing.T) {
	runStored(t, func(t *testing.T, f *storedFixture) {
		f.subscribe("s", toSource+toURI)
		troubled := podstatus.Subscription{Backlog: 12, Reader: podstatus.Reader{
			Held:   podstatus.Unfinished{Count: 1, OldestID: "7", Cause: "503 from the subscriber"},
			Failed: podstatus.Unfinished{Count: 2, OldestID: "5", Cause: "422"},
			Gap:    podstatus.Gap{Messages: 3, Noticed: time.Now()},
		}}
		f.serve(troubled)
		assert.Equal(t, isTrue, f.ready())
		assert.Equal(t, new(int64(12)), f.status().Backlog)
		assert.Contains(t, Describe(f.status().Status, "EventsAccepted"), `False Failing: 1 event is held, with the id "7": 503 from the subscriber`)
		assert.Regexp(t, `False EventsFailed: 2 events have failed, the oldest with the id "5".*millrace events -n ns subscription/s`,
			Describe(f.status().Status, "NoFailedEvents"))
		assert.Contains(t, Describe(f.status().Status, "NoEventsMissed"), "False Gap: eventbus/default dropped 3 messages")

		f.Requests()
		f.bus.Store(&podstatus.Bus{})
		f.Settle()
		f.serve(troubled)
		assert.Equal(t, []string{"get subscriptions ns/s"}, f.Requests(), "a short election costs nothing but the test's own read")

		time.Sleep(time.Minute)
		f.serve(podstatus.Subscription{Reader: podstatus.Reader{Failed: troubled.Failed}})
		assert.Equal(t, new(int64(0)), f.status().Backlog)
		assert.NotContains(t, Describe(f.status().Status, "EventsAccepted"), "Failing")

		f.bus.Store(&podstatus.Bus{})
		time.Sleep(20 * time.Second)
		assert.Contains(t, f.ready(), "Unknown NoActiveDispatcher")
		assert.Nil(t, f.status().Backlog)
		assert.Contains(t, Describe(f.status().Status, "NoFailedEvents"), "False EventsFailed", "they are failed while no pod serves, too")

		f.serve(podstatus.Subscription{})
		time.Sleep(time.Minute)
		assert.NotContains(t, Describe(f.status().Status, "NoFailedEvents"), "EventsFailed")
		assert.Contains(t, Describe(f.status().Status, "NoEventsMissed"), "False Gap")
	})
}

func TestACRDThatPrunesTheBacklogCausesNoWrites(t *testing.T) {
	runStored(t, func(t *testing.T, f *storedFixture) {
		Edit(t, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), "subscriptions.messaging.knative.dev",
			func(crd *apiextensionsv1.CustomResourceDefinition) { crd.Labels = nil })
		client, _ := f.Millrace.(*fake.Clientset)
		client.PrependReactor("update", "subscriptions", func(action clienttesting.Action) (bool, runtime.Object, error) {
			update, _ := action.(clienttesting.UpdateAction)
			s, _ := update.GetObject().(*messagingv1.Subscription)
			s.Status.Backlog = nil
			return false, nil, nil
		})
		f.subscribe("s", toSource+toURI)
		f.serve(podstatus.Subscription{Backlog: 1})
		assert.Equal(t, isTrue, f.ready())
		assert.Nil(t, f.status().Backlog)

		f.Requests()
		f.serve(podstatus.Subscription{Backlog: 2})
		time.Sleep(time.Minute)
		assert.Empty(t, f.Writes())
	})
}

func TestStatusRepeatsAReplayOnceItIsTakenUp(t *testing.T) {
	withoutReplay := map[string]string{names.BusAnnotation: "default"}
	runStored(t, func(t *testing.T, f *storedFixture) {
		f.subscribe("s", toSource+toURI)
		f.serve(podstatus.Subscription{})
		f.annotate(kinds.ReplayAnnotation, aReplay)
		assert.Equal(t, withoutReplay, f.status().Annotations)
		f.serve(podstatus.Subscription{})
		assert.JSONEq(t, aReplay, f.status().Annotations[kinds.ReplayAnnotation])

		f.annotate(kinds.ReplayAnnotation, "10m")
		f.serve(podstatus.Subscription{})
		assert.Equal(t, withoutReplay, f.status().Annotations)
		assert.Contains(t, Describe(f.status().Status, "FieldsSupported"), "nothing is replayed")
	})
}

func TestASubscriptionFollowsItsChannelOntoABusAndOffIt(t *testing.T) {
	runStored(t, func(t *testing.T, f *storedFixture) {
		f.createChannel("")
		f.subscribe("s", toIMC+toURI)
		f.annotate(kinds.PartitionKeyAnnotation, "id")
		f.load("True", "")
		assert.Equal(t, isTrue, f.ready())
		assert.Contains(t, Describe(f.status().Status, "FieldsSupported"), "the channel stores nothing")

		f.setChannelBus("default")
		assert.Contains(t, f.ready(), "Unknown Opening")
		f.serve(podstatus.Subscription{Backlog: 5})
		assert.Equal(t, isTrue, f.ready())

		f.setChannelBus("")
		assert.Equal(t, isTrue, f.ready())
		assert.Equal(t, new(int64(5)), f.status().Backlog, "the former stream drains")
		f.bus.Store(&podstatus.Bus{})
		f.Settle()
		assert.Nil(t, f.status().Backlog)
	})
}

func TestAKindThatTheOperatorServesIsNotWrittenToAsAChannel(t *testing.T) {
	runStored(t, func(t *testing.T, f *storedFixture) {
		buses := f.Argo(kinds.EventBus.GroupVersionResource, "EventBus", "ns")
		before := Get(t, buses, "default")
		f.subscribe("s", `channel: {apiVersion: argoproj.io/v1alpha1, kind: EventBus, name: default}, `+toURI)
		assert.Regexp(t, "^Unknown ChannelReferenceFailed: .*the kind EventBus is no channel", f.ready())
		assert.Equal(t, before, Get(t, buses, "default"))
	})
}
