package retry

import (
	"math"
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBackoffStartsAtTheDelay(t *testing.T) {
	const s = time.Second
	for name, tc := range map[string]struct {
		policy Policy
		want   [4]time.Duration
	}{
		"linear":        {Policy{Linear: true, Delay: s}, [4]time.Duration{s, 2 * s, 3 * s, 4 * s}},
		"a delay alone": {Policy{Delay: s}, [4]time.Duration{s, 2 * s, 4 * s, 8 * s}},
		"a maximum":     {Policy{Delay: s, MaxDelay: 3 * s}, [4]time.Duration{s, 2 * s, 3 * s, 3 * s}},
		"a low maximum": {Policy{Linear: true, Delay: 2 * s, MaxDelay: s}, [4]time.Duration{s, s, s, s}},
		"no delay":      {Policy{Linear: true}, [4]time.Duration{}},
	} {
		for i, want := range tc.want {
			assert.Equal(t, want, tc.policy.Wait(i+1, 500, "", time.Time{}), name)
		}
	}
}

func TestWaitsNeverFallAndNeverPassTheCeiling(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for range 500 {
		policy := Policy{Linear: r.IntN(2) == 0, Delay: time.Duration(r.Int64N(math.MaxInt64) >> r.IntN(63))}
		var last time.Duration
		for _, n := range []int{1, 2, 3, 10, 62, 63, 64, 65, 100, math.MaxInt32} {
			wait := policy.Wait(n, 500, "", time.Time{})
			require.GreaterOrEqual(t, wait, last, "%+v, retry %d", policy, n)
			require.LessOrEqual(t, wait, longestWait)
			last = wait
		}
	}
}

func TestRetryAfterCountsOnlyOn429And503AndUpToItsMaximum(t *testing.T) {
	now := time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
	policy := Policy{Delay: 2 * time.Second, MaxDelay: 5 * time.Second, RetryAfterMax: time.Minute}
	for _, tc := range []struct {
		status  int
		header  string
		seconds time.Duration
	}{
		{429, "10", 10},
		{503, now.Add(20 * time.Second).Format(http.TimeFormat), 20},
		{429, "1000", 60},
		{429, "1", 2},
		{429, "-5", 2},
		{429, "soon", 2},
		{500, "10", 2},
	} {
		assert.Equal(t, tc.seconds*time.Second, policy.Wait(1, tc.status, tc.header, now), "%+v", tc)
	}
	assert.Zero(t, Policy{}.Wait(1, 429, "10", now))
}
