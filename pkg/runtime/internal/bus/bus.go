// Package bus holds the interfaces of the data plane's client of an EventBus, and the logic that is the same on every bus.
//
// The packages jetstream and kafka each implement Client, and busclient picks one. They supply single attempts, through
// Elector, Group, Positions, Cursor and KeyedLog. Lead, Share, Reader and Aside build terms, retries and commits on those.
//
// The pods that share an owner's duties keep a roster on the bus. Each states there which readers it can serve and which
// units it holds, and Assign works out from that who is to serve what. A pod stops what it is no longer assigned, and then
// gives it up. It starts what it is assigned once no other holds it. All that it holds hangs on one short lease.
//
// The tests here run through Client, many of them against both buses.
package bus

import (
	"context"
	"errors"
	"time"
)

// Message is an encoded event. Source and Subject are the names of its EventSource and of its event.
type Message struct {
	ID, Source, Subject string
	Body                []byte
	// Final says that the caller will not try again if Publish fails, so the message had better not be stored later.
	Final bool
	// Store, if set, takes the message in place of the bus's own stream. It has no Source or Subject then.
	Store *Store
}

// ErrTooLarge is a message that the bus will never take.
var ErrTooLarge = errors.New("the event is larger than the bus allows")

// Health is a client's view of its bus. Its messages hold no credential, and nothing that varies between attempts.
type Health struct {
	// Fault says why nothing can be published now. It is empty while the bus works.
	Fault string
	// Warning says what is wrong although it does, such as a streamConfig that was refused.
	Warning string
}

// Client is safe for concurrent use. It reconnects for ever.
type Client interface {
	// Publish returns nil once the bus has stored the message, and fails within a few seconds while it cannot.
	// Calls that overlap share the connection, and none waits for another's acknowledgement.
	Publish(ctx context.Context, message Message) error
	// Lead stands for the election of that name until ctx ends, and calls run for each term that it wins. The
	// context of run ends with ctx or with the term. The claim is kept until run returns, and then given up at once.
	Lead(ctx context.Context, election string, run func(context.Context, Term))
	// Share has this pod take its part of an owner's duties until ctx ends, and returns once it has handed them on.
	Share(ctx context.Context, owner Owner, duties Duties)
	// Read returns a reader for one term, and contacts nothing.
	Read(term Term, subscription Subscription) *Reader
	// Forget makes one attempt to remove the subscriptions of an owner's name, under any UID, but for these with all their partitions.
	Forget(ctx context.Context, owner Owner, except []Subscription) error
	// Aside returns what an owner of that name keeps aside, under any UID, and contacts nothing.
	Aside(owner Owner) *Aside
	// Scan shows the id of each event of a name that was stored since a time and is still there. It keeps no position.
	Scan(ctx context.Context, name EventName, since time.Time, visit func(id string)) error
	// Close ends the connection.
	Close()
}

// Term is the time during which a pod is the active one, or has one of the duties that Share gives out.
type Term interface {
	// Confirm returns nil while no other pod can have been elected. While the bus cannot say, it waits.
	// It fails once the term is lost, or ctx ends.
	Confirm(ctx context.Context) error
	// Store replaces the note that the election keeps for later terms, which must be text. It waits as Confirm
	// does, and then tries for a few seconds. A note expires after days, and one that is too long gives ErrNoteTooLarge.
	Store(ctx context.Context, note []byte) error
	// Load returns the last note that a term has stored, or nothing. It waits and tries as Store does.
	Load(ctx context.Context) ([]byte, error)
}
