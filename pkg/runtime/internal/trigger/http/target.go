package http

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/base/redact"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

const (
	defaultTimeoutSeconds = 60
	maxRedirects          = 10
	idempotencyKey        = "Idempotency-Key"
)

// target is the part of a request that depends only on the template. It is safe for concurrent use.
type target struct {
	template *eventsv1alpha1.TriggerTemplate
	method   string
	url      *url.URL
	header   http.Header
	timeout  time.Duration
	tlsKey   string
	guard    *triggerspec.Guard

	// prepared is set at the first attempt, and may stay nil.
	prepare  sync.Once
	prepared *prepared
}

func newTarget(template *eventsv1alpha1.TriggerTemplate) (*target, error) {
	if err := triggerspec.CheckMessage(template); err != nil {
		return nil, err
	}
	spec := template.HTTP
	address, err := triggerspec.HTTPURL(spec.URL)
	header := http.Header{}
	for _, name := range slices.Sorted(maps.Keys(spec.Headers)) {
		header.Set(name, spec.Headers[name])
	}
	return &target{
		template: template,
		method:   cmp.Or(spec.Method, http.MethodPost),
		url:      address,
		header:   header,
		timeout:  time.Duration(cmp.Or(spec.Timeout, defaultTimeoutSeconds)) * time.Second,
		tlsKey:   remote.Destination(spec.TLS),
	}, err
}

func (t *target) request(ctx context.Context, attempt *trigger.Attempt, keys keys.Reader) (*http.Request, error) {
	spec := t.template.HTTP
	request := (&http.Request{Method: t.method, URL: t.url, Header: t.header.Clone()}).WithContext(ctx)
	if payload := attempt.Payload; len(payload) > 0 {
		request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(payload)), nil }
		request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(payload)), int64(len(payload))
	}
	secure, err := remote.SecureHeaders(spec.SecureHeaders, keys)
	if err != nil {
		return nil, err
	}
	if err := setHeaders(request, "dynamicHeaders", attempt.Headers); err != nil {
		return nil, trigger.Rejected(err)
	}
	if err := setHeaders(request, "secureHeaders", secure); err != nil {
		return nil, err
	}
	if request.Header[idempotencyKey] == nil {
		request.Header.Set(idempotencyKey, attempt.Key)
	}
	if request.Header["Content-Type"] == nil && isJSON(attempt) {
		request.Header.Set("Content-Type", "application/json")
	}
	if spec.BasicAuth != nil {
		username, password, err := keys.BasicAuth(spec.BasicAuth)
		if err != nil {
			return nil, fmt.Errorf("basicAuth: %w", err)
		}
		request.SetBasicAuth(username, password)
	}
	request.Host = t.host(request.Header)
	return request, nil
}

func (t *target) host(header http.Header) string {
	return cmp.Or(t.template.HTTP.Host, header.Get("Host"))
}

func isJSON(attempt *trigger.Attempt) bool { return attempt.IsJSON || sandbox.IsJSON(attempt.Payload) }

func setHeaders(request *http.Request, field string, headers []firing.Header) error {
	for _, header := range headers {
		if err := triggerspec.HTTPHeader(header.Name, header.Value); err != nil {
			return fmt.Errorf("%s: %w", field, err)
		}
		request.Header.Set(header.Name, header.Value)
	}
	return nil
}

// redirect follows a redirect only with the same method and payload, since any other request is not the action.
// It takes the credentials off a request once its chain has left the server that they were meant for.
// A client certificate cannot be taken off, so with one the guard must allow the next server.
func (t *target) redirect(next *http.Request, before []*http.Request) error {
	if next.Method != t.method || next.ContentLength != before[0].ContentLength {
		return http.ErrUseLastResponse
	}
	if len(before) > maxRedirects {
		return fmt.Errorf("more than %d redirects", maxRedirects)
	}
	if next.URL.Scheme == "https" && triggerspec.HasClientKey(t.template.HTTP.TLS) {
		if err := t.guard.CheckRedirect(next.URL); err != nil {
			return trigger.Rejected(err)
		}
	}
	// The client puts the last URL there, whose path or query can be a token.
	if before[0].Header.Get("Referer") == "" {
		next.Header.Del("Referer")
	}
	chain := append(slices.Clone(before), next)
	for i := range before {
		if !isSameServer(chain[i].URL, chain[i+1].URL) {
			maps.DeleteFunc(next.Header, func(name string, _ []string) bool { return redact.IsCredential(name) })
			for _, header := range t.template.HTTP.SecureHeaders {
				next.Header.Del(header.Name)
			}
		}
	}
	return nil
}

// isSameServer includes the step from port 80 to port 443 with TLS.
func isSameServer(from, to *url.URL) bool {
	isUpgrade := from.Scheme == "http" && port(from) == "80" && to.Scheme == "https" && port(to) == "443"
	return strings.EqualFold(from.Hostname(), to.Hostname()) && (isUpgrade || from.Scheme == to.Scheme && port(from) == port(to))
}

func port(of *url.URL) string {
	if of.Scheme == "https" {
		return cmp.Or(of.Port(), "443")
	}
	return cmp.Or(of.Port(), "80")
}
