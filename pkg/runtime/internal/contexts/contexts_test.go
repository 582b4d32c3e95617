package contexts

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAContextOutlivesItsParentByTheGivenTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		parent, stop := context.WithCancel(t.Context())
		later, cancel := Outlive(parent, time.Minute)
		defer cancel()
		require.True(t, Sleep(later, time.Hour))

		stop()
		stopped := time.Now()
		assert.False(t, Sleep(later, time.Hour))
		assert.Equal(t, time.Minute, time.Since(stopped))
	})
}
