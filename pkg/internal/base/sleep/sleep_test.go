package sleep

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
		require.True(t, For(later, time.Hour))

		stop()
		stopped := time.Now()
		assert.False(t, For(later, time.Hour))
		assert.Equal(t, time.Minute, time.Since(stopped))
	})
}

func TestAnyNumberOfWakesEndOnePause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		wake, start := make(chan struct{}, 1), time.Now()
		Wake(wake)
		Wake(wake)
		require.True(t, UntilWoken(t.Context(), wake, time.Minute))
		assert.Zero(t, time.Since(start))
		require.True(t, UntilWoken(t.Context(), wake, time.Minute))
		assert.Equal(t, time.Minute, time.Since(start))
	})
}
