package hooks

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

const (
	// RequestTimeout bounds one request, without its wait for the budget.
	RequestTimeout = 30 * time.Second
	// A page of GitLab's log has the payloads.
	maxAnswer = 64 << 20

	// GitHub allows a token 5,000 requests an hour. It does not count an answer of 304, but limits all to 900 a minute.
	countedInterval, countedBurst = 2 * time.Second, 1000
	anyInterval, anyBurst         = 100 * time.Millisecond, 100
	// Routine checks leave the last 1/reserveShare of the server's limit to the token's other users.
	reserveShare               = 10
	defaultPause, longestPause = time.Minute, time.Hour
)

// budgets has a *budget for each credential that the process uses.
var budgets sync.Map

// Client returns a client whose requests count against the one budget of a credential on a server.
func Client(server, credential string) *http.Client {
	shared, _ := budgets.LoadOrStore(sha256.Sum256([]byte(server+"\n"+credential)), newBudget(http.DefaultTransport))
	return &http.Client{Transport: shared.(*budget)}
}

// budget sends one request at a time. It keeps to rates of its own, and to what the server says is left, which covers other pods too.
type budget struct {
	next         http.RoundTripper
	counted, all *rate.Limiter

	// turn guards the rest. No request goes before paused, and no routine check before reserved.
	turn             chan struct{}
	paused, reserved time.Time
}

func newBudget(next http.RoundTripper) *budget {
	return &budget{
		next: next, turn: make(chan struct{}, 1),
		counted: rate.NewLimiter(rate.Every(countedInterval), countedBurst), all: rate.NewLimiter(rate.Every(anyInterval), anyBurst),
	}
}

func (b *budget) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Body != nil {
		defer request.Body.Close()
	}
	ctx := request.Context()
	select {
	case b.turn <- struct{}{}:
		defer func() { <-b.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if err := b.wait(ctx, request.Header.Get("If-None-Match") != ""); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, RequestTimeout)
	defer cancel()
	response, err := b.next.RoundTrip(request.WithContext(ctx))
	if err != nil || response.StatusCode != http.StatusNotModified {
		b.counted.Reserve()
	}
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	b.readLimits(response)
	body, err := io.ReadAll(http.MaxBytesReader(nil, response.Body, maxAnswer))
	if err != nil {
		return nil, err
	}
	response.Body = io.NopCloser(bytes.NewReader(body))
	return response, nil
}

// wait blocks for our own rates. At the server's limit it fails instead, so that status can say why nothing happens.
func (b *budget) wait(ctx context.Context, isRoutine bool) error {
	until := b.paused
	if isRoutine && b.reserved.After(until) {
		until = b.reserved
	}
	if time.Now().Before(until) {
		return fmt.Errorf("the token is at or near its rate limit until %s", until.UTC().Format(time.RFC3339))
	}
	if owed := 1 - b.counted.Tokens(); owed > 0 && !sleep.For(ctx, time.Duration(owed*float64(countedInterval))) {
		return ctx.Err()
	}
	return b.all.Wait(ctx)
}

func (b *budget) readLimits(response *http.Response) {
	number := func(name string) (int64, bool) {
		// GitHub's names have the prefix, and GitLab's do not.
		value, err := strconv.ParseInt(cmp.Or(response.Header.Get("X-"+name), response.Header.Get(name)), 10, 64)
		return value, err == nil
	}
	after := func(seconds int64) time.Time {
		return time.Now().Add(time.Duration(min(max(seconds, 0), int64(longestPause.Seconds()))) * time.Second)
	}
	limit, _ := number("RateLimit-Limit")
	reset, _ := number("RateLimit-Reset")
	left, isKnown := number("RateLimit-Remaining")
	retryAfter, isAsked := number("Retry-After")
	if isKnown && left < limit/reserveShare {
		b.reserved = after(reset - time.Now().Unix())
	}
	switch status := response.StatusCode; {
	case isAsked && (status == http.StatusTooManyRequests || status == http.StatusForbidden):
		b.paused = after(retryAfter)
	case isKnown && left == 0:
		b.paused = after(reset - time.Now().Unix())
	case status == http.StatusTooManyRequests:
		b.paused = time.Now().Add(defaultPause)
	}
}
