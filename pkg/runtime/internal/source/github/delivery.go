// Package github takes GitHub's webhooks, and registers them.
package github

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/google/go-github/v93/github"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/hooks"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// New returns how a route reads deliveries.
func New(env source.Env, spec eventsv1alpha1.GitHubSource) (endpoint.Format, error) {
	secret, err := readSecret(env, &spec)
	verify := func(headers wire.Headers, body []byte) error {
		signature := cmp.Or(headers.Get("x-hub-signature-256"), headers.Get("x-hub-signature"))
		if !secret.Admits(func(token endpoint.Token) bool {
			return github.ValidateSignature(signature, body, []byte(token)) == nil
		}) {
			return &endpoint.AuthError{
				Field: "webhookSecret", Sent: signature != "", Text: "the signature in X-Hub-Signature-256 is missing, or was not made with the webhookSecret",
			}
		}
		return nil
	}
	return endpoint.Format{Method: http.MethodPost, HeadersKey: "headers", Verify: verify, Read: read}, err
}

func readSecret(env source.Env, spec *eventsv1alpha1.GitHubSource) (hooks.Secret, error) {
	return hooks.ReadSecret(env, "github", "webhookSecret", spec.WebhookSecret)
}

func read(request wire.Request, body []byte) (content []byte, key string, err error) {
	headers := request.Headers
	if endpoint.IsForm(headers, body) {
		form, err := url.ParseQuery(string(body))
		if err != nil || !form.Has("payload") {
			return nil, "", errors.New(`the body is not a form with a field "payload"`)
		}
		body = []byte(form.Get("payload"))
	}
	if body, err = endpoint.JSON(headers, body); err != nil {
		return nil, "", err
	}
	if body[0] != '{' {
		return nil, "", errors.New("the body is not a JSON object")
	}

	delivery, members := headers.Get("x-github-delivery"), body[:len(body)-1]
	added := make([]byte, 0, 128)
	if len(members) > 1 {
		added = append(added, ',')
	}
	added = envelope.AppendString(append(added, `"X-GitHub-Delivery":`...), delivery)
	added = envelope.AppendString(append(added, `,"X-GitHub-Event":`...), headers.Get("x-github-event"))
	return slices.Concat(members, append(added, '}')), delivery, nil
}
