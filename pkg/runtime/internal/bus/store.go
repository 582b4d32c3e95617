package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

// ErrFull is a message for which a stream has no room now.
var ErrFull = errors.New("the bus is full of events that are not finished")

// Store is a JetStream stream that holds the events of one channel or Broker.
type Store struct {
	Owner Owner
	// Channel is the routes.Key.QualifiedName.
	Channel string

	// Stream is the stream's name, and Subject begins its subject. Later releases must find them.
	Stream, Subject string
}

// StorePrefix begins the name and the subject of every Store.
const StorePrefix = "millrace"

// NewStore names the store of one of an owner's channels.
func NewStore(owner Owner, channel string) *Store {
	id := Digest(owner.ID() + channel)
	return &Store{
		Owner: owner, Channel: channel,
		Stream:  fmt.Sprintf("%s_%.63s_%s", StorePrefix, strings.NewReplacer(".", "-", "/", "_").Replace(channel), id),
		Subject: owner.StoreSubjects() + id,
	}
}

// StoreSubjects returns what the subjects of the owner's stores begin with.
func (o Owner) StoreSubjects() string { return StorePrefix + "." + o.ID() + "." }

// StorePlan says how a store is to be kept.
type StorePlan struct {
	*Store

	// A store that is Closed takes no events, and is deleted once Readers have finished it, or at once with Discard.
	Closed, Discard bool
	// Events that Readers have finished are purged after MaxAge, or as the store nears MaxBytes. Others never are.
	MaxAge   time.Duration
	MaxBytes int64
	Readers  []Subscription
	// MaxWithReplies, if set, is the size to which the readers' replies may fill a store that refuses senders.
	// A reader finishes an event only once its reply is stored, so one limit for both could stop the store for ever.
	MaxWithReplies int64

	maxMessage int64
}

// ForReplies returns the plan with which Append stores replies.
func (p StorePlan) ForReplies() StorePlan {
	p.maxMessage, p.MaxBytes, p.MaxWithReplies = p.MaxMessage(), p.MaxWithReplies, 0
	return p
}

// MaxMessage is the largest message for which purging always makes room.
func (p StorePlan) MaxMessage() int64 { return cmp.Or(p.maxMessage, p.MaxBytes/4) }

// StoreState is how a store is doing.
type StoreState struct {
	Open, Full bool
	Fault      string
}

// RemovalPolicy says what KeepStores may purge and delete.
type RemovalPolicy struct {
	// KnowsReaders means that the plans have been found current in this term. Until then nothing is purged.
	KnowsReaders bool
	// MayDelete is asked before each store is deleted.
	MayDelete func(context.Context) error
	// HasAside, if set, keeps a closed store for a reader with failed or held events, which is served only while that exists.
	HasAside func(Subscription) bool
}

// StoreKeeper is a Client whose bus can have stores.
type StoreKeeper interface {
	// Append stores events in their order, and returns nil once the bus has them all. Each is in the form of event.Stored,
	// and must not be changed afterwards. It fails as Publish does, and the first events may be stored then.
	Append(ctx context.Context, plan StorePlan, events [][]byte) error
	// KeepStores makes one attempt to carry out the plans, as the active pod. It returns, by channel, all of the owner's
	// stores, planned or not, and those that could not be made.
	KeepStores(ctx context.Context, owner Owner, plans []StorePlan, policy RemovalPolicy) (map[string]StoreState, error)
}
