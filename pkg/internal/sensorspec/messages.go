package sensorspec

import (
	"encoding/json"
	"errors"
	"net/mail"
	"net/netip"
	"regexp"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
)

const (
	maxRecipients   = 500
	maxEmailAddress = 254
	maxEmailSubject = 4096
)

var (
	hostName   = regexp.MustCompile(`^[\w.-]{1,253}$`)
	slackEmoji = regexp.MustCompile(`^:\S+:$`)
)

// CheckMessage checks an http, kafka, nats, slack or email trigger once the parameters have been applied.
// Any value may then be an event's text, so the checks of these kinds quote none.
func CheckMessage(t *eventsv1alpha1.TriggerTemplate) error {
	var findings check.Findings
	never := func(string) bool { return false }
	switch {
	case t.HTTP != nil:
		checkHTTP(findings.At("http"), t.HTTP, never)
	case t.Kafka != nil:
		checkKafka(findings.At("kafka"), t.Kafka, never)
	case t.NATS != nil:
		checkNATS(findings.At("nats"), t.NATS, never)
	case t.Slack != nil:
		checkSlack(findings.At("slack"), t.Slack, never)
	case t.Email != nil:
		// One bad address must not keep the message from the others, so the action reads them in turn.
		checkEmail(findings.At("email"), t.Email, func(field string) bool { return field == "to" })
		findings.At("email").Require("to", len(t.Email.To) > 0)
	}
	return findings.Err()
}

// isFinal reports whether a required field has the value that a firing will use. It records one that is missing.
func (later Later) isFinal(at check.At, field, value string) bool {
	return !later(field) && at.Require(field, value != "")
}

func checkSlack(at check.At, t *eventsv1alpha1.SlackTrigger, later Later) {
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

func checkEmail(at check.At, t *eventsv1alpha1.EmailTrigger, later Later) {
	if later.isFinal(at, "host", t.Host) && !isHost(t.Host) {
		at.Field("host").Invalid("must be a name or an IP address, without a scheme or a port")
	}
	if t.Port < 0 || t.Port > 65535 {
		at.Field("port").Invalid("must be from 1 to 65535")
	}
	if (t.Username == "") != (t.SMTPPassword == nil) && !later("username") {
		at.Warn("does not log in, which takes both username and smtpPassword")
	}
	if later.isFinal(at, "from", t.From) {
		_, err := EmailAddress(t.From)
		at.Field("from").Check(err)
	}
	if len(t.To) > maxRecipients {
		at.Field("to").Invalid("must list at most %d recipients", maxRecipients)
	} else if !later("to") && at.Require("to", len(t.To) > 0) {
		for i, to := range t.To {
			_, err := EmailAddress(to)
			at.Field("to").Index(i).Check(err)
		}
	}
	if later.isFinal(at, "subject", t.Subject) && len(t.Subject) > maxEmailSubject {
		at.Field("subject").Invalid("must have at most %d bytes", maxEmailSubject)
	}
	later.isFinal(at, "body", t.Body)
}

// EmailAddress reads one sender or recipient.
func EmailAddress(text string) (*mail.Address, error) {
	address, err := mail.ParseAddress(text)
	if err != nil || len(address.Address) > maxEmailAddress || len(address.Name) > maxEmailAddress {
		return nil, errors.New("must be one address, such as ada@example.com or Ada <ada@example.com>")
	}
	return address, nil
}

func isHost(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil || hostName.MatchString(text)
}

func checkLog(at check.At, t *eventsv1alpha1.LogTrigger, _ Later) {
	if t.IntervalSeconds < 0 {
		at.Field("intervalSeconds").Invalid("must be 0 or more")
	}
}
