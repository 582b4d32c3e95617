package workloadcontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"

	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestDefaultResourcesFitTheNamespaceAndWrittenOnesStay(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.objects.Add("x", webhook)
		f.finishRollout()
		f.SetLimits(`{type: Container, min: {cpu: 100m}}, {type: Pod, max: {memory: 256Mi}}`)
		assert.Equal(t, "cpu 100m/0 memory 32Mi/256Mi", Resources(f.container()))

		f.objects.Merge("x", `{spec: {template: {container: {resources: {limits: {memory: 1Gi}}}}}}`)
		assert.Equal(t, "cpu 0/0 memory 0/1Gi", Resources(f.container()))
	})
}
