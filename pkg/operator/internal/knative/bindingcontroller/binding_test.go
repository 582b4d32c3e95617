package bindingcontroller

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	admissionv1beta1 "k8s.io/api/admissionregistration/v1beta1"
	appsv1 "k8s.io/api/apps/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	discoveryfake "k8s.io/client-go/discovery/fake"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/bindingapi"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

const (
	webSubject = "apiVersion: apps/v1, kind: Deployment, selector: {matchLabels: {app: web}}"
	jobSubject = "apiVersion: batch/v1, kind: Job, selector: {matchLabels: {app: web}}"
	podSpec    = "{template: {spec: {containers: [{name: c, env: [{name: A, value: a}]}]}}}"
	unbound    = "A=a"
	isTrue     = "True : "
)

func boundTo(host string) string { return "A=a K_SINK=http://" + host + " K_CE_OVERRIDES=" }

type fixture struct {
	*Fake

	bindings Client[*sourcesv1.SinkBinding]
	stop     func()
}

func runTest(t *testing.T, hasPolicies bool, test func(*testing.T, *fixture)) {
	t.Helper()
	Test(t, func(t *testing.T, fake *Fake) {
		f := &fixture{Fake: fake, bindings: fake.Millrace.SourcesV1().SinkBindings("ns")}
		if hasPolicies {
			f.Kube.Discovery().(*discoveryfake.FakeDiscovery).Resources = []*metav1.APIResourceList{
				{GroupVersion: admissionv1beta1.SchemeGroupVersion.String(), APIResources: []metav1.APIResource{{Name: policyResource}}},
			}
		}
		f.InstallCRDs()
		f.stop = f.Start(New)
		test(t, f)
	})
}

func (f *fixture) client(kind bindingapi.Kind) Foreign {
	return f.Custom(kind.GroupVersionResource, "ns")
}

func (f *fixture) workload(kind bindingapi.Kind, name, spec string) {
	Create(f.T, f.client(kind), Parse[unstructured.Unstructured](f.T,
		fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s, labels: {app: web}}, spec: %s}", kind.GroupVersion(), kind.Kind, name, spec)))
	f.Settle()
}

// bind creates a binding whose sink has its own name as host.
func (f *fixture) bind(name, subject string) {
	Create(f.T, f.bindings, Parse[sourcesv1.SinkBinding](f.T, fmt.Sprintf(`{metadata: {name: %s}, spec: {sink: {uri: "http://%[1]s"}, subject: {%s}}}`, name, subject)))
	f.Settle()
}

func (f *fixture) edit(name string, edit func(*sourcesv1.SinkBindingSpec)) {
	Edit(f.T, f.bindings, name, func(b *sourcesv1.SinkBinding) { edit(&b.Spec) })
	f.Settle()
}

func (f *fixture) unbind(name string) {
	Delete(f.T, f.bindings, name)
	f.Settle()
}

func (f *fixture) env(kind bindingapi.Kind, name string) string {
	object := Get(f.T, f.client(kind), name).Object
	if kind == bindingapi.CronJob {
		object, _, _ = unstructured.NestedMap(object, "spec", "jobTemplate")
	}
	var d appsv1.Deployment
	require.NoError(f.T, runtime.DefaultUnstructuredConverter.FromUnstructured(object, &d))
	return envOf(&d)
}

func envOf(d *appsv1.Deployment) string {
	var pairs []string
	for _, e := range d.Spec.Template.Spec.Containers[0].Env {
		pairs = append(pairs, e.Name+"="+e.Value)
	}
	return strings.Join(pairs, " ")
}

func (f *fixture) condition(name, conditionType string) string {
	return Describe(Get(f.T, f.bindings, name).Status.Status, conditionType)
}

func (f *fixture) patches() int {
	return len(slices.DeleteFunc(f.Writes(), func(request string) bool { return !strings.HasPrefix(request, "patch deployments") }))
}

func (f *fixture) policy(resource, binding string) (policy *unstructured.Unstructured) {
	client, name := f.Custom(admissionv1beta1.SchemeGroupVersion.WithResource(resource), ""), bindingapi.PolicyName("ns", binding)
	if Exists(f.T, client, name) {
		policy = Get(f.T, client, name)
	}
	return policy
}

func TestASubjectIsBoundWhileItMatchesAndTheBindingExists(t *testing.T) {
	runTest(t, false, func(t *testing.T, f *fixture) {
		f.workload(bindingapi.Deployment, "old", podSpec)
		f.bind("b", webSubject)
		f.workload(bindingapi.Deployment, "new", podSpec)
		assert.Equal(t, boundTo("b"), f.env(bindingapi.Deployment, "old"))
		assert.Equal(t, boundTo("b"), f.env(bindingapi.Deployment, "new"))
		assert.Contains(t, f.condition("b", available), "True Patching")
		assert.Equal(t, isTrue, f.condition("b", "Ready"))
		f.Requests()
		time.Sleep(time.Hour)
		assert.Empty(t, f.Requests())

		Edit(t, f.client(bindingapi.Deployment), "old", func(d *unstructured.Unstructured) { d.SetLabels(nil) })
		f.Settle()
		assert.Equal(t, unbound, f.env(bindingapi.Deployment, "old"))
		f.unbind("b")
		assert.Equal(t, unbound, f.env(bindingapi.Deployment, "new"))
		assert.Empty(t, Get(t, f.client(bindingapi.Deployment), "new").GetAnnotations())
		assert.False(t, Exists(t, f.bindings, "b"))
	})
}

func TestAChangeOfTheSubjectsKindUnbindsTheFormerKind(t *testing.T) {
	runTest(t, false, func(t *testing.T, f *fixture) {
		f.workload(bindingapi.Deployment, "d", podSpec)
		f.bind("b", webSubject)
		f.edit("b", func(spec *sourcesv1.SinkBindingSpec) {
			spec.Subject = sourcesv1.Subject{APIVersion: "apps/v1", Kind: "StatefulSet", Name: "s"}
		})
		assert.Equal(t, unbound, f.env(bindingapi.Deployment, "d"))
		assert.Contains(t, f.condition("b", "Ready"), "False SubjectMissing: StatefulSet s does not exist")
	})
}

func TestASinkThatStopsResolvingLeavesTheVariablesAndThePolicy(t *testing.T) {
	runTest(t, true, func(t *testing.T, f *fixture) {
		f.workload(bindingapi.Deployment, "d", podSpec)
		f.bind("b", webSubject)
		f.edit("b", func(spec *sourcesv1.SinkBindingSpec) {
			spec.Sink = duckv1.Destination{Ref: &duckv1.Reference{APIVersion: "v1", Kind: "Service", Name: "gone"}}
		})
		assert.Contains(t, f.condition("b", "Ready"), "False NotFound")
		assert.Equal(t, boundTo("b"), f.env(bindingapi.Deployment, "d"))
		assert.NotNil(t, f.policy(policyResource, "b"))
	})
}

func TestOfTwoBindingsOneHoldsASubjectAndHandsItOverInOnePatch(t *testing.T) {
	runTest(t, false, func(t *testing.T, f *fixture) {
		f.bind("a", webSubject)
		f.bind("b", "apiVersion: apps/v1, kind: Deployment, name: d")
		f.workload(bindingapi.Deployment, "d", podSpec)
		assert.Equal(t, 1, f.patches())
		assert.Contains(t, f.condition("b", "Ready"), "False Conflict: deployment/d is bound by sinkbinding/a")

		f.unbind("a")
		assert.Equal(t, 1, f.patches())
		assert.Equal(t, boundTo("b"), f.env(bindingapi.Deployment, "d"))
		assert.Equal(t, isTrue, f.condition("b", "Ready"))
	})
}

func TestCronJobsBindAndABareJobIsNamedUntilItHasFinished(t *testing.T) {
	runTest(t, false, func(t *testing.T, f *fixture) {
		f.workload(bindingapi.CronJob, "by-jobs", "{jobTemplate: {metadata: {labels: {app: web}}, spec: "+podSpec+"}}")
		f.workload(bindingapi.CronJob, "by-name", "{jobTemplate: {spec: "+podSpec+"}}")
		f.workload(bindingapi.Job, "bare", podSpec)
		f.bind("a", jobSubject)
		f.bind("b", "apiVersion: batch/v1, kind: CronJob, name: by-name")
		assert.Equal(t, boundTo("a"), f.env(bindingapi.CronJob, "by-jobs"))
		assert.Equal(t, boundTo("b"), f.env(bindingapi.CronJob, "by-name"))
		assert.Contains(t, f.condition("a", "Ready"), "False BindingFailed: job/bare: a Job cannot be changed")

		EditStatus(t, f.client(bindingapi.Job), "bare", func(job *unstructured.Unstructured) {
			job.Object["status"] = *Parse[map[string]any](t, `conditions: [{type: Complete, status: "True"}]`)
		})
		f.Settle()
		assert.Equal(t, isTrue, f.condition("a", "Ready"))
		f.unbind("a")
		assert.Equal(t, unbound, f.env(bindingapi.CronJob, "by-jobs"))
	})
}

func TestACustomKindBindsOnlyWithTheLabelOnItsCRD(t *testing.T) {
	runTest(t, false, func(t *testing.T, f *fixture) {
		widget := bindingapi.Kind{GroupVersionResource: ForeignVersion.WithResource("widgets"), Kind: "Widget"}
		f.workload(widget, "w", podSpec)
		f.bind("b", "apiVersion: example.com/v1, kind: Widget, name: w")
		assert.Contains(t, f.condition("b", "Ready"), "False SubjectUnavailable: spec.subject: Widget cannot be bound")
		assert.Equal(t, unbound, f.env(widget, "w"))

		Edit(t, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), "widgets.example.com", func(crd *apiextensionsv1.CustomResourceDefinition) {
			crd.Labels = map[string]string{bindingapi.PodSpecableLabel: "true"}
		})
		f.Settle()
		assert.Equal(t, boundTo("b"), f.env(widget, "w"))
	})
}

const knativesPodSpec = `{template: {spec: {containers: [{name: c, env: [{name: A, value: a}, {name: K_SINK, value: "http://b"}, {name: K_CE_OVERRIDES}]}]}}}`

func TestASubjectThatKnativeHasBoundDoesNotRoll(t *testing.T) {
	runTest(t, true, func(t *testing.T, f *fixture) {
		f.workload(bindingapi.Deployment, "d", knativesPodSpec)
		before := Get(t, f.client(bindingapi.Deployment), "d")
		f.bind("b", webSubject)
		assert.Equal(t, before.Object["spec"], Get(t, f.client(bindingapi.Deployment), "d").Object["spec"])
		assert.Equal(t, isTrue, f.condition("b", "Ready"))
	})
}

func TestADeletionThatBeganUnderKnativeUnbinds(t *testing.T) {
	runTest(t, false, func(t *testing.T, f *fixture) {
		f.stop()
		f.workload(bindingapi.Deployment, "d", knativesPodSpec)
		Create(t, f.bindings, Parse[sourcesv1.SinkBinding](t,
			`{metadata: {name: b, finalizers: [`+finalizer+`]}, spec: {subject: {`+webSubject+`}}, status: {sinkUri: "http://b"}}`))
		f.unbind("b")
		f.Start(New)
		assert.Equal(t, unbound, f.env(bindingapi.Deployment, "d"))
		assert.False(t, Exists(t, f.bindings, "b"))
	})
}

func TestAWorkloadWhoseManagerKeepsUndoingTheBindingIsGivenARest(t *testing.T) {
	runTest(t, false, func(t *testing.T, f *fixture) {
		f.bind("b", webSubject)
		f.workload(bindingapi.Deployment, "d", podSpec)
		for range 2 * maxPatches {
			Edit(t, f.client(bindingapi.Deployment), "d", func(d *unstructured.Unstructured) { d.Object["spec"] = *Parse[map[string]any](t, podSpec) })
			f.Settle()
		}
		assert.Equal(t, maxPatches, f.patches())
		assert.Contains(t, f.condition("b", "Ready"), "False BindingFailed: deployment/d: something keeps undoing")
		time.Sleep(patchWindow)
		assert.Equal(t, boundTo("b"), f.env(bindingapi.Deployment, "d"))
	})
}

func TestAPolicyFollowsItsBindingAndNeverOutlastsIt(t *testing.T) {
	runTest(t, true, func(t *testing.T, f *fixture) {
		f.bind("b", jobSubject)
		assert.Contains(t, f.condition("b", available), "True Admission")
		f.edit("b", func(spec *sourcesv1.SinkBindingSpec) { spec.Sink.URI = "http://moved" })
		assert.Contains(t, fmt.Sprint(f.policy(policyResource, "b").Object), "http://moved")
		f.stop()
		f.Requests()
		f.stop = f.Start(New)
		assert.Empty(t, f.Writes())

		f.stop()
		Edit(t, f.bindings, "b", func(b *sourcesv1.SinkBinding) { b.Finalizers = nil })
		f.unbind("b")
		f.Start(New)
		assert.Nil(t, f.policy(policyResource, "b"))
		assert.Nil(t, f.policy("mutatingadmissionpolicybindings", "b"))
	})
}

func TestARefusedPolicyIsAWarningAndPatchesGoOn(t *testing.T) {
	runTest(t, true, func(t *testing.T, f *fixture) {
		f.Refuse("create "+policyResource, apierrors.NewBadRequest("not here"))
		f.workload(bindingapi.Deployment, "d", podSpec)
		f.bind("b", webSubject)
		assert.Contains(t, f.condition("b", boundAtAdmission), "False PolicyFailed: write the MutatingAdmissionPolicy: not here")
		assert.Contains(t, f.condition("b", available), "True Patching")
		assert.Equal(t, boundTo("b"), f.env(bindingapi.Deployment, "d"))
	})
}

func TestRemovedReleasesTheFinalizerAndThePolicyAndLeavesWorkloadsRunning(t *testing.T) {
	runTest(t, true, func(t *testing.T, f *fixture) {
		f.workload(bindingapi.Deployment, "d", podSpec)
		f.bind("b", webSubject)
		f.SetState(operatorv1.Removed)
		assert.Empty(t, Get(t, f.bindings, "b").Finalizers)
		assert.Nil(t, f.policy(policyResource, "b"))
		assert.Equal(t, boundTo("b"), f.env(bindingapi.Deployment, "d"))
	})
}

func TestAWatchEndsWithItsLastBinding(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		ws, s := &workloads{lifetime: t.Context(), client: f.Dynamic, watched: map[scope]*watched{}}, scope{bindingapi.Job, "ns"}
		a, b := sweep.Key{Namespace: "ns", Name: "a"}, sweep.Key{Namespace: "ns", Name: "b"}
		shared := ws.join(a, s)
		require.Same(t, shared, ws.join(b, s))
		ws.keep(a, nil)
		ws.keep(b, []scope{s})
		f.Settle()
		assert.False(t, shared.IsStopped())
		ws.keep(b, nil)
		f.Settle()
		assert.True(t, shared.IsStopped())
	})
}
