package brokercontroller

import (
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// The types of a Broker's conditions. The names are Knative's, whose Brokers have an ingress, a channel and a filter.
const (
	triggerChannelReady = "TriggerChannelReady"
	filterReady         = "FilterReady"
	ingressReady        = "IngressReady"
)

// observedBroker is all that a Broker's status follows from, besides the Broker itself.
type observedBroker struct {
	// filled means that it has its defaults.
	filled bool
	// refusal has a reason if the Broker was left as it is.
	refusal duckv1.Condition
	host    string

	templateErr, serviceErr, routeErr error
	// lacking names a Trigger that would lose its events in a takeover.
	lacking string
	// path is about the dispatcher's Service. ready, warnings and record come from what serves the Broker's class.
	path, ready, warnings []duckv1.Condition
	record                func(*duckv1.Status)

	ignored      []string
	sink         duckv1.Address
	sinkResolved duckv1.Condition
	// knatives are the status annotations that Knative's pods still read.
	knatives map[string]string
}

func planBroker(b *eventingv1.Broker, seen observedBroker, now metav1.Time) eventingv1.BrokerStatus {
	status := eventingv1.BrokerStatus{DeliveryStatus: resolve.SinkStatus(seen.sink)}
	flow := computeFlow(seen)
	hasAddress := conditions.True(conditions.Addressable)
	isRefused, atKnatives := seen.refusal.Reason != "", takeover.AtKnativeHost(b.Status.Address)
	switch {
	case atKnatives && seen.lacking != "":
		status.AddressStatus = b.Status.AddressStatus
		hasAddress = conditions.Unknown(conditions.Addressable, reasons.TakingOver,
			"the address stays Knative's until trigger/%s can be served; keep Knative's pods running, and mend or delete that Trigger", seen.lacking)
	case atKnatives && !conditions.Ready(flow).IsTrue():
		status.AddressStatus = b.Status.AddressStatus
		hasAddress = conditions.Unknown(conditions.Addressable, reasons.TakingOver,
			"the address stays Knative's until the other conditions hold; keep Knative's pods running")
	case isRefused && seen.refusal.Reason != reasons.Removed && b.Status.Address != nil:
		status.AddressStatus = b.Status.AddressStatus // Its Service and its route stay as they were.
	case isRefused || seen.serviceErr != nil:
		hasAddress = conditions.False(conditions.Addressable, reasons.NoAddress, "the Broker has no Service; see IngressReady")
	default:
		address := duckv1.Address{Name: "http", URL: "http://" + seen.host}
		status.AddressStatus = duckv1.AddressStatus{Address: &address, Addresses: []duckv1.Address{address}}
	}

	all := slices.Concat(flow, []duckv1.Condition{hasAddress, seen.sinkResolved, conditions.EventPoliciesReady}, seen.warnings, conditions.Ignored(seen.ignored))
	status.Status = conditions.Summarize(b.Status.Status, b.Generation, now, all...)
	status.Annotations = maps.Clone(status.Annotations)
	if !isRefused && seen.templateErr == nil && !takeover.AtKnativeHost(status.Address) {
		maps.DeleteFunc(status.Annotations, func(key, _ string) bool { return strings.HasPrefix(key, "knative.dev/channel") })
	}
	status.Annotations = labels.Merge(status.Annotations, seen.knatives)
	takeover.RedirectKnativeIngress(status.Annotations, status.Address)
	if seen.filled {
		status.Annotations = labels.Merge(status.Annotations, brokerapi.Record(b))
	}
	if seen.record != nil {
		seen.record(&status.Status)
	}
	return status
}

// computeFlow returns the conditions of an event's way through a Broker, causes before their effects.
func computeFlow(seen observedBroker) []duckv1.Condition {
	if r := seen.refusal; r.Reason != "" {
		return []duckv1.Condition{conditions.Sum(triggerChannelReady, r), conditions.Sum(filterReady, r), conditions.Sum(ingressReady, r)}
	}
	route := conditions.True(triggerChannelReady)
	if seen.routeErr != nil {
		route = conditions.False(triggerChannelReady, reasons.RoutesNotWritten, "the Broker's route: %v", seen.routeErr)
	} else if seen.templateErr != nil {
		route = conditions.False(triggerChannelReady, reasons.ChannelTemplateFailed, "events are kept in memory only, but %v", seen.templateErr)
	}
	if seen.serviceErr != nil {
		return slices.Concat([]duckv1.Condition{route, conditions.False(ingressReady, reasons.BrokerServiceFailed, "%v", seen.serviceErr)}, seen.ready)
	}
	return slices.Concat([]duckv1.Condition{route}, seen.ready, []duckv1.Condition{conditions.Sum(ingressReady, seen.path...)})
}
