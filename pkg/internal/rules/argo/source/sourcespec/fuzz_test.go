package sourcespec

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
)

// oddZones have changed their clocks around midnight, by half an hour or by a whole day.
var oddZones = []string{"UTC", "America/Santiago", "America/Nuuk", "Asia/Beirut", "Asia/Dhaka", "Australia/Lord_Howe", "Pacific/Apia", "America/St_Johns"}

func FuzzExclusionsLeaveOutTheSlotsOfTheirDaysAndNoOthers(f *testing.F) {
	for zone, day := range []string{"20241231", "20260404", "20260328", "20261024", "20090619", "20261004", "20111229", "20061028"} {
		for _, cron := range []string{"", "*/20 * * * *", "0,59 0,23 * * *"} {
			f.Add("EXDATE:"+day+"T150405Z, 20300101T000000Z", cron, uint8(zone), uint8(7))
		}
	}
	f.Fuzz(func(t *testing.T, line, cron string, zone, minutes uint8) {
		spec := eventsv1alpha1.CalendarSource{
			Schedule: cron, Interval: (time.Duration(minutes) * time.Minute).String(), Timezone: oddZones[int(zone)%len(oddZones)],
		}
		all, err := ParseCalendar(&spec)
		if err != nil {
			return
		}
		spec.ExclusionDates = []string{line}
		rest, err := ParseCalendar(&spec)
		if err != nil {
			require.ErrorContains(t, err, "exclusionDates")
			return
		}
		day, err := time.Parse("20060102", strings.TrimSpace(strings.TrimPrefix(line, "EXDATE:"))[:8])
		require.NoError(t, err)
		if day.Year() < 1980 || day.Year() > 2090 {
			return
		}

		last := day.AddDate(0, 0, -2)
		for slot := all.Next(last); slot.Before(day.AddDate(0, 0, 3)); slot = all.Next(slot) {
			if !strings.Contains(line, slot.Format("20060102T")) {
				require.Equal(t, slot.String(), rest.Next(last).String())
				last = slot
			}
		}
	})
}
