package k8s

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/sjson"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/test/standin/kubeobjects"
)

func TestCreateLabelsTheObjectAndKeepsEventTextAsItIs(t *testing.T) {
	f := start(t)
	f.env.Name = "make it (now)"
	require.NoError(t, f.run(attempt(1, "", generatedJob, "spec.text", "{{ 1 }}")))
	key := f.Keys()[0]
	assert.Regexp(t, `^jobs/ns/build-[0-9a-z]{12}$`, key)
	assert.Equal(t, "{{ 1 }}", f.field(key, "spec.text"))
	labels := f.Get(key).GetLabels()
	assert.Subset(t, labels, map[string]string{"team": "a", "events.argoproj.io/sensor": "hook", "events.argoproj.io/trigger": "make-it-now"})
	assert.Regexp(t, `^\d{13}$`, labels["events.argoproj.io/action-timestamp"])
}

func TestARepeatedCreateWithAGeneratedNameLeavesOneObjectAndNeedsNoOtherVerb(t *testing.T) {
	f := start(t)
	f.Allow("create")
	f.LoseAnswer()
	first := attempt(1, "create", generatedJob)
	require.Error(t, f.run(first))
	require.NoError(t, f.run(first), "a retry")
	require.NoError(t, f.run(attempt(1, "create", generatedJob)), "after a crash")
	assert.Len(t, f.Keys(), 1)
}

func TestEachFiringAndTriggerGetsAValidNameOfItsOwnWhateverThePrefixLength(t *testing.T) {
	f := start(t)
	const firings = 100
	for _, f.env.Name = range []string{"one", "two"} {
		action := f.action()
		for i := range firings {
			require.NoError(t, action.Run(t.Context(), attempt(i, "create", generatedJob, "metadata.generateName", strings.Repeat("a", i+1)+"-")))
		}
	}
	require.Len(t, f.Keys(), 2*firings)
	for _, key := range f.Keys() {
		assert.Empty(t, validation.IsDNS1123Label(f.Get(key).GetName()))
	}
}

func TestAFixedNameThatExistsIsASuccessOnlyForTheFiringThatMadeIt(t *testing.T) {
	f := start(t)
	f.LoseAnswer()
	require.Error(t, f.run(attempt(1, "create", namedJob)))
	require.NoError(t, f.run(attempt(1, "create", namedJob)))
	require.ErrorContains(t, f.run(attempt(2, "create", namedJob)), "already exists")
	f.Allow("create")
	require.ErrorContains(t, f.run(attempt(1, "create", namedJob)), "may not get jobs.batch")
	assert.Equal(t, []string{namedKey}, f.Keys())
}

func TestARepeatedCreateSucceedsWhenItsOwnObjectUsedUpTheQuota(t *testing.T) {
	f := start(t)
	require.NoError(t, f.run(attempt(1, "create", generatedJob)))
	f.Admit(func(r kubeobjects.Request) *apierrors.StatusError {
		if r.Verb != "create" {
			return nil
		}
		return apierrors.NewForbidden(r.Resource, r.Name, errors.New("exceeded quota for "+r.Name))
	})
	require.NoError(t, f.run(attempt(1, "create", generatedJob)))
	require.EqualError(t, f.run(attempt(2, "create", generatedJob)), "create jobs.batch in namespace ns: jobs.batch is forbidden: exceeded quota for (omitted)")
}

func TestForbiddenNamesTheAccountVerbResourceAndNamespaceAlikeForEachFiring(t *testing.T) {
	f := start(t)
	f.Allow("get")
	for number := range 2 {
		require.EqualError(t, f.run(attempt(number, "create", generatedJob, "metadata.namespace", "other")),
			"Forbidden: system:serviceaccount:ns:runner may not create jobs.batch in namespace other; "+
				"grant it that verb, or set template.serviceAccountName to an account that has it")
	}
}

func TestARefusalNamesTheFieldButNotItsValue(t *testing.T) {
	f := start(t)
	f.Admit(func(r kubeobjects.Request) *apierrors.StatusError {
		return apierrors.NewInvalid(schema.GroupKind{Kind: "Job"}, r.Name, field.ErrorList{
			field.Invalid(field.NewPath("spec", "text"), `hunter2 "hunter2"`, "too odd"),
			field.Invalid(field.NewPath("spec", "template"), map[string]string{"env": "hunter2"}, "is immutable"),
		})
	})
	require.EqualError(t, f.run(attempt(1, "create", generatedJob)), "create jobs.batch in namespace ns: Job is invalid: "+
		"[spec.text: Invalid value: (omitted): too odd, spec.template: Invalid value: (omitted): is immutable]")
}

func TestAKindWorksAsSoonAsItIsServedWhateverItsPluralAndScope(t *testing.T) {
	f := start(t)
	action := f.action()
	mouse := attempt(1, "create", `{apiVersion: example.com/v1, kind: Mouse, metadata: {name: a, namespace: ns}}`)
	require.ErrorContains(t, action.Run(t.Context(), mouse), "serves no kind Mouse in example.com/v1")
	f.AddKind("example.com/v1", "Cat", "cats", true)
	require.ErrorContains(t, action.Run(t.Context(), mouse), "serves no kind Mouse")
	f.AddKind("example.com/v1", "Mouse", "mice", false)
	require.NoError(t, action.Run(t.Context(), mouse))
	assert.Equal(t, []string{"mice//a"}, f.Keys())
}

func TestTextFromEventsCannotChangeThePathOfARequest(t *testing.T) {
	f := start(t)
	for _, path := range []string{"metadata.name", "metadata.namespace", "apiVersion", "kind"} {
		for _, text := range []string{"..", "a/../b", "build/status", "%2e%2e", "batch/v1/namespaces/ns/jobs"} {
			require.Error(t, f.run(attempt(1, "delete", namedJob, path, text)), "%s=%s", path, text)
		}
	}
	require.ErrorContains(t, f.run(attempt(1, "delete", namedJob, "metadata.name", "")), "needs metadata.name")
	require.ErrorContains(t, f.run(attempt(1, "delete", `{apiVersion: batch/v1, kind: Job, metadata: {name: a, namespace: 7}}`)), "metadata.namespace")
	require.Empty(t, f.Requests())

	require.NoError(t, f.run(attempt(1, "delete", namedJob, "metadata.name", "a?dryRun=All#b")))
	assert.Equal(t, "a?dryRun=All#b", f.Requests()[0].Name)
	assert.NotContains(t, f.Requests()[0].Query, "dryRun")
}

func TestAConfigMapIsReadForEachAttemptAndAResourceKeepsLargeNumbers(t *testing.T) {
	f := start(t)
	text := ""
	f.env.Keys = func(keys.Ref) ([]byte, error) { return []byte(text), nil }
	action, next := f.action(), attempt(1, "update", "")
	next.Template.K8s.Source = &eventsv1alpha1.ObjectSource{ConfigMap: &corev1.ConfigMapKeySelector{Key: "job"}}
	for _, word := range []string{"one", "two"} {
		text = "\ufeff---\r\napiVersion: batch/v1\r\nkind: Job\r\nmetadata: {name: build}\r\nscript: |\r\n  " + word + "\r\n"
		next.Done = nil
		require.NoError(t, action.Run(t.Context(), next))
		assert.Equal(t, word+"\n", f.field(namedKey, "script"))
	}
	next.Done = nil
	next.Template.K8s.Source = &eventsv1alpha1.ObjectSource{Resource: &runtime.RawExtension{Raw: []byte(`{"n":9007199254740993,` + namedJob[1:])}}
	require.NoError(t, action.Run(t.Context(), next))
	assert.Equal(t, "9007199254740993", f.field(namedKey, "n"))
}

func TestAnObjectThatParametersMakeTooLargeIsNotSent(t *testing.T) {
	f := start(t)
	err := f.run(attempt(1, "create", namedJob, "spec.text", strings.Repeat("x", 3<<20)))
	require.ErrorContains(t, err, "the object is larger than 3 MiB")
	assert.Nil(t, f.Get(namedKey))
}

func TestARetryKeepsANameThatAParameterTookFromChance(t *testing.T) {
	f := start(t)
	f.LoseAnswer()
	first, second := attempt(1, "create", namedJob, "metadata.name", "a"), attempt(1, "create", namedJob, "metadata.name", "b")
	second.Firing = first.Firing
	require.Error(t, f.run(first))
	require.NoError(t, f.run(second))
	assert.Equal(t, []string{"jobs/ns/a"}, f.Keys())
}

func TestARefusalIsAboutTheEventOnlyIfItIsAboutTheObject(t *testing.T) {
	f := start(t)
	jobs, cause := schema.GroupResource{Resource: "jobs"}, errors.New("no")
	for refusal, rejected := range map[*apierrors.StatusError]bool{
		apierrors.NewInvalid(schema.GroupKind{Kind: "Job"}, "a", nil):             true,
		apierrors.NewBadRequest("no"):                                             true,
		apierrors.NewRequestEntityTooLargeError("no"):                             true,
		apierrors.NewForbidden(jobs, "a", cause):                                  false,
		apierrors.NewUnauthorized("no"):                                           false,
		apierrors.NewConflict(jobs, "a", cause):                                   false,
		apierrors.NewNotFound(schema.GroupResource{Resource: "namespaces"}, "ns"): false,
		apierrors.NewTimeoutError("no", 0):                                        false,
		apierrors.NewInternalError(cause):                                         false,
	} {
		f.Admit(func(r kubeobjects.Request) *apierrors.StatusError {
			if r.Verb == "get" {
				return nil
			}
			return refusal
		})
		err := f.run(attempt(1, "create", generatedJob))
		require.Error(t, err)
		assert.Equal(t, rejected, trigger.IsRejected(err), err)
	}

	f.Admit(nil)
	require.NoError(t, f.run(attempt(1, "create", namedJob)))
	assert.True(t, trigger.IsRejected(f.run(attempt(2, "create", namedJob))), "the name is another firing's")
	assert.True(t, trigger.IsRejected(f.run(attempt(2, "create", namedJob, "metadata.name", "a/b"))))
	f.Merge(namedKey, `{"metadata":{"deletionTimestamp":"2026-01-01T00:00:00Z"}}`)
	for _, err := range []error{f.run(attempt(2, "create", namedJob)), f.run(attempt(2, "create", namedJob, "kind", "Later"))} {
		require.Error(t, err)
		assert.False(t, trigger.IsRejected(err), err)
	}
}

func TestANumberThatTheAPIServerWouldRoundIsRefused(t *testing.T) {
	f := start(t)
	for i, text := range []string{"9223372036854775807", "0.10000000000000001", `"123456789012345678901"`, "9223372036854775809", "0.12345678901234567891"} {
		written := attempt(2*i, "", "apiVersion: batch/v1\nkind: Job\nmetadata: {generateName: a-}\nspec: {v: "+text+"}")
		edited := attempt(2*i+1, "", generatedJob)
		edited.EditObject = func(object []byte) ([]byte, error) { return sjson.SetRawBytes(object, "spec.v", []byte(text)) }
		for _, each := range []*trigger.Attempt{written, edited} {
			if err := f.run(each); i < 3 {
				require.NoError(t, err, text)
			} else {
				require.ErrorContains(t, err, "more digits than 64 bits keep", text)
			}
		}
	}
	assert.Len(t, f.Keys(), 6)
}
