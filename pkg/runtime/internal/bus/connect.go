package bus

import (
	"context"
	"crypto/x509"
	"errors"
	"net"
	"net/url"
	"os"
	"sync"
	"syscall"
	"time"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/keys"
	"github.com/millrace-dev/millrace/pkg/internal/sleep"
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

// monitor runs the goroutine that looks after a client's connection, and passes on what it finds.
type monitor struct {
	onHealth func(Health)
	last     Health
	// suspicion has the bus checked before it is due.
	suspicion chan struct{}
	cancel    context.CancelFunc
	running   sync.WaitGroup
}

func (m *monitor) start(onHealth func(Health), watch func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	m.onHealth, m.suspicion, m.cancel = onHealth, make(chan struct{}, 1), cancel
	m.report(ctx, Health{Fault: errConnecting.Error()})
	m.running.Go(func() { watch(ctx) })
}

func (m *monitor) stop() {
	m.cancel()
	m.running.Wait()
}

func (m *monitor) report(ctx context.Context, health Health) {
	if health != m.last && m.onHealth != nil && ctx.Err() == nil {
		m.onHealth(health)
	}
	m.last = health
}

func (m *monitor) suspect() { sleep.Wake(m.suspicion) }

// rest waits until the next check is due.
func (m *monitor) rest(ctx context.Context, timing timing) {
	if sleep.For(ctx, timing.retry) && m.last.Fault == "" {
		sleep.UntilWoken(ctx, m.suspicion, timing.probe-timing.retry)
	}
}

// cause words an error without the addresses and times that differ between attempts, and without a URL's password.
func cause(err error) string {
	if lookup, ok := errors.AsType[*net.DNSError](err); ok {
		return "the name " + lookup.Name + " does not resolve"
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok && !errors.Is(err, os.ErrNotExist) {
		return errno.Error()
	}
	if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok && invalid.Reason == x509.Expired {
		return "the server's certificate has expired or is not yet valid"
	}
	if _, ok := errors.AsType[*url.Error](err); ok {
		return "url does not parse"
	}
	if errors.Is(err, context.DeadlineExceeded) || errors.Is(err, os.ErrDeadlineExceeded) {
		return "no answer in time"
	}
	if network, ok := errors.AsType[*net.OpError](err); ok {
		return network.Err.Error()
	}
	return err.Error()
}
