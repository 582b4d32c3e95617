package schedule

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func moment(t *testing.T, text string) time.Time {
	t.Helper()
	parsed, err := time.Parse(time.RFC3339, text)
	require.NoError(t, err)
	return parsed
}

func parse(t *testing.T, expression, zoneName string) *Cron {
	t.Helper()
	zone, err := Zone(zoneName)
	require.NoError(t, err)
	cron, err := Parse(expression, zone)
	require.NoError(t, err)
	return cron
}

func TestCronIsDueAtTheTimesOfItsZone(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct{ expression, zone, times string }{
		"UTC by default": {"30 2 * * *", "", "2026-01-01T02:30:00Z 2026-01-02T02:30:00Z"},
		"a leap day":     {"0 0 29 2 *", "", "2024-02-29T00:00:00Z 2028-02-29T00:00:00Z"},
		"a prefix wins":  {"CRON_TZ=Asia/Kolkata 0 9 * * MON", "Europe/Paris", "2026-01-05T09:00:00+05:30 2026-01-12T09:00:00+05:30"},
		"a skipped time is due as the clocks go forward": {"15,30 2 * * *", "America/New_York",
			"2026-03-07T02:30:00-05:00 2026-03-08T03:00:00-04:00 2026-03-09T02:15:00-04:00"},
		"a skipped midnight": {"0 0 * * *", "America/Santiago",
			"2026-09-05T00:00:00-04:00 2026-09-06T01:00:00-03:00 2026-09-07T00:00:00-03:00"},
		"a repeated time is due once": {"30 1 * * *", "America/New_York",
			"2026-10-31T01:30:00-04:00 2026-11-01T01:30:00-04:00 2026-11-02T01:30:00-05:00"},
		"every hour includes the repeated one": {"30 * * * *", "America/New_York",
			"2026-11-01T01:30:00-04:00 2026-11-01T01:30:00-05:00 2026-11-01T02:30:00-05:00"},
		"every hour leaves out the skipped one": {"30 * * * *", "America/New_York",
			"2026-03-08T01:30:00-05:00 2026-03-08T03:30:00-04:00"},
	} {
		t.Run(name, func(t *testing.T) {
			cron, times := parse(t, c.expression, c.zone), strings.Fields(c.times)
			for i, want := range times[1:] {
				assert.Equal(t, want, cron.Next(moment(t, times[i])).Format(time.RFC3339))
				assert.Equal(t, want, cron.Next(moment(t, want).Add(-time.Nanosecond)).Format(time.RFC3339))
			}
		})
	}
}

func TestADailyTimeIsDueOnceADayWhateverTheClocksDo(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(1, 2))
	for _, zone := range []string{"Europe/Berlin", "America/Havana", "America/Santiago", "Australia/Lord_Howe", "Africa/Casablanca"} {
		for hour := range 24 {
			cron := parse(t, fmt.Sprintf("%d %d * * *", random.IntN(60), hour), zone)
			due := cron.Next(moment(t, "2040-01-01T00:00:00Z"))
			for range 370 {
				next := cron.Next(due)
				require.InDelta(t, 24, next.Sub(due).Hours(), 1, "%s after %v", zone, due)
				between := due.Add(time.Duration(random.Int64N(int64(next.Sub(due)))))
				require.Equal(t, next, cron.Next(between), "%s at %v", zone, between)
				due = next
			}
		}
	}
}

func TestAnExpressionThatIsMalformedOrNeverDueIsRefused(t *testing.T) {
	t.Parallel()
	for expression, want := range map[string]string{
		"":                        "five fields",
		"@daily":                  "five fields",
		"* * * * * *":             "five fields",
		"TZ=UTC":                  "five fields",
		"TZ=UTC TZ=UTC * * * *":   "five fields",
		"TZ=Mars/Base * * * * *":  "not a time zone",
		"61 * * * *":              "above maximum",
		"0 0 30 2 *":              "never due",
		", * * * *":               "never due",
		strings.Repeat("1,", 600): "limit",
	} {
		_, err := Parse(expression, time.UTC)
		assert.ErrorContains(t, err, want, expression)
	}
}

func TestAnIntervalIsDueAtTheSameTimesWheneverOneStarts(t *testing.T) {
	t.Parallel()
	week := Interval(7 * day)
	for _, start := range []string{"2026-01-01T00:00:00Z", "2026-01-03T17:00:01+02:00", "2026-01-07T23:59:59.999Z"} {
		assert.Equal(t, moment(t, "2026-01-08T00:00:00Z"), week.Next(moment(t, start)).UTC())
	}
}
