package delivery

import (
	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/retry"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// Route is where a subscriber's events go, and how. One of Subscriber and Reply may be nil, and so may DeadLetter.
type Route struct {
	Subscriber, Reply, DeadLetter *wire.Endpoint

	Policy retry.Policy
	// Format is empty unless the spec names one.
	Format duckv1.Format
}

// IsStructured reports whether an event goes out in structured mode.
func (r Route) IsStructured(e event.Event) bool {
	return r.Format == duckv1.FormatJSON || r.Format != duckv1.FormatBinary && e.NeedsStructured()
}

// Target is a Route, and whom its deliveries are charged to.
type Target struct {
	Route

	// Owner is the route whose events it gets.
	Owner   routes.Key
	Metrics *metrics.Subscription
	// Buffer is the tenant's. Replies have their own share of it, or a full queue could never drain.
	Buffer  *limits.Buffer
	Replies *limits.Share
}

// RouteOf reads an entry of spec.subscribers, or says why it cannot be served.
func RouteOf(entry duckv1.SubscriberSpec, guard addresses.Guard) (Route, error) {
	read, err := resolve.ReadEntry(entry)
	if err == nil {
		err = read.CheckAddresses(guard)
	}
	if err != nil {
		return Route{}, err
	}
	return Route{
		Subscriber: endpointOf(read.Subscriber), Reply: endpointOf(read.Reply), DeadLetter: endpointOf(read.DeadLetter),
		Policy: read.Policy, Format: read.Format,
	}, nil
}

func endpointOf(e resolve.Endpoint) *wire.Endpoint {
	if e.URL == nil {
		return nil
	}
	return wire.NewEndpoint(e.URL, e.Roots)
}
