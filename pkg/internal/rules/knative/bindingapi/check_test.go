package bindingapi

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
)

func TestABadSubjectIsRefusedByItsField(t *testing.T) {
	const deployment = "apiVersion: apps/v1, kind: Deployment, "
	for subject, want := range map[string]string{
		deployment:                                          "spec.subject: set either name or selector",
		deployment + "name: a, selector: {}":                "spec.subject: set either name or selector",
		deployment + "name: a, namespace: other":            "spec.subject.namespace: must be the SinkBinding's own",
		deployment + `selector: {matchLabels: {a: "b') "}}`: "spec.subject.selector: ",

		"apiVersion: v1, kind: Secret, name: a":                   "spec.subject.kind: is Secret, which cannot be bound",
		"apiVersion: argoproj.io/v1alpha1, kind: Sensor, name: a": "which cannot be bound",
	} {
		b := parse[sourcesv1.SinkBinding](t, `{metadata: {namespace: ns}, spec: {sink: {uri: "http://sink"}, subject: {`+subject+`}}}`)
		require.ErrorContains(t, CheckSinkBinding(b).Err(), want)
		assert.Empty(t, ClaimsOn(Deployment, []*sourcesv1.SinkBinding{b}))
	}
}

func TestABadTemplateIsRefusedByItsField(t *testing.T) {
	for template, want := range map[string]string{
		"{spec: {}}":                           "spec.template.spec.containers: is required",
		"{spec: {containers: [{name: a}]}}":    "spec.template.spec.containers[0].image: is required",
		"{spec: {containers: [{imagee: a}]}}":  `unknown field "spec.containers[0].imagee"`,
		"{spec: {restartPolicy: Never}}":       "spec.template.spec.restartPolicy: ",
		"{spec: {containers: [{image: [a]}]}}": "spec.template: ",
	} {
		s := parse[sourcesv1.ContainerSource](t, `spec: {sink: {uri: "http://sink"}, template: `+template+`}`)
		assert.ErrorContains(t, CheckContainerSource(s).Err(), want)
	}
}

func TestWhatWouldBeUndoneOrRefusedIsNotPatched(t *testing.T) {
	for _, test := range []struct {
		kind           Kind
		metadata, want string
	}{
		{Job, "", "a Job cannot be changed"},
		{ReplicaSet, "ownerReferences: [{kind: Deployment, controller: true}]", "its Deployment would replace it"},
		{Deployment, "labels: {app.kubernetes.io/managed-by: millrace}", "the operator runs it"},
		{Deployment, "ownerReferences: [{apiVersion: sources.knative.dev/v1, kind: ContainerSource, name: c, controller: true}]", "containersource/c"},
		{Deployment, "", "it has no containers"},
	} {
		object := parse[unstructured.Unstructured](t, "{kind: Any, metadata: {"+test.metadata+"}}")
		assert.Contains(t, ReadWorkload(test.kind, object).Obstacle, test.want)
	}
}
