package brokercontroller

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// The types of a Trigger's conditions.
const (
	brokerReady        = "BrokerReady"
	subscriberResolved = "SubscriberResolved"
	subscriptionReady  = "SubscriptionReady"
	dependencyReady    = "DependencyReady"
)

// The ends of the messages that isOurs goes by.
const (
	createBroker = "does not exist in this namespace; create it"
	noStatusYet  = "has no status yet; if this lasts, see: kubectl describe millrace cluster"
)

// observedTrigger is all that a Trigger's status follows from, besides the Trigger itself.
type observedTrigger struct {
	removed bool
	// broker is nil if it does not exist.
	broker   *eventingv1.Broker
	nameErr  error
	resolved brokerapi.Resolved
	ignored  []string

	subscribed, dependency duckv1.Condition
	// These are about stored events.
	ready, warnings []duckv1.Condition
	backlog         *int64
	record          func(*duckv1.Status)
}

func planTrigger(t *eventingv1.Trigger, seen observedTrigger, now metav1.Time) eventingv1.TriggerStatus {
	to := seen.resolved.Physical()
	status := eventingv1.TriggerStatus{
		SubscriberURI: to.SubscriberURI, SubscriberCACerts: to.SubscriberCACerts, SubscriberAudience: to.SubscriberAudience,
		DeliveryStatus: to.DeliveryStatus, Backlog: seen.backlog,
	}
	// Knative's filter delivers to what the status says.
	if was := t.Status; to.SubscriberURI == "" && (isLoading(seen.resolved.Faults) || seen.broker != nil && takeover.AtKnativeHost(seen.broker.Status.Address)) {
		status.SubscriberURI, status.SubscriberCACerts, status.SubscriberAudience = was.SubscriberURI, was.SubscriberCACerts, was.SubscriberAudience
	}

	var ofSubscriber, ofDelivery []resolve.Fault
	for _, fault := range seen.resolved.Faults {
		if fault.Reason == reasons.SubscriberResolveFailed || fault.Reason == reasons.InvalidSpec && t.Spec.Subscriber.IsZero() {
			ofSubscriber = append(ofSubscriber, fault)
		} else {
			ofDelivery = append(ofDelivery, fault)
		}
	}
	sink := destination.Condition(conditions.DeadLetterSinkResolved, ofDelivery...)
	if sink.IsTrue() && to.DeadLetterSinkURI == "" {
		sink = conditions.NoDeadLetterSink
	}
	causes := []duckv1.Condition{computeBroker(t, seen), destination.Condition(subscriberResolved, ofSubscriber...), sink}
	subscribed := computeSubscribed(seen, causes)
	flow := append(slices.Clip(causes), subscribed)
	if seen.resolved.FilterErr != nil && !seen.removed {
		flow = append([]duckv1.Condition{subscribed}, causes...)
	}
	all := slices.Concat(flow, seen.ready, []duckv1.Condition{seen.dependency, conditions.IdentityCreated}, seen.warnings, conditions.Ignored(seen.ignored))
	status.Status = conditions.Summarize(t.Status.Status, t.Generation, now, all...)
	if seen.record != nil {
		seen.record(&status.Status)
	}
	return status
}

func computeBroker(t *eventingv1.Trigger, seen observedTrigger) duckv1.Condition {
	switch {
	case seen.removed:
		return conditions.False(brokerReady, reasons.Removed, "the operator's managementState is Removed")
	case seen.nameErr != nil && t.Spec.BrokerRef != nil:
		return conditions.False(brokerReady, reasons.Unsupported, "%v", seen.nameErr)
	case seen.nameErr != nil:
		return conditions.False(brokerReady, reasons.InvalidSpec, "%v", seen.nameErr)
	case seen.broker == nil || seen.broker.DeletionTimestamp != nil:
		return conditions.False(brokerReady, reasons.BrokerDoesNotExist, "broker/%.253s %s", t.Spec.Broker, createBroker)
	case len(seen.broker.Status.Conditions) == 0:
		return conditions.Unknown(brokerReady, reasons.BrokerNotConfigured, "broker/%s %s", t.Spec.Broker, noStatusYet)
	}
	// A Trigger gets its events from a full store too, and its own conditions say whether a stale route or a broken
	// delivery concerns it.
	of := seen.broker.Status
	isBeside := func(c duckv1.Condition) bool {
		return c.Reason == reasons.StoreFull || c.Reason == reasons.RoutesNotWritten ||
			c.Message != "" && c.Message == of.Condition(conditions.DeadLetterSinkResolved).Message
	}
	// Ready goes first, since it names the cause among several.
	ready := conditions.Sum(brokerReady, slices.DeleteFunc(append([]duckv1.Condition{of.Condition(duckv1.ConditionReady)}, of.Conditions...), isBeside)...)
	if !ready.IsTrue() {
		ready.Message = "broker/" + t.Spec.Broker + ": " + ready.Message
	}
	return ready
}

// computeSubscribed returns SubscriptionReady, given BrokerReady and the conditions of the destinations.
func computeSubscribed(seen observedTrigger, causes []duckv1.Condition) duckv1.Condition {
	stores := seen.broker != nil && brokerapi.Stores(seen.broker)
	switch err := seen.resolved.FilterErr; {
	case err != nil && stores:
		return conditions.False(subscriptionReady, reasons.InvalidFilter, "%v; events wait until then", err)
	case err != nil:
		return conditions.False(subscriptionReady, reasons.InvalidFilter, "%v; no event matches until then", err)
	case seen.broker == nil || seen.removed || !causes[0].IsTrue() && seen.subscribed == notLoaded:
		return conditions.Unknown(subscriptionReady, reasons.NotSubscribed, "see BrokerReady")
	case len(seen.resolved.Faults) > 0 && stores:
		return conditions.Unknown(subscriptionReady, reasons.NotSubscribed, "until the destinations resolve, events wait in the Broker's store")
	case len(seen.resolved.Faults) > 0:
		return conditions.Unknown(subscriptionReady, reasons.NotSubscribed, "until the destinations resolve, events go where they last did, if anywhere")
	}
	return seen.subscribed
}
