package retry

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func FuzzRetryAfterNeverWrapsAround(f *testing.F) {
	for _, seed := range []string{"3", "4294967295", "-1", "Sun, 06 Nov 1994 08:49:37 GMT", "Fri, 31 Dec 9999 23:59:59 GMT"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		// Every date that can be written is after this one.
		require.GreaterOrEqual(t, parseRetryAfter(text, time.Time{}.AddDate(-2, 0, 0)), time.Duration(0))
	})
}
