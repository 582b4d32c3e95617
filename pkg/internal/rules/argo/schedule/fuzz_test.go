package schedule

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func FuzzAnAcceptedScheduleComesDue(f *testing.F) {
	for _, seed := range []string{"* * * * *", "30 2 * * *", "CRON_TZ=Europe/Paris 30 2 29 3 *", "0 0 29 2 *", "0 0 31 2 *", "*/7 1-5 ? JAN mon", "TZ="} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		cron, err := Parse(text, time.UTC)
		if err != nil {
			return
		}

		now := time.Date(2026, time.March, 29, 0, 30, 0, 0, time.UTC)
		first := cron.Next(now)
		require.True(t, first.After(now), first)
		require.True(t, cron.Next(first.Add(-time.Second)).Equal(first), first)
	})
}
