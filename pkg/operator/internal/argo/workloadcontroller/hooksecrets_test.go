package workloadcontroller

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/hooksecrets"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestHooksGetARotatedSecretOnlyOnceAllPodsHaveItAndTheOldOneLastsAnHour(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.addSecret(map[string]string{"token": "one\n"})
		f.serve(`{gitlab: {a: {webhook: {port: "12000", endpoint: /a}, secretToken: {name: my.secret, key: token}}}}`)
		name := f.kind.hookSecretsName(Get(t, f.objects, "x"))
		accepted := func() []string {
			stored := Get(t, f.Kube.CoreV1().Secrets("ns"), name).Data[hooksecrets.Ref.Key]
			return hooksecrets.Decode(stored)["gitlab/a"].Accepted(time.Time{})
		}
		require.Equal(t, []string{"one"}, accepted())

		f.setSecret("token", "two")
		require.EqualValues(t, 2, f.runs())
		assert.Equal(t, []string{"one"}, accepted(), "the old pods still serve")
		template := f.deployment().Spec.Template
		assert.Contains(t, template.String(), name)
		assert.Contains(t, template.String(), hooksecrets.Ref.Name+"/"+hooksecrets.Ref.Key)

		f.finishRollout()
		assert.Equal(t, []string{"two", "one"}, accepted())
		time.Sleep(hooksecrets.Grace)
		f.Settle()
		assert.Equal(t, []string{"two"}, accepted())
		assert.Equal(t, template, f.deployment().Spec.Template, "no pod restarts for it")

		f.setSecret("token", "three")
		f.finishRollout()
		Delete(t, f.Kube.CoreV1().Secrets("ns"), name)
		f.Settle()
		assert.Equal(t, []string{"three"}, accepted(), "deleting it revokes at once")
	})
}
