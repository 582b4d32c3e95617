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

// match returns the lane of each subscriber, which is nil for a new one, and the lanes that none has.
func match(lanes []*lane, subscribers []Subscriber) (matched, gone []*lane) {
	var before, after []channelapi.Identity
	for _, l := range lanes {
		before = append(before, *l.identity.Load())
	}
	for _, subscriber := range subscribers {
		after = append(after, subscriber.Identity)
	}
	matched, gone = make([]*lane, len(subscribers)), slices.Clone(lanes)
	for i, was := range channelapi.Match(before, after) {
		matched[i], gone[was] = lanes[was], nil
	}
	return matched, slices.DeleteFunc(gone, func(l *lane) bool { return l == nil })
}
