//go:build e2e

package e2e

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/test/standin/lattice"
)

func TestExportWorksUnderAForeignCRDWithoutStatusSubresourceOrPolicies(t *testing.T) {
	const exports, policies = "crd/serviceexports.application-networking.k8s.aws", "crd/targetgrouppolicies.application-networking.k8s.aws"
	s, sys := newSpace(t), systemSpace(t)
	t.Cleanup(func() {
		sys.kubectl("label", "--overwrite", exports, "app.kubernetes.io/managed-by=millrace")
		eventually(t, "our CRDs", func() bool {
			return sys.field(exports, ".spec.versions[0].subresources.status") != "" && sys.exists(policies)
		})
		sys.kubectl("wait", "--for=condition=Established", policies)
	})
	sys.kubectl("label", exports, "app.kubernetes.io/managed-by-")
	sys.awaitCondition(config, "ExportsComponentActive", "False ForeignCRD")
	sys.kubectl("patch", exports, "--type=json", "-p", `[{"op": "remove", "path": "/spec/versions/0/subresources"}]`)
	withholdPolicyCRD(t)
	sys.kubectl("delete", policies)
	version := sys.field(exports, ".metadata.generation")
	configure(t, `{"components": {"exports": "Enabled"}}`)

	c := newCloud(t, lattice.Options{})
	c.exportShop(s, 1)
	assert.NotEqual(t, "1", s.field(shopExport, ".metadata.generation"), "here a write of status counts as a change")
	assertAtRest(t) // Which must not cause the next.
	assert.False(t, sys.exists(policies))
	sys.awaitCondition(config, "Degraded", "False")

	s.kubectl("delete", shopExport)
	assert.Empty(t, c.Groups())
	assert.Equal(t, version, sys.field(exports, ".metadata.generation"))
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
