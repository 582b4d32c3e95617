package sourcespec

import (
	"cmp"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/validation"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/schedule"
)

const (
	minInterval     = 100 * time.Millisecond
	maxCalendarSpan = 10 * 366 * 24 * time.Hour
	defaultCatchup  = 31 * 24 * time.Hour
	maxExcludedDays = 10000
)

// Calendar is the spec of a calendar source, parsed.
type Calendar struct {
	// Catchup is how far back missed slots are fired. It is zero without catch-up.
	Catchup time.Duration

	next     func(after time.Time) time.Time
	zone     *time.Location
	excluded map[string]bool
}

// ParseCalendar returns the slots that a spec describes.
func ParseCalendar(s *eventsv1alpha1.CalendarSource) (Calendar, error) {
	return check.Parse("calendar", s, parseCalendar)
}

// Next returns the first slot after a moment, in the spec's time zone.
func (c Calendar) Next(after time.Time) time.Time {
	slot := c.next(after).In(c.zone)
	for !slot.IsZero() && c.excluded[slot.Format(time.DateOnly)] {
		slot = c.next(endOfDay(slot).Add(-time.Nanosecond)).In(c.zone)
	}
	return slot
}

// endOfDay returns the next midnight, or a change of the clocks before it, since that may end the day too.
func endOfDay(moment time.Time) time.Time {
	_, offset := moment.Zone()
	year, month, day := moment.Date()
	midnight := time.Date(year, month, day+1, 0, 0, 0, 0, time.FixedZone("", offset))
	if _, change := moment.ZoneBounds(); change.After(moment) && change.Before(midnight) {
		return change.In(moment.Location())
	}
	return midnight.In(moment.Location())
}

func describeCalendar(s *eventsv1alpha1.CalendarSource) Event {
	return Event{EventOptions: s.EventOptions}
}

func checkCalendar(at check.At, s *eventsv1alpha1.CalendarSource) { parseCalendar(at, s) }

func parseCalendar(at check.At, s *eventsv1alpha1.CalendarSource) Calendar {
	zone, err := schedule.Zone(s.Timezone)
	at.Field("timezone").Check(err)
	calendar := Calendar{
		zone:     cmp.Or(zone, time.UTC),
		excluded: parseExclusions(at.Field("exclusionDates"), s.ExclusionDates),
		Catchup:  parsePersistence(at.Field("persistence"), s.Persistence),
	}
	switch {
	case s.Schedule != "":
		cron, err := schedule.Parse(s.Schedule, calendar.zone)
		at.Field("schedule").Check(err)
		calendar.next = cron.Next
		if s.Interval != "" {
			at.Field("interval").Warn("is not used, since schedule is set; remove one of them")
		}
	case s.Interval != "":
		calendar.next = schedule.Interval(parseCalendarSpan(at.Field("interval"), s.Interval)).Next
	default:
		at.Invalid("needs schedule or interval")
	}
	return calendar
}

func parseCalendarSpan(at check.At, text string) time.Duration {
	span, err := time.ParseDuration(text)
	if err != nil || span < minInterval || span > maxCalendarSpan {
		at.Invalid("is %q; it must be a duration such as 10s or 24h, from %v to ten years", text, minInterval)
	}
	return span
}

func parseExclusions(at check.At, lines []string) map[string]bool {
	days := map[string]bool{}
	for i, line := range lines {
		dates, labelled := strings.CutPrefix(line, "EXDATE:")
		for date := range strings.SplitSeq(dates, ",") {
			day, err := time.Parse("20060102T150405Z", strings.TrimSpace(date))
			if err != nil || !labelled {
				at.Index(i).Invalid("is %.100q; it must read like EXDATE:20260102T150405Z, with commas between dates", line)
				break
			}
			days[day.Format(time.DateOnly)] = true
			if len(days) > maxExcludedDays {
				at.Invalid("has more than %d days; remove those that have passed", maxExcludedDays)
				return nil
			}
		}
	}
	return days
}

func parsePersistence(at check.At, p *eventsv1alpha1.CalendarPersistence) (catchup time.Duration) {
	if p == nil {
		return 0
	}
	if p.ConfigMap != nil && len(validation.IsDNS1123Subdomain(p.ConfigMap.Name)) > 0 {
		at.Field("configMap").Field("name").Invalid("is %q; it must be the name of a ConfigMap", p.ConfigMap.Name)
	}
	switch {
	case p.Catchup == nil || !p.Catchup.Enabled:
		return 0
	case p.ConfigMap == nil:
		at.Field("catchup").Warn("catches nothing up without a record of the last firing; set persistence.configMap")
		return 0
	case p.Catchup.MaxDuration == "":
		return defaultCatchup
	}
	return parseCalendarSpan(at.Field("catchup").Field("maxDuration"), p.Catchup.MaxDuration)
}
