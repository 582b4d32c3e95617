package workloadcontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const logger = `{revisionHistoryLimit: 7, dependencies: [{name: d, eventSourceName: s, eventName: e}], triggers: [{template: {name: t, log: {}}}]}`

func TestASensorRunsUnderArgosNamesAndCleansUpWhenDeleted(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serve(logger)
		assert.Regexp(t, "^x-sensor-[a-z0-9]+$", f.deployment().Name)
		assert.Equal(t, map[string]string{"controller": "sensor-controller", "sensor-name": "x", "owner-name": "x"}, f.deployment().Spec.Selector.MatchLabels)
		assert.EqualValues(t, 7, *f.deployment().Spec.RevisionHistoryLimit)
		assert.Equal(t, []string{"millrace-runtime", "sensor"}, f.container().Command)

		Delete(t, f.objects, "x")
		f.Settle()
		assert.Contains(t, f.container().Args, "--clean-up")
		f.addPod(corev1.ConditionTrue, podstatus.Health{Finished: true})
		assert.False(t, Exists(t, f.objects, "x"))
	})
}

func TestAFailedFiringShowsInStatusAndFailsNoRevision(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serve(logger)
		f.objects.Merge("x", `{spec: {loggingFields: {team: a}}}`)
		f.finishRolloutAs(podstatus.Health{Active: true, Faults: map[string]string{"trigger/t": "cannot create jobs"}})
		assert.Equal(t, "False TriggerFailing: trigger/t: cannot create jobs", f.condition("Triggering"))
		assert.Equal(t, isTrue, f.condition("Deployed"))
		assert.Equal(t, isTrue, f.condition("RolledOut"))
	})
}

func TestAFaultGoesToTheConditionOfItsPart(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serve(logger)
		f.objects.Merge("x", `{spec: {dependencies: [{name: d, eventSourceName: s, eventName: "*"}]}}`)
		assert.Contains(t, f.condition("DependenciesProvided"), "False InvalidDependencies: spec.dependencies[0].eventName")
		assert.Equal(t, isTrue, f.condition("TriggersProvided"))

		f.objects.Merge("x", `{spec: {dependencies: [{name: d, eventSourceName: s, eventName: e}], triggers: [{template: {name: t, pulsar: {}}}]}}`)
		assert.Equal(t, isTrue, f.condition("DependenciesProvided"))
		assert.Contains(t, f.condition("TriggersProvided"), "False Unsupported: spec.triggers[0].template.pulsar")
		assert.EqualValues(t, 1, f.runs())
	})
}

func TestAConfigMapThatATriggerNamesIsPartOfTheRevision(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		configMaps := f.Kube.CoreV1().ConfigMaps("ns")
		Create(t, configMaps, Parse[corev1.ConfigMap](t, `{metadata: {name: jobs}, data: {job: "{apiVersion: batch/v1, kind: Job}"}}`))
		f.serve(`{dependencies: [{name: d, eventSourceName: s, eventName: e}], triggers: [{template: {name: t, k8s: {source: {configmap: {name: jobs, key: job}}}}}]}`)
		assert.Contains(t, f.container().VolumeMounts, corev1.VolumeMount{Name: "millrace-config", MountPath: "/argo-events/config", ReadOnly: true})
		Edit(t, configMaps, "jobs", func(m *corev1.ConfigMap) { m.Data["job"] += "\n" })
		f.Settle()
		assert.EqualValues(t, 2, f.runs())
	})
}

func TestTheHostsForCredentialsAreCheckedAndReachThePodAsARevision(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serve(logger)
		f.objects.Merge("x", `{metadata: {annotations: {millrace.dev/credential-hosts: "a.example,*.b.example"}}}`)
		f.finishRollout()
		assert.EqualValues(t, 2, f.runs())
		assert.Contains(t, f.container().Args, "--credential-hosts=a.example,*.b.example")

		f.objects.Merge("x", `{metadata: {annotations: {millrace.dev/credential-hosts: "*"}}}`)
		assert.Contains(t, f.condition("Ready"), "millrace.dev/credential-hosts: entry 1 must be a host")
		assert.EqualValues(t, 2, f.runs())
	})
}
