// Package source is what every type of event source has in common. Each type is a package below it.
package source

import (
	"context"

	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
)

// Env is what a type's constructor gets besides its own part of the spec, which has been checked.
type Env struct {
	// Namespace, Source and UID identify the EventSource, and Name the event.
	Namespace, Source, UID, Name string
	// Temporary means that no pod follows this one and none cleans up, so nothing may be left on a broker.
	Temporary bool
	// SecretValues means that events about Secrets have their values.
	SecretValues bool
	// Metadata goes into each payload.
	Metadata map[string]string
	Keys     keys.Reader
	// Kube reaches the API server as the pod's account.
	Kube  func() (*rest.Config, error)
	Clock clock.WithTicker
}

// Listener takes events from their origin, in the one pod that is active.
//
// Its constructor contacts nothing, and fails only for what no retry can mend, such as a damaged key.
type Listener interface {
	// Listen connects, and hands events to sink until ctx ends or the connection fails. It is called again
	// after a backoff, for ever and never twice at once, so a Listener keeps its position between calls.
	// Its error is shown in status, and holds no credential.
	Listen(ctx context.Context, sink Sink) error
}

// Resumer is a Listener whose position passes from pod to pod. Origins and positions are stored, so
// later releases must give the same origins and read these positions.
type Resumer interface {
	Listener
	// Origin is the fields that say what a position refers to. It is nil if this spec has no position.
	Origin() []string
	// Resume comes before the first Listen of a term, with what was last given to Sink.Reached in any pod, if anything
	// was. After a crash that is a little behind. A position that cannot be read is passed over.
	Resume(position string)
}

// Keeper is a Listener that passes more than a position from pod to pod: entries of any number and size.
// Later releases must give the same scopes and read these entries.
type Keeper interface {
	Listener
	// Scope is the fields that say what the entries refer to. It is nil if this spec has none.
	Scope() []string
	// Restore comes before the first Listen of a term, with what was given to Sink.Keep in all pods. After a crash
	// that is a little behind. It is left out if no other pod has stored anything since this one's last term.
	Restore(entries map[string][]byte)
}

// Subscriber is a Listener whose origin keeps nothing for a client that is away. It hands over only through
// Sink.Offer, and its Listen goes on after the term, until the next active pod has subscribed.
type Subscriber interface {
	Listener
	// IsShared reports whether the origin gives each message to only one of the pods that have subscribed.
	IsShared() bool
}

// Remover is a Listener that leaves something on its broker.
type Remover interface {
	Listener
	// Remove makes one attempt to delete that. It succeeds if nothing is there.
	Remove(ctx context.Context) error
}

// Sink takes a listener's events.
type Sink interface {
	// Connected says that the listener receives. It clears the last error and resets the backoff.
	Connected()
	// Emit returns nil once the origin may forget the event: the bus has it, or the filter said no, or it can
	// never be published and has been counted. It waits out an outage of the bus, and fails only when this pod
	// must stop publishing. After ctx has ended it keeps trying for a few seconds, so a listener
	// can hand over what it has already taken from its origin.
	Emit(ctx context.Context, event Event) error
	// EmitAll emits messages in their order, and keeps those with an Err as failed events. It waits and fails as Emit
	// does, and returns how many of the first the origin may forget. It takes about as long for a Batch as for one.
	EmitAll(ctx context.Context, messages []Message) (done int, err error)
	// Reached says that all up to position, a short text, has been emitted. It waits for the bus only for a first position.
	Reached(position string)
	// Offer takes a message that the origin will not send again, and never waits. Such messages are published in
	// order, also after the term. One that exceeds backlog.Limit is counted as skipped.
	Offer(message Message)
	// Keep sets a Keeper's entry, or with nil removes it, and never waits. The value must not change afterwards.
	// Entries are stored in the order of their first change since the last time.
	Keep(key string, value []byte)
	// Save makes one attempt to store the entries now. They are stored in the background anyway, which reports a failure.
	Save(ctx context.Context)
	// Skip counts and logs occurrences that are gone and cannot be had again.
	Skip(cause error)
}

// Event is one occurrence.
type Event struct {
	// Key, if set, is the same each time that the origin hands over the same occurrence. The id is made
	// from it and the event's name, so that the bus drops a repeat. Without it the id is random.
	Key string
	// ID, if set, is used as it is. With a Key as well, the bus tells repeats by that.
	ID string
	// Payload is a JSON object.
	Payload []byte
	// Origin says where the original is, such as a topic and an offset, for the record of an event that fails. It may be nil.
	Origin func() string
}

// Message is a broker's message, with the payload that was made of it or the reason why there is none.
type Message struct {
	// Key, ID and Origin are as in an Event.
	Key, ID, Origin string
	// Body is the message as it came.
	Body    []byte
	Payload []byte
	Err     error
}

// Event returns the event of a message that has no Err.
func (m *Message) Event() Event {
	return Event{Key: m.Key, ID: m.ID, Payload: m.Payload, Origin: func() string { return m.Origin }}
}
