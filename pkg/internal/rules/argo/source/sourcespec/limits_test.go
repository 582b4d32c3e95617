package sourcespec

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

func TestTooManyEventsAreRefusedWithoutCheckingAny(t *testing.T) {
	t.Parallel()
	spec := eventsv1alpha1.EventSourceSpec{Calendar: map[string]eventsv1alpha1.CalendarSource{}}
	for i := range 5001 {
		spec.Calendar[strconv.Itoa(i)] = eventsv1alpha1.CalendarSource{}
	}
	var findings check.Findings
	Check(findings.At("spec"), &spec)
	assert.EqualError(t, findings.Err(), "spec: has 5001 events; split it into EventSources of at most 5000")
}

func TestACalendarPastALimitIsRefusedWithoutReadingOn(t *testing.T) {
	t.Parallel()
	var days []string
	for i := range 10_001 {
		days = append(days, time.Unix(0, 0).UTC().AddDate(0, 0, i).Format("EXDATE:20060102T150405Z"))
	}
	for want, spec := range map[string]eventsv1alpha1.CalendarSource{
		"exclusionDates: has more than 10000 days; remove those that have passed":                  {Interval: "1h", ExclusionDates: append(days, "faulty")},
		"schedule: has 1025 bytes; the limit is 1024":                                              {Schedule: strings.Repeat("x", 1025)},
		`interval: is "90000h"; it must be a duration such as 10s or 24h, from 100ms to ten years`: {Interval: "90000h"},
	} {
		_, err := ParseCalendar(&spec)
		assert.EqualError(t, err, "calendar."+want)
	}
}
