package bindingapi

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	admissionv1beta1 "k8s.io/api/admissionregistration/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apiserver/pkg/admission"
	plugincel "k8s.io/apiserver/pkg/admission/plugin/cel"
	"k8s.io/apiserver/pkg/admission/plugin/policy/mutating"
	"k8s.io/apiserver/pkg/admission/plugin/policy/mutating/patch"
	"k8s.io/apiserver/pkg/admission/plugin/webhook/matchconditions"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/environment"
	"sigs.k8s.io/yaml"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
)

// compiled is a policy as the API server runs it.
type compiled struct {
	matcher  matchconditions.Matcher
	patcher  patch.Patcher
	compiler *plugincel.CompositedCompiler
}

// compile allows only the CEL that Kubernetes 1.34 takes in a new policy.
func compile(t *testing.T, spec admissionv1beta1.MutatingAdmissionPolicySpec) compiled {
	t.Helper()
	compiler, err := plugincel.NewCompositedCompiler(environment.MustBaseEnvSet(version.MajorMinor(1, 33)))
	require.NoError(t, err)
	var options plugincel.OptionalVariableDeclarations
	for _, v := range spec.Variables {
		require.Nil(t, compiler.CompileAndStoreVariable(&mutating.Variable{Name: v.Name, Expression: v.Expression}, options, environment.NewExpressions).Error)
	}
	var accessors []plugincel.ExpressionAccessor
	for _, condition := range spec.MatchConditions {
		accessors = append(accessors, &matchconditions.MatchCondition{Name: condition.Name, Expression: condition.Expression})
	}
	condition := compiler.CompileCondition(accessors, options, environment.NewExpressions)
	require.Empty(t, condition.CompilationErrors())
	options.HasPatchTypes = true
	mutation := compiler.CompileMutatingEvaluator(&patch.JSONPatchCondition{Expression: spec.Mutations[0].JSONPatch.Expression}, options, environment.NewExpressions)
	require.Empty(t, mutation.CompilationErrors())
	return compiled{matchconditions.NewMatcher(condition, nil, "policy", "mutate", "test"), patch.NewJSONPatcher(mutation), compiler}
}

// admit returns what the policy makes of an object that a field manager writes.
func (c compiled) admit(t *testing.T, kind Kind, object *unstructured.Unstructured, manager string) *unstructured.Unstructured {
	t.Helper()
	attributes := &admission.VersionedAttributes{
		Attributes: admission.NewAttributesRecord(object, nil, object.GroupVersionKind(), "ns", object.GetName(), kind.GroupVersionResource, "",
			admission.Create, &metav1.CreateOptions{FieldManager: manager}, false, nil),
		VersionedObject: object, VersionedKind: object.GroupVersionKind(),
	}
	ctx := c.compiler.CompositionEnv.CreateContext(t.Context())
	match := c.matcher.Match(ctx, attributes, nil, nil)
	require.NoError(t, match.Error)
	if !match.Matches {
		return object
	}
	admitted, err := c.patcher.Patch(ctx, patch.Request{
		MatchedResource: kind.GroupVersionResource, VersionedAttributes: attributes, ObjectInterfaces: admission.NewObjectInterfacesFromScheme(runtime.NewScheme()),
	}, celconfig.RuntimeCELCostBudget)
	require.NoError(t, err)
	result, _ := admitted.(*unstructured.Unstructured)
	return result
}

func parse[T any](t *testing.T, text string) *T {
	t.Helper()
	object := new(T)
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), object))
	return object
}

func patched(t *testing.T, object *unstructured.Unstructured, operations []byte) *unstructured.Unstructured {
	t.Helper()
	if operations == nil {
		return object
	}
	decoded, err := jsonpatch.DecodePatch(operations)
	require.NoError(t, err)
	text, err := object.MarshalJSON()
	require.NoError(t, err)
	text, err = decoded.Apply(text)
	require.NoError(t, err)
	return parse[unstructured.Unstructured](t, string(text))
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

func randomWorkload(t *testing.T, random *rand.Rand, kind Kind) *unstructured.Unstructured {
	t.Helper()
	someLabels := func() string {
		return pick(random, "", "labels: {app: a}", "labels: {app: b}", "labels: {app: a, tier: web}", "labels: {tier: db}")
	}
	container := func() string {
		return "{name: c, " + pick(random, "", "env: []", "env: [{name: K_SINK, value: old}, {name: A, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]",
			"env: [{name: K_CE_OVERRIDES}, {name: K_SINK, value: 'http://sink'}, {name: B, value: b}]",
			"env: [{name: K_SINK, value: 'http://sink'}, {name: K_CE_OVERRIDES, valueFrom: {secretKeyRef: {key: k, optional: true}}}]",
			"env: [{name: K_CA_CERTS, value: x}, {name: K_SINK, value: 'http://sink'}, {name: K_CE_OVERRIDES}]") + "}"
	}
	spec := fmt.Sprintf("{template: {metadata: {%s}, spec: {containers: [%s, %s], %s}}}", someLabels(), container(), container(), pick(random, "", "initContainers: ["+container()+"]"))
	if kind == CronJob {
		spec = fmt.Sprintf("{jobTemplate: {metadata: {%s}, spec: %s}}", someLabels(), spec)
	}
	return parse[unstructured.Unstructured](t, fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s, resourceVersion: '1', %s %s}, spec: %s}",
		kind.GroupVersion(), kind.Kind, pick(random, "one", "two"), pick(random, "", "annotations: {a: b},"), someLabels(), spec))
}

func TestThePoliciesOfAnyBindingsDoWhatTheirPatchesDoInAnyOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	// Text that would break out of a string, if it were not quoted.
	awkward := &duckv1.CEOverrides{Extensions: map[string]string{"a": `"}] + ['\' + object.metadata.name` + "\n\x00é😀%s"}}
	for range 12 {
		kind := pick(random, Deployment, CronJob)
		var bindings []*sourcesv1.SinkBinding
		for _, name := range []string{"a", "b", "c"} {
			subject := pick(random, "name: one", "name: two", "selector: {}", "selector: {matchLabels: {app: a}}", "selector: {matchLabels: {app: b}}",
				"selector: {matchExpressions: [{key: app, operator: NotIn, values: [a, c]}, {key: tier, operator: Exists}]}",
				"selector: {matchExpressions: [{key: app, operator: In, values: [a, b]}, {key: tier, operator: DoesNotExist}]}")
			subjectKind := kind
			if kind == CronJob {
				subjectKind = pick(random, Job, CronJob)
			}
			b := parse[sourcesv1.SinkBinding](t, fmt.Sprintf("{metadata: {name: %s}, spec: {subject: {apiVersion: %s, kind: %s, %s}}}", name, kind.GroupVersion(), subjectKind.Kind, subject))
			b.Spec.CEOverrides, b.Spec.Sink.CACerts = pick(random, nil, nil, awkward), pick(random, "", "", "line\n'line'\\")
			bindings = append(bindings, b)
		}
		variablesOf := func(b *sourcesv1.SinkBinding) Variables {
			return VariablesOf(duckv1.Address{URL: "http://sink", CACerts: b.Spec.Sink.CACerts}, b.Spec.CEOverrides)
		}
		claims := ClaimsOn(kind, bindings)
		var policies []compiled
		for i, claim := range claims {
			spec, err := claims.Policy(i, kind, variablesOf(claim.Binding))
			require.NoError(t, err)
			policies = append(policies, compile(t, spec))
		}

		for range 15 {
			object := randomWorkload(t, random, kind)
			want, admitted := object, object
			if w := ReadWorkload(kind, object); claims.Holder(w) != nil {
				holder := claims.Holder(w)
				want = patched(t, object, w.Bind(holder.Name, variablesOf(holder)))
				bound := ReadWorkload(kind, want)
				require.Nil(t, bound.Bind(holder.Name, variablesOf(holder)))
				require.True(t, ReadWorkload(kind, patched(t, want, bound.Unbind())).Has(nil))
			}
			for _, i := range random.Perm(len(policies)) {
				admitted = policies[i].admit(t, kind, admitted, "kubectl")
				require.Same(t, object, policies[i].admit(t, kind, object, FieldManager))
			}
			require.Equal(t, normal(t, want), normal(t, admitted))
		}
	}
}

// normal drops empty values, as the API server does.
func normal(t *testing.T, object *unstructured.Unstructured) string {
	t.Helper()
	text, err := json.Marshal(object)
	require.NoError(t, err)
	return strings.ReplaceAll(string(text), `,"value":""`, "")
}

func TestAPolicyFailsOpenStaysInItsNamespaceAndNeverTouchesAStoredJob(t *testing.T) {
	b := parse[sourcesv1.SinkBinding](t, "{metadata: {namespace: shop, name: b}, spec: {subject: {apiVersion: batch/v1, kind: Job, selector: {}}}}")
	spec, err := ClaimsOn(Job, []*sourcesv1.SinkBinding{b}).Policy(0, Job, VariablesOf(duckv1.Address{URL: "http://sink"}, nil))
	require.NoError(t, err)
	assert.Equal(t, admissionv1beta1.Ignore, *spec.FailurePolicy)
	assert.Equal(t, map[string]string{corev1.LabelMetadataName: "shop"}, spec.MatchConstraints.NamespaceSelector.MatchLabels)
	assert.Equal(t, []admissionv1beta1.OperationType{admissionv1beta1.Create}, spec.MatchConstraints.ResourceRules[0].Operations)
}

func TestTheKubeletFindsNothingToExpandInTheVariables(t *testing.T) {
	variables := VariablesOf(duckv1.Address{URL: "http://sink/$all"}, &duckv1.CEOverrides{Extensions: map[string]string{"a": "$(PASSWORD) $$"}})
	assert.Equal(t, Variables{{Name: "K_SINK", Value: "http://sink/$all"}, {Name: "K_CE_OVERRIDES", Value: `{"extensions":{"a":"$$(PASSWORD) $$$$"}}`}}, variables)
}

func TestANamespacesPoliciesAreLimitedInNumberAndSize(t *testing.T) {
	b := parse[sourcesv1.SinkBinding](t, "spec: {subject: {apiVersion: batch/v1, kind: Job, name: j}}")
	claims := ClaimsOn(Job, slices.Repeat([]*sourcesv1.SinkBinding{b}, maxPolicies+1))
	_, err := claims.Policy(maxPolicies, Job, nil)
	require.ErrorContains(t, err, "100 older SinkBindings")
	_, err = claims.Policy(0, Job, VariablesOf(duckv1.Address{CACerts: strings.Repeat("a", maxPolicySize)}, nil))
	require.ErrorContains(t, err, "the limit is 65536")
}
