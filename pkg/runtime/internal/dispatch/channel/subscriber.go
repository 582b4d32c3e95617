package channel

import (
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
)

// Subscriber describes one entry of spec.subscribers, or a Trigger.
type Subscriber struct {
	Identity channelapi.Identity
	// Name is for metrics and logs.
	Name  string
	Route delivery.Route
	// Filter is set for a Trigger.
	Filter *eventfilter.Filter
	// Unusable marks an entry that was rejected. If it is an edit, events keep going where they did.
	Unusable bool
}

// match pairs subscribers with existing queues. matched is nil for a new subscriber, and gone has the queues left over.
func match(queues []*queue, subscribers []Subscriber) (matched, gone []*queue) {
	var before, after []channelapi.Identity
	for _, q := range queues {
		before = append(before, *q.identity.Load())
	}
	for _, subscriber := range subscribers {
		after = append(after, subscriber.Identity)
	}
	matched, gone = make([]*queue, len(subscribers)), slices.Clone(queues)
	for i, was := range channelapi.Match(before, after) {
		matched[i], gone[was] = queues[was], nil
	}
	return matched, slices.DeleteFunc(gone, func(q *queue) bool { return q == nil })
}

// identities has the first subscriber with each key of an Identity.
type identities [len(channelapi.Identity{})]map[string]*Subscriber

func byIdentity(subscribers []Subscriber) (found identities) {
	for level := range found {
		found[level] = map[string]*Subscriber{}
		for i, subscriber := range slices.Backward(subscribers) {
			found[level][subscriber.Identity[level]] = &subscribers[i]
		}
	}
	return found
}

// of returns the subscriber that match would pair a lone queue with, or nil.
func (found identities) of(q *queue) *Subscriber {
	for level, key := range q.identity.Load() {
		if subscriber := found[level][key]; key != "" && subscriber != nil {
			return subscriber
		}
	}
	return nil
}
