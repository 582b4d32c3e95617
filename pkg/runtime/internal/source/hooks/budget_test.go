package hooks

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// answers gives each request the same answer.
type answers struct {
	status int
	header http.Header
}

func (a *answers) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: a.status, Header: a.header, Body: http.NoBody}, nil
}

func send(t *testing.T, b *budget, etag string) error {
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/", nil)
	request.Header.Set("If-None-Match", etag)
	response, err := b.RoundTrip(request)
	if err != nil {
		return err
	}
	return response.Body.Close()
}

func TestEachCredentialHasOneBudget(t *testing.T) {
	first := Client("a", "one").Transport
	assert.Same(t, first, Client("a", "one").Transport)
	assert.NotSame(t, first, Client("a", "two").Transport)
	assert.NotSame(t, first, Client("b", "one").Transport)
}

func TestAnHourOfRequestsStaysWithinGitHubsLimits(t *testing.T) {
	for status, want := range map[int]int{http.StatusOK: 1000 + 1800, http.StatusNotModified: 100 + 36_000} {
		synctest.Test(t, func(t *testing.T) {
			b, sent := newBudget(&answers{status: status}), 0
			for start := time.Now(); time.Since(start) < time.Hour; sent++ {
				require.NoError(t, send(t, b, ""))
			}
			assert.InDelta(t, want, sent, 2)
		})
	}
}

func TestTheServersWordHoldsBackRoutineChecksFirst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		for _, prefix := range []string{"X-", ""} {
			server := &answers{http.StatusOK, http.Header{}}
			server.header.Set(prefix+"RateLimit-Limit", "5000")
			server.header.Set(prefix+"RateLimit-Remaining", "499")
			server.header.Set(prefix+"RateLimit-Reset", fmt.Sprint(time.Now().Add(10*time.Minute).Unix()))
			b := newBudget(server)
			require.NoError(t, send(t, b, "etag"))
			require.ErrorContains(t, send(t, b, "etag"), "rate limit")
			server.header.Set(prefix+"RateLimit-Remaining", "0")
			require.NoError(t, send(t, b, ""))
			require.ErrorContains(t, send(t, b, ""), "rate limit")

			time.Sleep(10 * time.Minute)
			*server = answers{http.StatusForbidden, http.Header{"Retry-After": {"30"}}}
			require.NoError(t, send(t, b, "etag"))
			require.ErrorContains(t, send(t, b, ""), "rate limit")
			time.Sleep(30 * time.Second)
			require.NoError(t, send(t, b, ""))
		}
	})
}
