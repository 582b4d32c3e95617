package sourcespec

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

var usualBrokerSources = map[string]string{
	"amqp":        `{url: "amqp://ada:hunter2@rabbit:5672/shop", exchangeName: orders, exchangeType: topic, routingKey: "#"}`,
	"kafka":       `{url: "one:9092, two", topic: orders, partition: "0"}`,
	"mqtt":        `{url: "tcp://mqtt:1883", topic: "orders/+/#", clientId: "7"}`,
	"nats":        `{url: "nats://ada:hunter2@one:4222,two", subject: "orders.*.>"}`,
	"redis":       `{hostAddress: "redis:6379", channels: [orders]}`,
	"redisStream": `{hostAddress: "[::1]:6379", streams: [orders]}`,
}

// checkChangedBroker checks a usual source with some fields replaced. change is "type: {fields}".
func checkChangedBroker(t *testing.T, change string) check.Findings {
	sourceType, fields, _ := strings.Cut(change, ": ")
	var spec eventsv1alpha1.EventSourceSpec
	var merged map[string]any
	require.NoError(t, yaml.Unmarshal([]byte(usualBrokerSources[sourceType]), &merged))
	require.NoError(t, yaml.Unmarshal([]byte(fields), &merged))
	text, err := yaml.Marshal(map[string]any{sourceType: map[string]any{"e": merged}})
	require.NoError(t, err)
	require.NoError(t, yaml.UnmarshalStrict(text, &spec))
	var findings check.Findings
	Check(findings.At("spec"), &spec)
	return findings
}

func TestUsualBrokerSourcesPass(t *testing.T) {
	for _, change := range []string{
		`amqp: {}`, `kafka: {}`, `mqtt: {}`, `nats: {}`, `redis: {}`, `redisStream: {}`,
		`amqp: {url: "", urlSecret: {name: rabbit, key: url}, exchangeType: fanout, routingKey: ""}`,
		`amqp: {exchangeName: "", exchangeType: "", routingKey: "", queueDeclare: {name: orders, arguments: "x-max-length: 5"}}`,
		`kafka: {partition: "", consumerGroup: {groupName: readers, rebalanceStrategy: sticky}, version: 2.5.0, schemaRegistry: {}}`,
		`mqtt: {url: "wss://mqtt/path", topic: "$share/readers//orders", tls: {enabled: true}}`,
	} {
		assert.Zero(t, checkChangedBroker(t, change), change)
	}
}

func TestAFaultInABrokerSourceNamesItsFieldAndNoPassword(t *testing.T) {
	for change, want := range map[string]string{
		`amqp: {urlSecret: {name: rabbit, key: url}}`:           "e: needs exactly one of url and urlSecret",
		`amqp: {url: "amqp://ada:hunter2%@rabbit"}`:             "e.url: must be a URL such as amqp://",
		`amqp: {url: "http://ada:hunter2@rabbit"}`:              "e.url: must be a URL",
		`amqp: {exchangeName: ""}`:                              "e: needs exchangeName",
		`amqp: {exchangeType: ""}`:                              "e.exchangeType: is required",
		`amqp: {routingKey: ""}`:                                "e.routingKey: is required",
		`amqp: {routingKey: ` + strings.Repeat("k", 256) + `}`:  "e.routingKey: has 256 bytes",
		`amqp: {queueDeclare: {arguments: "- a"}}`:              "e.queueDeclare.arguments: must be a YAML map",
		`amqp: {auth: {}}`:                                      "e.auth.username: is required",
		`kafka: {url: "kafka://ada:hunter2@one:9092"}`:          "e.url: must list brokers as host:port",
		`kafka: {topic: "a,b"}`:                                 "e.topic: is",
		`kafka: {partition: ""}`:                                "e: needs consumerGroup or partition",
		`kafka: {partition: "-1"}`:                              "e.partition: is",
		`kafka: {consumerGroup: {}}`:                            "e.consumerGroup.groupName: is required",
		`kafka: {limitEventsPerSecond: -1}`:                     "e.limitEventsPerSecond: is -1",
		`kafka: {sasl: {userSecret: {name: kafka, key: user}}}`: "e.sasl.passwordSecret: is required",
		`mqtt: {url: "tcp://mqtt"}`:                             "e.url: has no port",
		`mqtt: {topic: "orders/#/eu"}`:                          "e.topic: is",
		`mqtt: {topic: "orders+"}`:                              "e.topic: is",
		`mqtt: {clientId: ""}`:                                  "e.clientId: is required",
		`nats: {url: "one,nats://ada:hunter2@two:port"}`:        "e.url: must be a URL",
		`nats: {subject: "orders.>.eu"}`:                        "e.subject: is",
		`nats: {subject: "orders..eu"}`:                         "e.subject: is",
		`nats: {queue: "a b"}`:                                  "e.queue: is",
		`nats: {tls: {}}`:                                       "e.tls: is empty",
		`redis: {hostAddress: "redis://:hunter2@redis:6379"}`:   "e.hostAddress: must be host:port",
		`redis: {channels: []}`:                                 "e.channels: is required",
		`redis: {db: -1}`:                                       "e.db: is -1",
		`redisStream: {streams: [orders, ""]}`:                  "e.streams[1]: is empty",
		`redisStream: {maxMsgCountPerRead: 10001}`:              "e.maxMsgCountPerRead: is 10001",
	} {
		if faults := check.Texts(checkChangedBroker(t, change).Invalid); assert.Len(t, faults, 1, change) {
			assert.Contains(t, faults[0], want)
			assert.NotContains(t, faults[0], "hunter2")
		}
	}
}

func TestWhatTheKafkaSourceLacksIsUnsupported(t *testing.T) {
	findings := checkChangedBroker(t, `kafka: {config: "ClientID: a", schemaRegistry: {url: "http://registry"}, awsMskIamAuth: {}, sasl: {mechanism: GSSAPI}}`)
	assert.Empty(t, findings.Invalid)
	for _, field := range []string{"config", "schemaRegistry", "awsMskIamAuth", "sasl.mechanism"} {
		assert.Contains(t, check.Join(check.Texts(findings.Unsupported)), "spec.kafka.e."+field+": not supported")
	}
}

func TestABrokerFieldThatMaySurpriseGivesAWarning(t *testing.T) {
	for change, want := range map[string]string{
		`amqp: {tls: {enabled: true}}`:                           "e.url: has the scheme amqp, and is dialled as amqps",
		`amqp: {exchangeName: "", queueDeclare: {name: orders}}`: "e.exchangeName: is not set",
		`kafka: {consumerGroup: {groupName: readers}}`:           "e.partition: has no effect",
		`mqtt: {tls: {enabled: true}}`:                           "e.url: has the scheme tcp, and is dialled as ssl",
		`redis: {channels: ["orders.*"]}`:                        "not as a pattern",
		`redisStream: {username: ada}`:                           "e.username: has no effect",
	} {
		findings := checkChangedBroker(t, change)
		require.NoError(t, findings.Err())
		assert.Contains(t, findings.Warning(), want)
	}
}
