package routes

import (
	"cmp"
	"path"
	"strings"
)

// Kind is the kind of object that a route belongs to. The values are part of URLs, metric labels and stored names.
type Kind string

// The kinds.
const (
	// ChannelKind is an InMemoryChannel. It is the zero value, since reports, URLs and labels leave a channel's kind out.
	ChannelKind Kind = ""
	// SourceKind is an EventSource. Subscriptions read it, but it has no address on a dispatcher.
	SourceKind Kind = "source"
	// SuperStreamKind is a SuperStream. It has an address, but no Subscriptions.
	SuperStreamKind Kind = "superstream"
	// BrokerKind is a Broker, of any class.
	BrokerKind Kind = "broker"
	// JobSinkKind is a JobSink. A dispatcher only passes its events on.
	JobSinkKind Kind = "jobsink"
	// KafkaSinkKind is a KafkaSink.
	KafkaSinkKind Kind = "kafkasink"
)

// Key identifies a route, in the document, in a dispatcher's table and in its reports.
type Key struct {
	Kind      Kind   `json:"kind,omitempty"`
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

// QualifiedName returns a name that is unique in the namespace, such as "orders" or "superstream/orders".
// Metrics, spans, the tap and stores go by it.
func (k Key) QualifiedName() string { return path.Join(string(k.Kind), k.Name) }

// Position returns the name under which a bus keeps the position of one of the route's Subscriptions.
func (k Key) Position(id string) string {
	return string(cmp.Or(k.Kind, "channel")) + "/" + k.Name + "/" + id
}

// superStreamPath begins a SuperStream's path. It has no namespace, since only that namespace's dispatcher serves it.
const superStreamPath = "/-/superstreams/"

// Path returns the URL path at which a dispatcher takes the route's events.
func (k Key) Path() string {
	switch k.Kind {
	case ChannelKind:
		return "/" + k.Namespace + "/" + k.Name
	case SuperStreamKind:
		return superStreamPath + k.Name
	default:
		return "/-/" + string(k.Kind) + "s/" + k.Namespace + "/" + k.Name
	}
}

// ParsePath undoes Key.Path for the dispatcher of a namespace.
func ParsePath(urlPath, namespace string) (key Key, ok bool) {
	if name, isStream := strings.CutPrefix(urlPath, superStreamPath); isStream {
		return Key{Kind: SuperStreamKind, Namespace: namespace, Name: strings.TrimSuffix(name, "/")}, true
	}
	if rest, hasKind := strings.CutPrefix(urlPath, "/-/"); hasKind {
		kind, rest, _ := strings.Cut(rest, "s/")
		key.Kind, urlPath = Kind(kind), rest
	}
	key.Namespace, key.Name, _ = strings.Cut(strings.Trim(urlPath, "/"), "/")
	return key, key.Name != "" && !strings.Contains(key.Name, "/")
}
