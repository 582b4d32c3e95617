package sourcespec

import (
	"cmp"
	"fmt"
	"net/url"

	"k8s.io/apimachinery/pkg/util/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

const maxAMQPName = 255

var amqpSchemes = tlsSchemes{"amqp": "amqps", "amqps": "amqps"}

func describeAMQP(s *eventsv1alpha1.AMQPSource) Event {
	event := brokerEvent(s.BrokerOptions, &s.URL)
	event.ownsQueue, event.KeepsState = s.QueueDeclare == nil, s.QueueDeclare == nil
	return event
}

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

// AMQPURL returns the URL to dial, which with a tls block is one for TLS.
func AMQPURL(text string, tls *eventsv1alpha1.TLS) (*url.URL, error) {
	return brokerURL(text, "amqp://host:5672", amqpSchemes, tls)
}

// QueueArguments reads the arguments of an AMQP queue. Whole numbers are int64, since a broker refuses a float for them.
func QueueArguments(text string) (map[string]any, error) {
	var arguments map[string]any
	if err := yaml.Unmarshal([]byte(text), &arguments); err != nil {
		return nil, fmt.Errorf("must be a YAML map, such as \"x-queue-type: quorum\": %w", err)
	}
	return arguments, nil
}
