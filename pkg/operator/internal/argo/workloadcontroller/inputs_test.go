package workloadcontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

func withRoute(route podstatus.RouteAuth) *podstatus.Health {
	route.Part, route.Field = "webhook/a", "authSecret"
	return &podstatus.Health{Active: true, Inputs: podstatus.Inputs{Routes: map[string]podstatus.RouteAuth{"id": route}}}
}

func withPath(path podstatus.FilterPath) *podstatus.Health {
	path.Part, path.Path = "dependency/d", "body.totl"
	return &podstatus.Health{Active: true, Inputs: podstatus.Inputs{Paths: map[string]podstatus.FilterPath{"id": path}}}
}

func TestARouteThatRefusesEveryRequestShowsUntilOnePasses(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		reason := func() string { return f.objects.Status("x").Condition("RequestsAuthenticated").Reason }
		f.serve(webhook)
		f.report(withRoute(podstatus.RouteAuth{Missing: 2}))
		assert.Empty(t, reason())
		f.addPod("True", *withRoute(podstatus.RouteAuth{Missing: 1}))
		assert.Contains(t, f.condition("RequestsAuthenticated"), "False AuthenticationFailing: webhook/a: every request has been refused: none has the token")
		f.report(withRoute(podstatus.RouteAuth{Wrong: true}))
		assert.Contains(t, f.condition("RequestsAuthenticated"), "the token does not fit authSecret. To mend that, give the sender")
		assert.Equal(t, isTrue, f.condition("Ready"))

		f.report(withRoute(podstatus.RouteAuth{Accepted: true}))
		assert.Empty(t, reason())
		f.stop()
		f.start()
		f.finishRolloutAs(*withRoute(podstatus.RouteAuth{Missing: 3, Wrong: true}))
		assert.Empty(t, reason(), "strays after a restart of both the pod and the operator")

		f.report(withRoute(podstatus.RouteAuth{Wrong: true, Lasting: true}))
		assert.Contains(t, f.condition("RequestsAuthenticated"), "it used to accept requests")
		f.addPod("True", *withRoute(podstatus.RouteAuth{Accepted: true}))
		assert.Empty(t, reason(), "another pod accepts some")
	})
}

func TestAnAbsentPathShowsUntilAnEventHasItOrItIsCalledOptional(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		reason := func() string { return f.objects.Status("x").Condition("FilterPathsFound").Reason }
		f.serve(logger)
		f.report(withPath(podstatus.FilterPath{Absent: 2}))
		assert.Empty(t, reason())
		f.report(withPath(podstatus.FilterPath{Absent: 3}))
		assert.Regexp(t, "^False PathAbsent: dependency/d: .* body.totl has been absent .* kubectl edit -n ns sensor/x$", f.condition("FilterPathsFound"))
		assert.Equal(t, isTrue, f.condition("Ready"))

		f.objects.Merge("x", `{metadata: {annotations: {millrace.dev/optional-paths: "body.a, body.totl"}}}`)
		assert.Empty(t, reason())
		f.objects.Merge("x", `{metadata: {annotations: {millrace.dev/optional-paths: body.totl.a}}}`)
		assert.Equal(t, "PathAbsent", reason())

		f.report(withPath(podstatus.FilterPath{Confirmed: true}))
		assert.Empty(t, reason())
		f.finishRolloutAs(*withPath(podstatus.FilterPath{Absent: 3}))
		assert.Empty(t, reason(), "an earlier pod has found it")
	})
}

func TestPodsPublishSecretValuesOnlyWhileTheAnnotationAsks(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.serve(`{resource: {a: {version: v1, resource: secrets, eventTypes: [ADD]}}}`)
		assert.NotContains(t, f.container().Args, "--secret-values")
		f.objects.Merge("x", `{metadata: {annotations: {millrace.dev/secret-values: "true"}}}`)
		assert.Contains(t, f.container().Args, "--secret-values")
		assert.EqualValues(t, 2, f.runs())
	})
}
