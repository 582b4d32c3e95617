package slack

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/slack-go/slack"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

const (
	maxAnswer      = 4 << 20
	requestTimeout = time.Minute
)

// aboutMessage has the refusals of chat.postMessage that are about what was posted. The others are about the token, the channel or Slack.
var aboutMessage = []string{
	"attachment_payload_limit_exceeded", "cannot_reply_to_message", "invalid_arguments", "invalid_attachments", "invalid_blocks",
	"invalid_blocks_format", "msg_blocks_too_long", "msg_too_long", "no_text", "restricted_action_thread_locked",
	"too_many_attachments", "too_many_contact_cards",
}

// api is Slack's Web API at one address.
type api struct {
	address   string
	transport *http.Transport
}

func newAPI(address string) *api {
	return &api{strings.TrimSuffix(address, "/") + "/", http.DefaultTransport.(*http.Transport).Clone()}
}

// Do sends a request. It follows no redirect, since the token is in the body.
func (a *api) Do(request *http.Request) (*http.Response, error) {
	client := http.Client{Transport: a.transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request) //nolint:gosec // The address is the pod's own setting.
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, maxAnswer)
	}
	return response, err
}

// post sends a message and returns its timestamp. It keeps to the channel's rate, and retries after each rate limit.
func (a *api) post(ctx context.Context, token, channel string, fields url.Values) (string, error) {
	client := slack.New(token, slack.OptionAPIURL(a.address), slack.OptionHTTPClient(a))
	message := slack.UnsafeMsgOptionEndpoint(a.address+"chat.postMessage", func(values url.Values) { maps.Copy(values, fields) })
	limiter := limiters.get(a.address, token, channel)
	for start := time.Now(); ; {
		if err := limiter.wait(ctx, start); err != nil {
			return "", err
		}
		sending, cancel := context.WithTimeout(ctx, requestTimeout)
		_, timestamp, err := client.PostMessageContext(sending, channel, message)
		cancel()
		if retryAfter, limited := rateLimit(err); limited {
			limiter.delay(retryAfter)
			continue
		}
		if err = outcome(timestamp, err); err == nil {
			limiter.noteAccepted()
		}
		return timestamp, err
	}
}

func rateLimit(err error) (retryAfter time.Duration, limited bool) {
	if limit, is := errors.AsType[*slack.RateLimitedError](err); is {
		return limit.RetryAfter, true
	}
	status, _ := errors.AsType[slack.StatusCodeError](err)
	refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
	return 0, status.Code == http.StatusTooManyRequests || refusal.Err == "ratelimited" || refusal.Err == "rate_limited"
}

func outcome(timestamp string, err error) error {
	if refusal, is := errors.AsType[slack.SlackErrorResponse](err); is {
		err = fmt.Errorf("refused with %.80s", refusal.Err)
		if slices.Contains(aboutMessage, refusal.Err) {
			return trigger.Rejected(err)
		}
		return err
	}
	if status, is := errors.AsType[slack.StatusCodeError](err); is {
		// Slack gives its verdict on a message with 200, so this one is a proxy's, or follows from a wrong address.
		err = fmt.Errorf("the answer was %d %s", status.Code, http.StatusText(status.Code))
		if status.Code == http.StatusRequestEntityTooLarge {
			return trigger.Rejected(err)
		}
		return err
	}
	if err != nil {
		return remote.Cause(err)
	}
	if timestamp == "" {
		return errors.New("the answer does not confirm the message")
	}
	return nil
}
