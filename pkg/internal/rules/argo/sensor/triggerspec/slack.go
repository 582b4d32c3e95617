package triggerspec

import (
	"encoding/json"
	"regexp"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

var slackEmoji = regexp.MustCompile(`^:\S+:$`)

func describeSlack(t *eventsv1alpha1.SlackTrigger) Kind { return Kind{Parameters: &t.Parameters} }

func checkSlack(at check.At, t *eventsv1alpha1.SlackTrigger, later writtenLater) {
	at.Require("slackToken", t.SlackToken != nil)
	later.isFinal(at, "channel", strings.TrimPrefix(t.Channel, "#"))
	if t.Message == "" && t.Attachments == "" && t.Blocks == "" && !later("message") && !later("attachments") && !later("blocks") {
		at.Invalid("needs at least one of message, attachments and blocks")
	}
	for _, list := range []struct{ field, text string }{{"attachments", t.Attachments}, {"blocks", t.Blocks}} {
		if list.text != "" && !later(list.field) && json.Unmarshal([]byte(list.text), &[]struct{}{}) != nil {
			at.Field(list.field).Invalid("must be a JSON list of objects, as text")
		}
	}
	if emoji, url := SlackIcon(t.Sender.Icon); t.Sender.Icon != emoji+url && !later("sender.icon") {
		at.Field("sender").Field("icon").Warn("has no effect; it must be an emoji, such as :bell:, or an http or https URL")
	}
}

// SlackIcon returns an icon as one of its two forms, or as neither.
func SlackIcon(icon string) (emoji, url string) {
	if slackEmoji.MatchString(icon) {
		return icon, ""
	}
	if _, err := HTTPURL(icon); err == nil {
		return "", icon
	}
	return "", ""
}
