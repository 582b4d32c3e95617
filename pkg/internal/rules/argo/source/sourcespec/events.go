// Package sourcespec checks the spec of an EventSource, for the operator and the pods alike. It imports no broker's client.
package sourcespec

import (
	"slices"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// Event is one entry of a spec, as far as code that knows no type needs it. It points into a shallow copy of the entry.
type Event struct {
	// Type is the key in the spec, such as redisStream, and Name the key below it.
	Type, Name string
	// Store writes the copy back to the spec, and Remove deletes the entry from it.
	Store, Remove func()
	check         func(check.At)

	// A type's describe function fills in those of the rest that it has.

	eventsv1alpha1.EventOptions
	// Servers is the field that lists the brokers, each a URL or a host and port.
	Servers *string
	// Backoff spaces out the attempts to connect.
	Backoff *eventsv1alpha1.Backoff
	// NeedsCluster means that the events come from the API server.
	NeedsCluster bool
	// Endpoint is the route of an HTTP type. Once the spec has been checked, each of those has one.
	Endpoint *eventsv1alpha1.Endpoint
	Hooks    Hooks
	// KeepsState means that its pods keep more than a position on the bus, which does not expire.
	KeepsState bool
	isHTTP     bool
	// defaultPayloadLimit, if set, replaces that of a webhook.
	defaultPayloadLimit int
	// ownsQueue and session say what it leaves on its broker: a queue named after it, or the session of a client id.
	ownsQueue bool
	session   string
}

// Leftover identifies what the entry leaves on its broker, or is "" for nothing. It leaves out the broker's address,
// which can change while the broker stays the same.
func (e Event) Leftover() string {
	switch {
	case e.ownsQueue:
		return "queue/" + e.Name
	case e.session != "":
		return "session/" + e.session
	}
	return ""
}

// IsAuthenticated reports whether the entry has a route that asks for a token or a signature.
func (e Event) IsAuthenticated() bool {
	return e.Endpoint != nil && (e.Endpoint.AuthSecret != nil || e.Hooks.Secret != nil)
}

func (e Event) String() string { return e.Type + "/" + e.Name }

// IsElected reports whether one pod is active and the others stand by. Otherwise all serve.
func IsElected(events []Event) bool { return firstHTTP(events) < 0 }

func firstHTTP(events []Event) int {
	return slices.IndexFunc(events, func(event Event) bool { return event.isHTTP })
}
