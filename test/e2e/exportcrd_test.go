//go:build e2e && stress

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/test/standin/lattice"
)

func TestStressExportWorksUnderAForeignCRDWithoutStatusSubresource(t *testing.T) {
	const exports = "crd/serviceexports.application-networking.k8s.aws"
	s, sys := newSpace(t), systemSpace(t)
	t.Cleanup(func() {
		sys.kubectl("label", "--overwrite", exports, "app.kubernetes.io/managed-by=millrace")
		eventually(t, "our CRD", func() bool { return sys.field(exports, ".spec.versions[0].subresources.status") != "" })
	})
	sys.kubectl("label", exports, "app.kubernetes.io/managed-by-")
	sys.awaitCondition(config, "ExportsComponentActive", "False ForeignCRD")
	sys.kubectl("patch", exports, "--type=json", "-p", `[{"op": "remove", "path": "/spec/versions/0/subresources"}]`)
	version := sys.field(exports, ".metadata.generation")
	configure(t, `{"components": {"exports": "Enabled"}}`)

	c := newCloud(t, lattice.Options{})
	c.exportShop(s, 1)
	assert.NotEqual(t, "1", s.field(shopExport, ".metadata.generation"), "here a write of status counts as a change")
	assertAtRest(t) // Which must not cause the next.
	sys.awaitCondition(config, "Degraded", "False")

	s.kubectl("delete", shopExport)
	assert.Empty(t, c.Groups())
	assert.Equal(t, version, sys.field(exports, ".metadata.generation"))
}
