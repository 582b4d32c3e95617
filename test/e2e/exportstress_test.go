//go:build e2e && stress

package e2e

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/test/standin/lattice"
)

// Each step is met twice: with an export that stays, and with one that is deleted while the controller is dead.
func TestStressExportSurvivesAKillAtEachStepOfASlowAWS(t *testing.T) {
	scaleOperator(t, 0)
	slow := lattice.Options{CreateTime: 2 * time.Second, DeleteTime: 2 * time.Second, DrainTime: 3 * time.Second, ListDelay: 5 * time.Second, PageSize: 7}
	for name, assume := range map[string]lattice.Assumptions{
		"as assumed": {},
		"otherwise": {
			DuplicateNameIsInvalid: true, QuotaFailsSingleTargets: true, Draining: lattice.IsRefused, UnusedDrainSlowly: true,
			UpdateReplaces: true, PortZeroIsIgnored: true, TCPIgnoresVersion: true, AnyTimeout: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			slow.Assume = assume
			testCrashes(t, slow, append(everyCrash(false), everyCrash(true)...))
		})
	}
}

func TestStressExportWorksWithoutThePolicyCRD(t *testing.T) {
	const policies = "crd/targetgrouppolicies.application-networking.k8s.aws"
	s, sys := newSpace(t), systemSpace(t)
	t.Cleanup(func() {
		eventually(t, "the CRD to be back", func() bool { return sys.exists(policies) })
		sys.awaitCondition(config, "Degraded", "False")
	})
	withholdPolicyCRD(t)
	sys.kubectl("delete", policies)

	newCloud(t, lattice.Options{}).exportShop(s, 1)
	assert.False(t, sys.exists(policies))
	sys.awaitCondition(config, "ExportControllerDegraded", "False")
}

// withholdPolicyCRD has the API server refuse that CRD, which the operator would put back at once.
func withholdPolicyCRD(t *testing.T) {
	sys := systemSpace(t)
	refused := func() bool {
		out, _ := sys.try("", "create", "--dry-run=server", "-f", "../../bindata/crds/application-networking.k8s.aws_targetgrouppolicies.yaml")
		return strings.Contains(out, "withheld by a test")
	}
	t.Cleanup(func() { eventually(t, "the CRD to be allowed", func() bool { return !refused() }) })
	sys.applyForTest(`{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicy, metadata: {name: no-policy-crd}, spec: {
		matchConstraints: {resourceRules: [{apiGroups: [apiextensions.k8s.io], apiVersions: [v1], resources: [customresourcedefinitions], operations: [CREATE]}]},
		validations: [{expression: "object.spec.names.kind != 'TargetGroupPolicy'", message: withheld by a test}]}}
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingAdmissionPolicyBinding, metadata: {name: no-policy-crd},
 spec: {policyName: no-policy-crd, validationActions: [Deny]}}`)
	eventually(t, "the CRD to be refused", refused)
}
