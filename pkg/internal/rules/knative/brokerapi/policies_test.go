package brokerapi

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apiserver/pkg/admission"
	"k8s.io/apiserver/pkg/admission/plugin/cel"
	"k8s.io/apiserver/pkg/admission/plugin/policy/validating"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/matchconditions"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/authentication/user"
	"k8s.io/apiserver/pkg/cel/environment"
	"sigs.k8s.io/yaml"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// admitter compiles a kind's policy as the API server does. Its result returns the refusals and the errors of a write,
// which is a create if old is empty.
func admitter(t *testing.T, kind *kinds.Resource) func(old, next string) string {
	t.Helper()
	text, err := os.ReadFile("../../../../../manifests/09-broker-policies.yaml")
	require.NoError(t, err)
	var policy admissionv1.ValidatingAdmissionPolicy
	for document := range strings.SplitSeq(string(text), "\n---\n") {
		var read admissionv1.ValidatingAdmissionPolicy
		require.NoError(t, yaml.Unmarshal([]byte(document), &read))
		if read.Kind == "ValidatingAdmissionPolicy" && read.Name == "millrace-"+kind.Resource {
			policy = read
		}
	}
	compiler, err := cel.NewCompositedCompiler(environment.MustBaseEnvSet(environment.DefaultCompatibilityVersion()))
	require.NoError(t, err)
	var options cel.OptionalVariableDeclarations
	for _, v := range policy.Spec.Variables {
		require.Nil(t, compiler.CompileAndStoreVariable(&validating.Variable{Name: v.Name, Expression: v.Expression}, options, environment.NewExpressions).Error, v.Name)
	}
	compile := func(expressions ...cel.ExpressionAccessor) cel.ConditionEvaluator {
		compiled := compiler.CompileCondition(expressions, options, environment.NewExpressions)
		require.Empty(t, compiled.CompilationErrors())
		return compiled
	}
	var validations, matches []cel.ExpressionAccessor
	for _, v := range policy.Spec.Validations {
		validations = append(validations, &validating.ValidationCondition{Expression: v.Expression, Message: v.Message})
	}
	for _, m := range policy.Spec.MatchConditions {
		matches = append(matches, new(matchconditions.MatchCondition(m)))
	}
	validator := validating.NewValidator(compile(validations...), matchconditions.NewMatcher(compile(matches...), nil, "policy", "validate", policy.Name),
		compile(), compile(make([]cel.ExpressionAccessor, len(validations))...), nil)

	object := func(text string) runtime.Object {
		if text == "" {
			return nil
		}
		parsed := &unstructured.Unstructured{Object: *parse[map[string]any](t, "{"+text+"}")}
		parsed.SetName("x")
		return parsed
	}
	return func(old, next string) string {
		gvk, resource := kind.GroupVersionKind(), kind.GroupVersionResource
		attributes := &admission.VersionedAttributes{VersionedObject: object(next), VersionedOldObject: object(old), VersionedKind: gvk,
			Attributes: admission.NewAttributesRecord(object(next), object(old), gvk, "ns", "x", resource, "", admission.Update, nil, false, &user.DefaultInfo{})}
		var refusals []string
		for _, decision := range validator.Validate(t.Context(), resource, attributes, nil, nil, celconfig.RuntimeCELCostBudget, nil).Decisions {
			if decision.Action != validating.ActionAdmit {
				refusals = append(refusals, decision.Message)
			}
		}
		return strings.Join(refusals, "\n")
	}
}

func assertRefusal(t *testing.T, want, got, write string) {
	t.Helper()
	if want == "" {
		assert.Empty(t, got, write)
	} else {
		assert.Regexp(t, "^[^\n]*"+want+"[^\n]*$", got, write)
	}
}

func TestABrokersClassAndConfigCanBeFilledInAndLeftOutButNotChanged(t *testing.T) {
	class := func(name string) string { return `metadata: {annotations: {` + ClassAnnotation + `: ` + name + `}}` }
	config := func(fields string) string { return `spec: {config: {apiVersion: v1, kind: ConfigMap, ` + fields + `}}` }
	const bare, replaced = " ", `status: {annotations: {` + ClassAnnotation + `: A, ` + configRecord + `: ns/c}}`
	admit := admitter(t, kinds.Broker)
	for _, c := range []struct{ old, next, refusal string }{
		{bare, class("A") + ", " + config("name: c"), ""},
		{class("A") + ", " + config("name: c"), bare, ""},
		{class("A"), class("B"), "broker.class is immutable"},
		{config("name: c"), config("name: c, namespace: ns"), ""},
		{config("name: c, namespace: ns"), config("name: c"), ""},
		{config("name: c, namespace: other"), config("name: c"), "spec.config is immutable"},
		{config("name: c"), config("name: d"), "spec.config is immutable"},
		{replaced, class("A") + ", " + config("name: c"), ""},
		{replaced, class("B"), "broker.class is immutable"},
		{replaced, config("name: d"), "spec.config is immutable"},
	} {
		assertRefusal(t, c.refusal, admit(c.old, c.next), c.old+" to "+c.next)
	}
}

func TestATriggersBrokerIsFixedAndItsFiltersAreCheckedWhenItsSpecChanges(t *testing.T) {
	filters := func(list string) string { return `spec: {broker: b, filters: [` + list + `]}` }
	const twoDialects = `{exact: {type: a}, suffix: {myextension: b}}`
	admit := admitter(t, kinds.Trigger)
	for _, c := range []struct{ old, next, refusal string }{
		{"", `spec: {broker: b}`, ""},
		{"", `spec: {}`, "spec.broker is required"},
		{`spec: {brokerRef: {name: b}}`, `spec: {broker: b}`, ""},
		{`spec: {broker: a}`, `spec: {broker: b}`, "spec.broker is immutable"},
		{`spec: {broker: b}`, filters(`{all: [{exact: {type: a}}, {not: {cesql: "true"}}]}, {}, {exact: {}, prefix: {type: a}}`), ""},
		{"", filters(twoDialects), "more than one dialect"},
		{`spec: {broker: b}`, filters(`{not: ` + twoDialects + `}`), "more than one dialect"},
		{filters(twoDialects), `metadata: {labels: {a: b}}, ` + filters(twoDialects), ""},
		{"", filters(`{any: [{prefix: {Type: a}}]}`), "spec.filters names an attribute"},
		{"", `spec: {broker: b, filter: {attributes: {my-type: a}}}`, "spec.filter.attributes names an attribute"},
	} {
		assertRefusal(t, c.refusal, admit(c.old, c.next), c.old+" to "+c.next)
	}
}
