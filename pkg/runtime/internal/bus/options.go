package bus

import (
	"errors"
	"time"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
)

// Options say which bus to reach, and as whom.
type Options struct {
	Config eventsv1alpha1.BusConfig
	Keys   keys.Reader
	// Identity is the pod's name.
	Identity string
	// FeedMemory bounds what shared reads keep for slower readers. Without it that is DefaultFeedMemory.
	FeedMemory int
	// DerivedBytes, if set, estimates what readers keep in the Memo of a message of a size, beyond its decoded payload.
	DerivedBytes func(size int) int
	// OnHealth is called for each change, one call at a time. The first has a Fault, and precedes Connect's return.
	OnHealth func(Health)
}

// Timing holds a client's timeouts and intervals. Only tests change them.
type Timing struct {
	// Publish bounds a call of Publish, and Request any other exchange with the bus.
	Publish, Request time.Duration
	// Probe is the interval between checks of a bus that works. Retry is that for one that does not, and for a standby's polls.
	Probe, Retry time.Duration
	// A holder renews its claim every Renew. That confirms it for Validity, and keeps the others waiting for Lifetime.
	Renew, Validity, Lifetime time.Duration
	// Grace is how long a term outlasts its confirmation.
	Grace time.Duration
	// Lease is for the pods that share an owner's duties.
	Lease LeaseTiming
}

// LeaseTiming is to a pod's share of the duties what the fields of the same names in Timing are to an election.
type LeaseTiming struct{ Renew, Validity, Lifetime time.Duration }

// DefaultTiming is what pods use.
var DefaultTiming = Timing{
	Publish: 8 * time.Second, Request: 2 * time.Second,
	Probe: 2 * time.Second, Retry: 250 * time.Millisecond,
	Renew: time.Second, Validity: 5 * time.Second, Lifetime: 7 * time.Second,
	Grace: 30 * time.Second,
	Lease: LeaseTiming{Renew: 500 * time.Millisecond, Validity: 1400 * time.Millisecond, Lifetime: 1600 * time.Millisecond},
}

// These are the failures of a client that are the same on every bus.
var (
	ErrConnecting = errors.New("connecting to the bus")
	ErrClosed     = errors.New("the bus client is closed")
	ErrNoAck      = errors.New("the bus did not acknowledge the event in time")
)
