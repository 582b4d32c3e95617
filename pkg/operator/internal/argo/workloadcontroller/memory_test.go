package workloadcontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

func TestASensorsPodIsToldItsMemoryLimit(t *testing.T) {
	runKind(t, sensor, func(t *testing.T, f *fixture) {
		f.serve(logger)
		env := f.container().Env
		require.Len(t, env, 1)
		assert.Equal(t, names.MemoryLimitVariable, env[0].Name)
		assert.Equal(t, "limits.memory", env[0].ValueFrom.ResourceFieldRef.Resource)
	})
}
