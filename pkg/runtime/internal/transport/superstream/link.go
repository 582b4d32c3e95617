package superstream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

const shortestPause, longestPause = 100 * time.Millisecond, 3 * time.Second

// link keeps one connection open, with a publisher for each of its partitions. It dials only
// the given address: any node of a cluster passes messages on to a partition's leader.
type link struct {
	broker     routes.StreamBroker
	partitions []string
	options    Options
	changed    func()

	// state is nil until the first attempt has ended, which closes settled.
	state   atomic.Pointer[linkState]
	settled chan struct{}
	settle  sync.Once
}

// linkState is never changed. It has either a connection or an outage.
type linkState struct {
	connection *connection
	outage     error
	// faults is by publisher.
	faults []error
}

func (s *linkState) faultOf(publisher uint8) error {
	if s.outage != nil {
		return s.outage
	}
	return s.faults[publisher]
}

func (s *linkState) firstFault() error { return cmp.Or(s.outage, cmp.Or(s.faults...)) }

func newLink(broker routes.StreamBroker, partitions []string, options Options, changed func()) *link {
	return &link{broker: broker, partitions: partitions, options: options, changed: changed, settled: make(chan struct{})}
}

func (l *link) await(ctx context.Context) (*linkState, error) {
	select {
	case <-l.settled:
		return l.state.Load(), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (l *link) show(state linkState) {
	l.state.Store(&state)
	l.settle.Do(func() { close(l.settled) })
	l.changed()
}

func (l *link) run(ctx context.Context) {
	for n := 0; ctx.Err() == nil; n++ {
		c, err := connect(ctx, l.broker, l.options)
		if err == nil {
			began := time.Now()
			if err = l.serve(c); time.Since(began) > longestPause {
				n = 0
			}
		}
		l.show(linkState{outage: fmt.Errorf("the broker at %s cannot be used: %s", l.broker.Address, causeOf(err))})
		sleep.For(ctx, wait.Jitter(backoff.Doubled(shortestPause, n, longestPause), 0.2))
	}
	l.show(linkState{outage: errors.New("the route has been closed")})
}

// serve declares the publishers that are missing, until the connection ends.
func (l *link) serve(c *connection) error {
	faults := slices.Repeat([]error{errNoAnswer}, len(l.partitions))
	for n := 0; ; n++ {
		for i, partition := range l.partitions {
			if faults[i] != nil {
				faults[i] = l.faultOf(i, c.request(declarePublisher, fields{uint8(i)}.string("").string(partition)))
			}
			if c.alive.Err() != nil {
				return context.Cause(c.alive)
			}
		}
		l.show(linkState{connection: c, faults: slices.Clone(faults)})

		var retry <-chan time.Time
		if cmp.Or(faults...) != nil {
			retry = time.After(backoff.Doubled(shortestPause, n, longestPause))
		}
		select {
		case <-retry:
		case <-c.alive.Done():
		case name := <-c.dropped:
			if i := slices.Index(l.partitions, name); i >= 0 {
				faults[i], n = l.faultOf(i, errors.New("it was deleted, or has lost its leader")), 0
				c.ledger.fail(uint8(i), faults[i]) //nolint:gosec // As above.
			}
		}
	}
}

func (l *link) faultOf(i int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("partition %q takes no events: %w", l.partitions[i], err)
}
