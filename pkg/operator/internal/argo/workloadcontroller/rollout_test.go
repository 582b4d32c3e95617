package workloadcontroller

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

func TestOnlyTheSpecAndTheKeysThatItNamesMakeARevision(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addSecret(map[string]string{"token": "a"})
		f.serve(guarded)
		f.setSecret("other", "b")
		f.objects.Merge("x", `{metadata: {annotations: {a: b}}, spec: {replicas: 3}}`)
		assert.EqualValues(t, 1, f.runs())
		assert.EqualValues(t, 3, *f.deployment().Spec.Replicas)

		f.setSecret("token", "rotated")
		assert.EqualValues(t, 2, f.runs())
		assert.Equal(t, "secret/my.secret has changed", f.history().Latest().Reason)
		assert.Contains(t, f.condition("Ready"), "False RollingOut")
		assert.Equal(t, isTrue, f.condition("Deployed"))
		f.finishRollout()
		assert.Equal(t, isTrue, f.condition("Ready"))
		assert.NotContains(t, fmt.Sprint(f.EventsSeen(), Get(t, f.objects, "x")), "rotated")
	})
}

func TestAMissingKeyIsNamedAndStopsNothing(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.objects.Add("x", guarded)
		assert.Equal(t, "False InvalidEventSource: spec.webhook.a.authSecret: secret/my.secret is required but does not exist in namespace ns; create it", f.condition("Ready"))
		f.addSecret(map[string]string{"other": "b"})
		assert.Contains(t, f.condition("Ready"), `has no key "token"`)
		assert.Empty(t, f.deployments())

		f.setSecret("token", "a")
		f.finishRollout()
		Delete(t, f.Kube.CoreV1().Secrets("ns"), "my.secret")
		f.Settle()
		assert.Contains(t, f.condition("SourcesProvided"), "False")
		assert.Contains(t, f.condition("RolledOut"), "False NoRevision")
		assert.Equal(t, isTrue, f.condition("Deployed"))
	})
}

func TestABadEditLeavesTheLastGoodRevisionServing(t *testing.T) {
	for patch, cause := range map[string]string{
		`{webhook: {a: {authSecert: {name: s, key: k}}}}`:              "False InvalidEventSource: spec.webhook.a.authSecert: is an unknown field",
		`{webhook: {a: {port: 13000}}}`:                                "port: is a number; it must be text",
		`{webhook: {a: {filter: {expression: "body.a >"}}}}`:           "spec.webhook.a.filter",
		`{webhook: {a.b: {port: "1", endpoint: /b, method: POST}}}`:    `spec.webhook.a.b: "a.b" cannot be part of a JetStream subject`,
		`{sqs: {b: {queue: q}}, service: {ports: [{port: 1}]}}`:        "False Unsupported: spec.sqs: not supported",
		`{template: {volumes: [{name: millrace-spec, emptyDir: {}}]}}`: "spec.template.volumes[0].name",
	} {
		run(t, func(t *testing.T, f *fixture) {
			f.serve(webhook)
			before := f.deployment()
			f.objects.Merge("x", "{spec: "+patch+"}")
			assert.Contains(t, f.condition("SourcesProvided"), cause)
			assert.Contains(t, f.condition("RolledOut"), "Revision 1 keeps serving")
			assert.Equal(t, isTrue, f.condition("Deployed"))
			assert.Equal(t, before, f.deployment())
			assert.EqualValues(t, 12000, Get(t, f.Kube.CoreV1().Services("ns"), service).Spec.Ports[0].Port)
		})
	}
}

func TestADamagedCertificateNeverReachesAPod(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addSecret(map[string]string{"ca": "not PEM"})
		f.objects.Add("x", `{nats: {a: {url: "nats://n", subject: s, tls: {caCertSecret: {name: my.secret, key: ca}}}}}`)
		assert.Equal(t, "False InvalidEventSource: spec.nats.a.tls: caCertSecret holds no PEM certificate", f.condition("Ready"))
		assert.Empty(t, f.deployments())
	})
}

func TestAnUnknownFieldIsAWarningInStatusAndInOneEvent(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		const warning = "spec.stray: is an unknown field, and is ignored"
		f.objects.Add("x", `{stray: 1, calendar: {a: {interval: 1s}}}`)
		assert.Equal(t, "True Warning: "+warning, f.condition("SourcesProvided"))
		assert.Len(t, f.deployments(), 1)
		f.objects.Merge("x", `{spec: {replicas: 2}}`)
		assert.Equal(t, 1, strings.Count(strings.Join(f.EventsSeen(), "\n"), warning), f.EventsSeen())
	})
}

func TestARefusedRevisionRunsOnceItsBusAcceptsIt(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.objects.Add("x", `{calendar: {a.b: {interval: 1s}}}`)
		assert.Empty(t, f.deployments())
		f.buses.Merge("default", `{status: {config: {jetstream: null, kafka: {url: "a:9092"}}}}`)
		assert.EqualValues(t, 1, f.runs())
	})
}

func TestARevisionWhosePodsAreNotReadyInTimeIsRolledBack(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(webhook)
		f.objects.Merge("x", `{spec: {service: {ports: [{port: 13000}]}, webhook: {a: {port: "13000"}}}}`)
		f.addPod(corev1.ConditionFalse, podstatus.Health{Faults: map[string]string{"webhook/a": "address already in use"}})
		assert.Contains(t, f.condition("RolledOut"), "False RollingOut: waiting for the pods of revision 2: webhook/a: address already in use")
		assert.EqualValues(t, 12000, Get(t, f.Kube.CoreV1().Services("ns"), service).Spec.Ports[0].Port)

		time.Sleep(operand.DefaultDeadline)
		assert.EqualValues(t, 1, f.runs())
		assert.Contains(t, f.condition("Ready"), "False RevisionFailed: revision 2: its pods were not ready within 2m0s: webhook/a: address already in use")
	})
}

func TestAnOutageOfTheBusFailsNoRevision(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(webhook)
		f.objects.Merge("x", `{spec: {webhook: {a: {endpoint: /b}}}}`)
		waiting := f.addPod(corev1.ConditionFalse, podstatus.Health{BusFault: "connection refused"})
		time.Sleep(5*operand.DefaultDeadline - 20*time.Second)
		f.healths.Set(waiting, &podstatus.Health{})
		time.Sleep(30 * time.Second)
		f.finishRollout()
		assert.EqualValues(t, 2, f.history().Current().Number)
	})
}

func TestATemplateThatTheAPIServerRefusesFailsItsRevision(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(webhook)
		f.Refuse("update deployments", apierrors.NewInvalid(schema.GroupKind{Kind: "Deployment"}, "x", nil))
		f.objects.Merge("x", `{spec: {template: {priorityClassName: "No Such Name"}}}`)
		assert.Contains(t, f.condition("Ready"), "False RevisionFailed: revision 2: spec.template does not make a valid pod")
		assert.EqualValues(t, 1, f.runs())
	})
}

func TestAPinHoldsUntilTheNextChangeAndOldRevisionsArePruned(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addSecret(map[string]string{"token": "0"})
		f.serve(guarded)
		f.setSecret("token", "1")
		f.finishRollout()
		history := f.history()
		Edit(t, f.Kube.CoreV1().ConfigMaps("ns"), history.Previous().Marker.Name, func(m *corev1.ConfigMap) { *m = *history.MarkPinned(history.Previous()) })
		f.Settle()
		f.finishRollout()
		assert.EqualValues(t, 1, f.runs())
		assert.Contains(t, f.condition("RolledOut"), "True Pinned: revision 1 runs in place of 2")

		for i := range 8 {
			f.setSecret("token", fmt.Sprint("next", i))
		}
		f.finishRollout()
		assert.EqualValues(t, 10, f.runs())
		require.Len(t, f.history().Revisions, 5)
	})
}

func TestADeletedRevisionIsReplaced(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(webhook)
		Delete(t, f.Kube.CoreV1().ConfigMaps("ns"), f.history().Latest().Marker.Name)
		f.Settle()
		assert.EqualValues(t, 2, f.runs())
	})
}

func TestARevisionThatIsDeletedDuringASyncDoesNotBreakIt(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(webhook)
		f.stop()
		var c *workloadController
		f.Start(func(ctx context.Context, caches *cluster.Cluster) factory.Controller {
			caches.FetchReport = f.healths.Fetch
			c = newWorkloadController(ctx, caches, eventSource)
			return newController(ctx, caches, sensor) // It leaves the EventSource to the test.
		})
		s := &state{object: Get(t, f.objects, "x")}
		c.observe(t.Context(), s)
		good := c.lastGood(t.Context(), s, pods{})
		require.NotNil(t, good)

		Delete(t, f.Kube.CoreV1().ConfigMaps("ns"), good.revision.Marker.Name)
		f.Settle()
		require.NoError(t, c.applyPlan(t.Context(), s, planRollout(s, *good, good, nil, time.Now()), good))
		assert.Nil(t, s.History.Current())
	})
}

// The deletion of a namespace can take its Secrets before its EventSources.
func TestASecretDeletedWithItsCopyShowsInStatusAndIsNoErrorOfTheOperator(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addSecret(map[string]string{"token": "a"})
		f.serve(guarded)
		Delete(t, f.Kube.CoreV1().Secrets("ns"), "my.secret")
		copies, err := f.Kube.CoreV1().Secrets("ns").List(t.Context(), metav1.ListOptions{})
		require.NoError(t, err)
		for _, secret := range copies.Items {
			Delete(t, f.Kube.CoreV1().Secrets("ns"), secret.Name)
		}
		f.Settle()
		assert.Contains(t, f.condition("RolledOut"), "False RevisionUnusable: revision 1 cannot be run again: the copy of secret/my.secret")

		history := f.history()
		err = operand.Markers{History: history}.Fail(t.Context(), history.Current(), "its copy is gone")
		require.Error(t, err)
		assert.True(t, sweep.IsExpected(err))
	})
}

const subscriber = `{nats: {a: {url: "nats://n", subject: a}}}`

func TestAnEditThatBreaksAListenerIsRolledBackUnlessItFailedBefore(t *testing.T) {
	refused := podstatus.Health{Active: true, Faults: map[string]string{"nats/a": "connection refused"}}
	for failedBefore, runs := range map[bool]int32{false: 1, true: 2} {
		run(t, func(t *testing.T, f *fixture) {
			f.serve(subscriber)
			if failedBefore {
				f.report(&refused)
			}
			f.objects.Merge("x", `{spec: {nats: {a: {url: "nats://typo"}}}}`)
			f.finishRolloutAs(refused)
			assert.Contains(t, f.condition("Ready"), "connection refused")
			time.Sleep(operand.DefaultDeadline)
			assert.Equal(t, runs, f.runs())
			assert.Equal(t, runs, f.history().Current().Number)
		})
	}
}

func TestAnActivePodStopsBeforeOneStartsOnAnotherBus(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(subscriber)
		f.objects.Merge("x", `{spec: {eventBusName: other}}`)
		assert.Contains(t, f.condition("RolledOut"), "False EventBusNotFound")
		assert.Equal(t, isTrue, f.condition("Deployed"))
		Delete(t, f.Kube.AppsV1().Deployments("ns"), f.deployment().Name)
		f.Settle()
		assert.EqualValues(t, 1, f.runs(), "the last good revision is kept in repair")

		f.addBus("other", `{jetstream: {url: "nats://other:4222"}}`)
		assert.Equal(t, appsv1.RecreateDeploymentStrategyType, f.deployment().Spec.Strategy.Type)
		f.finishRollout()
		assert.Equal(t, appsv1.RollingUpdateDeploymentStrategyType, f.deployment().Spec.Strategy.Type)
	})
}

func TestASensorsPodsOfAnEarlierFormatStopBeforeANewOneStarts(t *testing.T) {
	earlier := sensor
	earlier.stateFormat = ""
	runKind(t, earlier, func(t *testing.T, f *fixture) {
		f.serve(logger)
		f.stop()
		f.kind = sensor
		f.start()
		assert.Equal(t, appsv1.RecreateDeploymentStrategyType, f.deployment().Spec.Strategy.Type)
	})
}
