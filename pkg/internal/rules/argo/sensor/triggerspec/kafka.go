package triggerspec

import (
	"net/url"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

func describeKafka(t *eventsv1alpha1.KafkaTrigger) Kind {
	return Kind{Parameters: &t.Parameters, Payload: &t.Payload, Servers: &t.URL, connection: func() connection {
		return connection{
			addressing: addressing{port: "9092"}, field: "url", addresses: connspec.Servers(t.URL), tls: t.TLS,
			hasLogin:      t.SASL != nil || len(t.SecureHeaders) > 0 || hasCredentialHeader(t.Headers),
			hidesPassword: t.SASL != nil && (t.SASL.Mechanism == "SCRAM-SHA-256" || t.SASL.Mechanism == "SCRAM-SHA-512"),
		}
	}}
}

func checkKafka(at check.At, t *eventsv1alpha1.KafkaTrigger, later writtenLater) {
	if later.isFinal(at, "url", t.URL) && !listsServers(t.URL, isKafkaBroker) {
		at.Field("url").Invalid("must list up to %d brokers as host:port, separated by commas, without a scheme", maxServers)
	}
	if later.isFinal(at, "topic", t.Topic) && !connspec.IsKafkaTopic(t.Topic) {
		at.Field("topic").Invalid("must be one name of up to 249 letters, digits, dots, dashes and underscores")
	}
	at.Require("payload", len(t.Payload) > 0)
	if !later("requiredAcks") && (t.RequiredAcks < -1 || t.RequiredAcks > 1) {
		at.Field("requiredAcks").Invalid("must be 1 for the leader alone, or -1 for all replicas")
	}
	if t.SchemaRegistry != nil {
		at.Field("schemaRegistry").Unsupported("records are JSON, not Avro; remove it to send JSON")
	}
	checkSecureHeaders(at.Field("secureHeaders"), t.SecureHeaders)
	connspec.CheckTLS(at.Field("tls"), t.TLS)
	connspec.CheckSASL(at.Field("sasl"), t.SASL)
}

func isKafkaBroker(text string) bool {
	parsed, err := url.Parse("//" + text)
	return err == nil && parsed.Host == text && isHost(parsed.Hostname())
}
