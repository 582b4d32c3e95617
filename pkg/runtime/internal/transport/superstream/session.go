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

// session keeps one connection open, with a publisher for each of its partitions. It dials only
// the given address: any node of a cluster passes messages on to a partition's leader.
type session struct {
	broker     routes.StreamBroker
	partitions []string
	options    Options
	changed    func()

	// state is nil until the first attempt has ended, which closes settled.
	state   atomic.Pointer[sessionState]
	settled chan struct{}
	settle  sync.Once
}

// sessionState is an immutable snapshot of a session. It has either a connection or an outage.
type sessionState struct {
	connection *connection
	outage     error
	// faults is by publisher.
	faults []error
}

func (st *sessionState) faultOf(publisher uint8) error {
	if st.outage != nil {
		return st.outage
	}
	return st.faults[publisher]
}

func (st *sessionState) firstFault() error { return cmp.Or(st.outage, cmp.Or(st.faults...)) }

func (s *session) await(ctx context.Context) (*sessionState, error) {
	select {
	case <-s.settled:
		return s.state.Load(), nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func (s *session) show(state sessionState) {
	s.state.Store(&state)
	s.settle.Do(func() { close(s.settled) })
	s.changed()
}

func (s *session) run(ctx context.Context) {
	for n := 0; ctx.Err() == nil; n++ {
		c, err := connect(ctx, s.broker, s.options)
		if err == nil {
			began := time.Now()
			err = s.serve(c)
			if time.Since(began) > longestPause {
				n = 0
			}
		}
		s.show(sessionState{outage: fmt.Errorf("the broker at %s cannot be used: %s", s.broker.Address, causeOf(err))})
		sleep.For(ctx, wait.Jitter(backoff.Doubled(shortestPause, n, longestPause), 0.2))
	}
	s.show(sessionState{outage: errors.New("the route has been closed")})
}

// serve declares the publishers that are missing, until the connection ends.
func (s *session) serve(c *connection) error {
	faults := slices.Repeat([]error{errNoAnswer}, len(s.partitions))
	for n := 0; ; n++ {
		for i, partition := range s.partitions {
			if faults[i] != nil {
				faults[i] = s.faultOf(i, c.request(declarePublisher, fields{uint8(i)}.string("").string(partition)))
			}
			if c.alive.Err() != nil {
				return context.Cause(c.alive)
			}
		}
		s.show(sessionState{connection: c, faults: slices.Clone(faults)})

		var retry <-chan time.Time
		if cmp.Or(faults...) != nil {
			retry = time.After(backoff.Doubled(shortestPause, n, longestPause))
		}
		select {
		case <-retry:
		case <-c.alive.Done():
		case name := <-c.dropped:
			if i := slices.Index(s.partitions, name); i >= 0 {
				faults[i], n = s.faultOf(i, errors.New("it was deleted, or has lost its leader")), 0
				c.confirms.fail(uint8(i), faults[i]) //nolint:gosec // As above.
			}
		}
	}
}

func (s *session) faultOf(i int, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("partition %q takes no events: %w", s.partitions[i], err)
}
