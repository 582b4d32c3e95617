package triggerspec

import (
	"cmp"
	"fmt"
	"net"
	"net/mail"
	"strconv"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

const (
	defaultSMTPPort = 587
	maxRecipients   = 500
	maxEmailAddress = 254
	maxEmailSubject = 4096
)

func describeEmail(t *eventsv1alpha1.EmailTrigger) Kind {
	connect := func() connection {
		port := strconv.Itoa(int(cmp.Or(t.Port, defaultSMTPPort)))
		return connection{addressing: addressing{port: port}, field: "host", addresses: []string{net.JoinHostPort(t.Host, port)}, hasLogin: t.SMTPPassword != nil}
	}
	return Kind{Parameters: &t.Parameters, Host: &t.Host, Port: &t.Port, connection: connect, checkFiring: func(at check.At) {
		// One bad address must not keep the message from the others, so the action reads them in turn.
		checkEmail(at, t, func(field string) bool { return field == "to" })
		at.Require("to", len(t.To) > 0)
	}}
}

func checkEmail(at check.At, t *eventsv1alpha1.EmailTrigger, later writtenLater) {
	if later.isFinal(at, "host", t.Host) && !isHost(t.Host) {
		at.Field("host").Invalid("must be a name or an IP address, without a scheme or a port")
	}
	if !later("port") && (t.Port < 0 || t.Port > 65535) {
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
		return nil, fmt.Errorf("must be one address of up to %d bytes, such as ada@example.com or Ada <ada@example.com>", maxEmailAddress)
	}
	return address, nil
}
