package sourcespec

import (
	"fmt"
	"net"
	"net/url"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

// tlsSchemes has, for each scheme of a broker's URL, the one that adds TLS to it.
type tlsSchemes map[string]string

func brokerEvent(options eventsv1alpha1.BrokerOptions, servers *string) Event {
	return Event{EventOptions: options.EventOptions, Backoff: options.ConnectionBackoff, Servers: servers}
}

func checkBrokerLogin(at check.At, tls *eventsv1alpha1.TLS, auth *eventsv1alpha1.BasicAuth, url string, schemes tlsSchemes) {
	connspec.CheckTLS(at.Field("tls"), tls)
	if scheme, _, _ := strings.Cut(url, "://"); tls != nil && schemes[scheme] != "" && schemes[scheme] != scheme {
		at.Field("url").Warn("has the scheme %s, and is dialled as %s because tls is set", scheme, schemes[scheme])
	}
	if auth != nil {
		at.Field("auth").Require("username", auth.Username != nil)
	}
}

// brokerURL parses a broker's URL, and takes a missing scheme from example. Its errors do not quote text, which may hold a password.
func brokerURL(text, example string, schemes tlsSchemes, tls *eventsv1alpha1.TLS) (*url.URL, error) {
	scheme, _, _ := strings.Cut(example, "://")
	parsed, err := addresses.Parse(strings.TrimSpace(text), scheme)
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
	return err == nil && addresses.Port(port) > 0 && host != "" && !strings.ContainsAny(host, "/@ ")
}
