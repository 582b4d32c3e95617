package sourcespec

import (
	"regexp"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

var (
	natsSubject = regexp.MustCompile(`^(([^.\s>]|[^.\s]{2,})\.)*[^.\s]+$`)
	natsSchemes = tlsSchemes{"nats": "tls", "tls": "tls", "ws": "wss", "wss": "wss"}
)

func describeNATS(s *eventsv1alpha1.NATSSource) Event {
	event := brokerEvent(s.BrokerOptions, &s.URL)
	event.KeepsState = true
	return event
}

func checkNATS(at check.At, s *eventsv1alpha1.NATSSource) {
	servers := connspec.Servers(s.URL)
	at.Require("url", len(servers) > 0)
	for _, server := range servers {
		if _, err := brokerURL(server, "nats://host:4222", natsSchemes, nil); err != nil {
			at.Field("url").Check(err)
			break
		}
	}
	if at.Require("subject", s.Subject != "") && !natsSubject.MatchString(s.Subject) {
		at.Field("subject").Invalid("is %q; it must be words without spaces, joined by dots, with > only as the last", s.Subject)
	}
	if strings.ContainsAny(s.Queue, " \t\r\n") {
		at.Field("queue").Invalid("is %q; it must have no spaces", s.Queue)
	}
	connspec.CheckTLS(at.Field("tls"), s.TLS)
	connspec.CheckNATSAuth(at.Field("auth"), s.Auth)
}
