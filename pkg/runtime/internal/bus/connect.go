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

// timing holds what tests shorten.
type timing struct {
	// publish bounds a call of Publish, and request any other exchange with the bus.
	publish, request time.Duration
	// probe spaces out the checks of a bus that works, and retry those of one that does not, and a standby's polls.
	probe, retry time.Duration
	// A holder renews its claim every renew. That confirms it for validity, and keeps the others waiting for lifetime.
	renew, validity, lifetime time.Duration
	// grace is how long a term outlasts its confirmation.
	grace time.Duration
}

var defaultTiming = timing{
	publish: 8 * time.Second, request: 2 * time.Second,
	probe: 2 * time.Second, retry: 250 * time.Millisecond,
	renew: time.Second, validity: 5 * time.Second, lifetime: 7 * time.Second,
	grace: 30 * time.Second,
}

var (
	errConnecting = errors.New("connecting to the bus")
	errClosed     = errors.New("the bus client is closed")
	errNoAck      = errors.New("the bus did not acknowledge the event in time")
)

// Connect returns at once, also while the bus is down. It fails only for a configuration that can never work.
func Connect(options Options) (Client, error) { return connect(options, defaultTiming) }

func connect(options Options, timing timing) (Client, error) {
	switch {
	case options.Config.JetStream != nil:
		return connectJetStream(options, timing)
	case options.Config.Kafka != nil:
		return connectKafka(options, timing)
	default:
		return nil, errors.New("the bus's configuration has neither jetstream nor kafka")
	}
}
