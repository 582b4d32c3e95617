package sourcespec

import (
	"net/http"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

func describeWebhook(s *eventsv1alpha1.WebhookSource) Event {
	return Event{EventOptions: s.EventOptions, Endpoint: &s.Endpoint, isHTTP: true}
}

func checkWebhook(at check.At, s *eventsv1alpha1.WebhookSource) {
	checkEndpoint(at, &s.Endpoint)
	at.Field("method").OneOf(s.Method, http.MethodGet, http.MethodPost)
}
