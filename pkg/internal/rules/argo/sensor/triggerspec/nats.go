package triggerspec

import (
	"regexp"
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

// maxNATSSubject leaves room in the line that holds the subject, of which a server takes 4096 bytes.
const maxNATSSubject = 4000

var natsWord = regexp.MustCompile(`^[^\x00-\x20\x7f]+$`)

func describeNATS(t *eventsv1alpha1.NATSTrigger) Kind {
	return Kind{Parameters: &t.Parameters, Payload: &t.Payload, Servers: &t.URL, connection: func() connection {
		return connection{addressing: addressing{"nats", "4222"}, field: "url", addresses: connspec.Servers(t.URL), tls: t.TLS, hasLogin: t.Auth != nil}
	}}
}

func checkNATS(at check.At, t *eventsv1alpha1.NATSTrigger, later writtenLater) {
	if later.isFinal(at, "url", t.URL) && !listsServers(t.URL, isNATSServer) {
		at.Field("url").Invalid("must list up to %d URLs such as nats://host:4222, with special characters of a password percent-encoded", maxServers)
	}
	if later.isFinal(at, "subject", t.Subject) && !isLiteralSubject(t.Subject) {
		at.Field("subject").Invalid("must be up to %d bytes of words joined by dots, without spaces or wildcards", maxNATSSubject)
	}
	at.Require("payload", len(t.Payload) > 0)
	connspec.CheckTLS(at.Field("tls"), t.TLS)
	connspec.CheckNATSAuth(at.Field("auth"), t.Auth)
}

func isNATSServer(text string) bool {
	parsed, err := addresses.Parse(text, "nats")
	return err == nil && isHost(parsed.Hostname()) && slices.Contains([]string{"nats", "tls", "ws", "wss"}, parsed.Scheme)
}

func isLiteralSubject(subject string) bool {
	return len(subject) <= maxNATSSubject && !slices.ContainsFunc(strings.Split(subject, "."), func(word string) bool {
		return word == "*" || word == ">" || !natsWord.MatchString(word)
	})
}
