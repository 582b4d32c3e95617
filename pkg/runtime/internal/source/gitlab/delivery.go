// Package gitlab takes GitLab's webhooks, and registers them.
package gitlab

import (
	"crypto/sha256"
	"net/http"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// New returns how a route reads deliveries.
func New(env source.Env, spec eventsv1alpha1.GitLabSource) (endpoint.Format, error) {
	secret, err := readSecret(env, &spec)
	admit := func(headers wire.Headers) error {
		sent := headers.Get("x-gitlab-token")
		if !secret.Admits(func(token endpoint.Token) bool { return token.Matches(sent) }) {
			return &endpoint.AuthError{Field: "secretToken", Sent: sent != "", Text: "the X-Gitlab-Token header is missing, or is not the secretToken"}
		}
		return nil
	}
	return endpoint.Format{Method: http.MethodPost, HeadersKey: "headers", IsProbe: isProbe, Admit: admit, Read: read}, err
}

func readSecret(env source.Env, spec *eventsv1alpha1.GitLabSource) (hooks.Secret, error) {
	return hooks.ReadSecret(env, "gitlab", "secretToken", spec.SecretToken)
}

func read(request wire.Request, body []byte) (content []byte, key string, err error) {
	content, err = endpoint.JSON(request.Headers, body)
	key = request.Headers.Get("idempotency-key")
	// Events that cause one another share a UUID, so alone it would make all but the first look like repeats.
	if uuid := request.Headers.Get("x-gitlab-event-uuid"); key == "" && uuid != "" {
		digest := sha256.Sum256(content)
		key = uuid + string(digest[:])
	}
	return content, key, err
}
