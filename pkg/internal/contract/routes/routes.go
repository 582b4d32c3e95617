// Package routes holds the Key of a route, and the Document through which the operator gives a namespace dispatcher
// the routes that need credentials.
package routes

import (
	"time"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
)

// SecretKey holds the Document, in JSON, in the Secret names.DispatcherRoutes.
const SecretKey = "routes.json"

// Document is all of a namespace's routes. Each list is ordered by name, or by ID.
//
// Each kind has a list of its own, so that the pods of an earlier release cannot take a new kind for a channel.
type Document struct {
	Buses        []Bus         `json:"buses,omitempty"`
	SuperStreams []SuperStream `json:"superStreams,omitempty"`
	Kafka        []Kafka       `json:"kafka,omitempty"`
}

// Bus is an EventBus and what is kept on it. The replicas share its Subscriptions, and one is elected for its upkeep.
// That one removes the positions that are no longer listed, so a bus stays here until it has reported that.
type Bus struct {
	Name string `json:"name"`
	// Config is empty while the bus cannot be used. Nothing is then stored on it, delivered from it or removed from it.
	Config eventsv1alpha1.BusConfig `json:"config,omitzero"`
	// Keys holds the values of the Secret keys that Config names, by "name/key".
	Keys     map[string]string `json:"keys,omitempty"`
	Channels []Channel         `json:"channels,omitempty"`
	Brokers  []Channel         `json:"brokers,omitempty"`
	Sources  []Source          `json:"sources,omitempty"`
}

// Phase says what the dispatcher does with a channel's stream.
type Phase string

// The phases. A stream that is not listed at all is reported, and otherwise left alone.
const (
	// Open streams are created, and take events.
	Open Phase = "Open"
	// Draining streams take no more, and are deleted once every Subscription has finished them.
	Draining Phase = "Draining"
	// Discarded streams are deleted at once, since their channel is gone.
	Discarded Phase = "Discarded"
)

// Channel is the stream of an InMemoryChannel, or of a Broker, whose Triggers are its Subscriptions.
type Channel struct {
	Name          string         `json:"name"`
	Phase         Phase          `json:"phase"`
	Retention     Retention      `json:"retention,omitzero"`
	Subscriptions []Subscription `json:"subscriptions,omitempty"`
	// Address is a Broker's URL while the stream drains. The Triggers' replies are sent there.
	Address string `json:"address,omitempty"`
}

// Retention bounds a stream. Only events that every Subscription has finished are removed to keep to it.
type Retention struct {
	MaxAge   time.Duration `json:"maxAge"`
	MaxBytes int64         `json:"maxBytes"`
}

// Source is an EventSource that Subscriptions name as their channel.
type Source struct {
	Name          string         `json:"name"`
	Subscriptions []Subscription `json:"subscriptions"`
}

// Key returns the source's key, given the document's namespace.
func (s Source) Key(namespace string) Key { return Key{SourceKind, namespace, s.Name} }

// Subscription is one reader of a route's stored events. It has a position of its own for as long as it is listed.
type Subscription struct {
	// ID is the Subscription's UID, or a digest for an entry that was written by hand.
	ID   string `json:"id"`
	Name string `json:"name"`

	// Origin does not change while the Subscription is listed on a bus.
	Origin `json:",inline"`

	// Entry is nil while there is nowhere to deliver. The events then wait.
	Entry *duckv1.SubscriberSpec `json:"entry,omitempty"`
	// Filter is a Trigger's.
	Filter Filter `json:"filter,omitzero"`
	// Ordered means that a Trigger has asked for its events in order.
	Ordered bool `json:"ordered,omitempty"`
	// PartitionKey is a path into an event's data.
	PartitionKey string `json:"partitionKey,omitempty"`
	// Partitions divides the events by key among the replicas. It is 0 for one.
	Partitions int    `json:"partitions,omitempty"`
	Replay     Replay `json:"replay,omitzero"`
}

// Origin says where a new position starts.
type Origin struct {
	// Start is the time from which a new position reads. Without it that is the end.
	Start time.Time `json:"start,omitzero"`
	// Replayed is the Replay.Requested to ignore, because that replay is older than the position.
	Replayed time.Time `json:"replayed,omitzero"`
}

// Replay moves a position back to Since, once for each value of Requested.
type Replay struct {
	Since     time.Time `json:"since"`
	Requested time.Time `json:"requested"`
}

// SuperStream is a super stream that takes CloudEvents.
type SuperStream struct {
	// Name is the name of the SuperStream object.
	Name string `json:"name"`
	// Broker is empty while it cannot be found. Senders are then asked to try again.
	Broker StreamBroker `json:"broker,omitzero"`
	// Partitions is the list that the broker last had in full. The broker's current list shrinks when a
	// partition is lost, which would move keys.
	Partitions []string `json:"partitions"`
}

// Key returns the super stream's key, given the document's namespace.
func (s SuperStream) Key(namespace string) Key { return Key{SuperStreamKind, namespace, s.Name} }

// StreamBroker is a RabbitMQ's stream port, and an account on it.
type StreamBroker struct {
	// Address is host:port.
	Address string `json:"address"`
	TLS     bool   `json:"tls,omitempty"`
	// CA holds PEM certificates that are trusted besides the system's.
	CA       string `json:"ca,omitempty"`
	Vhost    string `json:"vhost"`
	Username string `json:"username"`
	Password string `json:"password"`
}
