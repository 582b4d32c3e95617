// Package email is the trigger that sends mail.
package email

import (
	"context"
	"crypto/sha256"
	"fmt"
	"net"
	netmail "net/mail"
	"strings"
	"time"
	"unicode"

	"github.com/wneessen/go-mail"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

type action struct {
	name    string
	timeout time.Duration
	dialer  dialer
}

// New returns the action of an email trigger.
func New(env trigger.Env) (trigger.Action, error) {
	return &action{name: env.Name, timeout: 2 * time.Minute, dialer: dialer{keys: env.Keys, dial: new(net.Dialer).DialContext}}, nil
}

// Close has nothing to end: servers drop idle sessions, so each attempt has its own.
func (a *action) Close() {}

func (a *action) Run(ctx context.Context, attempt *trigger.Attempt) error {
	if err := triggerspec.CheckMessage(attempt.Template); err != nil {
		return trigger.Rejected(err)
	}
	spec := attempt.Template.Email
	from, err := triggerspec.EmailAddress(spec.From)
	if err != nil {
		return trigger.Rejected(err)
	}
	if attempt.Done == nil {
		attempt.Done = map[string]bool{}
	}
	ctx, cancel := context.WithTimeout(ctx, a.timeout)
	defer cancel()

	var failures check.Findings
	var server *session
	// While a recipient may yet be reached the firing waits, even if another is refused for good.
	isTransient := false
	recipients := failures.At("email.to")
	for i, text := range spec.To {
		to, err := triggerspec.EmailAddress(text)
		if err != nil {
			recipients.Index(i).Check(err)
			continue
		}
		id := a.messageID(attempt.Key, from, to)
		if attempt.Done[id] {
			continue
		}
		if server == nil {
			if server, err = a.dialer.open(ctx, spec); err != nil {
				return fmt.Errorf("connect to %s: %w", spec.Host, err)
			}
			defer server.close()
		}
		err = server.send(ctx, compose(spec, id, from, to))
		attempt.Done[id] = err == nil
		isTransient = isTransient || err != nil && !trigger.IsRejected(err)
		recipients.Index(i).Check(err)
	}
	if isTransient {
		return failures.Err()
	}
	return trigger.Rejected(failures.Err())
}

// messageID is the same whenever a firing is repeated, so that a mailbox can drop the copy.
func (a *action) messageID(firingKey string, from, to *netmail.Address) string {
	recipient := sha256.Sum256([]byte(a.name + "\n" + to.Address))
	domain := from.Address[strings.LastIndexByte(from.Address, '@')+1:]
	if strings.ContainsFunc(domain, func(r rune) bool { return r > unicode.MaxASCII }) {
		domain = "millrace.invalid"
	}
	return fmt.Sprintf("%s.%x@%s", firingKey, recipient[:8], domain)
}

func compose(spec *eventsv1alpha1.EmailTrigger, id string, from, to *netmail.Address) *mail.Msg {
	message := mail.NewMsg(mail.WithNoDefaultUserAgent())
	message.FromMailAddress(from)
	message.ToMailAddress(to)
	message.SetMessageIDWithValue(id)
	message.Subject(strings.Join(strings.FieldsFunc(spec.Subject, unicode.IsControl), " "))
	message.SetBodyString(mail.TypeTextPlain, spec.Body)
	return message
}
