package takeover

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/schedule"
)

func TestKnativesAdapterIsStoppedWhenItsNextTickIsFar(t *testing.T) {
	const ms = time.Millisecond
	minute := time.Date(2027, time.January, 4, 12, 0, 0, 0, time.UTC)
	for _, c := range []struct{ every, now, want time.Duration }{
		{time.Minute, 20_400 * ms, 20_400 * ms},
		{time.Minute, 10 * ms, 50 * ms},
		{time.Minute, 52_000 * ms, 60_050 * ms},
		{time.Hour, 57_000 * ms, 60_050 * ms},
		{time.Second, 20_400 * ms, 21_050 * ms},
		{time.Second, 21_100 * ms, 21_100 * ms},
		{2 * time.Second, 20_900 * ms, 22_050 * ms},
	} {
		assert.Equal(t, c.want, c.now+UntilQuiet(minute.Add(c.now), schedule.Interval(c.every).Next), "%+v", c)
	}
}
