// Package slack is the trigger that posts a message to Slack.
package slack

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"strings"

	"github.com/slack-go/slack"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

const apiVariable = "SLACK_API_URL"

type action struct {
	keys    keys.Reader
	api     *api
	threads *recent[thread]
}

// New returns the action of a slack trigger.
func New(env trigger.Env) (trigger.Action, error) {
	return newAction(env, cmp.Or(os.Getenv(apiVariable), slack.APIURL))
}

func newAction(env trigger.Env, address string) (trigger.Action, error) {
	if _, err := triggerspec.HTTPURL(address); err != nil {
		return nil, fmt.Errorf("%s %w", apiVariable, err)
	}
	return &action{env.Keys, newAPI(address), newRecent(newThread)}, nil
}

func (a *action) Close() { a.api.transport.CloseIdleConnections() }

func (a *action) Run(ctx context.Context, attempt *trigger.Attempt) error {
	if err := triggerspec.CheckMessage(attempt.Template); err != nil {
		return trigger.Rejected(err)
	}
	if err := a.post(ctx, attempt.Template.Slack, attempt.IsVerbatim); err != nil {
		return fmt.Errorf("post to Slack: %w", err)
	}
	return nil
}

func (a *action) post(ctx context.Context, spec *eventsv1alpha1.SlackTrigger, isVerbatim bool) error {
	token, err := a.keys.Secret(spec.SlackToken)
	if err != nil {
		return fmt.Errorf("slackToken: %w", err)
	}
	if token == "" {
		return errors.New("slackToken is empty")
	}
	channel := strings.TrimPrefix(spec.Channel, "#")
	send := func(parent string) (string, error) {
		return a.api.post(ctx, token, channel, fields(spec, parent, isVerbatim))
	}
	if spec.Thread.MessageAggregationKey == "" {
		_, err := send("")
		return err
	}
	return a.threads.get(channel, spec.Thread.MessageAggregationKey).add(ctx, send)
}

// fields returns a post's form. Blocks and attachments pass as written, since the library's types drop what they do not know.
func fields(spec *eventsv1alpha1.SlackTrigger, parent string, isVerbatim bool) url.Values {
	emoji, iconURL := triggerspec.SlackIcon(spec.Sender.Icon)
	values := url.Values{}
	for name, value := range map[string]string{
		"text": spec.Message, "attachments": spec.Attachments, "blocks": spec.Blocks,
		"username": spec.Sender.Username, "icon_emoji": emoji, "icon_url": iconURL, "thread_ts": parent,
	} {
		if value != "" {
			values.Set(name, value)
		}
	}
	if parent != "" && spec.Thread.BroadcastMessageToChannel {
		values.Set("reply_broadcast", "true")
	}
	if isVerbatim {
		values.Set("parse", "none")
	}
	return values
}
