package eventbuscontroller

import (
	"context"
	"fmt"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const setName = "eventbus-x-js"

// fixture's methods are about the bus named x.
type fixture struct {
	*Fake

	buses   Argo
	healths Healths
	stop    func()
}

func run(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	Test(t, func(t *testing.T, fake *Fake) {
		f := &fixture{Fake: fake, buses: fake.Argo(kinds.EventBus.GroupVersionResource, "EventBus", "ns")}
		f.start()
		test(t, f)
	})
}

func (f *fixture) start() {
	f.stop = f.Start(func(ctx context.Context, c *cluster.Cluster) factory.Controller {
		c.FetchReport = f.healths.Fetch
		return New(ctx, c)
	})
}

func (f *fixture) set() *appsv1.StatefulSet {
	return Get(f.T, f.Kube.AppsV1().StatefulSets("ns"), setName)
}

func (f *fixture) condition(conditionType string) string {
	return f.buses.Condition("x", conditionType)
}

func (f *fixture) status() eventsv1alpha1.EventBusStatus {
	return argospec.BusStatus(Get(f.T, f.buses, "x"))
}

func (f *fixture) config() string {
	return Get(f.T, f.Kube.CoreV1().ConfigMaps("ns"), setName+"-config").Data["server.json"]
}

func (f *fixture) secret(suffix string) map[string][]byte {
	return Get(f.T, f.Kube.CoreV1().Secrets("ns"), setName+suffix).Data
}

func (f *fixture) report(server int, health podstatus.Health) {
	health.Version, health.Loaded = "2.0.0", podstatus.Digest([]byte(f.config()))
	f.healths.Set(fmt.Sprint("server-", server), &health)
	f.Settle()
}

func (f *fixture) addServer(server int) {
	Create(f.T, f.Kube.CoreV1().Pods("ns"), RunningPod(fmt.Sprint("server-", server), f.set().Spec.Template, corev1.ConditionTrue))
	f.report(server, podstatus.Health{})
}

func TestABusIsDeployedOnceAQuorumStoresEvents(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {version: 2.10}}`)
		assert.EqualValues(t, 3, *f.set().Spec.Replicas)
		assert.Equal(t, "nats://eventbus-x-js-svc.ns.svc:4222", f.status().Config.JetStream.URL)
		assert.Equal(t, "eventbus-x-js-client-auth", f.status().Config.JetStream.TLS.CACertSecret.Name)
		assert.Contains(t, f.config(), "nats://eventbus-x-js-2.eventbus-x-js-svc.ns.svc:6222")
		assert.True(t, Exists(t, f.Kube.PolicyV1().PodDisruptionBudgets("ns"), setName))

		f.addServer(0)
		assert.Contains(t, f.condition("Deployed"), "False ServersNotReady: 1 of 3")
		f.addServer(1)
		assert.Contains(t, f.condition("Deployed"), "True Succeeded: JetStream stores events, but only 2 of 3")
		f.addServer(2)
		assert.Equal(t, "2.0.0", f.status().Version)
		for _, c := range f.status().Conditions {
			assert.Equal(t, corev1.ConditionTrue, c.Status, c.Type)
		}

		f.Requests()
		time.Sleep(time.Hour)
		f.stop()
		f.start()
		assert.Empty(t, f.Requests())

		f.report(1, podstatus.Health{BusFault: "no leader"})
		f.report(2, podstatus.Health{BusFault: "no leader"})
		assert.Contains(t, f.condition("Ready"), "False ServersNotReady: 1 of 3 servers are ready: pod server-1: no leader")
	})
}

func TestABusThatFillsUpSaysWhoFillsItAndStaysReady(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {}}`)
		for server := range 3 {
			f.addServer(server)
		}
		f.report(1, podstatus.Health{Room: &podstatus.Room{Message: "Sensor ns/slow"}})
		assert.Equal(t, "False Filling: Sensor ns/slow", f.condition("RoomLeft"))
		f.report(1, podstatus.Health{Room: &podstatus.Room{Full: true, Message: "Sensor ns/slow"}})
		assert.Equal(t, "False Full: Sensor ns/slow", f.condition("RoomLeft"))
		assert.Equal(t, corev1.ConditionTrue, f.status().Condition("Ready").Status)
		f.report(1, podstatus.Health{})
		assert.Len(t, f.status().Conditions, 3)
	})
}

func TestTheServersHearOfATriggerUntilItsPodsRun(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {}}`)
		config, sensors := f.config(), f.Argo(argospec.Sensor.GroupVersionResource, "Sensor", "ns")
		awaited := func() string { return Get(t, f.Kube.CoreV1().ConfigMaps("ns"), setName+"-config").Data["awaited.json"] }
		const nobody = `{"namespace": "ns", "sensors": ["late"], "awaited": []}`
		sensors.Add("late", `{eventBusName: x, dependencies: [{name: d, eventSourceName: hooks, eventName: push}], triggers: [{template: {name: t}}, {template: {name: old}}]}`)
		assert.JSONEq(t, nobody, awaited())

		sensors.Merge("late", `{status: {starts: [{eventBusName: x, triggers: [t], events: {hooks/push: "2027-01-01T00:00:00Z"}}]}}`)
		assert.JSONEq(t, fmt.Sprintf(`{"namespace": "ns", "sensors": ["late"], "awaited": [{"kind": "sensor", "namespace": "ns", "owner": "late", "uid": %q, "name": "t", "title": "Sensor ns/late, trigger t",
			"source": "hooks", "event": "push", "since": "2027-01-01T00:00:00Z"}]}`,
			Get(t, sensors, "late").GetUID()), awaited())
		assert.Equal(t, config, f.config(), "the bus stays Configured")

		sensors.Merge("late", `{status: {conditions: [{type: RolledOut, status: "True"}]}}`)
		assert.JSONEq(t, nobody, awaited())
		sensors.Merge("late", `{spec: {eventBusName: other}}`)
		assert.JSONEq(t, `{"namespace": "ns", "sensors": [], "awaited": []}`, awaited())
	})
}

func TestTheServersHearOfEachSubscriptionToASourceThatHasAStart(t *testing.T) {
	since := time.Unix(1_800_000_000, 0).UTC()
	bus := routes.Bus{Name: "x", Sources: []routes.Source{{Name: "hooks", Subscriptions: []routes.Subscription{
		{ID: "1", Name: "new", Origin: routes.Origin{Start: since}}, {ID: "2", Name: "old"},
	}}}}
	assert.Equal(t, []busspec.Awaited{{
		Kind: "Dispatcher", Namespace: "ns", Owner: "x", Name: "source/hooks/1", Title: "Subscription ns/new", Source: "hooks", Event: "*", Since: since,
	}}, awaitedSubscriptions("ns", bus))
}

func TestANewOperatorWaitsForASlowServerAndNamesASilentOne(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {}}`)
		for server := range 3 {
			f.addServer(server)
		}
		f.stop()
		f.Requests()
		f.healths.Delay("server-2", time.Second)
		f.start()
		assert.Empty(t, f.Requests())

		f.stop()
		f.healths.Set("server-2", nil)
		f.start()
		assert.Contains(t, f.condition("Deployed"), "only 2 of 3 servers are ready: pod server-2 does not report")
	})
}

func TestABusIsNotReadyForSettingsThatAConflictKeptFromItsServers(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {replicas: 1}}`)
		f.addServer(0)
		f.Refuse("update configmaps", apierrors.NewConflict(corev1.Resource("configmaps"), setName+"-config", assert.AnError))
		f.buses.Merge("x", `{spec: {jetstream: {streamConfig: "maxAge: 24h"}}}`)
		assert.Contains(t, f.condition("Ready"), "Unknown Applying")
	})
}

func TestAChangeOfSettingsRestartsNothingAndIsAppliedOrRefused(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {replicas: 1}}`)
		f.addServer(0)
		assert.Contains(t, f.status().Config.JetStream.StreamConfig, "replicas: 1\n")
		before := f.set()

		f.buses.Merge("x", `{spec: {jetstream: {streamConfig: "retention: 2", maxPayload: 2MB}}}`)
		assert.Equal(t, before, f.set())
		assert.Contains(t, f.condition("Ready"), "Unknown Applying")
		f.report(0, podstatus.Health{Refusal: "retention cannot change"})
		assert.Contains(t, f.condition("Configured"), "False InvalidSpec: the servers go on as before, since they cannot apply the change: retention cannot change")
	})
}

func TestEditsThatCouldLoseEventsAreRefused(t *testing.T) {
	for _, c := range []struct{ spec, patch, cause string }{
		{`{replicas: 1}`, `{jetstream: {replicas: 3}}`, "spec.jetstream.replicas: changing from 1 could lose stored events"},
		{`{replicas: 5}`, `{jetstream: {replicas: 3}}`, "spec.jetstream.replicas: changing from 5"},
		{`{}`, `{jetstream: null, kafka: {url: "k:9092"}}`, "spec: changing to an external bus"},
	} {
		run(t, func(t *testing.T, f *fixture) {
			f.addDefaultClass(false)
			f.buses.Add("x", "{jetstream: "+c.spec+"}")
			set, config := f.set(), f.status().Config
			f.buses.Merge("x", "{spec: "+c.patch+"}")
			assert.Contains(t, f.condition("Configured"), "False InvalidSpec: "+c.cause)
			assert.Equal(t, set, f.set())
			assert.Equal(t, config, f.status().Config)

			Delete(t, f.Kube.AppsV1().StatefulSets("ns"), setName)
			f.Settle()
			assert.Equal(t, "True : ", f.condition("Configured"))
		})
	}
}

func TestHandEditsOfTheStatefulSetAreUndone(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {}}`)
		before := f.set()
		Edit(t, f.Kube.AppsV1().StatefulSets("ns"), setName, func(s *appsv1.StatefulSet) {
			s.Spec.Replicas, s.Spec.Template.Spec.Containers[0].Image = new(int32(7)), "other"
		})
		f.Settle()
		assert.Equal(t, before.Spec, f.set().Spec)
		f.Requests()
		time.Sleep(time.Hour)
		assert.Empty(t, f.Requests())
	})
}

func TestAnUpgradeSparesTheOnePodThatHoldsTheOnlyCopy(t *testing.T) {
	for spec, image := range map[string]string{`{replicas: 1}`: "image:1", `{replicas: 1, persistence: {}}`: "image:2", `{}`: "image:2"} {
		run(t, func(t *testing.T, f *fixture) {
			f.buses.Add("x", "{jetstream: "+spec+"}")
			f.stop()
			f.Image = "image:2"
			f.start()
			assert.Equal(t, image, f.set().Spec.Template.Spec.Containers[0].Image)
			f.buses.Merge("x", `{spec: {jetstream: {priorityClassName: high}}}`)
			assert.Equal(t, "image:2", f.set().Spec.Template.Spec.Containers[0].Image)
		})
	}
}

func TestEitherSecretIsRestoredFromTheOther(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {}}`)
		client := f.secret("-client-auth")
		require.NotEmpty(t, client["encryption"])
		for _, suffix := range []string{"-client-auth", "-server"} {
			Delete(t, f.Kube.CoreV1().Secrets("ns"), setName+suffix)
			f.Settle()
			assert.Equal(t, client["encryption"], f.secret(suffix)["encryption"])
			assert.Equal(t, client["client-auth"], f.secret(suffix)["client-auth"])
			assert.Contains(t, string(f.secret("-client-auth")["ca-cert"]), string(client["ca-cert"]))
		}
	})
}

func TestNativeNATSIsServedWithJetStreamAndSaysSo(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{nats: {native: {replicas: 1, auth: token}}}`)
		assert.Contains(t, f.condition("Configured"), "True Warning: spec.nats.native: is served with JetStream")
		assert.EqualValues(t, 3, *f.set().Spec.Replicas)
		assert.Contains(t, f.status().Config.JetStream.StreamConfig, "discard: 1\n")
	})
}

func TestAnExternalBusNeedsItsKeysAndWarnsOfATwin(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstreamExotic: {url: "nats://a:4222,nats://b:4222", accessSecret: {name: auth, key: k}}}`)
		assert.Contains(t, f.condition("Ready"), "False InvalidSpec: spec.jetstreamExotic.accessSecret: secret/auth is required but does not exist")
		assert.Zero(t, f.status().Config)
		Create(t, f.Kube.CoreV1().Secrets("ns"), Parse[corev1.Secret](t, `{metadata: {name: auth}, data: {k: YQ==}}`))
		f.Settle()
		assert.Contains(t, f.condition("Deployed"), "True Skipped")
		assert.Equal(t, "True : ", f.condition("Configured"))

		others := f.Argo(kinds.EventBus.GroupVersionResource, "EventBus", "other")
		others.Add("y", `{jetstreamExotic: {url: "nats://b:4222, nats://a:4222"}}`)
		assert.Contains(t, f.condition("Configured"), "True Warning: spec: another EventBus has the same url")
		assert.Contains(t, others.Condition("y", "Configured"), "True Warning")

		f.buses.Merge("x", `{spec: {jetstreamExotic: null, kafka: {url: "k:9092"}}}`)
		assert.Equal(t, eventsv1alpha1.BusConfig{Kafka: &eventsv1alpha1.KafkaBus{URL: "k:9092", Topic: "ns-x"}, ClusterID: "here"}, f.status().Config)
		assert.Equal(t, "True : ", others.Condition("y", "Configured"))
	})
}

func TestADeletedBusStaysWhileItIsNamedAndThenTakesItsClaims(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		sources := f.Argo(argospec.EventSource.GroupVersionResource, "EventSource", "ns")
		f.buses.Add("x", `{jetstream: {persistence: {}}}`)
		sources.Add("s", `{eventBusName: x}`)
		Delete(t, f.buses, "x")
		f.Settle()
		assert.Contains(t, f.condition("Configured"), "the bus stays until nothing names it: eventsource/s")
		assert.NotContains(t, f.Requests(), "delete-collection persistentvolumeclaims ns/")

		Delete(t, sources, "s")
		f.Settle()
		assert.Contains(t, f.Requests(), "delete-collection persistentvolumeclaims ns/")
		assert.False(t, Exists(t, f.buses, "x"))
	})
}

func TestRemovedReleasesABusAndDeletesNothing(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {}}`)
		before := f.set()
		f.SetState(operatorv1.Removed)
		assert.Empty(t, Get(t, f.buses, "x").GetFinalizers())
		assert.Equal(t, before, f.set())
		assert.NotZero(t, f.status().Config)
	})
}

func TestAnOrphanedBusKeepsItsClaimsAndADeletedOneGetsNoNewKey(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		sensors := f.Argo(argospec.Sensor.GroupVersionResource, "Sensor", "ns")
		f.buses.Add("x", `{jetstream: {persistence: {}}}`)
		sensors.Add("s", `{eventBusName: x}`)
		Delete(t, f.buses, "x")
		Edit(t, f.Kube.AppsV1().StatefulSets("ns"), setName, func(s *appsv1.StatefulSet) { s.OwnerReferences = nil })
		f.Settle()
		Delete(t, f.Kube.CoreV1().Secrets("ns"), setName+"-server")
		f.Settle()
		assert.Contains(t, f.condition("Deployed"), "False Deleted")
		assert.False(t, Exists(t, f.Kube.CoreV1().Secrets("ns"), setName+"-server"))

		Delete(t, sensors, "s")
		f.Settle()
		assert.False(t, Exists(t, f.buses, "x"))
		assert.NotContains(t, f.Requests(), "delete-collection persistentvolumeclaims ns/")
	})
}

func TestWhatArgoLeftIsNeitherLostNorMistakenForOurs(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.stop()
		f.buses.Add("x", `{jetstream: {replicas: 1}}`)
		argos := func(name string) {
			meta := *parts{owner: Get(t, f.buses, "x")}.identity("")
			meta.Name = name
			Create(t, f.Kube.AppsV1().StatefulSets("ns"), &appsv1.StatefulSet{ObjectMeta: meta})
		}
		argos(setName)
		f.start()
		assert.Contains(t, f.condition("Configured"), "False InvalidSpec: spec.jetstream: Argo's one server has no volume")

		argos("eventbus-x-stan")
		Delete(t, f.Kube.AppsV1().StatefulSets("ns"), setName)
		f.Settle()
		assert.Contains(t, f.condition("Configured"), "True Warning: spec.jetstream: statefulset/eventbus-x-stan still runs")
		assert.Contains(t, Get(t, f.Kube.CoreV1().Services("ns"), setName+"-svc").Spec.Selector, "app.kubernetes.io/managed-by")
	})
}

func TestTakingOverKeepsTheKeyThatArgosServersReallyUse(t *testing.T) {
	for line, key := range map[string]string{`key: "$JS_KEY"`: "$JS_KEY", `key: $JS_KEY`: "generated"} {
		run(t, func(t *testing.T, f *fixture) {
			f.stop()
			f.buses.Add("x", `{jetstream: {}}`)
			argos := func(suffix string) metav1.ObjectMeta {
				p := parts{owner: Get(t, f.buses, "x")}
				meta := *p.identity(suffix)
				meta.Labels = p.selector()
				return meta
			}
			secrets, configMaps := f.Kube.CoreV1().Secrets("ns"), f.Kube.CoreV1().ConfigMaps("ns")
			Create(t, configMaps, &corev1.ConfigMap{ObjectMeta: argos("-config"), Data: map[string]string{"nats-js": line}})
			Create(t, secrets, &corev1.Secret{ObjectMeta: argos("-server"), Data: map[string][]byte{"encryption": []byte("generated")}})
			Create(t, secrets, &corev1.Secret{ObjectMeta: argos("-client-auth"), Data: map[string][]byte{"client-auth": []byte("theirs")}})
			f.Settle()
			f.start()
			assert.Equal(t, key, string(f.secret("-server")["encryption"]))
			assert.Equal(t, "theirs", string(f.secret("-server")["client-auth"]))
			assert.Equal(t, line, Get(t, configMaps, setName+"-config").Data["nats-js"])
		})
	}
}
