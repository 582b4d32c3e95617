package workloadcontroller

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

// deleteInForeground does what the garbage collector would, but for the serving pod. It returns the last pod's name.
func (f *fixture) deleteInForeground() string {
	deployment, finalizers := f.deployment().Name, Get(f.T, f.objects, "x").GetFinalizers()
	f.objects.Merge("x", "{metadata: {finalizers: [foregroundDeletion, "+finalizers[0]+"]}}")
	Delete(f.T, f.objects, "x")
	f.Settle()
	Delete(f.T, f.Kube.AppsV1().Deployments("ns"), deployment)
	f.Settle()
	f.objects.Merge("x", "{metadata: {finalizers: ["+finalizers[0]+"]}}")
	return deployment + "-clean-up"
}

func (f *fixture) endServingPod() {
	Delete(f.T, f.Kube.CoreV1().Pods("ns"), f.pod)
	f.Settle()
}

func TestAfterAForegroundDeletionAPodWithoutAnOwnerRemovesTheHooks(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		pods := f.Kube.CoreV1().Pods("ns")
		f.addSecret(map[string]string{"token": "a"})
		f.serve(hooked)
		name := f.deleteInForeground()
		assert.False(t, Exists(t, pods, name), "the serving pod would put the hooks back")

		f.endServingPod()
		pod, spec := Get(t, pods, name), Get(t, f.Kube.CoreV1().ConfigMaps("ns"), name)
		assert.Empty(t, pod.OwnerReferences)
		assert.Contains(t, pod.Spec.Containers[0].Args, "--clean-up")
		assert.Equal(t, name, pod.Spec.Volumes[1].ConfigMap.Name)
		assert.Equal(t, "my.secret", pod.Spec.Volumes[2].Projected.Sources[0].Secret.Name)
		assert.Equal(t, pod.UID, spec.OwnerReferences[0].UID)
		assert.Contains(t, spec.Data[argospec.SpecKey], "deleteHookOnFinish")
		require.True(t, Exists(t, f.objects, "x"))

		f.healths.Set(name, &podstatus.Health{Finished: true})
		EditStatus(t, pods, name, func(p *corev1.Pod) {
			p.Status = RunningPod(name, corev1.PodTemplateSpec{}, corev1.ConditionTrue).Status
		})
		f.Settle()
		assert.False(t, Exists(t, f.objects, "x"))
		assert.False(t, Exists(t, pods, name))
		assert.NotContains(t, strings.Join(f.EventsSeen(), "\n"), "CleanUpFailed")
	})
}

func TestTheLastPodGoesAlsoWhenItDoesNotFinish(t *testing.T) {
	for name, end := range map[string]func(*fixture){
		"its time is up":             func(*fixture) { time.Sleep(cleanUpTime) },
		"the finalizer is taken off": func(f *fixture) { f.objects.Merge("x", "{metadata: {finalizers: null}}") },
	} {
		t.Run(name, func(t *testing.T) {
			runKind(t, sensor, func(t *testing.T, f *fixture) {
				f.serve(logger)
				name := f.deleteInForeground()
				f.endServingPod()
				require.True(t, Exists(t, f.Kube.CoreV1().Pods("ns"), name))
				end(f)
				assert.False(t, Exists(t, f.objects, "x"))
				assert.False(t, Exists(t, f.Kube.CoreV1().Pods("ns"), name))
			})
		})
	}
}

func TestNoPodCleansUpByASpecThatNeverRan(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serve(logger)
		f.objects.Merge("x", `{spec: {loggingFields: {team: a}}}`)
		Delete(t, f.Kube.CoreV1().Pods("ns"), f.pod)
		f.objects.Merge("x", "{metadata: {finalizers: [foregroundDeletion, sensor-controller]}}")
		Delete(t, f.objects, "x")
		f.Settle()
		assert.Equal(t, []string{metav1.FinalizerDeleteDependents}, Get(t, f.objects, "x").GetFinalizers())
		assert.Contains(t, strings.Join(f.EventsSeen(), "\n"), "left behind: revision 1 was deleted first, and the spec has changed since")
	})
}

func TestADeletedNamespaceIsNotHeldUpAndWhatItLeavesIsRecordedElsewhere(t *testing.T) {
	for bus, warnings := range map[string]int{"jetstream: {}": 0, `jetstreamExotic: {url: "nats://bus:4222"}`: 1} {
		runKind(t, sensor, func(t *testing.T, f *fixture) {
			f.buses.Merge("default", "{spec: {"+bus+"}}")
			f.serve(logger)
			Create(t, f.Kube.CoreV1().Namespaces(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "ns", Finalizers: []string{"example.com/content"}}})
			Delete(t, f.Kube.CoreV1().Namespaces(), "ns")
			refusal := apierrors.NewForbidden(corev1.Resource("pods"), "", errors.New("terminating"))
			refusal.ErrStatus.Details.Causes = []metav1.StatusCause{{Type: corev1.NamespaceTerminatingCause}}
			f.Refuse("create pods", refusal)
			f.OperatorEventsSeen()

			f.deleteInForeground()
			f.endServingPod()
			assert.False(t, Exists(t, f.objects, "x"))
			assert.Equal(t, warnings, strings.Count(strings.Join(f.OperatorEventsSeen(), "\n"), "Sensor ns/x went with its namespace"), bus)
		})
	}
}
