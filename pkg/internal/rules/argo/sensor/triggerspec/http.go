package triggerspec

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/http/httpguts"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/redact"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

const (
	maxHTTPTimeoutSeconds = 3600
	maxURLOrHeader        = 64 << 10
)

var (
	httpMethods    = []string{http.MethodPost, http.MethodGet, http.MethodPut, http.MethodPatch, http.MethodDelete}
	framingHeaders = []string{"Content-Length", "Transfer-Encoding", "Trailer"}
)

func describeHTTP(t *eventsv1alpha1.HTTPTrigger) Kind {
	return Kind{
		Parameters: &t.Parameters, Payload: &t.Payload, Headers: &t.DynamicHeaders, URL: &t.URL,
		TakesAnyBody: true, hasStatus: true, connection: func() connection { return httpConnection(t) },
		// The list stays as the spec has it, and the action checks the headers that result.
		checkFiring: func(at check.At) {
			checkHTTP(at, t, func(field string) bool { return strings.HasPrefix(field, "dynamicHeaders.") })
		},
	}
}

func httpConnection(t *eventsv1alpha1.HTTPTrigger) connection {
	c := connection{field: "url", addresses: []string{t.URL}, virtualHosts: []string{t.Host}, tls: t.TLS}
	c.scheme, c.hasLogin = "https", t.BasicAuth != nil || len(t.SecureHeaders) > 0 || hasCredentialHeader(t.Headers)
	for name, value := range t.Headers {
		if strings.EqualFold(name, "host") {
			c.virtualHosts = append(c.virtualHosts, value)
		}
	}
	for _, header := range t.DynamicHeaders {
		c.hasLogin = c.hasLogin || writesCredential(header.Dest, header.Src)
		if strings.EqualFold(header.Dest, "host") && header.Src != nil && header.Src.Value != nil {
			c.virtualHosts = append(c.virtualHosts, *header.Src.Value)
		}
	}
	return c
}

func hasCredentialHeader(headers map[string]string) bool {
	for name, value := range headers {
		if value != "" && redact.IsCredential(name) {
			return true
		}
	}
	return false
}

func checkHTTP(at check.At, t *eventsv1alpha1.HTTPTrigger, later writtenLater) {
	if later.isFinal(at, "url", t.URL) {
		_, err := HTTPURL(t.URL)
		at.Field("url").Check(err)
	}
	if t.Method != "" && !later("method") && !slices.Contains(httpMethods, t.Method) {
		at.Field("method").Invalid("must be one of %s", strings.Join(httpMethods, ", "))
	}
	if !later("timeout") && (t.Timeout < 0 || t.Timeout > maxHTTPTimeoutSeconds) {
		at.Field("timeout").Invalid("must be from 1 to %d seconds", maxHTTPTimeoutSeconds)
	}
	if !later("host") && !httpguts.ValidHostHeader(t.Host) {
		at.Field("host").Invalid("must be a host, with or without a port")
	}
	connspec.CheckTLS(at.Field("tls"), t.TLS)
	if t.BasicAuth != nil && *t.BasicAuth == (eventsv1alpha1.BasicAuth{}) {
		at.Field("basicAuth").Invalid("is empty; set username and password")
	}
	for _, name := range slices.Sorted(maps.Keys(t.Headers)) {
		value := t.Headers[name]
		if later("headers." + name) {
			value = ""
		}
		checkHeader(at.Field("headers"), name, value)
	}
	for i, header := range t.DynamicHeaders {
		if header.Dest != "" && !later(fmt.Sprintf("dynamicHeaders.%d.dest", i)) {
			checkHeader(at.Field("dynamicHeaders").Index(i).Field("dest"), header.Dest, "")
		}
	}
	checkSecureHeaders(at.Field("secureHeaders"), t.SecureHeaders)
	for i, header := range t.SecureHeaders {
		if header.Name != "" && !later(fmt.Sprintf("secureHeaders.%d.name", i)) {
			checkHeader(at.Field("secureHeaders").Index(i).Field("name"), header.Name, "")
		}
	}
}

func checkHeader(at check.At, name, value string) {
	at.Check(HTTPHeader(name, value))
	if slices.Contains(framingHeaders, http.CanonicalHeaderKey(name)) {
		at.Warn("%s has no effect: it follows from the payload", name)
	}
}

func checkSecureHeaders(at check.At, headers []eventsv1alpha1.SecureHeader) {
	for i, header := range headers {
		at.Index(i).Require("name", header.Name != "")
		if from := header.ValueFrom; from == nil || (from.SecretKeyRef == nil) == (from.ConfigMapKeyRef == nil) {
			at.Index(i).Field("valueFrom").Invalid("needs exactly one of secretKeyRef and configMapKeyRef")
		}
	}
}

// HTTPURL reads the URL of a request.
func HTTPURL(text string) (*url.URL, error) {
	parsed, err := url.Parse(text)
	if err != nil || parsed.Hostname() == "" || parsed.Scheme != "http" && parsed.Scheme != "https" || len(text) > maxURLOrHeader {
		return nil, errors.New("must be an http or https URL of up to 64 KiB, with special characters percent-encoded")
	}
	// The parser escapes a space in the path, but one in the query would end the request line.
	parsed.RawQuery = strings.ReplaceAll(parsed.RawQuery, " ", "%20")
	return parsed, nil
}

// HTTPHeader says why a header cannot be sent.
func HTTPHeader(name, value string) error {
	if !httpguts.ValidHeaderFieldName(name) {
		return errors.New("a header's name must be letters, digits and dashes, without spaces or colons")
	}
	if len(value) > maxURLOrHeader || !httpguts.ValidHeaderFieldValue(value) {
		return fmt.Errorf("the value of %.100s must be one line of up to 64 KiB, without control characters", name)
	}
	return nil
}
