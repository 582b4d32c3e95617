// Package schedule works out when a cron expression is due in a time zone.
package schedule

import (
	"errors"
	"fmt"
	"strings"
	"time"
	_ "time/tzdata" // The image has no zone files.

	"github.com/robfig/cron/v3"
)

const (
	maxExpression = 1024
	allHours      = 1<<24 - 1
	day           = 24 * time.Hour
)

// Cron is an expression in a time zone.
//
// When clocks change, an expression for every hour follows elapsed time. One for certain hours is due once for each
// time on the wall: at the first of two that are alike, and for a time that is skipped, as the clocks go forward.
type Cron struct {
	fields *cron.SpecSchedule
	zone   *time.Location
}

// Zone returns the zone of an IANA name, and UTC for "".
func Zone(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(name)
	if err != nil {
		return nil, fmt.Errorf("%q is not a time zone; use an IANA name such as Europe/Paris", name)
	}
	return zone, nil
}

// dialect is a form of expression, and how to describe it to someone who got it wrong.
type dialect struct {
	options cron.ParseOption
	fits    func(words []string) bool
	form    string
}

const fiveFields = cron.Minute | cron.Hour | cron.Dom | cron.Month | cron.Dow

var (
	standard = dialect{
		options: fiveFields,
		fits:    func(words []string) bool { return len(words) == 5 },
		form:    `five fields (minute, hour, day, month, weekday), such as "30 2 * * *"`,
	}
	extended = dialect{
		options: fiveFields | cron.SecondOptional | cron.Descriptor,
		fits: func(words []string) bool {
			return len(words) == 5 || len(words) == 6 || len(words) == 1 && strings.HasPrefix(words[0], "@")
		},
		form: `five fields (minute, hour, day, month, weekday), such as "30 2 * * *", or six with seconds first, or a descriptor such as @hourly, but not @every`,
	}
)

// Parse reads an expression of five fields, and refuses one that is never due. A leading CRON_TZ=name or TZ=name wins over zone.
func Parse(expression string, zone *time.Location) (*Cron, error) {
	return standard.parse(expression, zone)
}

// ParseExtended is Parse that also takes a first field for seconds, or a descriptor such as @hourly.
func ParseExtended(expression string, zone *time.Location) (*Cron, error) {
	return extended.parse(expression, zone)
}

func (d dialect) parse(expression string, zone *time.Location) (*Cron, error) {
	if len(expression) > maxExpression {
		return nil, fmt.Errorf("has %d bytes; the limit is %d", len(expression), maxExpression)
	}
	words := strings.Fields(expression)
	if len(words) > 0 {
		if name, found := strings.CutPrefix(strings.TrimPrefix(words[0], "CRON_"), "TZ="); found {
			var err error
			if zone, err = Zone(name); err != nil {
				return nil, err
			}
			words = words[1:]
		}
	}
	if !d.fits(words) || strings.Contains(words[0], "=") {
		return nil, fmt.Errorf("is %q; it must have %s", expression, d.form)
	}
	parsed, err := cron.NewParser(d.options).Parse(strings.Join(words, " "))
	if err != nil {
		return nil, fmt.Errorf("is %q: %w", expression, err)
	}
	fields, ok := parsed.(*cron.SpecSchedule)
	if !ok {
		return nil, errors.New("must have " + d.form)
	}
	leapYear := time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)
	if fields.Second == 0 || fields.Minute == 0 || fields.Hour == 0 || fields.Next(leapYear).IsZero() {
		return nil, fmt.Errorf("is %q, which is never due; name a time and a day that exist", expression)
	}
	return &Cron{fields, zone}, nil
}

// Next returns the first due time after a moment, in the expression's zone. It is zero if five years hold none.
func (c *Cron) Next(after time.Time) time.Time {
	after = after.In(c.zone)
	if c.fields.Hour&allHours == allHours {
		return c.fields.Next(after)
	}
	for wall := c.fields.Next(after.UTC().Add(offset(after))); !wall.IsZero(); wall = c.fields.Next(wall) {
		if due := c.firstReaching(wall); due.After(after) {
			return due
		}
	}
	return time.Time{}
}

// firstReaching returns the first moment at which the zone's clocks show wall, which is written as UTC, or have passed it.
func (c *Cron) firstReaching(wall time.Time) time.Time {
	before, after := offset(wall.Add(-day).In(c.zone)), offset(wall.Add(day).In(c.zone))
	for _, assumed := range []time.Duration{before, after} {
		if moment := wall.Add(-assumed).In(c.zone); offset(moment) == assumed {
			return moment
		}
	}
	change, _ := wall.Add(-before).In(c.zone).ZoneBounds()
	return change
}

func offset(moment time.Time) time.Duration {
	_, seconds := moment.Zone()
	return time.Duration(seconds) * time.Second
}
