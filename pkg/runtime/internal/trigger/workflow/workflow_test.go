package workflow

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/test/standin/kubeobjects"
)

const hello = `{kind: Workflow, metadata: {generateName: hello-}, spec: {arguments: {parameters: [{name: kept, value: k}, {name: a, valueFrom: {}}]}}}`

type fixture struct {
	*kubeobjects.Server
	t      *testing.T
	policy *eventsv1alpha1.Policy
}

func start(t *testing.T) *fixture {
	t.Parallel()
	return startAlone(t)
}

func startAlone(t *testing.T) *fixture {
	server := kubeobjects.Start(t)
	for _, kind := range []string{"Workflow", "WorkflowTemplate", "ClusterWorkflowTemplate", "CronWorkflow"} {
		server.AddKind(apiVersion, kind, strings.ToLower(kind)+"s", kind != "ClusterWorkflowTemplate")
	}
	return &fixture{Server: server, t: t}
}

// run always makes the first attempt of the same firing, as after a crash.
func (f *fixture) run(operation, source string, args ...string) error {
	action, err := New(trigger.Env{Namespace: "ns", Sensor: "hook", Name: "make", Policy: f.policy, Kube: f.Config})
	require.NoError(f.t, err)
	defer action.Close()
	spec := &eventsv1alpha1.WorkflowTrigger{Operation: operation, Source: &eventsv1alpha1.ObjectSource{Inline: &source}, Args: args}
	return action.Run(f.t.Context(), &trigger.Attempt{
		Resolved: firing.Resolved{Template: &eventsv1alpha1.TriggerTemplate{ArgoWorkflow: spec}},
		Firing:   &trigger.Firing{Key: strings.Repeat("a", 32)},
	})
}

// field reads from the one Workflow that must exist.
func (f *fixture) field(path string) string {
	var workflows []string
	for _, key := range f.Keys() {
		if strings.HasPrefix(key, "workflows/") {
			workflows = append(workflows, key)
		}
	}
	require.Len(f.t, workflows, 1)
	data, err := f.Get(workflows[0]).MarshalJSON()
	require.NoError(f.t, err)
	return gjson.GetBytes(data, path).String()
}

func (f *fixture) label(name string) string { return f.field("metadata.labels." + gjson.Escape(name)) }

func TestSubmitAppliesTheFlagsAndCreatesOneWorkflowWithTheCreateVerbAlone(t *testing.T) {
	f := start(t)
	f.Allow("create")
	for range 2 {
		require.NoError(t, f.run("submit", hello, "-p", "a=--name=x {{ 1 }}", "--parameter=b=", "-l", "x=1,y=2", "--generate-name", "other-",
			"--entrypoint=main", "--serviceaccount", "runner", "--node-field-selector", "phase=abc"))
	}
	assert.Regexp(t, `^other-\w{12}$`, f.field("metadata.name"))
	assert.JSONEq(t, `{"entrypoint":"main","serviceAccountName":"runner","arguments":{"parameters":
		[{"name":"kept","value":"k"},{"name":"a","value":"--name=x {{ 1 }}"},{"name":"b","value":""}]}}`, f.field("spec"))
	assert.Equal(t, []string{"1", "2", "hook"}, []string{f.label("x"), f.label("y"), f.label("events.argoproj.io/sensor")})
}

func TestSubmitFromATemplateCreatesOneWorkflowAndAppliesThePolicyToIt(t *testing.T) {
	for _, test := range []struct{ kind, key, label, reference string }{
		{"WorkflowTemplate", "workflowtemplates/far/build", "workflow-template", `{"name":"build"}`},
		{"ClusterWorkflowTemplate", "clusterworkflowtemplates//build", "cluster-workflow-template", `{"name":"build","clusterScope":true}`},
	} {
		t.Run(test.kind, func(t *testing.T) {
			f := start(t)
			source := `{"kind":"` + test.kind + `","metadata":{"name":"build","namespace":"far"}}`
			require.ErrorContains(t, f.run("submit-from", source), "not found")

			f.Merge(test.key, source)
			f.policy = &eventsv1alpha1.Policy{K8s: &eventsv1alpha1.K8sPolicy{Labels: map[string]string{"phase": "Done"}, ErrorOnBackoffTimeout: true}}
			f.Admit(func(r kubeobjects.Request) *apierrors.StatusError {
				if r.Verb == "get" && r.Resource.Resource == "workflows" {
					f.Merge("workflows/far/"+r.Name, `{"metadata":{"labels":{"phase":"Done"}}}`)
				}
				return nil
			})
			for range 2 {
				require.NoError(t, f.run("submit-from", source, "-p", "a=b"))
			}
			assert.Regexp(t, `^build-\w{12}$`, f.field("metadata.name"))
			assert.Equal(t, []string{"build", "Done"}, []string{f.label(keyPrefix + test.label), f.label("phase")})
			assert.JSONEq(t, `{"workflowTemplateRef":`+test.reference+`,"arguments":{"parameters":[{"name":"a","value":"b"}]}}`, f.field("spec"))
		})
	}
}

func TestSubmitFromACronWorkflowCopiesItsSpecAndMetadataAndIsOwnedByIt(t *testing.T) {
	f := start(t)
	f.Merge("cronworkflows/ns/nightly", `{"apiVersion":"argoproj.io/v1alpha1","kind":"CronWorkflow",
		"metadata":{"name":"nightly","uid":"u1","labels":{"workflows.argoproj.io/controller-instanceid":"i1"}},
		"spec":{"workflowSpec":{"entrypoint":"main","priority":3},"workflowMetadata":{"labels":{"l":"1"},"annotations":{"a":"2"},"finalizers":["f"]}}}`)
	require.NoError(t, f.run("submit-from", `{kind: cronworkflow, metadata: {name: nightly}}`, "--name", "tonight"))
	assert.JSONEq(t, `{"entrypoint":"main","priority":3}`, f.field("spec"))
	assert.JSONEq(t, `["tonight","1","2",["f"]]`, f.field("metadata.[name,labels.l,annotations.a,finalizers]"))
	assert.JSONEq(t, `["CronWorkflow","nightly","u1",true]`, f.field("metadata.ownerReferences.0.[kind,name,uid,controller]"))
	assert.Empty(t, f.field("metadata.ownerReferences.0.blockOwnerDeletion"), "that would take a right on the CronWorkflow's finalizers")
	assert.Equal(t, []string{"nightly", "i1"}, []string{f.label(keyPrefix + "cron-workflow"), f.label(keyPrefix + "controller-instanceid")})
}

func TestSuspendStopAndTerminateSetOneFieldOfAWorkflowThatExists(t *testing.T) {
	for operation, spec := range map[string]string{"suspend": `"suspend":true`, "stop": `"shutdown":"Stop"`, "terminate": `"shutdown":"Terminate"`} {
		t.Run(operation, func(t *testing.T) {
			f := start(t)
			const source = `{metadata: {name: run}, spec: {entrypoint: unused}}`
			require.ErrorContains(t, f.run(operation, source), "not found")
			f.Merge("workflows/ns/run", `{"kind":"Workflow","metadata":{"name":"run","namespace":"ns"},"spec":{"entrypoint":"main"}}`)
			require.NoError(t, f.run(operation, source))
			assert.JSONEq(t, `{"entrypoint":"main",`+spec+`}`, f.field("spec"))
		})
	}
}

func TestACompletedWorkflowIsNotSuspended(t *testing.T) {
	f := start(t)
	f.Merge("workflows/ns/run", `{"kind":"Workflow","metadata":{"name":"run","labels":{"workflows.argoproj.io/completed":"true"}}}`)
	err := f.run("suspend", `metadata: {name: run}`)
	require.ErrorContains(t, err, "has completed")
	assert.True(t, trigger.IsRejected(err))

	f.Merge("workflows/ns/run", `{"spec":{"suspend":true}}`)
	require.NoError(t, f.run("suspend", `metadata: {name: run}`), "an earlier attempt did it in time")
}

func TestBadInputFailsTheAttemptBeforeAnyRequest(t *testing.T) {
	f := start(t)
	for _, operation := range []string{"submit", "submit-from", "suspend", "stop", "terminate"} {
		require.ErrorIs(t, f.run(operation, `{kind: Workflow, metadata: {name: --all}}`), errDash)
	}
	require.ErrorIs(t, f.run("submit", hello, "--name", "--all"), errDash)
	require.ErrorContains(t, f.run("submit", `{kind: CronWorkflow, metadata: {name: a}}`), "needs the kind Workflow")
	require.ErrorContains(t, f.run("submit-from", `{kind: Workflow, metadata: {name: a}}`), "needs the kind WorkflowTemplate")
	require.ErrorContains(t, f.run("submit", hello, "--wait"), "args[0]: the flags are")
	require.EqualError(t, f.run("submit", hello, "-p", "hunter2"), "args[1]: a parameter must be NAME=VALUE")
	require.ErrorContains(t, f.run("stop", `metadata: {name: a}`, "--all"), "takes no args")
	require.ErrorContains(t, f.run("retry", `metadata: {name: a}`), "operation must be")
	assert.Empty(t, f.Requests())
}

func TestTheEnvironmentNamesTheControllerInstanceOfNewWorkflows(t *testing.T) {
	t.Setenv("ARGO_INSTANCEID", "blue")
	for operation, source := range map[string]string{"submit": hello, "submit-from": `{kind: WorkflowTemplate, metadata: {name: build}}`} {
		f := startAlone(t)
		f.Merge("workflowtemplates/ns/build", `{"kind":"WorkflowTemplate","metadata":{"name":"build"}}`)
		require.NoError(t, f.run(operation, source))
		assert.Equal(t, "blue", f.label(instanceLabel), operation)
	}
}
