package channelcontroller

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/ingress"
)

const (
	dispatcherReady     = ingress.DispatcherReady
	serviceReady        = ingress.ServiceReady
	endpointsReady      = ingress.EndpointsReady
	channelServiceReady = "ChannelServiceReady"
)

// observed is all that an InMemoryChannel's status follows from, besides the channel itself.
type observed struct {
	// refusal is set when the channel is not served at all.
	refusal    refusal
	host       string
	serviceErr error
	// stillLeadsTo is the dispatcher of another project that the channel's Service is left with for now.
	stillLeadsTo string
	dispatcher   ingress.Dispatcher
	store        storeState
	sink         duckv1.Address
	sinkResolved duckv1.Condition
}

type refusal struct{ reason, message string }

func planInMemoryChannel(imc *messagingv1.InMemoryChannel, seen observed, now metav1.Time) duckv1.ChannelableStatus {
	status := duckv1.ChannelableStatus{DeliveryStatus: resolve.SinkStatus(seen.sink)}

	path := computePath(imc, seen)
	hasAddress := conditions.False(conditions.Addressable, reasons.InMemoryEmptyHostname, "the channel has no Service; see ChannelServiceReady")
	if seen.refusal.reason == "" && seen.serviceErr == nil {
		hasAddress = conditions.True(conditions.Addressable)
		status.Address = &duckv1.Address{Name: "http", URL: "http://" + seen.host}
	}
	// A subscriber gets events whatever becomes of the channel's own dead-letter sink, and also from a full store.
	flow := slices.DeleteFunc(slices.Concat(path, seen.store.Ready), func(c duckv1.Condition) bool { return c.Reason == reasons.StoreFull })
	summary := conditions.Summarize(duckv1.Status{}, 0, now, flow...)
	shared := summary.Condition(duckv1.ConditionReady)
	for i := range imc.Spec.Subscribers {
		ready := shared
		if own, known := seen.store.byHand[i]; known && shared.IsTrue() && !own.IsTrue() {
			ready = own
		}
		status.Subscribers = append(status.Subscribers, computeSubscriber(imc, i, ready, seen.dispatcher.Replicas))
	}

	ignored := append(check.Texts(resolve.AudienceNote("spec.delivery.deadLetterSink", seen.sink)), channelapi.IgnoredOnChannel(imc)...)
	all := slices.Concat(path, seen.store.Ready, []duckv1.Condition{hasAddress, seen.sinkResolved, conditions.EventPoliciesReady},
		seen.store.Warnings, seen.dispatcher.Warnings, conditions.Ignored(ignored))
	status.Status = conditions.Summarize(imc.Status.Status, imc.Generation, now, all...)
	seen.store.Record(&status.Status)
	return status
}

// computePath returns the conditions of an event's way to the dispatcher, causes before their effects.
func computePath(imc *messagingv1.InMemoryChannel, seen observed) []duckv1.Condition {
	if r := seen.refusal; r.reason != "" {
		var refused []duckv1.Condition
		for _, conditionType := range []string{channelServiceReady, dispatcherReady, serviceReady, endpointsReady} {
			refused = append(refused, conditions.False(conditionType, r.reason, "%s", r.message))
		}
		return refused
	}
	channelService := conditions.True(channelServiceReady)
	if seen.serviceErr != nil {
		channelService = conditions.False(channelServiceReady, reasons.ChannelServiceFailed, "%v", seen.serviceErr)
	}
	d := seen.dispatcher
	if seen.stillLeadsTo != "" {
		channelService = conditions.Unknown(channelServiceReady, reasons.TakingOver,
			"the channel's Service leads to %s until %s can take its events; keep that one running, and see DispatcherReady", seen.stillLeadsTo, d)
	}
	if d.Failure.Type == serviceReady {
		return []duckv1.Condition{d.Service(), channelService, d.Pods(imc), d.Endpoints()}
	}
	return []duckv1.Condition{channelService, d.Pods(imc), d.Service(), d.Endpoints()}
}

// computeSubscriber returns an entry's status: that of the channel's flow, unless a replica rejects the entry in this generation.
func computeSubscriber(imc *messagingv1.InMemoryChannel, index int, flow duckv1.Condition, replicas []podreports.Replica) duckv1.SubscriberStatus {
	entry := imc.Spec.Subscribers[index]
	status := duckv1.SubscriberStatus{UID: entry.UID, ObservedGeneration: entry.Generation, Ready: flow.Status, Message: flow.Message}
	for _, replica := range replicas {
		if why, rejected := replica.Channel.Rejected[index]; rejected && replica.Channel.Generation == imc.Generation {
			status.Ready, status.Message = corev1.ConditionFalse, fmt.Sprintf("%.500s", why)
		}
	}
	return status
}
