package channelcontroller

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	clienttesting "k8s.io/client-go/testing"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const (
	messaging, argo = "messaging.knative.dev/v1", "argoproj.io/v1alpha1"
	toSink          = `{uri: "http://sink"}`
)

func (f *routed) sources() Argo {
	return f.Argo(argospec.EventSource.GroupVersionResource, "EventSource", "ns")
}

func (f *fixture) dynamic() *dynamicfake.FakeDynamicClient {
	client, _ := f.Dynamic.(*dynamicfake.FakeDynamicClient)
	return client
}

func TestADurableChannelGetsRoutesAndADispatcherThatMayReadThem(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.create(durable)
		writes := f.Writes()
		deployed := slices.Index(writes, "create deployments ns/imc-dispatcher")
		require.Positive(t, deployed)
		assert.Contains(t, writes[:deployed], "create rolebindings ns/imc-dispatcher-routes")
		assert.Equal(t, []string{"one/c Open []"}, f.routes())
		assert.Equal(t, map[string]string{"access/auth": "first"}, f.document().Buses[0].Keys, "only the keys that the bus names")
		assert.Equal(t, isTrue, f.condition("c", "Ready"))

		Edit(t, f.Kube.CoreV1().Secrets("ns"), "access", func(s *corev1.Secret) { s.Data["auth"] = []byte("second") })
		f.Settle()
		assert.Equal(t, "second", f.document().Buses[0].Keys["access/auth"])

		f.Requests()
		f.stop()
		f.start()
		time.Sleep(time.Minute)
		assert.Empty(t, f.Writes(), "a new controller finds all as it should be")
		f.change(func() { f.backlog = 7 })
		time.Sleep(time.Minute)
		assert.Empty(t, f.Requests())
	})
}

func TestInMemoryChannelsCostNoRoutesAndNoWatchOfBuses(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.InstallArgoCRDs()
		f.create(`{metadata: {name: shared}}`)
		f.create(`{metadata: {name: scoped, annotations: {eventing.knative.dev/scope: namespace}}}`)
		assert.False(t, Exists(t, f.Kube.CoreV1().Secrets("ns"), names.DispatcherRoutes))
		assert.Empty(t, f.dynamic().Actions())
	})
}

func TestNothingIsWatchedWhoseCRDIsMissing(t *testing.T) {
	run(t, func(t *testing.T, base *fixture) {
		f := &routed{fixture: base}
		f.create(durable)
		f.subscribe(argo, "EventSource", "in", toSink)
		assert.Contains(t, f.condition("c", "EventBusReady"), "False EventBusNotFound")
		assert.Empty(t, f.dynamic().Actions())

		f.InstallArgoCRDs()
		f.AddBus("ns", "one", jetStream)
		f.sources().Add("in", `{eventBusName: one}`)
		assert.Equal(t, []string{"one/c Open []", "one/in source [s]"}, f.routes())
	})
}

func TestAFormerStreamDrainsBeforeItsDispatcherGoes(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.create(durable)
		f.subscribe(messaging, "InMemoryChannel", "c", toSink)
		f.change(func() { f.backlog = 1 })

		f.setBus("two")
		assert.Equal(t, []string{"one/c Draining [s]", "two/c Open [s]"}, f.routes())
		f.setBus("")
		assert.Equal(t, []string{"one/c Draining [s]", "two/c Draining [s]"}, f.routes())
		assert.Contains(t, f.condition("c", "Drained"), "False Draining: the channel's former stream on eventbus/one and eventbus/two")
		assert.Equal(t, isTrue, f.condition("c", "Ready"))

		f.stop()
		Delete(t, f.Kube.CoreV1().Secrets("ns"), names.DispatcherRoutes)
		f.start()
		assert.Equal(t, []string{"one/c Draining [s]", "two/c Draining [s]"}, f.routes(), "the pod still knows")
		assert.True(t, f.hasDispatcher())

		f.change(func() { f.backlog = 0 })
		assert.False(t, f.hasDispatcher())
		assert.Nil(t, f.stored())
		assert.Empty(t, Get(t, f.imcs, "c").Status.Condition("Drained").Reason)
	})
}

func TestADeletedChannelsStreamIsDiscardedBeforeItsDispatcherGoes(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.create(durable)
		assert.Empty(t, Get(t, f.imcs, "c").Finalizers)
		f.change(func() { f.paused, f.backlog = true, 1 })
		Delete(t, f.imcs, "c")
		time.Sleep(time.Minute)
		assert.Equal(t, []string{"one/c Discarded []"}, f.routes())
		assert.True(t, f.hasDispatcher())

		f.change(func() { f.paused = false })
		assert.Empty(t, f.stores["one"])
		assert.False(t, f.hasDispatcher())
		assert.False(t, Exists(t, f.Kube.RbacV1().RoleBindings("ns"), names.DispatcherRoutes))
	})
}

func TestAChannelPassesItsBusOnAndShowsTheDrain(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.createChannel(durable)
		f.subscribe(messaging, "Channel", "c", toSink)
		f.change(func() { f.backlog = 1 })
		assert.Contains(t, Describe(Get(t, f.channels(), "c").Status.Status, "EventBusReady"), "True Stored")

		Edit(t, f.channels(), "c", func(c *messagingv1.Channel) { delete(c.Annotations, names.BusAnnotation) })
		f.Settle()
		assert.Equal(t, []string{"one/c Draining [s]"}, f.routes())
		assert.Contains(t, Describe(Get(t, f.channels(), "c").Status.Status, "Drained"), "False Draining")
		assert.Equal(t, isTrue, f.channelReady())
	})
}

func TestASubscriptionToASourceKeepsItsPositionWhateverIsMissing(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.AddBus("ns", "kafka", `{kafka: {url: "broker:9092"}}`)
		f.sources().Add("in", `{eventBusName: kafka}`)
		f.subscribe(argo, "EventSource", "in", `{ref: {apiVersion: v1, kind: Service, name: sink}}`)
		assert.Equal(t, []string{"kafka/in source [s?]"}, f.routes())

		Create(t, f.Kube.CoreV1().Services("ns"), Parse[corev1.Service](t, `{metadata: {name: sink}, spec: {ports: [{port: 80}]}}`))
		Delete(t, f.sources(), "in")
		time.Sleep(2 * time.Minute)
		assert.Equal(t, []string{"kafka/in source [s]"}, f.routes())

		Delete(t, f.Millrace.MessagingV1().Subscriptions("ns"), "s")
		f.Settle()
		assert.False(t, f.hasDispatcher())
	})
}

func TestASourceThatMovesIsReadOnItsFormerBusUntilNothingCanBeLeft(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.sources().Add("in", `{eventBusName: one}`)
		f.subscribe(argo, "EventSource", "in", toSink)
		source, deployments := Get(t, f.sources(), "in"), f.Kube.AppsV1().Deployments("ns")
		name := Create(t, deployments, &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{
			Name: argospec.EventSource.DeploymentName(source), Labels: map[string]string{names.ManagedByLabel: names.ManagedByValue},
			Annotations:     map[string]string{names.BusAnnotation: "two"},
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(source, source.GroupVersionKind())},
		}}).Name
		both := []string{"one/in source [s]", "two/in source [s]"}
		time.Sleep(2 * time.Minute)
		assert.Equal(t, both, f.routes(), "old pods still publish")

		EditStatus(t, deployments, name, func(d *appsv1.Deployment) {
			d.Status.ObservedGeneration = d.Generation
			d.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentProgressing, LastUpdateTime: metav1.Now()}}
		})
		time.Sleep(time.Minute)
		assert.Equal(t, both, f.routes(), "the backlog may not have been reported yet")
		f.change(func() { f.backlog = 1 })
		time.Sleep(time.Minute)
		assert.Equal(t, both, f.routes())
		f.change(func() { f.backlog = 0 })
		assert.Equal(t, both[1:], f.routes())
	})
}

func TestAFailedReadNeverListsLess(t *testing.T) {
	for _, resource := range []string{"eventsources", "eventbus"} {
		t.Run(resource, func(t *testing.T) {
			runRouted(t, func(t *testing.T, f *routed) {
				f.create(durable)
				f.sources().Add("in", `{eventBusName: one}`)
				f.subscribe(argo, "EventSource", "in", toSink)
				before := f.stored()

				f.stop()
				f.dynamic().PrependReactor("list", resource, func(clienttesting.Action) (bool, runtime.Object, error) {
					return true, nil, apierrors.NewInternalError(errors.New("etcd is away"))
				})
				// A new process has yet to list them.
				fresh := cluster.New(t.Context(), f.Clients, f.Installation)
				f.EventBuses, f.EventSources = fresh.EventBuses, fresh.EventSources
				f.start()
				time.Sleep(time.Minute)
				assert.Equal(t, string(before), string(f.stored()))
				assert.True(t, f.hasDispatcher())
				assert.Contains(t, strings.Join(f.EventsSeen(), "\n"), "Warning DispatcherRoutesFailed")
			})
		})
	}
}

func TestRemovedKeepsTheRecordOfWhatDrains(t *testing.T) {
	runRouted(t, func(t *testing.T, f *routed) {
		f.create(durable)
		f.change(func() { f.backlog = 1 })
		f.setBus("")
		f.SetState(operatorv1.Removed)
		assert.False(t, f.hasDispatcher())
		f.SetState(operatorv1.Managed)
		assert.True(t, f.hasDispatcher())
		assert.Equal(t, []string{"one/c Draining []"}, f.routes())
	})
}
