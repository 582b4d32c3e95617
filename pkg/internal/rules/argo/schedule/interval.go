package schedule

import "time"

// Interval is due at each of its multiples since 1970, so that all processes agree on the times, whenever they started.
type Interval time.Duration

// Next returns the first due time after a moment.
func (i Interval) Next(after time.Time) time.Time {
	epoch, step := time.Unix(0, 0), time.Duration(i)
	return epoch.Add(after.Sub(epoch).Truncate(step)).Add(step).In(after.Location())
}
