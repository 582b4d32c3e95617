package superstream

import (
	"context"
	"errors"
	"fmt"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

var (
	// errTooLarge marks an event that the broker will never take. Every other error of Publish may pass.
	errTooLarge     = fmt.Errorf("%w: the event is too large for the stream", wire.ErrTooLarge)
	errNoRoute      = errors.New("the SuperStream has no address any more")
	errNoBroker     = errors.New("the broker cannot be found; see the SuperStream's conditions")
	errNoPartitions = errors.New("the stream has no partitions")
)

// producer stores events in one super stream. It is safe for concurrent use.
type producer struct {
	route routes.SuperStream
	stop  context.CancelFunc
	// sessions has one for each maxPublishers partitions.
	sessions []*session
}

func (p *producer) unusable() error {
	switch {
	case p.route.Broker.Address == "":
		return errNoBroker
	case len(p.route.Partitions) == 0:
		return errNoPartitions
	}
	return nil
}

// Publish stores events in the super stream of that name, and returns nil once the broker has confirmed every one.
// Those of one partition are stored in the given order. After wire.ErrTooLarge none is stored; after another error,
// the first few of each partition may be. Errors can be shown to the sender.
func (s *Set) Publish(ctx context.Context, name string, events []event.Event) error {
	s.mu.RLock()
	p := s.producers[name]
	s.mu.RUnlock()
	if p == nil {
		return errNoRoute
	}
	if err := p.unusable(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, s.options.Timeout)
	defer cancel()
	err := p.publish(ctx, events)
	if errors.Is(err, context.DeadlineExceeded) {
		return fmt.Errorf("the broker did not confirm in time: %w", err)
	}
	return err
}

func (p *producer) publish(ctx context.Context, events []event.Event) error {
	batches := make([]*batch, len(p.sessions))
	for _, e := range events {
		index := partitionOf(Key(e), len(p.route.Partitions))
		at, publisher := index/maxPublishers, uint8(index%maxPublishers) //nolint:gosec // The remainder fits.
		state, err := p.sessions[at].await(ctx)
		if err == nil {
			err = state.faultOf(publisher)
		}
		if err != nil {
			return err
		}
		if batches[at] == nil {
			batches[at] = newBatch(state.connection)
		}
		message, err := encode(e)
		if err == nil {
			err = batches[at].add(publisher, message)
		}
		if err != nil {
			return err
		}
	}
	for _, step := range []func(*batch, context.Context) error{(*batch).send, (*batch).wait} {
		for _, b := range batches {
			if b == nil {
				continue
			}
			if err := step(b, ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// fault says why some or all events are refused now.
func (p *producer) fault() (text string, isKnown bool) {
	if err := p.unusable(); err != nil {
		return err.Error(), true
	}
	isKnown = true
	for _, s := range p.sessions {
		if state := s.state.Load(); state == nil {
			isKnown = false
		} else if err := state.firstFault(); err != nil {
			return err.Error(), true
		}
	}
	return "", isKnown
}
