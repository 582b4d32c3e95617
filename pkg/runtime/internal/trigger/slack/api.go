package slack

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/millrace-dev/millrace/pkg/internal/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

const (
	maxAnswer = 4 << 20
	minPause  = 100 * time.Millisecond
)

var errRateLimited = errors.New("rate limited for longer than an attempt lasts; set rateLimit or retryStrategy")

// api is Slack's Web API at one address.
type api struct {
	address   string
	transport *http.Transport
}

func newAPI(address string) *api {
	return &api{strings.TrimSuffix(address, "/") + "/", http.DefaultTransport.(*http.Transport).Clone()}
}

// Do follows no redirect, since the token is in the body.
func (a *api) Do(request *http.Request) (*http.Response, error) {
	client := http.Client{Transport: a.transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request) //nolint:gosec // The address is the pod's own setting.
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, maxAnswer)
	}
	return response, err
}

// post returns the message's timestamp. It waits out the rate limits that end before ctx does.
func (a *api) post(ctx context.Context, token, channel string, fields url.Values) (string, error) {
	client := slack.New(token, slack.OptionAPIURL(a.address), slack.OptionHTTPClient(a))
	message := slack.UnsafeMsgOptionEndpoint(a.address+"chat.postMessage", func(values url.Values) { maps.Copy(values, fields) })
	for {
		_, timestamp, err := client.PostMessageContext(ctx, channel, message)
		limit, isLimited := errors.AsType[*slack.RateLimitedError](err)
		if !isLimited {
			return timestamp, outcome(timestamp, err)
		}
		pause := max(limit.RetryAfter, minPause)
		if deadline, _ := ctx.Deadline(); time.Until(deadline) < pause {
			return "", errRateLimited
		}
		if !sleep.For(ctx, pause) {
			return "", remote.Cause(ctx.Err())
		}
	}
}

func outcome(timestamp string, err error) error {
	if refusal, is := errors.AsType[slack.SlackErrorResponse](err); is {
		return fmt.Errorf("refused with %.80s", refusal.Err)
	}
	if status, is := errors.AsType[slack.StatusCodeError](err); is {
		return fmt.Errorf("the answer was %d %s", status.Code, http.StatusText(status.Code))
	}
	if err != nil {
		return remote.Cause(err)
	}
	if timestamp == "" {
		return errors.New("the answer does not confirm the message")
	}
	return nil
}
