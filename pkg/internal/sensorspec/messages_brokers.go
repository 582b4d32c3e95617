package sensorspec

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
	"github.com/millrace-dev/millrace/pkg/internal/connspec"
)

const (
	maxServers = 64
	// A server takes 4096 bytes in the line that holds the subject.
	maxNATSSubject = 4000
)

var (
	kafkaTopic = regexp.MustCompile(`^[a-zA-Z0-9._-]{1,249}$`)
	natsWord   = regexp.MustCompile(`^[^\x00-\x20\x7f]+$`)
)

func checkKafka(at check.At, t *eventsv1alpha1.KafkaTrigger, later Later) {
	if later.isFinal(at, "url", t.URL) && !listsServers(t.URL, isKafkaBroker) {
		at.Field("url").Invalid("must list up to %d brokers as host:port, separated by commas, without a scheme", maxServers)
	}
	if later.isFinal(at, "topic", t.Topic) && !kafkaTopic.MatchString(t.Topic) {
		at.Field("topic").Invalid("must be one name of up to 249 letters, digits, dots, dashes and underscores")
	}
	at.Require("payload", len(t.Payload) > 0)
	if t.RequiredAcks < -1 || t.RequiredAcks > 1 {
		at.Field("requiredAcks").Invalid("must be 1 for the leader alone, or -1 for all replicas")
	}
	if t.SchemaRegistry != nil {
		at.Field("schemaRegistry").Unsupported("records are JSON, not Avro; remove it to send JSON")
	}
	checkSecureHeaders(at.Field("secureHeaders"), t.SecureHeaders)
	connspec.CheckTLS(at.Field("tls"), t.TLS)
	connspec.CheckSASL(at.Field("sasl"), t.SASL)
}

func checkNATS(at check.At, t *eventsv1alpha1.NATSTrigger, later Later) {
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

func listsServers(text string, isServer func(string) bool) bool {
	servers := connspec.Servers(text)
	return len(servers) > 0 && len(servers) <= maxServers && !slices.ContainsFunc(servers, func(s string) bool { return !isServer(s) })
}

func isKafkaBroker(text string) bool {
	parsed, err := url.Parse("//" + text)
	return err == nil && parsed.Host == text && isHost(parsed.Hostname())
}

func isNATSServer(text string) bool {
	if !strings.Contains(text, "://") {
		text = "nats://" + text
	}
	parsed, err := url.Parse(text)
	return err == nil && isHost(parsed.Hostname()) && slices.Contains([]string{"nats", "tls", "ws", "wss"}, parsed.Scheme)
}

func isLiteralSubject(subject string) bool {
	return len(subject) <= maxNATSSubject && !slices.ContainsFunc(strings.Split(subject, "."), func(word string) bool {
		return word == "*" || word == ">" || !natsWord.MatchString(word)
	})
}
