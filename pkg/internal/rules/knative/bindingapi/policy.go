package bindingapi

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"

	admission "k8s.io/api/admissionregistration/v1beta1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/selection"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

const (
	// FieldManager makes the operator's patches of workloads. Policies pass over those, since an API server applies an
	// outdated policy for a moment longer.
	FieldManager = "millrace-sinkbinding"
	// excludeLabel, on a namespace or a workload, keeps admission from binding it.
	excludeLabel = "bindings.knative.dev/exclude"

	// These two bound what a namespace can have the API server compile.
	maxPolicies   = 100
	maxPolicySize = 64 << 10
)

// PolicyName names a SinkBinding's admission policy, and that policy's own binding.
func PolicyName(namespace, binding string) string {
	return fmt.Sprintf("millrace-sinkbinding-%s-%.10x", namespace, sha256.Sum256([]byte(binding)))
}

// Policy returns the admission policy that does for one of the claims what Workload.Bind does. It spells out every
// default, so that it can be compared with a stored one.
func (c Claims) Policy(index int, kind Kind, variables Variables) (admission.MutatingAdmissionPolicySpec, error) {
	if index >= maxPolicies {
		return admission.MutatingAdmissionPolicySpec{}, fmt.Errorf("the namespace has %d older SinkBindings for this kind, which is the limit; merge some with a selector", maxPolicies)
	}
	binding := c[index].Binding
	matches, env := c.matchExpression(index, kind), variables.expression()
	if size := len(matches) + len(env); size > maxPolicySize {
		return admission.MutatingAdmissionPolicySpec{}, fmt.Errorf("its policy would have %d bytes, and the limit is %d; shorten the selectors, CACerts or ceOverrides", size, maxPolicySize)
	}
	operations := []admission.OperationType{admission.Create, admission.Update}
	if kind == Job {
		operations = operations[:1] // A change of its template would make every update invalid.
	}
	notExcluded := []metav1.LabelSelectorRequirement{{Key: excludeLabel, Operator: metav1.LabelSelectorOpNotIn, Values: []string{"true"}}}
	return admission.MutatingAdmissionPolicySpec{
		FailurePolicy:      new(admission.Ignore),
		ReinvocationPolicy: admission.IfNeededReinvocationPolicy,
		MatchConstraints: &admission.MatchResources{
			MatchPolicy:       new(admission.Equivalent),
			NamespaceSelector: &metav1.LabelSelector{MatchLabels: map[string]string{corev1.LabelMetadataName: binding.Namespace}, MatchExpressions: notExcluded},
			ObjectSelector:    &metav1.LabelSelector{MatchExpressions: notExcluded},
			ResourceRules: []admission.NamedRuleWithOperations{{RuleWithOperations: admission.RuleWithOperations{
				Operations: operations,
				Rule: admission.Rule{
					APIGroups: []string{kind.Group}, APIVersions: []string{kind.Version}, Resources: []string{kind.Resource}, Scope: new(admission.NamespacedScope),
				},
			}}},
		},
		MatchConditions: []admission.MatchCondition{
			{Name: "subject", Expression: matches},
			{Name: "not-the-operator", Expression: "request.?options.?fieldManager.orValue('') != " + quote(FieldManager)},
		},
		Variables: []admission.Variable{{Name: "env", Expression: env}},
		Mutations: []admission.Mutation{{
			PatchType: admission.PatchTypeJSONPatch,
			JSONPatch: &admission.JSONPatch{Expression: patchExpression(kind, binding.Name)},
		}},
	}, nil
}

// quote returns text as a CEL string. Every escape that Go writes for valid UTF-8 means the same there.
func quote(text string) string { return strconv.QuoteToASCII(strings.ToValidUTF8(text, "\uFFFD")) }

func quoteList(texts []string) string {
	quoted := make([]string, len(texts))
	for i, text := range texts {
		quoted[i] = quote(text)
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}

func (v Variables) expression() string {
	entries := make([]string, len(v))
	for i, e := range v {
		entries[i] = fmt.Sprintf("{'name': %s, 'value': %s}", quote(e.Name), quote(e.Value))
	}
	return "[" + strings.Join(entries, ", ") + "]"
}

const (
	objectLabels   = "object.metadata.?labels.orValue({})"
	templateLabels = "object.spec.jobTemplate.?metadata.?labels.orValue({})"
	jobLabels      = "(size(" + templateLabels + ") > 0 ? " + templateLabels + " : object.spec.jobTemplate.spec.template.?metadata.?labels.orValue({}))"
)

// matchExpression holds for what a claim matches and no earlier one does, unless it would have an obstacle once stored.
func (c Claims) matchExpression(index int, kind Kind) string {
	terms := []string{c[index].expression()}
	for _, earlier := range c[:index] {
		if !earlier.excludes(c[index]) {
			terms = append(terms, "!"+earlier.expression())
		}
	}
	if kind != Job {
		terms = append(terms, "!"+hasLabel(objectLabels, names.ManagedByLabel, []string{names.ManagedByValue}))
	}
	if kind == ReplicaSet {
		terms = append(terms, "!object.metadata.?ownerReferences.orValue([]).exists(o, o.?controller.orValue(false))")
	}
	return strings.Join(terms, " && ")
}

func (c Claim) expression() string {
	if c.selector == nil {
		return "(object.metadata.?name.orValue('') == " + quote(c.Binding.Spec.Subject.Name) + ")"
	}
	labels, terms := objectLabels, []string{}
	if c.throughJobs {
		labels = jobLabels
	}
	requirements, _ := c.selector.Requirements()
	for _, r := range requirements {
		term := "(" + quote(r.Key()) + " in " + labels + ")"
		if r.Values().Len() > 0 {
			term = hasLabel(labels, r.Key(), r.Values().List())
		}
		if r.Operator() == selection.NotIn || r.Operator() == selection.DoesNotExist {
			term = "!" + term
		}
		terms = append(terms, term)
	}
	if len(terms) == 0 {
		return "true"
	}
	slices.Sort(terms) // Those of one key come in no fixed order.
	return "(" + strings.Join(terms, " && ") + ")"
}

func hasLabel(labels, key string, values []string) string {
	return fmt.Sprintf("(%[2]s in %[1]s && %[1]s[%[2]s] in %[3]s)", labels, quote(key), quoteList(values))
}

// containerPatches leaves a container alone that has the variables, so that their order rolls nothing.
const containerPatches = `object.?%[1]s.orValue([]).transformList(i, c,
  size(c.?env.orValue([]).filter(e, e.name in %[3]s)) != size(variables.env) ||
    !variables.env.all(v, c.env.exists(e, e.name == v.name && e.?value.orValue('') == v.value && !has(e.valueFrom))),
  JSONPatch{op: 'add', path: '/%[2]s/' + string(i) + '/env', value: c.?env.orValue([]).filter(e, !(e.name in %[3]s)) + variables.env})`

const markPatch = `[has(object.metadata.annotations)
  ? JSONPatch{op: 'add', path: %[1]s, value: %[3]s}
  : JSONPatch{op: 'add', path: '/metadata/annotations', value: {%[2]s: %[3]s}}]`

func patchExpression(kind Kind, binding string) string {
	var parts []string
	for _, list := range containerLists {
		path := append(kind.podSpecPath(), list)
		parts = append(parts, fmt.Sprintf(containerPatches, strings.Join(path, ".?"), strings.Join(path, "/"), quoteList(variableNames)))
	}
	return strings.Join(append(parts, fmt.Sprintf(markPatch, quote(boundPointer), quote(boundAnnotation), quote(binding))), " +\n")
}
