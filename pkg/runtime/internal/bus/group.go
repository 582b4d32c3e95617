package bus

import (
	"context"
	"errors"
	"time"
)

// Group is one pod's membership among those of an owner, on one kind of bus.
type Group interface {
	// Poll tells the others of self, which is a new value after each change, and renews the pod's lease.
	// The roster is nil if the bus cannot say yet. It is the same value as before unless something has changed.
	// Nobody else is given what it says that the pod holds before until, unless a later self gives that up.
	Poll(ctx context.Context, self *Member) (roster *Roster, until time.Time, err error)
	// Leave gives up the membership, if there is one.
	Leave(context.Context)
	Notes
}

// Roster is an owner's pods after Assign and Grant. Self is the index of this one.
type Roster struct {
	Members []Member
	Self    int
}

// These are the ways in which Poll finds that a pod is no longer a member. The next poll joins again.
var (
	// ErrReplaced means that what the pod held has been given to others.
	ErrReplaced = errors.New("other pods have taken over")
	// ErrForgotten means that it may have been, or that the bus has forgotten them all.
	ErrForgotten = errors.New("the bus has forgotten this pod")
)
