package brokerapi

import (
	"cmp"

	"k8s.io/apimachinery/pkg/runtime"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
)

// maxCertificates bounds the CACerts of a Trigger's destinations, so that one Trigger cannot fill its Broker's route.
const maxCertificates = 256 << 10

// unusableFilter stands in for an invalid filter, whose size has no bound. It is invalid too, and so passes nothing.
var unusableFilter = routes.Filter{Filters: []runtime.RawExtension{{Raw: []byte(`{"invalid":true}`)}}}

var errLoop = check.Errorf("spec.subscriber", "is the Trigger's own Broker, so an event would go round for ever; name another")

// Resolved is a Trigger with its destinations looked up.
type Resolved struct {
	resolve.Destinations

	// Route has no Entry while there is a fault. Faults has those of the destinations, and FilterErr that of the filter.
	Route     routes.Subscription
	FilterErr error
}

// ResolveTrigger resolves a Trigger. filter is the result of CheckFilter. b is its Broker with the defaults, or nil.
func ResolveTrigger(lookUp resolve.LookUp, t *eventingv1.Trigger, filter *check.Findings, b *eventingv1.Broker) Resolved {
	b = cmp.Or(b, &eventingv1.Broker{})
	r := Resolved{Destinations: resolve.Trigger(lookUp, t, b.Spec.Delivery), FilterErr: filter.Err()}
	switch to := r.Physical(); {
	case isOwnBroker(t, to.SubscriberURI):
		r.Faults = []resolve.Fault{{Reason: reasons.SubscriberResolveFailed, Err: errLoop}}
	case len(to.SubscriberCACerts)+len(to.DeadLetterSinkCACerts) > maxCertificates:
		r.Faults = append(r.Faults, resolve.Fault{Reason: reasons.SubscriberResolveFailed,
			Err: check.Errorf("spec.subscriber.CACerts", "and the dead-letter sink's exceed %d KiB; use a trust bundle", maxCertificates>>10)})
	}
	entry := r.Entry(t)
	r.Route = routeplan.RouteOf(t, t.Status.Annotations, entry)
	if BusOf(b) == "" {
		r.Route.Entry = entry // Only on a bus does a faulty annotation hold events back.
	}
	r.Route.Filter = filterOf(t)
	if len(t.Spec.Filters) > 0 {
		r.Route.Filter.Attributes = nil
	}
	if r.FilterErr != nil {
		r.Route.Entry, r.Route.Filter = nil, unusableFilter
	}
	return r
}

// isOwnBroker reports whether a Trigger's subscriber, whose URL is given if it is known, is the Trigger's Broker.
// An event's TTL is hidden from subscribers, so it would not end that loop.
func isOwnBroker(t *eventingv1.Trigger, address string) bool {
	if ref := t.Spec.Subscriber.Ref; ref != nil && channelapi.KindOf(*ref) == kinds.Broker.GroupKind() {
		return ref.Name == t.Spec.Broker && cmp.Or(ref.Namespace, t.Namespace) == t.Namespace
	}
	return routes.Key{Kind: routes.BrokerKind, Namespace: t.Namespace, Name: t.Spec.Broker}.IsAt(address)
}
