package triggerspec

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// objectCase is a block, the field of it that a trigger's parameter writes, and the start of the one finding, if any.
type objectCase struct{ block, written, finding string }

func runObjectCases[T any](t *testing.T, checkBlock func(check.At, *T, writtenLater), cases []objectCase) {
	for _, test := range cases {
		var block T
		require.NoError(t, yaml.UnmarshalStrict([]byte("{"+test.block+"}"), &block))
		var findings check.Findings
		checkBlock(findings.At("t"), &block, func(field string) bool {
			return strings.HasPrefix(field+".", test.written+".") || strings.HasPrefix(test.written, field+".")
		})
		var found []string
		for class, list := range map[string][]check.Finding{"invalid": findings.Invalid, "unsupported": findings.Unsupported, "warning": findings.Warnings} {
			for _, finding := range list {
				found = append(found, class+" "+finding.String())
			}
		}
		if test.finding == "" {
			assert.Empty(t, found, test.block)
		} else if assert.Len(t, found, 1, test.block) {
			assert.Contains(t, found[0], test.finding, test.block)
		}
	}
}

func TestAK8sTriggerIsCheckedAsFarAsTheSpecTells(t *testing.T) {
	const job = "source: {resource: {apiVersion: batch/v1, kind: Job, metadata: {name: a}}}"
	const unnamed = "source: {inline: '{apiVersion: batch/v1, kind: Job, metadata: {generateName: a-}}'}"
	runObjectCases(t, checkK8s, []objectCase{
		{job, "", ""},
		{unnamed, "", ""},
		{"source: {configmap: {name: a, key: b}}", "", ""},
		{"", "", "invalid t.source: is required"},
		{"", "source.inline", ""},
		{"source: {}", "", "invalid t.source: is empty"},
		{"source: {s3: {}}", "", "unsupported t.source.s3"},
		{"source: {file: {}}", "", "unsupported t.source.file"},
		{"source: {url: {}}", "source.url.path", "unsupported t.source.url"},
		{"source: {git: {}}", "", "unsupported t.source.git"},
		{"source: {configmap: {name: a, key: b}, resource: {}}", "", "warning t.source.resource: has no effect beside configmap"},
		{`source: {inline: "a: 1\n---\nb: 2"}`, "", "invalid t.source.inline: holds several documents"},
		{"source: {resource: {apiVersion: v1, metadata: {name: a}}}", "", "invalid t.source.resource: the object needs kind"},
		{unnamed + ", operation: delete", "", "invalid t.source.inline: the object needs metadata.name"},
		{unnamed + ", operation: delete, parameters: [{dest: metadata.name}]", "", ""},
		{unnamed + ", operation: update, liveObject: true, parameters: [{dest: metadata.name}]", "", "the object needs metadata.name"},
		{job + ", operation: get", "", "invalid t.operation"},
		{job + ", operation: placeholder", "operation", ""},
		{job + ", liveObject: true", "", "warning t.liveObject"},
		{job + ", patchStrategy: application/merge-patch+json", "", "warning t.patchStrategy"},
		{job + ", operation: patch, patchStrategy: application/apply-patch+yaml", "", ""},
		{job + ", operation: patch, patchStrategy: application/json-patch+json", "", "unsupported t.patchStrategy"},
		{job + ", operation: patch, patchStrategy: merge", "", "invalid t.patchStrategy"},
	})
}

func TestAWorkflowTriggerIsCheckedAndNoEventCanSupplyAFlag(t *testing.T) {
	const source = "source: {resource: {kind: Workflow, metadata: {name: a}}}"
	const submit, flagFromEvent = source + ", operation: submit", "invalid t.args: a parameter may write only to a flag's value"
	runObjectCases(t, checkWorkflow, []objectCase{
		{submit + ", args: [-p, a=b, -l=c=d]", "", ""},
		{"source: {resource: {kind: Workflow}}, operation: submit, args: [--name, a]", "", ""},
		{"source: {resource: {kind: Workflow}}, operation: submit", "", "needs metadata.name or metadata.generateName"},
		{source, "", "invalid t.operation: is required"},
		{source + ", operation: retry", "", "unsupported t.operation"},
		{source + ", operation: resume", "", "unsupported t.operation"},
		{source + ", operation: resubmit", "", "unsupported t.operation"},
		{source + ", operation: submit-from", "", `invalid t.source.resource: the kind is "Workflow"`},
		{source + ", operation: stop, args: [--message, a]", "", "unsupported t.args"},
		{submit + ", args: [--node-field-selector, phase=abc]", "", "warning t.args[0]"},
		{submit + ", args: [-p, a=b, --wait]", "", `unsupported t.args[2]: not supported; "--wait"`},
		{submit + ", args: [-p]", "", "invalid t.args[0]"},
		{submit + ", args: [-p, a]", "", "invalid t.args[1]"},
		{submit + ", args: [-l, a]", "", "invalid t.args[1]"},
		{submit + ", args: [-p, placeholder]", "args.1", ""},
		{submit + ", args: [-p, a=b]", "args.0", flagFromEvent},
		{submit + ", args: [-p=a=b]", "args.0", flagFromEvent},
		{submit + ", args: [-p, a=b]", "args.2", flagFromEvent},
		{submit + ", args: [-p, a=b]", "args.-1", flagFromEvent},
		{submit, "args", flagFromEvent},
	})
}

func TestAK8sPolicyNeedsLabelsThatCanExistAndASoundBackoff(t *testing.T) {
	runObjectCases(t, func(at check.At, policy *eventsv1alpha1.K8sPolicy, _ writtenLater) { checkK8sPolicy(at, policy) }, []objectCase{
		{"labels: {a: b}, backoff: {duration: 1s, factor: 2}", "", ""},
		{"", "", "invalid t.labels: is required"},
		{"labels: {a: b c}", "", "invalid t.labels"},
		{"labels: {a: b}, backoff: {duration: soon}", "", "invalid t.backoff: duration"},
	})
}
