package sandbox

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// These tests are not parallel, since they measure the process's heap.

// take allocates mebibytes under a budget, until it is refused.
func take(b *Budget, mebibytes int) (taken [][]byte) {
	for len(taken) < mebibytes && b.Hold(1<<20) == nil {
		taken = append(taken, make([]byte, 1<<20))
	}
	return taken
}

func TestRunawaysDoNotAddUpAndSoundRunsBesideThemSucceed(t *testing.T) {
	var group sync.WaitGroup
	var large atomic.Int32
	for i := range 12 {
		group.Go(func() {
			wanted := []int{1, 20, 10_000}[i%3]
			taken, err := Run(t.Context(), &Runner{}, func(b *Budget) (int, error) {
				taken := take(b, min(wanted, 3))
				if len(taken) == 3 {
					assert.EqualValues(t, 1, large.Add(1), "one run at a time is large")
					defer large.Add(-1)
				}
				taken = append(taken, take(b, wanted-len(taken))...)
				assert.Less(t, len(taken)<<20, 2*largeRun)
				return len(taken), nil
			})
			if wanted == 10_000 {
				assert.ErrorIs(t, err, ErrMemory)
			} else if assert.NoError(t, err) {
				assert.Equal(t, wanted, taken)
			}
		})
	}
	group.Wait()
}

func TestASmallRunDoesNotWaitForALargeOneAndAWaitingOneCanBeCancelled(t *testing.T) {
	_, err := Run(t.Context(), &Runner{}, func(b *Budget) (bool, error) {
		take(b, 3)
		_, err := Run(t.Context(), &Runner{}, func(b *Budget) (int, error) { return len(take(b, 1)), nil })
		assert.NoError(t, err) //nolint:testifylint // This is not the test's goroutine.

		ctx, cancel := context.WithCancel(t.Context())
		_, err = Run(ctx, &Runner{}, func(b *Budget) (int, error) { defer cancel(); return len(take(b, 3)), nil })
		assert.ErrorIs(t, err, context.Canceled)
		return true, nil
	})
	require.NoError(t, err)
}

func TestGarbageDoesNotCountAgainstARun(t *testing.T) {
	_, err := Run(t.Context(), &Runner{}, func(b *Budget) (bool, error) {
		for range 10 {
			take(b, 20)
		}
		return true, nil
	})
	require.NoError(t, err)
}

func TestARunIsNotFailedForMemoryThatOthersTookMeanwhile(t *testing.T) {
	var others []byte
	tries := 0
	_, err := Run(t.Context(), &Runner{}, func(b *Budget) (bool, error) {
		take(b, 3)
		if tries++; tries == 1 {
			others = make([]byte, 2*largeRun)
		}
		take(b, 3)
		return true, nil
	})
	require.NoError(t, err)
	assert.Equal(t, 2, tries)
	runtime.KeepAlive(others)
	runtime.GC()
}
