package exportcontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

func unconfigured(spec *operatorv1alpha1.MillraceSpec) { spec.Lattice = nil }

func TestUnconfiguredNoClientIsBuiltAndAnExportSaysWhatToSet(t *testing.T) {
	prepare(t, func(t *testing.T, f *fixture) {
		f.Configure(unconfigured)
		f.start()
		f.export("shop", "", webPort)
		f.wait(driftCheck)
		assert.Regexp(t, `^False Pending: .*spec\.lattice\.region`, f.condition("shop", "Ready"))
		assert.Empty(t, operatortest.Get(t, f.exports(), "shop").Finalizers)
		assert.Contains(t, f.Condition("ExportControllerDegraded"), "False")
		assert.Zero(t, f.connections)

		f.Configure(configured)
		f.settle()
		assert.Contains(t, f.condition("shop", "Ready"), "True")
		assert.Equal(t, 1, f.connections)
	})
}

func TestADeletionWithoutSettingsWaitsAndSaysHowToGoOn(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		f.Configure(unconfigured)
		f.deleteExport()
		assert.Regexp(t, `^False Pending: .*spec\.lattice.*`+networkingv1alpha1.Finalizer, f.condition("shop", "Ready"))

		f.Configure(configured)
		f.settle()
		assert.Empty(t, f.cloud.Groups())
		assert.False(t, operatortest.Exists(t, f.exports(), "shop"))
	})
}

func TestNewKeysAreUsedAtOnceAndMissingOnesAreNamed(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		setKey := func(key string) {
			operatortest.Edit(t, f.secrets(), "aws", func(s *corev1.Secret) { s.Data["aws_access_key_id"] = []byte(key) })
			f.settle()
		}
		setKey("")
		assert.Regexp(t, "^False Failed: .*system/aws lacks the key aws_access_key_id", f.condition("shop", "Ready"))

		setKey("ROTATED")
		assert.Contains(t, f.condition("shop", "Ready"), "True")
		require.NotEmpty(t, f.cloud.Calls())
		assert.Empty(t, f.cloud.Calls().Where(func(call standin.Call) bool { return call.AccessKey != "ROTATED" || call.Operation.Writes() }))

		operatortest.Delete(t, f.secrets(), "aws")
		f.settle()
		assert.Regexp(t, "^False Failed: .*system/aws does not exist", f.condition("shop", "Ready"))
	})
}
