package backoff

import (
	"math"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/util/wait"
)

func TestAPauseDoublesUpToItsLimitAndNeverOverflows(t *testing.T) {
	for n, seconds := range map[int]time.Duration{-1: 3, 0: 3, 1: 6, 2: 12, 3: 24, 4: 25, 34: 25, 64: 25, math.MaxInt: 25} {
		assert.Equal(t, seconds*time.Second, Doubled(3*time.Second, n, 25*time.Second), "doubled %d times", n)
	}
	assert.Zero(t, Doubled(0, 100, time.Second))
}

func TestAUsersBackoffStaysWithinTheLimit(t *testing.T) {
	const week = 7 * 24 * time.Hour
	b := wait.Backoff{Duration: math.MaxInt64, Factor: 1e300, Jitter: 1e300, Steps: 10}
	for range 20 {
		assert.Equal(t, week, Step(&b, week))
	}
	b = wait.Backoff{Duration: time.Second, Factor: 3, Steps: 10}
	for _, seconds := range []time.Duration{1, 3, 9, 10, 10} {
		assert.Equal(t, seconds*time.Second, Step(&b, 10*time.Second))
	}
}
