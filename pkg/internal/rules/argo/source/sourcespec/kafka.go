package sourcespec

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

func describeKafka(s *eventsv1alpha1.KafkaSource) Event { return brokerEvent(s.BrokerOptions, &s.URL) }

func checkKafka(at check.At, s *eventsv1alpha1.KafkaSource) {
	servers := connspec.Servers(s.URL)
	at.Require("url", len(servers) > 0)
	if slices.ContainsFunc(servers, func(server string) bool { return !isHostAndPort(server) && !isHostAndPort(server+":9092") }) {
		at.Field("url").Invalid("must list brokers as host:port, separated by commas, without a scheme")
	}
	if at.Require("topic", s.Topic != "") && !connspec.IsKafkaTopic(s.Topic) {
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

// KafkaPartition reads a partition's number.
func KafkaPartition(text string) (int32, error) {
	number, err := strconv.ParseInt(text, 10, 32)
	if err != nil || number < 0 {
		return 0, fmt.Errorf("is %q; it must be a number, 0 or more", text)
	}
	return int32(number), nil
}
