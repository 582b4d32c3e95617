package sourcespec

import (
	"cmp"
	"path"
	"strings"

	corev1 "k8s.io/api/core/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

const (
	defaultPayloadLimit = 1 << 20
	// hookPayloadLimit covers all that GitHub and GitLab send, which is 25 MB.
	hookPayloadLimit = 25 << 20
	maxPayloadLimit  = 64 << 20
)

// Path returns the path that a route serves.
func Path(e *eventsv1alpha1.Endpoint) string { return "/" + strings.TrimPrefix(e.Endpoint, "/") }

// Port returns the number of a route's port, or 0 if it has none.
func Port(e *eventsv1alpha1.Endpoint) int { return addresses.Port(e.Port) }

// PayloadLimit returns the size of the largest body that an event's route takes.
func (e Event) PayloadLimit() int {
	if e.Endpoint.MaxPayloadSize == nil {
		return cmp.Or(e.defaultPayloadLimit, defaultPayloadLimit)
	}
	return int(min(*e.Endpoint.MaxPayloadSize, maxPayloadLimit))
}

func checkEndpoint(at check.At, e *eventsv1alpha1.Endpoint) {
	switch served := Path(e); {
	case !at.Require("endpoint", e.Endpoint != ""):
	case strings.Contains(served, "{"):
		at.Field("endpoint").Unsupported("in place of the pattern %q, give each path an event", e.Endpoint)
	case strings.ContainsAny(served, "?#") || served != "/" && strings.TrimSuffix(served, "/") != path.Clean(served) || served == "//":
		at.Field("endpoint").Invalid("is %q; it must be a path such as /push, without a query, \"//\" or \"..\"", e.Endpoint)
	}
	switch port := Port(e); {
	case !at.Require("port", e.Port != ""):
	case port == 0:
		at.Field("port").Invalid("is %q; it must be a number from 1 to 65535", e.Port)
	case port == podstatus.ArgoPort:
		at.Field("port").Invalid("is %d, which the pod's metrics and status have; take another", port)
	}
	if (e.ServerCertSecret == nil) != (e.ServerKeySecret == nil) {
		at.Invalid("serverCertSecret and serverKeySecret must be set together")
	}
	switch size := e.MaxPayloadSize; {
	case size == nil:
	case *size < 1:
		at.Field("maxPayloadSize").Invalid("is %d; it must be 1 or more", *size)
	case *size > maxPayloadLimit:
		at.Field("maxPayloadSize").Warn("is %d, and is taken as %d, which is the most", *size, maxPayloadLimit)
	}
}

func checkRoutes(at check.At, events []Event) {
	type address struct {
		port int
		path string
	}
	firstAt, firstOnPort := map[address]Event{}, map[int]Event{}
	for _, event := range events {
		e := event.Endpoint
		if e == nil || Port(e) == 0 || e.Endpoint == "" {
			continue
		}
		here, route := at.Field(event.Type).Field(event.Name), address{Port(e), Path(e)}
		if other, taken := firstAt[route]; taken {
			here.Invalid("has port %d and endpoint %s, as %s does; change one", route.port, route.path, other)
		} else {
			firstAt[route] = event
		}
		switch other, shared := firstOnPort[route.port]; {
		case !shared:
			firstOnPort[route.port] = event
		case (e.ServerCertSecret == nil) != (other.Endpoint.ServerCertSecret == nil):
			here.Invalid("shares port %d with %s, and only one of them has TLS; give both the certificate, or each a port", route.port, other)
		case !sameKey(e.ServerCertSecret, other.Endpoint.ServerCertSecret) || !sameKey(e.ServerKeySecret, other.Endpoint.ServerKeySecret):
			here.Invalid("shares port %d with %s, which has another certificate; give both the same, or each a port", route.port, other)
		}
	}
}

func sameKey(a, b *corev1.SecretKeySelector) bool {
	return a == b || a != nil && b != nil && a.Name == b.Name && a.Key == b.Key
}

// TapPort returns the first port, from the given one up, that the spec leaves free.
func TapPort(spec *eventsv1alpha1.EventSourceSpec, port int) int {
	taken := map[int]bool{}
	for _, event := range Events(spec) {
		if event.Endpoint != nil {
			taken[Port(event.Endpoint)] = true
		}
	}
	for taken[port] {
		port++
	}
	return port
}
