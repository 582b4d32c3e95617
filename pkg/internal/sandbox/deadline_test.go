package sandbox

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
)

func TestTimeInWhichTheProcessGotNoCPUDoesNotCountAgainstARun(t *testing.T) {
	for cores, want := range map[float64]time.Duration{4: deadline, 1: deadline, 0.25: 19250 * time.Millisecond, 0: starvedDeadline} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			ctx, cancel := withDeadline(t.Context(), func() time.Duration { return time.Hour + time.Duration(cores*float64(time.Since(start))) })
			defer cancel()
			<-ctx.Done()
			assert.Equal(t, ErrDeadline, context.Cause(ctx))
			assert.Equal(t, want, time.Since(start), "with %v cores", cores)
		})
	}
}

func TestTheCPUTimeOfTheProcessGrowsAsItWorks(t *testing.T) {
	before := processCPU()
	assert.Eventually(t, func() bool { return processCPU() > before }, time.Minute, time.Microsecond)
}
