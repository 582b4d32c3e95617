package sourcespec

import (
	"errors"
	"net/url"
	"regexp"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

var (
	mqttFilter  = regexp.MustCompile(`^((\+|[^/+#\x00]*)/)*(\+|#|[^/+#\x00]*)$`)
	mqttSchemes = tlsSchemes{
		"tcp": "ssl", "mqtt": "mqtts", "ws": "wss",
		"ssl": "ssl", "tls": "tls", "mqtts": "mqtts", "mqtt+ssl": "mqtt+ssl", "tcps": "tcps", "wss": "wss",
	}
)

func describeMQTT(s *eventsv1alpha1.MQTTSource) Event {
	event := brokerEvent(s.BrokerOptions, &s.URL)
	event.session, event.KeepsState = s.ClientID, true
	return event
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

// MQTTURL returns the URL to dial, which with a tls block is one for TLS.
func MQTTURL(text string, tls *eventsv1alpha1.TLS) (*url.URL, error) {
	parsed, err := brokerURL(text, "tcp://host:1883", mqttSchemes, tls)
	if err == nil && parsed.Port() == "" && !strings.HasPrefix(parsed.Scheme, "ws") {
		return nil, errors.New("has no port; add one, such as :1883")
	}
	return parsed, err
}
