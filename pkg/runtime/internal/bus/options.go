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
	// OnHealth is called for each change, one call at a time. The first has a Fault, and precedes Connect's return.
	OnHealth func(Health)
}

// Timing holds what tests shorten.
type Timing struct {
	// Publish bounds a call of Publish, and request any other exchange with the bus.
	Publish, Request time.Duration
	// Probe spaces out the checks of a bus that works, and retry those of one that does not, and a standby's polls.
	Probe, Retry time.Duration
	// A holder renews its claim every renew. That confirms it for validity, and keeps the others waiting for lifetime.
	Renew, Validity, Lifetime time.Duration
	// Grace is how long a term outlasts its confirmation.
	Grace time.Duration
}

var DefaultTiming = Timing{
	Publish: 8 * time.Second, Request: 2 * time.Second,
	Probe: 2 * time.Second, Retry: 250 * time.Millisecond,
	Renew: time.Second, Validity: 5 * time.Second, Lifetime: 7 * time.Second,
	Grace: 30 * time.Second,
}

var (
	ErrConnecting = errors.New("connecting to the bus")
	ErrClosed     = errors.New("the bus client is closed")
	ErrNoAck      = errors.New("the bus did not acknowledge the event in time")
)
