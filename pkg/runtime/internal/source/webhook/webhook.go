// Package webhook takes any HTTP request with JSON, a form or a query.
package webhook

import (
	"cmp"
	"net/http"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// New returns how a route reads requests.
func New(_ source.Env, spec eventsv1alpha1.WebhookSource) (endpoint.Format, error) {
	return endpoint.Format{Method: cmp.Or(spec.Method, http.MethodPost), HeadersKey: "header", Read: read}, nil
}

func read(request wire.Request, body []byte) (content []byte, key string, err error) {
	switch {
	case request.Method == http.MethodGet:
		content, err = endpoint.Form(request.Headers, request.Query)
	case endpoint.IsForm(request.Headers, body):
		content, err = endpoint.Form(request.Headers, string(body))
	default:
		content, err = endpoint.JSON(request.Headers, body)
	}
	return content, "", err
}
