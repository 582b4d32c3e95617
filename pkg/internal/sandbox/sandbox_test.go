package sandbox

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWorkThatIgnoresTheDeadlineIsGivenUpAndCannotPileUp(t *testing.T) {
	t.Parallel()
	var runner Runner
	release, results := make(chan struct{}), make(chan error)
	for range maxStragglers {
		go func() {
			_, err := Run(t.Context(), &runner, func(*Budget) (bool, error) { <-release; return true, nil })
			results <- err
		}()
	}
	for range maxStragglers {
		require.ErrorIs(t, <-results, ErrDeadline)
	}
	quick := func(*Budget) (bool, error) { return true, nil }
	_, err := Run(t.Context(), &runner, quick)
	require.ErrorIs(t, err, errBusy)

	close(release)
	assert.Eventually(t, func() bool {
		ran, _ := Run(t.Context(), &runner, quick)
		return ran
	}, time.Minute, time.Millisecond)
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
