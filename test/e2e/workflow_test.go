//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
)

// workflowCRD stands in for one of Argo Workflows, whose controller does not run here.
const workflowCRD = `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %[2]s.argoproj.io},
	spec: {group: argoproj.io, scope: Namespaced, names: {kind: %[1]s, plural: %[2]s}, versions: [{name: v1alpha1, served: true, storage: true,
	schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`

// workflowCRDs is held by the test that has installed them, since it also deletes them.
var workflowCRDs sync.Mutex

func (s space) installWorkflowCRDs(kinds ...string) {
	s.t.Helper()
	workflowCRDs.Lock()
	s.t.Cleanup(workflowCRDs.Unlock)
	for _, kind := range kinds {
		plural := strings.ToLower(kind) + "s"
		s.applyForTest(fmt.Sprintf(workflowCRD, kind, plural))
		s.kubectl("wait", "--for=condition=Established", "crd/"+plural+".argoproj.io")
	}
}

// The local cluster enforces owner references, as OpenShift does.
func TestASensorWithOutdatedFieldsSubmitsFromACronWorkflowWithTheDocumentedVerbs(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	s.installWorkflowCRDs("Workflow", "CronWorkflow")
	b := s.bus(oneBus)
	s.allow("create", "workflows.argoproj.io")
	s.allow("get", "cronworkflows.argoproj.io")
	s.object("CronWorkflow", "nightly", "workflowSpec: {entrypoint: main}")
	s.object("Sensor", "act", onHook+`, template: {container: {env: [{name: ARGO_INSTANCEID, value: blue}]}},
		triggers: [{template: {name: run, argoWorkflow: {group: argoproj.io, version: v1alpha1, resource: workflows,
		operation: submit-from, source: {resource: {kind: CronWorkflow, metadata: {name: nightly}}}}}}]`)
	s.awaitCurrent("sensor/act")
	assert.Contains(t, s.condition("sensor/act", "TriggersProvided"), "argoWorkflow.group: is an unknown field, and is ignored")

	b.publish("in", "hook", "{}", time.Now())
	eventually(t, "a Workflow that the CronWorkflow owns", func() bool {
		return s.kubectl("get", "workflows", "-l", "workflows.argoproj.io/controller-instanceid=blue",
			"-ojsonpath={.items[*].metadata.ownerReferences[*].name}") == "nightly"
	})
}
