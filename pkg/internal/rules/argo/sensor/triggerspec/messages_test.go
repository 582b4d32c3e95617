package triggerspec

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

func messageTemplate(t *testing.T, text string) (template *eventsv1alpha1.TriggerTemplate) {
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), &template))
	return template
}

func TestGoodMessageTriggersPass(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		`http: {url: "https://ada:pw@shop:8443/a?b", method: GET, headers: {X-A: b}}`,
		`kafka: {url: "a:9092, b,[::1]:9092", topic: orders, payload: [{}], requiredAcks: -1}`,
		`nats: {url: "a:4222,tls://ada:pw@b", subject: a.b*c, payload: [{}]}`,
		`slack: {slackToken: {}, channel: "#ops", blocks: '[{"type":"divider"}]'}`,
		`email: {host: mail, from: a@b, to: [a+b@example.museum], subject: s, body: b}`,
	} {
		assert.NoError(t, CheckMessage(messageTemplate(t, text)), text)
	}
}

func TestABadMessageFieldIsNamedAndItsValueIsNotQuoted(t *testing.T) {
	t.Parallel()
	for text, fields := range map[string]string{
		`http: {url: "ftp://private", method: private, timeout: -1, host: "private x"}`:       "http.url http.method http.timeout http.host",
		`http: {headers: {"private:": a}, secureHeaders: [{}], basicAuth: {}, tls: {}}`:       "http.headers [0].name [0].valueFrom http.basicAuth http.tls",
		`kafka: {url: "tcp://private", topic: private/, requiredAcks: 2, schemaRegistry: {}}`: "kafka.url kafka.topic kafka.payload kafka.requiredAcks kafka.schemaRegistry",
		`nats: {url: "nats://a:private%@b", subject: private.*, auth: {}}`:                    "nats.url nats.subject nats.payload nats.auth",
		`slack: {channel: "#"}`:                                       "slack slack.slackToken slack.channel",
		`slack: {blocks: "{}", attachments: private}`:                 "slack.blocks slack.attachments",
		`email: {host: "unix://private", port: 70000, from: private}`: "email.host email.port email.from email.to email.subject email.body",
	} {
		err := CheckMessage(messageTemplate(t, text))
		for field := range strings.FieldsSeq(fields) {
			require.ErrorContains(t, err, field+": ")
		}
		assert.NotContains(t, err.Error(), "private")
	}
}

func TestAMessageFieldThatAParameterFillsMayBeAPlaceholder(t *testing.T) {
	t.Parallel()
	var findings check.Findings
	at := findings.At("t")
	later := func(fields ...string) writtenLater {
		return func(field string) bool { return slices.Contains(fields, field) }
	}
	checkHTTP(at, messageTemplate(t, `http: {url: later}`).HTTP, later("url"))
	checkHTTP(at, messageTemplate(t, `http: {url: "http://a", timeout: -1, headers: {A: "to be\nreplaced"}, dynamicHeaders: [{dest: <name>}]}`).HTTP,
		later("timeout", "headers.A", "dynamicHeaders.0.dest"))
	checkKafka(at, messageTemplate(t, `kafka: {url: a, payload: [{}]}`).Kafka, later("topic"))
	checkNATS(at, messageTemplate(t, `nats: {url: a, subject: a., payload: [{}]}`).NATS, later("subject"))
	checkSlack(at, messageTemplate(t, `slack: {slackToken: {}}`).Slack, later("channel", "message"))
	checkEmail(at, messageTemplate(t, `email: {host: a, from: a@b, to: [later], subject: s}`).Email, later("to", "body"))
	assert.Zero(t, findings)

	checkEmail(at, messageTemplate(t, `email: {host: a, username: ada, from: a@b, to: [later], subject: s}`).Email, later("body"))
	checkLog(at, &eventsv1alpha1.LogTrigger{IntervalSeconds: -1}, later())
	assert.Regexp(t, `^t.to\[0\]: .*; t.intervalSeconds: `, findings.Err().Error())
	assert.Contains(t, findings.Warning(), "does not log in")
}

func TestAMessageFieldPastItsLimitIsRefusedWithTheLimit(t *testing.T) {
	t.Parallel()
	long := func(bytes int) string { return strings.Repeat("x", bytes) }
	const mail = `email: {host: a, from: a@b, body: b, `
	for _, c := range [][2]string{
		{`http: {url: "http://a", timeout: 3601}`, "http.timeout: must be from 1 to 3600 seconds"},
		{`http: {url: "http://a/` + long(64<<10) + `"}`, "http.url: must be an http or https URL of up to 64 KiB"},
		{`http: {url: "http://a", headers: {A: ` + long(64<<10+1) + `}}`, "http.headers: the value of A must be one line of up to 64 KiB"},
		{`nats: {url: a, payload: [{}], subject: ` + long(4001) + `}`, "nats.subject: must be up to 4000 bytes"},
		{`kafka: {topic: a, payload: [{}], url: "` + strings.Repeat("a,", 64) + `a"}`, "kafka.url: must list up to 64 brokers"},
		{mail + `subject: s, to: [` + strings.Repeat("a@b,", 501) + `]}`, "email.to: must list at most 500 recipients"},
		{mail + `to: [a@b], subject: ` + long(4097) + `}`, "email.subject: must have at most 4096 bytes"},
	} {
		assert.ErrorContains(t, CheckMessage(messageTemplate(t, c[0])), c[1])
	}
}
