package bindingcontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/bindingapi"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const (
	deploymentName = "c-deployment"
	fullTemplate   = "{metadata: {labels: {tier: web}}, spec: {serviceAccountName: own, containers: [{image: one, env: [{name: A, value: a}]}]}}"
	shortTemplate  = "{metadata: {labels: {team: shop}}, spec: {containers: [{image: one, env: [{name: A, value: a}]}]}}"
)

func (f *fixture) source(sink string) *sourcesv1.ContainerSource {
	s := Create(f.T, f.Millrace.SourcesV1().ContainerSources("ns"),
		Parse[sourcesv1.ContainerSource](f.T, "{metadata: {name: c}, spec: {sink: "+sink+", template: "+fullTemplate+"}}"))
	f.Settle()
	return s
}

func (f *fixture) editSource(edit func(*sourcesv1.ContainerSourceSpec)) {
	Edit(f.T, f.Millrace.SourcesV1().ContainerSources("ns"), "c", func(s *sourcesv1.ContainerSource) { edit(&s.Spec) })
	f.Settle()
}

func (f *fixture) shorten() {
	f.editSource(func(spec *sourcesv1.ContainerSourceSpec) {
		spec.Template = *Parse[runtime.RawExtension](f.T, shortTemplate)
	})
}

func (f *fixture) sourceReady() string {
	f.Settle()
	return Describe(Get(f.T, f.Millrace.SourcesV1().ContainerSources("ns"), "c").Status.Status, "Ready")
}

func TestAContainerSourceStartsWithItsSinkAndNotBefore(t *testing.T) {
	runTest(t, true, func(t *testing.T, f *fixture) {
		deployments := f.Kube.AppsV1().Deployments("ns")
		f.source("{ref: {apiVersion: v1, kind: Service, name: sink}}")
		assert.Contains(t, f.sourceReady(), "False NotFound")
		assert.False(t, Exists(t, deployments, deploymentName))

		Create(t, f.Kube.CoreV1().Services("ns"), Parse[corev1.Service](t, "metadata: {name: sink}"))
		assert.Contains(t, f.sourceReady(), "Unknown ContainersNotReady")
		d := Get(t, deployments, deploymentName)
		assert.Equal(t, boundTo("sink.ns.svc.cluster.local"), envOf(d))
		assert.Equal(t, "c-0", d.Spec.Template.Spec.Containers[0].Name)
		assert.EqualValues(t, 1, d.Generation)
		assert.Nil(t, f.policy(policyResource, "c-sinkbinding"))

		EditStatus(t, deployments, deploymentName, func(d *appsv1.Deployment) {
			d.Status = appsv1.DeploymentStatus{ObservedGeneration: 1, Replicas: 1, UpdatedReplicas: 1, AvailableReplicas: 1}
		})
		assert.Equal(t, isTrue, f.sourceReady())
		assert.Equal(t, isTrue, f.condition("c-sinkbinding", "Ready"))

		Delete(t, f.Kube.CoreV1().Services("ns"), "sink")
		assert.Contains(t, f.sourceReady(), "False NotFound")
		assert.Equal(t, d.Spec, Get(t, deployments, deploymentName).Spec)
	})
}

func TestRemovedFieldsAndChangedLabelsRollOutAndTheScaleStays(t *testing.T) {
	runTest(t, false, func(t *testing.T, f *fixture) {
		deployments := f.Kube.AppsV1().Deployments("ns")
		f.source(`{uri: "http://sink"}`)
		before := Get(t, deployments, deploymentName)
		Edit(t, deployments, deploymentName, func(d *appsv1.Deployment) { d.Spec.Replicas = new(int32(3)) })
		f.shorten()
		d := Get(t, deployments, deploymentName)
		assert.Empty(t, d.Spec.Template.Spec.ServiceAccountName)
		assert.Equal(t, "shop", d.Spec.Template.Labels["team"])
		assert.NotContains(t, d.Labels, "tier")
		assert.Equal(t, before.Spec.Selector, d.Spec.Selector)
		assert.EqualValues(t, 3, *d.Spec.Replicas)
	})
}

func TestKnativesDeploymentIsAdoptedWithoutARollAndReplacedWhenItsSelectorNoLongerFits(t *testing.T) {
	runTest(t, false, func(t *testing.T, f *fixture) {
		deployments := f.Kube.AppsV1().Deployments("ns")
		f.stop()
		theirs := bindingapi.DeploymentOf(f.source(`{uri: "http://sink"}`), bindingapi.VariablesOf(duckv1.Address{URL: "http://sink"}, nil))
		theirs.Labels, theirs.Spec.Selector.MatchLabels = theirs.Spec.Template.Labels, theirs.Spec.Template.Labels
		theirs = Create(t, deployments, theirs)
		f.Start(New)
		assert.Equal(t, theirs.Spec, Get(t, deployments, deploymentName).Spec)

		f.shorten()
		d := Get(t, deployments, deploymentName)
		assert.NotEqual(t, theirs.UID, d.UID)
		assert.Len(t, d.Spec.Selector.MatchLabels, 2)
	})
}

func TestSomeoneElsesDeploymentIsReportedAndLeftAlone(t *testing.T) {
	runTest(t, false, func(t *testing.T, f *fixture) {
		deployments := f.Kube.AppsV1().Deployments("ns")
		theirs := Create(t, deployments, Parse[appsv1.Deployment](t, "metadata: {name: "+deploymentName+"}"))
		f.source(`{uri: "http://sink"}`)
		assert.Contains(t, f.sourceReady(), "belongs to someone else")
		assert.Equal(t, theirs, Get(t, deployments, deploymentName))
	})
}
