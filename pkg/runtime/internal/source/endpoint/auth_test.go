package endpoint

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

func TestOnlyWrongCredentialsThatKeepComingCountAgainstARouteThatHasWorked(t *testing.T) {
	var tally AuthTally
	now, works := time.Now(), podstatus.RouteAuth{Accepted: true}
	refuse := func(count int, isSent bool, gap time.Duration) podstatus.RouteAuth {
		for range count {
			now = now.Add(gap)
			tally.refuse(&AuthError{Field: "authSecret", Sent: isSent}, now)
		}
		return tally.Report(now)
	}
	assert.Equal(t, podstatus.RouteAuth{Field: "authSecret", Missing: 3, Wrong: false}, refuse(9, false, time.Second))
	assert.Zero(t, tally.Report(now.Add(refusalLife)))

	tally.note(nil)
	assert.Equal(t, works, refuse(100, false, time.Hour), "a scanner without a token")
	assert.Equal(t, works, refuse(100, true, time.Second), "a burst of guesses")
	tally.note(nil)
	assert.Equal(t, works, refuse(4, true, time.Hour))
	assert.True(t, refuse(1, true, time.Hour).Lasting)
	tally.note(nil)
	assert.Equal(t, works, tally.Report(now))
}
