package channel

import (
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
)

// Subscriber describes one entry of spec.subscribers.
type Subscriber struct {
	Identity channelapi.Identity
	// Name is for metrics and logs.
	Name  string
	Route delivery.Route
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
