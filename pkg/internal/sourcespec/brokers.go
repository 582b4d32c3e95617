package sourcespec

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
	"github.com/millrace-dev/millrace/pkg/internal/connspec"
)

const (
	maxAMQPName       = 255
	maxEntriesPerRead = 10_000
)

var (
	kafkaTopic  = regexp.MustCompile(`^[a-zA-Z0-9._-]{1,249}$`)
	mqttFilter  = regexp.MustCompile(`^((\+|[^/+#\x00]*)/)*(\+|#|[^/+#\x00]*)$`)
	natsSubject = regexp.MustCompile(`^(([^.\s>]|[^.\s]{2,})\.)*[^.\s]+$`)
)

func checkAMQP(at check.At, s *eventsv1alpha1.AMQPSource) {
	if (s.URL == "") == (s.URLSecret == nil) {
		at.Invalid("needs exactly one of url and urlSecret")
	} else if s.URL != "" {
		_, err := AMQPURL(s.URL, nil)
		at.Field("url").Check(err)
	}
	checkBrokerLogin(at, s.TLS, s.Auth, s.URL, amqpSchemes)
	queue, consumer := cmp.Or(s.QueueDeclare, &eventsv1alpha1.AMQPQueue{}), cmp.Or(s.Consume, &eventsv1alpha1.AMQPConsumer{})
	switch {
	case s.ExchangeName != "":
		at.Require("exchangeType", s.ExchangeType != "")
		at.Require("routingKey", s.RoutingKey != "" || s.ExchangeType == "fanout" || s.ExchangeType == "headers")
	case queue.Name == "":
		at.Invalid("needs exchangeName, or queueDeclare.name to read a queue without binding it")
	case s.ExchangeType != "" || s.RoutingKey != "" || s.ExchangeDeclare != nil || s.QueueBind != nil:
		at.Field("exchangeName").Warn("is not set, so the queue is read without a binding, and what describes one has no effect")
	}
	for _, name := range []struct{ field, value string }{
		{"exchangeName", s.ExchangeName}, {"exchangeType", s.ExchangeType}, {"routingKey", s.RoutingKey},
		{"queueDeclare.name", queue.Name}, {"consume.consumerTag", consumer.ConsumerTag},
	} {
		if len(name.value) > maxAMQPName {
			at.Field(name.field).Invalid("has %d bytes; AMQP allows %d", len(name.value), maxAMQPName)
		}
	}
	_, err := QueueArguments(queue.Arguments)
	at.Field("queueDeclare.arguments").Check(err)
}

func checkKafka(at check.At, s *eventsv1alpha1.KafkaSource) {
	servers := connspec.Servers(s.URL)
	at.Require("url", len(servers) > 0)
	if slices.ContainsFunc(servers, func(server string) bool { return !isHostAndPort(server) && !isHostAndPort(server+":9092") }) {
		at.Field("url").Invalid("must list brokers as host:port, separated by commas, without a scheme")
	}
	if at.Require("topic", s.Topic != "") && !kafkaTopic.MatchString(s.Topic) {
		at.Field("topic").Invalid("is %q; it must be one name of up to 249 letters, digits, dots, dashes and underscores", s.Topic)
	}
	switch {
	case s.ConsumerGroup != nil:
		at.Field("consumerGroup").Require("groupName", s.ConsumerGroup.GroupName != "")
		connspec.CheckConsumerGroup(at.Field("consumerGroup"), s.ConsumerGroup)
		if s.Partition != "" {
			at.Field("partition").Warn("has no effect beside consumerGroup, which reads all partitions")
		}
	case s.Partition == "":
		at.Invalid("needs consumerGroup or partition")
	default:
		_, err := KafkaPartition(s.Partition)
		at.Field("partition").Check(err)
	}
	if s.LimitEventsPerSecond < 0 {
		at.Field("limitEventsPerSecond").Invalid("is %d; it must be 1 or more, or 0 for no limit", s.LimitEventsPerSecond)
	}
	connspec.CheckTLS(at.Field("tls"), s.TLS)
	connspec.CheckSASL(at.Field("sasl"), s.SASL)
	if strings.TrimSpace(s.Config) != "" {
		at.Field("config").Unsupported("it holds settings of another client; remove it")
	}
	if s.SchemaRegistry != nil && string(s.SchemaRegistry.Raw) != "{}" {
		at.Field("schemaRegistry").Unsupported("remove it and jsonBody to get each value as base64")
	}
	if s.AWSMSKIAMAuth != nil {
		at.Field("awsMskIamAuth").Unsupported("log in with sasl or a client certificate")
	}
}

func checkMQTT(at check.At, s *eventsv1alpha1.MQTTSource) {
	if at.Require("url", s.URL != "") {
		_, err := MQTTURL(s.URL, nil)
		at.Field("url").Check(err)
	}
	if at.Require("topic", s.Topic != "") && !mqttFilter.MatchString(s.Topic) {
		at.Field("topic").Invalid("is %q; + must be a whole level, and # the whole last one", s.Topic)
	}
	at.Require("clientId", s.ClientID != "")
	checkBrokerLogin(at, s.TLS, s.Auth, s.URL, mqttSchemes)
}

func checkBrokerLogin(at check.At, tls *eventsv1alpha1.TLS, auth *eventsv1alpha1.BasicAuth, url string, schemes map[string]string) {
	connspec.CheckTLS(at.Field("tls"), tls)
	if scheme, _, _ := strings.Cut(url, "://"); tls != nil && schemes[scheme] != "" && schemes[scheme] != scheme {
		at.Field("url").Warn("has the scheme %s, and is dialled as %s because tls is set", scheme, schemes[scheme])
	}
	if auth != nil {
		at.Field("auth").Require("username", auth.Username != nil)
	}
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

func checkRedis(at check.At, s *eventsv1alpha1.RedisSource) {
	checkRedisServer(at, s.RedisServer, "channels", s.Channels)
	for i, channel := range s.Channels {
		if strings.Contains(channel, "*") {
			at.Field("channels").Index(i).Warn("%q is taken as a name, not as a pattern", channel)
		}
	}
}

func checkRedisStream(at check.At, s *eventsv1alpha1.RedisStreamSource) {
	checkRedisServer(at, s.RedisServer, "streams", s.Streams)
	if count := s.MaxMsgCountPerRead; count < 0 || count > maxEntriesPerRead {
		at.Field("maxMsgCountPerRead").Invalid("is %d; it must be from 1 to %d", count, maxEntriesPerRead)
	}
}

func checkRedisServer(at check.At, s eventsv1alpha1.RedisServer, field string, names []string) {
	if at.Require("hostAddress", s.HostAddress != "") && !isHostAndPort(s.HostAddress) {
		at.Field("hostAddress").Invalid("must be host:port, such as redis:6379, without a scheme")
	}
	if s.DB < 0 {
		at.Field("db").Invalid("is %d; it must be 0 or more", s.DB)
	}
	if s.Username != "" && s.Password == nil {
		at.Field("username").Warn("has no effect without password")
	}
	connspec.CheckTLS(at.Field("tls"), s.TLS)
	at.Require(field, len(names) > 0)
	if i := slices.Index(names, ""); i >= 0 {
		at.Field(field).Index(i).Invalid("is empty; it must be a name")
	}
}
