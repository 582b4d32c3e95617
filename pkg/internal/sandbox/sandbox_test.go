package sandbox

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWorkThatIgnoresTheDeadlineIsGivenUpAndCannotPileUp(t *testing.T) {
	smallSlots() // They outlive the fake clock, so they are made outside it.
	synctest.Test(t, func(t *testing.T) {
		var runner Runner
		release := make(chan struct{})
		for range maxStragglers {
			_, err := Run(t.Context(), &runner, func(*Budget) (bool, error) { <-release; return true, nil })
			require.ErrorIs(t, err, ErrDeadline)
		}
		quick := func(*Budget) (bool, error) { return true, nil }
		_, err := Run(t.Context(), &runner, quick)
		require.ErrorIs(t, err, errBusy)

		close(release)
		synctest.Wait()
		_, err = Run(t.Context(), &runner, quick)
		assert.NoError(t, err)
	})
}

func TestAPanicFailsTheRunWithoutItsText(t *testing.T) {
	t.Parallel()
	_, err := Run(t.Context(), &Runner{}, func(*Budget) (bool, error) { panic("hunter2") })
	assert.Equal(t, errPanic, err)
}

func TestIgnoringARefusalDoesNotSaveARun(t *testing.T) {
	t.Parallel()
	_, err := Run(t.Context(), &Runner{}, func(b *Budget) (bool, error) { return b.Admit(MaxValue+1) != nil, nil })
	assert.ErrorIs(t, err, ErrTooLarge)
}

func TestCancellingEndsARunWithTheContextsError(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	_, err := Run(ctx, &Runner{}, func(b *Budget) (bool, error) { cancel(); return true, b.Spend(1) })
	assert.ErrorIs(t, err, context.Canceled)
}
