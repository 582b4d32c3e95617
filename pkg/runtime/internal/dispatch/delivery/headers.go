package delivery

import (
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// PassedOn returns the headers that travel with an event to the next hop. Credentials are not among them.
func PassedOn(headers wire.Headers) wire.Headers {
	var passed wire.Headers
	for _, header := range headers {
		name := header.Name
		if name == "x-request-id" || name == "retry-after" || isTraceContext(name) ||
			strings.HasPrefix(name, "knative-") || strings.HasPrefix(name, "x-b3-") {
			passed = append(passed, header)
		}
	}
	return passed
}

func isTraceContext(name string) bool {
	return name == "traceparent" || name == "tracestate" || name == "baggage"
}

// replyHeaders returns the headers to send with a reply. It stays in the event's trace unless the subscriber names another.
func replyHeaders(answer, original wire.Headers) wire.Headers {
	passed := PassedOn(answer)
	if passed.Get("traceparent") != "" {
		return passed
	}
	passed = slices.DeleteFunc(passed, func(h wire.Header) bool { return isTraceContext(h.Name) })
	for _, header := range original {
		if isTraceContext(header.Name) {
			passed = append(passed, header)
		}
	}
	return passed
}
