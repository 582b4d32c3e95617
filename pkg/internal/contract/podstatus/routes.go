package podstatus

import (
	"encoding/json"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// Routes is what a namespace dispatcher has made of its routes. Its messages end up in conditions.
type Routes struct {
	// Loaded is the Digest of the document that the pod serves.
	Loaded       string                 `json:"loaded,omitempty"`
	Buses        map[string]Bus         `json:"buses,omitempty"`
	SuperStreams map[string]SuperStream `json:"superStreams,omitempty"`
	// Kafka is by the ID of a route that has a topic, or of a reader.
	Kafka map[string]Kafka `json:"kafka,omitempty"`
}

// Bus is one pod's view of an EventBus. Only the active pod, which does the upkeep, fills in Tidied and Stores.
type Bus struct {
	// Fault says why this pod cannot use the bus now.
	Fault  string `json:"fault,omitempty"`
	Active bool   `json:"active,omitempty"`
	// Tidied is the Digest of the last document that the pod has fully carried out on the bus: its streams exist or
	// are gone, but for those that still drain, and no position is left that it does not list.
	Tidied string `json:"tidied,omitempty"`
	// Stores has, by Key.QualifiedName, each of this namespace's streams on the bus, listed or not, and each that could not be made.
	Stores map[string]Store `json:"stores,omitempty"`
	// Subscriptions has, by ID, those of which this pod serves a partition.
	Subscriptions map[string]Subscription `json:"subscriptions,omitempty"`
}

// Store is the stream of a channel.
type Store struct {
	// Open means that it takes events, unless it is Full.
	Open bool `json:"open,omitempty"`
	Full bool `json:"full,omitempty"`
	// Fault says why it cannot be made or kept as the routes say.
	Fault string `json:"fault,omitempty"`
}

// Subscription is the delivery of stored events to one subscriber.
type Subscription struct {
	Reader `json:",inline"`

	// Loaded is the RouteDigest of the route that is served. It is empty until the position is on the bus.
	Loaded string `json:"loaded,omitempty"`
	// Fault says why the route cannot be served, or its events not be read.
	Fault string `json:"fault,omitempty"`
	// Backlog counts the unfinished events. It changes at most every 30 s.
	Backlog int64 `json:"backlog,omitempty"`
	// Unread is, with several partitions, the sum of what each has not read yet. Backlog leaves that out, since a
	// partition cannot tell which of those events are its own.
	Unread int64 `json:"unread,omitempty"`
}

// Unfinished returns Backlog and the partitions' share of Unread. It is 0 only if both are.
func (s Subscription) Unfinished() int64 {
	of := int64(max(s.Partitions.Of, 1))
	return s.Backlog + (s.Unread+of-1)/of
}

// RouteDigest identifies a version of a Subscription's route. It leaves out Origin, so it is the same on every bus,
// and Partitions, which a report has apart.
func RouteDigest(s routes.Subscription) string {
	s.Origin, s.Partitions = routes.Origin{}, 0
	text, _ := json.Marshal(s) // Every field can be encoded.
	return Digest(text)
}

// SuperStream is one pod's connection to a super stream.
type SuperStream struct {
	// Fault says why the pod cannot publish now.
	Fault string `json:"fault,omitempty"`
	// Partitions is the number over which it spreads keys. It is 0 until its first attempt to connect has ended.
	Partitions int `json:"partitions,omitempty"`
}
