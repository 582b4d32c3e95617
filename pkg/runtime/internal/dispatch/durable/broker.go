package durable

import (
	"context"
	"encoding/json"
	"net/url"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	// replyFactor is how many times its limit a Broker's store may come to hold through replies.
	replyFactor = 16
	// Checkpoints are at most 1 in checkpointShare of a store's limit apart, so that Triggers which match nothing cannot
	// fill it, and at most maxCheckpointBytes, which bounds what is read again after a crash.
	checkpointShare    = 8
	maxCheckpointBytes = 64 << 20
)

// brokerPlan is what a Broker's stream has beyond a channel's.
type brokerPlan struct {
	// filters has one for each Trigger, in their order, and sieve their index.
	filters []triggerFilter
	sieve   *bus.Sieve
	// address takes the replies while the stream drains.
	address *wire.Endpoint
}

// triggerFilter is a Trigger's compiled filter. With an error it matches nothing.
type triggerFilter struct {
	*eventfilter.Filter

	written string
	err     error
}

// brokerPlanOf compiles a Broker's filters. It reuses those of the last plan, which may be nil.
// The sieve is always new, since that wakes a Trigger whose route has changed.
func brokerPlanOf(route routes.Channel, last *brokerPlan) *brokerPlan {
	b, compiled := &brokerPlan{}, map[string]triggerFilter{}
	if address, err := url.Parse(route.Address); err == nil && address.Host != "" {
		b.address = wire.NewEndpoint(address, nil)
	}
	if last != nil {
		for _, filter := range last.filters {
			compiled[filter.written] = filter
		}
	}
	var filters []*eventfilter.Filter
	for _, trigger := range route.Subscriptions {
		written, _ := json.Marshal(trigger.Filter) // It has been decoded from JSON.
		filter, isKnown := compiled[string(written)]
		if !isKnown {
			filter.written = string(written)
			filter.Filter, filter.err = eventfilter.Compile(trigger.Filter.Attributes, trigger.Filter.Filters)
			compiled[filter.written] = filter
		}
		b.filters, filters = append(b.filters, filter), append(filters, filter.Filter)
	}
	b.sieve = newSieve(filters, int(min(route.Retention.MaxBytes/checkpointShare, maxCheckpointBytes)))
	return b
}

func newSieve(filters []*eventfilter.Filter, checkpointBytes int) *bus.Sieve {
	index := eventfilter.NewIndex(filters)
	return &bus.Sieve{Readers: len(filters), CheckpointBytes: checkpointBytes, Match: func(record *bus.Record, buffer []int) []int {
		d := decodeStored(record)
		if d.unreadable == nil {
			return index.Match(&d.message.Event, buffer)
		}
		// It may have been for any Trigger, so each has it as a failed event.
		buffer = buffer[:0]
		for i := range filters {
			buffer = append(buffer, i)
		}
		return buffer
	}}
}

// selected implements bus.Subscription.Select.
func (c *consumer) selected() bus.Selection { return *c.selection.Load() }

// wants reports whether a record is for the version's Trigger, or Subscription.
func (v *version) wants(record *bus.Record) bool {
	if v.filter.Filter == nil || v.filter.MatchesAll() {
		return true
	}
	d := decodeStored(record)
	return d.unreadable != nil || v.filter.Matches(&d.message.Event)
}

// Reenter implements delivery.Broker.
func (c *consumer) Reenter(ctx context.Context, replies []event.Event, passedOn wire.Headers) error {
	plan := c.link.plan.Load()
	if store := plan.replies[c.key]; store != nil {
		err := c.link.store(ctx, store, replies, passedOn)
		if err == nil && c.Tap != nil {
			c.Tap.Arrived(tapapi.Topic{Namespace: c.Namespace, Name: store.Channel}, replies)
		}
		return err
	}
	broker, target := plan.brokers[c.key], c.version.Load().target
	if broker == nil || broker.address == nil || target == nil {
		return errNoStore
	}
	return c.Deliverer.ReenterAt(ctx, broker.address, target, replies, passedOn)
}
