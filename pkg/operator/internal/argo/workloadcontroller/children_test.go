package workloadcontroller

import (
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestTheDeploymentAndServiceHaveArgosNamesAndLabels(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.objects.Add("x", `{replicas: 0, service: {metadata: {labels: {on: service}}, ports: [{port: 80, targetPort: 12000}]},
   template: {serviceAccountName: mine, metadata: {labels: {owner-name: other, on: pod}}, container: {env: [{name: A, value: b}]}},
   webhook: {a: {port: "12000", endpoint: /a, method: POST}}}`)
		f.objects.Merge("x", `{metadata: {labels: {team: a}}}`)

		selector := map[string]string{"controller": "eventsource-controller", "eventsource-name": "x", "owner-name": "x"}
		d, s := f.deployment(), Get(t, f.Kube.CoreV1().Services("ns"), service)
		assert.Regexp(t, "^x-eventsource-[a-z0-9]+$", d.Name)
		assert.Equal(t, selector, d.Spec.Selector.MatchLabels)
		assert.Equal(t, selector, s.Spec.Selector)
		assert.Subset(t, d.Spec.Template.Labels, selector)
		assert.Equal(t, "a", d.Labels["team"])
		assert.Equal(t, "a", s.Labels["team"])
		assert.EqualValues(t, 1, *d.Spec.Replicas)
		assert.Equal(t, "mine", d.Spec.Template.Spec.ServiceAccountName)
		assert.Equal(t, "main", f.container().Name)
		assert.Equal(t, []corev1.EnvVar{{Name: "A", Value: "b"}}, f.container().Env)
		assert.Contains(t, f.container().VolumeMounts, corev1.VolumeMount{Name: "millrace-tmp", MountPath: "/tmp"})
		assert.Equal(t, []string{"eventsource-controller"}, Get(t, f.objects, "x").GetFinalizers())
	})
}

func TestAConvergedObjectCostsNoRequestAlsoAfterARestart(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addSecret(map[string]string{"token": "a"})
		f.serve(guarded)
		f.Requests()
		time.Sleep(10 * time.Minute)
		f.stop()
		f.start()
		assert.Empty(t, f.Requests())
	})
}

func TestHandEditsAreUndoneAndOthersMetadataIsKept(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(webhook)
		services, before := f.Kube.CoreV1().Services("ns"), f.deployment()
		uid := Get(t, services, service).UID
		Edit(t, f.Kube.AppsV1().Deployments("ns"), before.Name, func(d *appsv1.Deployment) {
			d.Spec.Replicas, d.Spec.Template.Spec.Containers[0].Image = new(int32(0)), "other"
		})
		Edit(t, services, service, func(s *corev1.Service) { s.Spec.Ports[0].Port, s.Annotations["theirs"] = 1, "kept" })
		f.Settle()
		assert.Equal(t, before.Spec, f.deployment().Spec)
		assert.EqualValues(t, 12000, Get(t, services, service).Spec.Ports[0].Port)

		f.objects.Merge("x", `{spec: {service: {metadata: {annotations: {ours: a}}, ports: [{port: 80}]}}}`)
		f.finishRollout()
		assert.Equal(t, "a", Get(t, services, service).Annotations["ours"])
		f.objects.Merge("x", `{spec: {service: {metadata: null}}}`)
		f.finishRollout()
		s := Get(t, services, service)
		assert.Equal(t, uid, s.UID)
		assert.EqualValues(t, 80, s.Spec.Ports[0].Port)
		assert.Equal(t, "kept", s.Annotations["theirs"])
		assert.NotContains(t, s.Annotations, "ours")

		f.objects.Merge("x", `{spec: {service: null}}`)
		f.finishRollout()
		assert.False(t, Exists(t, services, service))
	})
}

func TestADeploymentThatLostItsLabelsIsRepairedAndNotDoubled(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(webhook)
		before := f.deployment()
		Edit(t, f.Kube.AppsV1().Deployments("ns"), before.Name, func(d *appsv1.Deployment) { d.Labels = nil })
		f.Settle()
		require.Len(t, f.deployments(), 1)
		assert.Equal(t, before.UID, f.deployment().UID)
		assert.Equal(t, before.Labels, f.deployment().Labels)
	})
}

func TestSomeoneElsesServiceIsLeftAloneAndReported(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		theirs := Create(t, f.Kube.CoreV1().Services("ns"), &corev1.Service{ObjectMeta: metav1.ObjectMeta{Name: service}})
		f.objects.Add("x", webhook)
		f.finishRollout()
		assert.Contains(t, f.condition("Deployed"), "False CreateServiceFailed: Service ns/x-eventsource-svc exists and belongs to someone else")
		assert.Equal(t, theirs, Get(t, f.Kube.CoreV1().Services("ns"), service))
	})
}

func TestArgosDeploymentGoesAfterOursServesOrBeforeOursIsActive(t *testing.T) {
	for spec, servesMeanwhile := range map[string]bool{webhook: true, `{calendar: {a: {interval: 1s}}}`: false} {
		run(t, func(t *testing.T, f *fixture) {
			f.stop()
			f.objects.Add("x", spec)
			deployments := f.Kube.AppsV1().Deployments("ns")
			Create(t, deployments, &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{
				Name: "x-eventsource-old", Labels: names.ArgoSelector("eventsource", "x"), Finalizers: []string{metav1.FinalizerDeleteDependents},
				OwnerReferences: []metav1.OwnerReference{f.kind.Owner(Get(t, f.objects, "x"))},
			}})
			f.start()
			assert.Contains(t, f.condition("Ready"), "False EventBusNotReady: deployment/x-eventsource-old, which Argo Events made, keeps running")
			assert.Nil(t, Get(t, deployments, "x-eventsource-old").DeletionTimestamp)

			f.buses.Merge("default", `{status: {conditions: [{type: Ready, status: "True"}]}}`)
			assert.Equal(t, servesMeanwhile, Get(t, deployments, "x-eventsource-old").DeletionTimestamp == nil)
			assert.Equal(t, servesMeanwhile, len(f.deployments()) == 2)

			Edit(t, deployments, "x-eventsource-old", func(d *appsv1.Deployment) { d.Finalizers = nil })
			f.Settle()
			f.finishRollout()
			assert.Len(t, f.deployments(), 1)
			assert.Equal(t, isTrue, f.condition("Ready"))
		})
	}
}

func TestOtherContainerFieldsNeverReachThePod(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(`{template: {container: {name: "", image: mine, command: [sh], args: [x]}}, calendar: {a: {interval: 1s}}}`)
		assert.Equal(t, "image:1", f.container().Image)
		assert.Equal(t, []string{"millrace-runtime", "source"}, f.container().Command)
		assert.NotContains(t, f.container().Args, "x")
		assert.Contains(t, f.condition("SourcesProvided"), "spec.template.container.image: has no effect")
	})
}

func TestAPodSeesOnlyTheKeysThatAreNamed(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addSecret(map[string]string{"token": "a", "other": "b"})
		f.serve(guarded)
		var shown []string
		for _, volume := range f.deployment().Spec.Template.Spec.Volumes {
			if volume.Projected == nil {
				continue
			}
			secret := volume.Projected.Sources[0].Secret
			require.Len(t, secret.Items, 1)
			shown = append(shown, secret.Items[0].Path)
			if volume.Name == "millrace-secrets" {
				assert.Equal(t, map[string][]byte{"token": []byte("a")}, Get(t, f.Kube.CoreV1().Secrets("ns"), secret.Name).Data)
			} else {
				assert.Equal(t, "bus-auth", secret.Name, "the bus's credentials are not copied")
			}
		}
		assert.Equal(t, []string{"my.secret/token", "bus-auth/client-auth"}, shown)
	})
}

func TestTheBusIsFollowedWithoutATouch(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.objects.Add("x", `{eventBusName: other, calendar: {a: {interval: 1s}}}`)
		assert.Contains(t, f.condition("Deployed"), "False EventBusNotFound: eventbus/other does not exist")
		f.buses.Add("other", "{}")
		assert.Contains(t, f.condition("Deployed"), "False EventBusNotReady")

		f.buses.Merge("other", `{status: {config: {kafka: {url: "a:9092", topic: "$(HOME)"}}}}`)
		assert.Contains(t, f.container().Args, `--bus={"kafka":{"url":"a:9092","topic":"$$(HOME)"}}`)
		f.buses.Merge("other", `{status: {config: {kafka: {url: "b:9092"}}}}`)
		assert.Contains(t, strings.Join(f.container().Args, " "), "b:9092")
		assert.EqualValues(t, 1, f.runs())
	})
}

const hooked = `{github: {a: {deleteHookOnFinish: true, repositories: [{owner: o, names: [r]}], events: [push], apiToken: {name: my.secret, key: token},
   webhook: {port: "12000", endpoint: /a, method: POST, url: "https://example.com"}}}}`

func TestADeletionWaitsForThePodThatRemovesTheHooks(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addSecret(map[string]string{"token": "a"})
		f.serve(hooked)
		Delete(t, f.objects, "x")
		f.Settle()
		assert.Contains(t, f.container().Args, "--clean-up")
		assert.Equal(t, appsv1.RecreateDeploymentStrategyType, f.deployment().Spec.Strategy.Type)

		f.addPod(corev1.ConditionTrue, podstatus.Health{Finished: true})
		assert.False(t, Exists(t, f.objects, "x"))
	})
}

func TestADeletionThatLeavesTheHooksWaitsOnlyForTheirRecordsOnTheBus(t *testing.T) {
	registered := strings.Replace(hooked, "deleteHookOnFinish: true,", "", 1)
	for name, c := range map[string]struct {
		spec  string
		waits bool
	}{
		"registered":   {registered, true},
		"made by hand": {strings.Replace(registered, `, url: "https://example.com"`, "", 1), false},
	} {
		run(t, func(t *testing.T, f *fixture) {
			f.addSecret(map[string]string{"token": "a"})
			f.serve(c.spec)
			Delete(t, f.objects, "x")
			f.Settle()
			assert.Equal(t, c.waits, Exists(t, f.objects, "x"), name)

			Delete(t, f.buses, "default")
			f.Settle()
			assert.False(t, Exists(t, f.objects, "x"), name)
			assert.NotContains(t, strings.Join(f.EventsSeen(), "\n"), "CleanUpFailed", name)
		})
	}
}

func TestADeletionEndsAlsoWhenTheHooksCannotBeRemoved(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addSecret(map[string]string{"token": "a"})
		f.serve(hooked)
		Delete(t, f.objects, "x")
		f.report(&podstatus.Health{Faults: map[string]string{"github/a": "401 Bad credentials"}})
		time.Sleep(cleanUpTime)
		assert.False(t, Exists(t, f.objects, "x"))
		assert.Contains(t, f.EventsSeen(), "Warning CleanUpFailed Hooks, queues, sessions or state on the bus are left behind: github/a: 401 Bad credentials")
	})
}

func TestRemovedDeletesThePodsAndReleasesTheObject(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(webhook)
		f.SetState(operatorv1.Removed)
		assert.Empty(t, f.deployments())
		assert.False(t, Exists(t, f.Kube.CoreV1().Services("ns"), service))
		assert.Empty(t, Get(t, f.objects, "x").GetFinalizers())
		assert.Contains(t, f.condition("Ready"), "False Removed")

		f.SetState(operatorv1.Managed)
		assert.EqualValues(t, 1, f.runs())
	})
}
