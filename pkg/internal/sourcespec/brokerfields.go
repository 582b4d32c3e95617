package sourcespec

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
)

// Each scheme has the one that adds TLS to it.
var (
	amqpSchemes = map[string]string{"amqp": "amqps", "amqps": "amqps"}
	natsSchemes = map[string]string{"nats": "tls", "tls": "tls", "ws": "wss", "wss": "wss"}
	mqttSchemes = map[string]string{
		"tcp": "ssl", "mqtt": "mqtts", "ws": "wss",
		"ssl": "ssl", "tls": "tls", "mqtts": "mqtts", "mqtt+ssl": "mqtt+ssl", "tcps": "tcps", "wss": "wss",
	}
)

// AMQPURL returns the URL to dial, which with a tls block is one for TLS.
func AMQPURL(text string, tls *eventsv1alpha1.TLS) (*url.URL, error) {
	return brokerURL(text, "amqp://host:5672", amqpSchemes, tls)
}

// MQTTURL returns the URL to dial, which with a tls block is one for TLS.
func MQTTURL(text string, tls *eventsv1alpha1.TLS) (*url.URL, error) {
	parsed, err := brokerURL(text, "tcp://host:1883", mqttSchemes, tls)
	if err == nil && parsed.Port() == "" && !strings.HasPrefix(parsed.Scheme, "ws") {
		return nil, errors.New("has no port; add one, such as :1883")
	}
	return parsed, err
}

// brokerURL takes a missing scheme from example. Its errors do not quote text, which may hold a password.
func brokerURL(text, example string, schemes map[string]string, tls *eventsv1alpha1.TLS) (*url.URL, error) {
	if text = strings.TrimSpace(text); !strings.Contains(text, "://") {
		scheme, _, _ := strings.Cut(example, "://")
		text = scheme + "://" + text
	}
	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" || schemes[parsed.Scheme] == "" {
		return nil, fmt.Errorf("must be a URL such as %s, with special characters of a password percent-encoded", example)
	}
	if tls != nil {
		parsed.Scheme = schemes[parsed.Scheme]
	}
	return parsed, nil
}

func isHostAndPort(address string) bool {
	host, port, err := net.SplitHostPort(address)
	number, portErr := strconv.ParseUint(port, 10, 16)
	return err == nil && portErr == nil && number > 0 && host != "" && !strings.ContainsAny(host, "/@ ")
}

// KafkaPartition reads a partition's number.
func KafkaPartition(text string) (int32, error) {
	number, err := strconv.ParseInt(text, 10, 32)
	if err != nil || number < 0 {
		return 0, fmt.Errorf("is %q; it must be a number, 0 or more", text)
	}
	return int32(number), nil
}

// QueueArguments reads the arguments of an AMQP queue. Whole numbers are int64, since a broker refuses a float for them.
func QueueArguments(text string) (map[string]any, error) {
	var arguments map[string]any
	if err := yaml.Unmarshal([]byte(text), &arguments); err != nil {
		return nil, fmt.Errorf("must be a YAML map, such as \"x-queue-type: quorum\": %w", err)
	}
	return arguments, nil
}
